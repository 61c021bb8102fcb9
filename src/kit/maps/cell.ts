import { fail } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";

/** Refuses what is not a column and a row, as a place in pixels seldom is. `what` reads like "fieldOfView's start". */
export function expectCell(cell: Point, what: string): void {
  if (!Number.isSafeInteger(cell?.x) || !Number.isSafeInteger(cell.y))
    fail(`${what} must be a cell, with a whole x and y, not ${cell?.x}, ${cell?.y}. tiles.cellAt(point) gives one.`);
}
