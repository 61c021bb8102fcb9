import type { World } from "../core/game.js";
import { type Box, overlaps, type Point } from "../core/geometry.js";
import { clamp, hypot, lerp } from "../core/maths.js";
import type { Entity, Kind, Shaped } from "../core/objects.js";
import { PATH, sweepBoxes } from "../core/sweep.js";
import { sweepRound } from "../core/sweep-round.js";
import { type Crossing, crossingOf } from "./convex.js";
import { cornersOf, hasManySolids, isSolid, type ManySolids, type Solid, solidsOf } from "./solids.js";

/** Where a ray met something. */
export interface RayHit extends Point {
  object: Entity;
  distance: number;
  /** A unit vector that points out of the surface. */
  normal: Point;
}

/** What a ray can meet. */
export interface RayOptions {
  /** Objects of this kind stop it, as well as everything solid. */
  kind?: Kind;
  /** An object to pass through, such as the one that the ray comes from. */
  ignore?: object;
}

const isWellInside = ({ x, y }: Point, box: Box): boolean =>
  Math.min(x - box.x, box.x + box.width - x, y - box.y, box.y + box.height - y) > 1e-9;

/** One cast of a ray, which keeps the nearest thing that it is shown. Ties go to the first. */
class Ray {
  hit: RayHit | undefined;
  #from: Point;
  #to: Point;
  #length: number;
  #area: Box;
  #paths: Float64Array;
  #normal = new Float64Array(2);

  constructor(from: Point, to: Point) {
    this.#from = from;
    this.#to = to;
    this.#length = hypot(to.x - from.x, to.y - from.y);
    this.#area = this.areaOf(0, 1);
    this.#paths = Float64Array.of(from.x, from.y, to.x, to.y, 1e-9, 1e-9, 0, 0, 0, 0, 0, 0);
  }

  #at(share: number): Point {
    return { x: lerp(this.#from.x, this.#to.x, share), y: lerp(this.#from.y, this.#to.y, share) };
  }

  /** A box around the part of it between two shares of its length, and a pixel more. */
  areaOf(start: number, end: number): Box {
    const [a, b] = [this.#at(start), this.#at(end)];
    return {
      x: Math.min(a.x, b.x) - 1,
      y: Math.min(a.y, b.y) - 1,
      width: Math.abs(b.x - a.x) + 2,
      height: Math.abs(b.y - a.y) + 2,
    };
  }

  /** Where the sweep of a speck meets a box, or the circle in it. */
  #sweep(box: Box, round: boolean): Crossing | undefined {
    const [paths, normal] = [this.#paths, this.#normal];
    paths.set([box.x, box.y, box.x, box.y, box.width, box.height], PATH);
    const time = round ? sweepRound(paths, [0, PATH], [false, true], normal) : sweepBoxes(paths, 0, PATH, normal);
    return time < 0 ? undefined : { time, normal: { x: normal[0], y: normal[1] } };
  }

  #crossBox(box: Box): Crossing | undefined {
    if (!(box.width >= 0 && box.height >= 0 && overlaps(box, this.#area))) return undefined;
    const exact = crossingOf(this.#from, this.#to, cornersOf(box));
    const swept = exact && this.#sweep(box, false);
    // The speck lies to one side of the line, so it cannot judge edges. But released replays hold its numbers.
    const agrees = swept && Math.abs(swept.time - exact.time) * this.#length < 1e-3;
    return agrees && (exact.time > 0 || isWellInside(this.#from, box)) ? swept : exact;
  }

  meet(box: Box & Pick<Solid, "slope" | "under">, object: Entity & Shaped, oneWay: boolean): void {
    const parts = box.slope || box.under ? [cornersOf(box)] : object["@shape"]?.();
    if (parts) for (const part of parts) this.#keep(crossingOf(this.#from, this.#to, part), object, oneWay);
    else this.#keep(object.hitbox === "circle" ? this.#sweep(box, true) : this.#crossBox(box), object, oneWay);
  }

  #keep(crossing: Crossing | undefined, object: Entity, oneWay: boolean): void {
    if (!crossing) return;
    const { time, normal } = crossing;
    const distance = time * this.#length;
    if ((oneWay && (normal.y >= 0 || time === 0)) || distance >= (this.hit?.distance ?? Infinity)) return;
    this.hit = { object, distance, ...this.#at(time), normal };
  }

  meetAll(solids: Solid[]): void {
    for (const solid of solids) this.meet(solid, solid.object, solid.solid === "top");
  }

  /** The shares of its length between which it is in a box, or near it. */
  #spanIn(box: Box): [start: number, end: number] {
    const span = (from: number, to: number, low: number, size: number): number[] =>
      [low - 1, low + size + 1].map((edge) => (edge - from) / (to - from) || 0).sort((a, b) => a - b || 0);
    const across = span(this.#from.x, this.#to.x, box.x, box.width);
    const down = span(this.#from.y, this.#to.y, box.y, box.height);
    return [clamp(Math.max(across[0], down[0]), 0, 1), clamp(Math.min(across[1], down[1]), 0, 1)];
  }

  /** Follows it across a map a piece at a time, so that it costs its length and not the area that it spans. */
  cross(map: ManySolids): void {
    const [start, end] = this.#spanIn(map.solidExtent());
    if (!(start <= end)) return;
    const { width, height } = this.areaOf(start, end);
    const pieces = Math.ceil(Math.max(width, height) / map.solidGrain);
    for (let piece = 0; piece < pieces; piece++) {
      const before = this.hit;
      const until = lerp(start, end, (piece + 1) / pieces);
      this.meetAll(map.solidsIn(this.areaOf(lerp(start, end, piece / pieces), until), true));
      if (this.hit && this.hit.distance <= until * this.#length) return;
      // A hit beyond this piece is met again in its own, together with whatever ties with it.
      if (piece + 1 < pieces) this.hit = before;
    }
  }
}

/**
 * The first solid, or object of a kind, on the line from one point to another.
 * @example const canSee = !raycast(game, enemy, hero);
 */
export function raycast(world: World, from: Point, to: Point, { kind, ignore }: RayOptions = {}): RayHit | undefined {
  const ray = new Ray(from, to);
  const area = ray.areaOf(0, 1);
  for (const object of world.all().filter(isSolid)) {
    if (object === ignore) continue;
    if (hasManySolids(object)) ray.cross(object);
    else ray.meetAll(solidsOf(object, area));
  }
  for (const object of kind === undefined ? [] : (world.all(kind) as Entity[]))
    if (object !== ignore) ray.meet(object, object, false);
  return ray.hit;
}
