import { type Box, overlaps } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import { follows } from "../parents.js";
import { hasManySolids, isSolid, isWall, type Solid, solidsOf } from "../solids.js";
import { Shelf } from "./shelf.js";

export type Axis = "x" | "y";

export const SIZE = { x: "width", y: "height" } as const;

/** Forgives rounding, so that a body resting on a floor is not taken to be inside it. */
export const SLACK = 1e-7;

/** A solid that has moved in on a body which could not give way, and the way in which it was pressing. */
export interface Squeeze {
  by: Entity;
  axis: Axis;
  sign: number;
}

/** What moving a body needs of it. The names that start with "@" can clash with none that a game has given its own. */
export interface BodyLike extends Entity {
  vx: number;
  vy: number;
  gravity: number;
  maxFallSpeed: number;
  blocked: Record<"left" | "right" | "up" | "down", boolean>;
  ground: { object: Entity; x: number; y: number } | undefined;
  "@squeezes"?: Squeeze[];
  /** Sets its velocity, just before it moves. */
  "@control"?(space: Space, seconds: number): void;
  /** Runs just after it has moved. */
  "@moved"?(space: Space): void;
  /** Whether one-way floors let it through. */
  "@isDropping"?(): boolean;
  /** How far it may be slipped sideways to save it from being crushed. */
  "@leeway"?(): number;
  /** The speed at which another body may push it, or 0. */
  "@yieldSpeed"?(pusher: Entity): number;
}

/** A box around another and wherever it goes along an axis. */
export function sweptBy(box: Box, axis: Axis, distance: number): Box {
  const { x, y, width, height } = box;
  const back = Math.min(0, distance) - SLACK;
  const more = Math.abs(distance) + 2 * SLACK;
  return axis === "x"
    ? { x: x + back, y, width: width + more, height }
    : { x, y: y + back, width, height: height + more };
}

export function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return {
    x: Math.min(x, x + width) - across,
    y: Math.min(y, y + height) - down,
    width: Math.abs(width) + 2 * across,
    height: Math.abs(height) + 2 * down,
  };
}

/** How far a box can go along an axis, the way of `sign`, before it meets another. */
export function gapTo(box: Box, other: Box, axis: Axis, sign: number): number {
  // Written out, because looking a field up by a name that varies is several times slower.
  if (axis === "x") return sign > 0 ? other.x - box.x - box.width : box.x - other.x - other.width;
  return sign > 0 ? other.y - box.y - box.height : box.y - other.y - other.height;
}

/** Whether two boxes would meet on moving along an axis, by more than a rounding error. */
export function inLine(a: Box, b: Box, axis: Axis): boolean {
  const across = axis === "x" ? "y" : "x";
  return gapTo(a, b, across, 1) < -SLACK && gapTo(a, b, across, -1) < -SLACK;
}

/** Puts a box against an edge that lies the way of `sign`, and never over it by a rounding error. */
export function putAgainst(box: Box, axis: Axis, sign: number, edge: number): void {
  box[axis] = sign < 0 ? edge : edge - box[SIZE[axis]];
  if (sign > 0 && box[axis] + box[SIZE[axis]] > edge) box[axis] -= SLACK / 100;
}

/**
 * Where a scene's solids and bodies are while the bodies move. None of a game's rules run then, so one index
 * serves every body, though at any other time a handler could have moved anything.
 */
export class Space {
  /** Those that have been carried or pushed on this tick, or that carry or push. */
  readonly stirred = new Set<Entity>();
  /** The lifts that have just moved along one axis, and where each was. */
  readonly sweeps = new Map<Entity, { was: Box; axis: Axis; distance: number }>();
  hasSlopes = false;
  bodies: ReadonlySet<Entity> = new Set();
  #objects: Entity[] = [];
  #solids = new Shelf();
  /** The bodies that are not solid. They are nothing to each other, so a crowd of them never looks here. */
  #loose = new Shelf();

  /** `reachOf` gives a box around wherever an object is likely to be. A wrong guess costs only time. */
  build(objects: Entity[], bodies: ReadonlySet<Entity>, reachOf: (object: Entity) => Box): void {
    const boxOf = (object: Entity, margin: number): Box =>
      grown(hasManySolids(object) ? object.solidExtent() : reachOf(object), margin);
    this.stirred.clear();
    this.hasSlopes = objects.some((object) => hasManySolids(object) && object.solidSlopes);
    this.bodies = bodies;
    this.#objects = objects;
    this.#solids.fill(objects, isSolid, boxOf);
    this.#loose.fill(objects, (object) => !isSolid(object), boxOf);
  }

  /** Call when a body has moved. */
  moved(body: Entity): void {
    (body.solid ? this.#solids : this.#loose).moved(body);
  }

  /** Where in the list the objects are that could matter in an area to one that moves, oldest first. */
  #around(mover: Entity, area: Box): number[] {
    const solids = this.#solids.search(area);
    const loose = mover.solid ? this.#loose.search(area) : undefined;
    return loose?.length ? solids.concat(loose).sort((a, b) => a - b) : solids;
  }

  /** What can stop a body in an area, oldest first. One that is solid is also stopped by bodies that are not. */
  obstacles(body: BodyLike, area: Box): Solid[] {
    const found: Solid[] = [];
    const drops = body["@isDropping"]?.();
    for (const id of this.#around(body, area)) {
      const object = this.#objects[id];
      if (follows(object, body)) continue;
      const sweep = this.sweeps.size > 0 ? this.sweeps.get(object) : undefined;
      if (sweep && isWall(object) && gapTo(sweep.was, body, sweep.axis, sweep.distance) >= -SLACK) {
        // To a body that was ahead of it, a lift fills all of its way, or a fast one could land beyond it and bar its escape.
        const way = { ...sweep.was, solid: true, object };
        way[sweep.axis] += Math.min(0, sweep.distance);
        way[SIZE[sweep.axis]] += Math.abs(sweep.distance);
        if (overlaps(way, area)) found.push(way);
      } else if (object.solid || hasManySolids(object)) {
        for (const solid of solidsOf(object, area)) if (!drops || solid.solid !== "top") found.push(solid);
      } else if (isWall(body) && overlaps(object, area)) {
        const { x, y, width, height } = object;
        found.push({ x, y, width, height, solid: true, object });
      }
    }
    return found;
  }

  /** The bodies in an area that a mover could push, oldest first. Only a solid pushes those that are not. */
  bodiesIn(area: Box, mover: Entity): BodyLike[] {
    const found: Entity[] = [];
    for (const id of this.#around(mover, area)) {
      const object = this.#objects[id];
      if (overlaps(object, area) && this.bodies.has(object)) found.push(object);
    }
    return found as BodyLike[];
  }
}
