import { expectKnown, fail, shown } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import { type Shot, shownAt } from "../../graphics/draw-object.js";

/**
 * Sets up an object that is only for show. It has no box, so it is in no collisions, and it takes any of its own
 * fields, and `others`, from `options`.
 */
export function setUpBoxless(object: Entity, options: object, others = ""): void {
  const { name } = object.constructor;
  if (Object(options) !== options)
    fail(`A ${name} takes its settings in an object, such as { x, y }, not ${shown(options)}.`);
  const known = [...Object.keys(object), ...`layer opacity visible fixedToScreen ${others}`.split(" ")];
  for (const [key, value] of Object.entries(options)) {
    expectKnown(key, known, `a setting of a ${name}`);
    if (value !== undefined) Object.assign(object, { [key]: value });
  }
  object.width = object.height = -1;
}

const indexes = new WeakMap<Shot, Map<Entity, number>>();

/** Where something that may follow another is shown in a frame. Its own x and y are from the middle of that. */
export function placeIn(shot: Shot, object: Entity & { follow: Entity | undefined }): Point {
  if (!indexes.has(shot)) indexes.set(shot, new Map(shot.stage.data.objects.map((each, index) => [each, index])));
  const shownPlace = (each: Entity): Point => {
    const index = indexes.get(shot)?.get(each);
    return index === undefined ? each : shownAt(shot, index);
  };
  const [own, { follow }] = [shownPlace(object), object];
  if (!follow) return own;
  const { x, y } = shownPlace(follow);
  return { x: own.x + x + follow.width / 2, y: own.y + y + follow.height / 2 };
}
