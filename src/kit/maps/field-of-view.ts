import { fail, shown } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";
import { expectCell } from "./cell.js";

const MOST_SEEN = 4_000_000;

/** For each quarter of the view, the step that leads away from the eye, and the step along a row. */
const QUARTERS = [
  [0, -1, 1, 0],
  [1, 0, 0, 1],
  [0, 1, -1, 0],
  [-1, 0, 0, -1],
];

/** A row of a quarter, and the two slopes between which light reaches it. They are fractions, so nothing is rounded. */
type Beam = [depth: number, low: number, lowUnder: number, high: number, highUnder: number];

/**
 * The cells that can be seen from one, each once, with that one first. They include the walls that end the view, and
 * their centres are at most `radius` cells away. If one clear cell sees another, that one sees it too.
 * @example const seen = fieldOfView({ x: 4, y: 3 }, 8, (x, y) => !tiles.get(x, y)?.solid);
 */
export function fieldOfView(from: Point, radius: number, isClear: (x: number, y: number) => boolean): Point[] {
  expectCell(from, "fieldOfView's start");
  if (!(radius >= 0)) fail(`fieldOfView's radius must be 0 or more cells, not ${shown(radius)}.`);
  const seen = [{ x: from.x, y: from.y }];
  // Two quarters share each diagonal.
  const onDiagonals = new Set<number>();
  for (const [quarter, [awayX, awayY, alongX, alongY]] of QUARTERS.entries()) {
    const beams: Beam[] = [[1, -1, 1, 1, 1]];
    for (let beam = beams.pop(); beam; beam = beams.pop()) {
      let [depth, low, lowUnder, high, highUnder] = beam;
      if (depth > radius) continue;
      if (seen.length > MOST_SEEN)
        fail(`fieldOfView saw over ${MOST_SEEN / 1e6} million cells. Give it a smaller radius, or close the grid.`);
      const last = Math.ceil((2 * depth * high - highUnder) / (2 * highUnder));
      let wasClear: boolean | undefined;
      for (let along = Math.floor((2 * depth * low + lowUnder) / (2 * lowUnder)); along <= last; along++) {
        // What is out of range could shade only what is further out.
        if (depth * depth + along * along > radius * radius) continue;
        const [x, y] = [from.x + depth * awayX + along * alongX, from.y + depth * awayY + along * alongY];
        const clear = !!isClear(x, y);
        // A wall shows if any light falls on it, but a floor only if its centre is lit. That makes sight symmetric.
        if (!clear || (along * lowUnder >= depth * low && along * highUnder <= depth * high)) {
          const corner = Math.abs(along) === depth ? 4 * depth + ((quarter + (along > 0 ? 1 : 0)) % 4) : 0;
          if (!onDiagonals.has(corner)) seen.push({ x, y });
          if (corner) onDiagonals.add(corner);
        }
        if (clear && wasClear === false) [low, lowUnder] = [2 * along - 1, 2 * depth];
        if (!clear && wasClear) beams.push([depth + 1, low, lowUnder, 2 * along - 1, 2 * depth]);
        wasClear = clear;
      }
      if (wasClear) beams.push([depth + 1, low, lowUnder, high, highUnder]);
    }
  }
  return seen;
}
