// What `attach` has joined, for those that must know without importing it.
import type { Entity } from "../core/objects.js";

export const parentOf = (object: Entity): Entity | undefined =>
  (object as { "@attachment"?: { parent: Entity } })["@attachment"]?.parent;

/** Whether an object is `leader`, or is attached to it, however remotely. */
export function follows(object: Entity, leader: Entity): boolean {
  for (let at: Entity | undefined = object; at; at = parentOf(at)) if (at === leader) return true;
  return false;
}
