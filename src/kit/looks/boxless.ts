import { expectKnown, fail, shown } from "../../core/errors.js";
import type { Entity } from "../../core/objects.js";
import type { Placing } from "../../graphics/commands.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { type NewPlacing, placingWithin } from "../../graphics/placing.js";

/**
 * Sets up an object that is only for show. It has no box, so it is in no collisions, and it takes any of its own
 * fields, and `others`, from `options`.
 */
export function setUpBoxless(object: Entity, options: object, { others = "", example = "x, y" } = {}): void {
  const { name } = object.constructor;
  if (Object(options) !== options)
    fail(`new ${name}() takes its settings in an object, such as { ${example} }, not ${shown(options)}.`);
  const known = [...Object.keys(object), ...`layer opacity visible fixedToScreen ${others}`.split(" ")];
  for (const [key, value] of Object.entries(options)) {
    expectKnown(key, known, `a setting of ${name}`);
    if (value !== undefined) Object.assign(object, { [key]: value });
  }
  // It must be placed as what it follows is, by the camera or on the screen.
  const { follow } = object as { follow?: Entity };
  if (follow && !follow.fixedToScreen !== !object.fixedToScreen) object.fixedToScreen = Boolean(follow.fixedToScreen);
  object.width = object.height = -1;
}

/** The placing of the scene, with the opacity, flash and shader of the object that is being drawn in it. */
export function inScene({ placing: { opacity, white, shaded } }: DrawList, scene: Placing): NewPlacing {
  return Object.assign(placingWithin(scene), { opacity, white, shaded });
}
