import earcut from "earcut";
import { fail } from "../core/errors.js";
import type { Point } from "../core/geometry.js";

/** A polygon's corners in order, each as `[x, y]` or `{ x, y }`. */
export type Corners = readonly (readonly number[] | Point)[];

const MOST_CORNERS = 200;
/** A part with less area than this, in square pixels, is left out. */
const SLIVER = 0.01;

/** Positive if going from `a` by `b` to `c` turns clockwise on the screen. */
const turnAt = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

/** Negative if the corners go anticlockwise. */
export const areaOf = (corners: Point[]): number =>
  corners.reduce((sum, corner, i) => sum + turnAt(corners[0], corners.at(i - 1) as Point, corner) / 2, 0);

export const pointsOf = (corners: Corners): Point[] =>
  corners.map((corner) =>
    Array.isArray(corner) ? { x: corner[0], y: corner[1] } : { x: (corner as Point)?.x, y: (corner as Point)?.y },
  );

function crossesItself(corners: Point[]): boolean {
  const sides = corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
  const straddles = ([a, b]: Point[], [c, d]: Point[]): boolean => turnAt(a, b, c) * turnAt(a, b, d) < 0;
  return sides.some((one, i) => sides.slice(i + 2).some((other) => straddles(one, other) && straddles(other, one)));
}

/** A polygon as convex parts, each clockwise. `what` reads like "The points of Rock". */
export function convexParts(given: Corners, what: string): Point[][] {
  if (!Array.isArray(given) || given.length < 3 || given.length > MOST_CORNERS)
    fail(`${what} must be a list of 3 to ${MOST_CORNERS} corners, such as [[0, 16], [8, 0], [16, 16]].`);
  const all = pointsOf(given);
  const wrong = all.findIndex(
    ({ x, y }) => ![x, y].every((each) => typeof each === "number" && each >= 0 && each <= 1e6),
  );
  if (wrong >= 0)
    fail(
      `${what} have ${all[wrong].x}, ${all[wrong].y} as corner ${wrong + 1}. Give pixels from its top left, none below 0.`,
    );
  const corners = all.filter(({ x, y }, i) => x !== all.at(i - 1)?.x || y !== all.at(i - 1)?.y);
  if (crossesItself(corners))
    fail(`${what} make sides that cross. List the corners in order, going round the outline.`);
  if (areaOf(corners) < 0) corners.reverse();
  const convex = corners.every(
    (corner, i) => turnAt(corners.at(i - 2) as Point, corners.at(i - 1) as Point, corner) >= 0,
  );
  const ears = convex ? [] : earcut(corners.flatMap(({ x, y }) => [x, y])).map((index) => corners[index]);
  const parts = convex ? [corners] : Array.from({ length: ears.length / 3 }, (_, i) => ears.slice(3 * i, 3 * i + 3));
  const kept = parts.map((part) => (areaOf(part) < 0 ? part.reverse() : part)).filter((part) => areaOf(part) >= SLIVER);
  return kept.length > 0 ? kept : fail(`${what} are all in a line. A polygon needs some area.`);
}
