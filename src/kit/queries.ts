// Each looks at the objects of the kind as they are now. An index would go stale whenever a handler moved one.
import { fail, shown } from "../core/errors.js";
import type { World } from "../core/game.js";
import { type Box, overlaps, type Point } from "../core/geometry.js";
import type { Entity, Kind, ObjectOf } from "../core/objects.js";
import { expectPlace, middleOf } from "./vectors.js";

function candidates(world: World, place: Point, kind: Kind, name: string, takes: string): Entity[] {
  if (typeof world?.all !== "function" || (typeof kind !== "string" && typeof kind !== "function"))
    fail(`Write it as ${name}(game, ${takes}, kind). A kind is a class or a type string.`);
  expectPlace(place, name);
  return world.all(kind) as Entity[];
}

function distanceTo({ x, y }: Point, object: Entity): number {
  const across = object.x + object.width / 2 - x;
  const down = object.y + object.height / 2 - y;
  return Math.sqrt(across * across + down * down);
}

/**
 * The object of a kind whose centre is nearest to a point, or to another object's centre. Ties go to the older.
 * @example const target = nearest(game, hero, Enemy);
 */
export function nearest<K extends Kind>(world: World, point: Point, kind: K): ObjectOf<K> | undefined {
  const objects = candidates(world, point, kind, "nearest", "point");
  const from = middleOf(point);
  let [found, least] = [undefined as Entity | undefined, Infinity];
  for (const object of objects) {
    const far = distanceTo(from, object);
    if (far < least && object !== point) [found, least] = [object, far];
  }
  return found as ObjectOf<K> | undefined;
}

/**
 * The objects of a kind whose centres are within `radius` of a point, or of another object's centre, nearest first.
 * @example for (const each of near(game, hero, 48, Enemy)) each.dead = true;
 */
export function near<K extends Kind>(world: World, point: Point, radius: number, kind: K): ObjectOf<K>[] {
  const objects = candidates(world, point, kind, "near", "point, radius");
  if (typeof radius !== "number") fail(`near() needs a radius in pixels, not ${shown(radius)}.`);
  const from = middleOf(point);
  const found = objects.filter((object) => distanceTo(from, object) <= radius && object !== point);
  return found.sort((a, b) => distanceTo(from, a) - distanceTo(from, b)) as ObjectOf<K>[];
}

/**
 * The objects of a kind that are at least partly inside a box, or another object's, oldest first.
 * @example for (const each of inside(game, { x: 0, y: 0, width: 80, height: 80 }, Enemy)) each.dead = true;
 */
export function inside<K extends Kind>(world: World, box: Box, kind: K): ObjectOf<K>[] {
  const objects = candidates(world, box, kind, "inside", "box");
  if (box.width === undefined || box.height === undefined) fail("inside() needs a box with a width and a height.");
  return objects.filter((object) => overlaps(object, box) && object.width >= 0 && object !== box) as ObjectOf<K>[];
}
