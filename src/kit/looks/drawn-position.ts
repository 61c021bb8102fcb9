import type { Point } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import type { Screen } from "../../core/screen.js";
import { type Shot, shots, shownAt } from "../../graphics/draw-object.js";

const indexes = new WeakMap<Shot, Map<Entity, number>>();

/**
 * Where an object's top left is shown in this frame, which may be between two ticks. It is for drawing beside it.
 * @example
 * const { x, y } = drawnPositionOf(screen, enemy);
 * screen.text("!", x + 5, y - 10);
 */
export function drawnPositionOf(screen: Screen, object: Entity): Point {
  const shot = shots.get(screen);
  if (shot && !indexes.has(shot))
    indexes.set(shot, new Map(shot.stage.data.objects.map((each, index) => [each, index])));
  const place = { x: object.x, y: object.y };
  const index = shot && indexes.get(shot)?.get(object);
  return shot && index !== undefined ? shownAt(shot, index, place) : place;
}

/** Where something that may follow another is shown. Its own x and y are then from the middle of that. */
export function followersPlace(screen: Screen, object: Entity & { follow: Entity | undefined }): Point {
  const [own, { follow }] = [drawnPositionOf(screen, object), object];
  if (!follow) return own;
  const { x, y } = drawnPositionOf(screen, follow);
  return { x: own.x + x + follow.width / 2, y: own.y + y + follow.height / 2 };
}
