import type { Point } from "../core/geometry.js";
import { hypot } from "../core/maths.js";

/** Where a line meets a shape: the share of its length, and the unit vector out of the surface there. */
export interface Crossing {
  time: number;
  normal: Point;
}

/** Nearer than this to an edge is on it. */
const ON = 1e-9;

/**
 * Where a line first meets a convex shape whose corners go clockwise. Touching counts, along an edge or at its end,
 * unless the line starts on the surface and leads away. From inside, the normal is that of the nearest side.
 */
export function crossingOf(from: Point, to: Point, corners: Point[]): Crossing | undefined {
  let [enter, exit, nearest] = [-Infinity, Infinity, -Infinity];
  let [face, nearestFace] = [
    { x: 0, y: -1 },
    { x: 0, y: -1 },
  ];
  for (const [i, a] of corners.entries()) {
    const b = corners[(i + 1) % corners.length];
    const length = hypot(b.x - a.x, b.y - a.y);
    if (length === 0) continue;
    const normal = { x: (b.y - a.y) / length + 0, y: (a.x - b.x) / length + 0 };
    const [before, after] = [from, to].map(({ x, y }) => {
      const outside = (x - a.x) * normal.x + (y - a.y) * normal.y;
      return Math.abs(outside) < ON ? 0 : outside;
    });
    if (before >= 0 && after > 0) return undefined;
    if (before > nearest) [nearest, nearestFace] = [before, normal];
    if (after > 0) exit = Math.min(exit, before / (before - after));
    else if (before >= 0 && after < before && before / (before - after) > enter)
      [enter, face] = [before / (before - after), normal];
  }
  if (!(enter <= exit + 1e-12 && nearest > -Infinity)) return undefined;
  return enter < 0 ? { time: 0, normal: nearestFace } : { time: enter, normal: face };
}
