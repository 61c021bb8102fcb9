import { expectKnown, fail, shown } from "../../core/errors.js";
import type { Entity } from "../../core/objects.js";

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
