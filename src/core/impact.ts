import type { Point } from "./geometry.js";
import type { Entity } from "./objects.js";
import type { Contact } from "./sweep.js";

/** A contact as a handler gets it. A state that keeps one keeps only its `time` and `normal`. */
export interface Impact extends Contact {
  /** How far they overlap: how far the first must go along the normal to be clear of the second. */
  readonly depth: number;
  /** How fast they were closing along the normal, in pixels a second. */
  readonly speed: number;
}

/** An impact between a body and what stopped it. */
export interface BlockedImpact extends Impact {
  /** The velocity that the stop took from the body. */
  lost: Point;
  /** The column and row of the tile, if it was one. */
  cell?: Point;
}

/** How far an object's hit box reaches from its centre in a direction. */
export function reachOf({ width, height, hitbox }: Entity, x: number, y: number): number {
  return hitbox === "circle" ? width / 2 : (Math.abs(x) * width + Math.abs(y) * height) / 2;
}

/** How far `a` must go in a direction to be wholly on that side of `b`. It is negative if it is there already. */
export function depthAlong(a: Entity, b: Entity, x: number, y: number): number {
  const apart = (a.x - b.x + (a.width - b.width) / 2) * x + (a.y - b.y + (a.height - b.height) / 2) * y;
  return reachOf(a, x, y) + reachOf(b, x, y) - apart;
}

/** The impact of two objects that were swept along their paths. */
// `depth` and `speed` are not fields, so that a released game that keeps a contact in its state keeps its hashes.
export class Swept implements Impact {
  declare time: number;
  declare normal: Point;
  #depth: number;
  #speed: number;
  #first: Entity;
  #paths: Float64Array;
  #a: number;
  #b: number;

  /** `a` and `b` are the two objects' offsets into `paths`. */
  constructor(time: number, normal: Point, first: Entity, second: Entity, paths: Float64Array, a: number, b: number) {
    const { x, y } = normal;
    this.time = time;
    this.normal = normal;
    this.#first = first;
    this.#paths = paths;
    this.#a = a;
    this.#b = b;
    this.#speed = Math.max(0, ((second.vx ?? 0) - (first.vx ?? 0)) * x + ((second.vy ?? 0) - (first.vy ?? 0)) * y);
    // An earlier handler may have put one of them back, so that it never got here: a seam between two walls, say.
    const missed =
      (first.x !== paths[a + 2] ||
        first.y !== paths[a + 3] ||
        second.x !== paths[b + 2] ||
        second.y !== paths[b + 3]) &&
      Math.min(depthAlong(first, second, y, -x), depthAlong(first, second, -y, x)) < 1e-9;
    this.#depth = missed ? 0 : Math.max(0, depthAlong(first, second, x, y));
  }

  get depth(): number {
    return this.#depth;
  }

  get speed(): number {
    return this.#speed;
  }

  /** Where one of the two began the tick. It is true only while the handler runs. */
  startOf(object: Entity): Point {
    const at = object === this.#first ? this.#a : this.#b;
    return { x: this.#paths[at], y: this.#paths[at + 1] };
  }
}
