import { fail } from "../../core/errors.js";
import type { Entity } from "../../core/objects.js";
import type { Options } from "../../core/options.js";
import type { Scene, Sorter } from "../../core/rules.js";
import type { Screen } from "../../core/screen.js";

/** Something to draw, and the y by which it is sorted. */
interface Strip {
  bottom: number;
  draw(): void;
}

/** An object that stands in many rows, such as a map of walls. */
interface Striped extends Entity {
  "@strips"?(screen: Screen): Strip[] | undefined;
}

const byBottom: Sorter = (screen, objects: Striped[], indexes, draw) => {
  const parts: { bottom: number; index: number; strip: Strip | undefined }[] = [];
  for (const index of indexes) {
    const object = objects[index];
    if (object.dead || object.visible === false) continue;
    const strips = object["@strips"]?.(screen);
    for (const strip of strips ?? []) parts.push({ bottom: strip.bottom, index, strip });
    // What has no box, such as a map of the floor, lies under the rest.
    if (!strips)
      parts.push({ bottom: object.height < 0 ? -Infinity : object.y + object.height, index, strip: undefined });
  }
  // Ties keep the order in which the objects were added.
  for (const { index, strip } of parts.sort((a, b) => a.bottom - b.bottom || 0)) {
    if (strip) screen.group({ opacity: objects[index].opacity }, strip.draw);
    else draw(index);
  }
};

/**
 * Draws the objects in one layer of a scene by their bottom edges, so that what is lower on the screen is in front.
 * @example sortByY(definition);
 */
export function sortByY<State, Action extends string, O extends Options, Profile extends object>(
  scene: Scene<State, Action, O, Profile>,
  layer = 0,
): void {
  if (!scene?.sorters || typeof layer !== "number")
    fail("sortByY() needs what defineGame or scene() returned, and perhaps a layer. Call it once, beside those.");
  scene.sorters.set(layer, byBottom);
}
