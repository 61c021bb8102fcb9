import type { World } from "../core/game.js";
import { type Box, overlaps } from "../core/geometry.js";
import { Memory } from "../core/memory.js";
import type { Entity, Solidity } from "../core/objects.js";
import { BoxIndex } from "./box-index.js";

/** A solid object, or one solid tile of a map. */
export interface Solid extends Box {
  solid: Solidity;
  object: Entity;
}

/** An object that is solid in many places, such as a tile map. */
export interface ManySolids extends Entity {
  solidsIn(area: Box): Solid[];
  /** A box around them all. */
  solidExtent(): Box;
  /** The side of an area that holds only a few. */
  readonly solidGrain: number;
}

export const hasManySolids = (object: Entity): object is ManySolids =>
  (object as Partial<ManySolids>).solidsIn !== undefined;

/** The solids of one object that overlap an area. */
export function solidsOf(object: Entity, area: Box): Solid[] {
  if (hasManySolids(object)) return object.solidsIn(area);
  const { x, y, width, height, solid } = object;
  return solid && overlaps(object, area)
    ? [{ x, y, width, height, solid: solid === "top" ? "top" : true, object }]
    : [];
}

export function solidObjects(world: World): Entity[] {
  return world.all().filter((object) => object.solid || hasManySolids(object));
}

/** What may move an object besides its velocity, if it is a body. */
interface Mover extends Entity {
  gravity?: number;
  ground?: { object: Entity; x: number; y: number };
}

/** A box around wherever an object is likely to get to in some seconds. A wrong guess costs only time. */
function reachOf(object: Mover, seconds: number): Box {
  const { x, y, width, height } = hasManySolids(object) ? object.solidExtent() : object;
  const { vx = 0, vy = 0, gravity = 0, ground } = object;
  let across = 1 + Math.abs(vx) * seconds;
  let down = 1 + (Math.abs(vy) + Math.abs(gravity) * seconds) * seconds;
  if (ground?.object) {
    // It catches up with what it stands on, which may be about to move as far again.
    across += 2 * Math.abs(ground.object.x - ground.x) + Math.abs(ground.object.vx ?? 0) * seconds;
    down += 2 * Math.abs(ground.object.y - ground.y) + Math.abs(ground.object.vy ?? 0) * seconds;
  }
  return {
    x: Math.min(x, x + width) - across,
    y: Math.min(y, y + height) - down,
    width: Math.abs(width) + 2 * across,
    height: Math.abs(height) + 2 * down,
  };
}

/**
 * Where a scene's solids are while its objects move. None of a game's code runs in that step of a tick, so one
 * index serves every body, though at any other time a handler could have moved anything.
 */
export class MovingSolids extends Memory {
  #tick = -1;
  #objects: Entity[] = [];
  #ids = new Map<Entity, number>();
  #index = new BoxIndex();

  static of(world: World): MovingSolids {
    const solids = world.memory(MovingSolids);
    if (solids.#tick !== world.tick) solids.#build(world);
    return solids;
  }

  #build(world: World): void {
    const seconds = world.tickMs / 1000;
    this.#tick = world.tick;
    this.#objects = solidObjects(world);
    this.#ids = new Map(this.#objects.map((object, id) => [object, id]));
    this.#index.build(this.#objects.map((object) => reachOf(object, seconds)));
  }

  /** Call when an object has moved by more than its velocity. */
  moved(object: Entity): void {
    const id = this.#ids.get(object);
    if (id !== undefined) this.#index.move(id, object);
  }

  /** The solids that overlap an area, oldest first. */
  within(area: Box): Solid[] {
    const solids: Solid[] = [];
    for (const id of this.#index.search(area)) {
      const object = this.#objects[id];
      if (!object.dead) for (const solid of solidsOf(object, area)) solids.push(solid);
    }
    return solids;
  }
}
