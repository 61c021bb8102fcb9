import type { Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";

/** A body, which solids stop, and how far it has been moved without regard to them since they last had their say. */
interface Nudged extends Entity {
  stepMotion?: unknown;
  blocked?: unknown;
  "@nudge"?: Point;
}

/** Moves an object at once. If it is a body, the move is checked against solids before the tick is over. */
export function nudge(object: Nudged, x: number, y: number): void {
  object.x += x;
  object.y += y;
  if (object.stepMotion === undefined || object.blocked === undefined) return;
  const before = object["@nudge"] ?? { x: 0, y: 0 };
  object["@nudge"] = { x: before.x + x, y: before.y + y };
}

export function takeNudge(body: Nudged): Point | undefined {
  const moved = body["@nudge"];
  // Not deleted, which would make every later use of the object slow.
  if (moved) body["@nudge"] = undefined;
  return moved;
}
