import type { World } from "../core/game.js";
import type { Box, Point } from "../core/geometry.js";
import { clamp, hypot, lerp } from "../core/maths.js";
import type { Entity, Kind } from "../core/objects.js";
import { PATH, sweepBoxes } from "../core/sweep.js";
import { sweepRound } from "../core/sweep-round.js";
import { hasManySolids, type ManySolids, type Solid, solidObjects, solidsOf } from "./solids.js";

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

/** One cast of a ray, which keeps the nearest thing that it is shown. Ties go to the first. */
class Ray {
  hit: RayHit | undefined;
  #from: Point;
  #to: Point;
  #length: number;
  #paths: Float64Array;
  #normal = new Float64Array(2);

  constructor(from: Point, to: Point) {
    this.#from = from;
    this.#to = to;
    this.#length = hypot(to.x - from.x, to.y - from.y);
    // A ray is the sweep of a speck. It has a little size, or it would slip down the seam between two tiles.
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

  meet(box: Box, object: Entity, oneWay: boolean): void {
    const paths = this.#paths;
    const normal = this.#normal;
    paths.set([box.x, box.y, box.x, box.y, box.width, box.height], PATH);
    const time =
      object.hitbox === "circle"
        ? sweepRound(paths, [0, PATH], [false, true], normal)
        : sweepBoxes(paths, 0, PATH, normal);
    const distance = time * this.#length;
    if (time < 0 || (oneWay && (normal[1] >= 0 || time === 0)) || distance >= (this.hit?.distance ?? Infinity)) return;
    this.hit = { object, distance, ...this.#at(time), normal: { x: normal[0], y: normal[1] } };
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
      this.meetAll(map.solidsIn(this.areaOf(lerp(start, end, piece / pieces), until)));
      if (this.hit && this.hit.distance <= until * this.#length) return;
      // A hit beyond this piece is met again in its own, together with whatever ties with it.
      if (piece + 1 < pieces) this.hit = before;
    }
  }
}

/** The first solid, or object of a kind, on the line from one point to another. */
export function raycast(world: World, from: Point, to: Point, { kind, ignore }: RayOptions = {}): RayHit | undefined {
  const ray = new Ray(from, to);
  const area = ray.areaOf(0, 1);
  for (const object of solidObjects(world)) {
    if (object === ignore) continue;
    if (hasManySolids(object)) ray.cross(object);
    else ray.meetAll(solidsOf(object, area));
  }
  for (const object of kind === undefined ? [] : (world.all(kind) as Entity[]))
    if (object !== ignore) ray.meet(object, object, false);
  return ray.hit;
}
