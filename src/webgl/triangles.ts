// Polygons and lines as triangles. Points and triangles are flat lists of x and y.
import earcut, { deviation } from "earcut";

/** A corner whose point would reach further than this many half widths is cut off, as on a canvas. */
const MITER_LIMIT = 10;

export interface Triangles {
  corners: number[];
  /** True if some overlap, so that only the pixels that they wind round are to be painted, and those once. */
  overlap: boolean;
}

export function fillOf(points: number[]): Triangles {
  const indexes = earcut(points);
  // The triangles' area differs from the polygon's only if it crosses itself.
  if (deviation(points, null, 2, indexes) < 1e-6)
    return { corners: indexes.flatMap((i) => [points[2 * i], points[2 * i + 1]]), overlap: false };
  const corners: number[] = [];
  for (let i = 2; i + 3 < points.length; i += 2) corners.push(points[0], points[1], ...points.slice(i, i + 4));
  return { corners, overlap: true };
}

/** The outline of a polygon, or with two points a line. Every triangle winds the same way. */
export function strokeOf(points: number[], width: number): Triangles {
  const corners: number[] = [];
  const triangle = (ax: number, ay: number, bx: number, by: number, cx: number, cy: number): unknown =>
    (bx - ax) * (cy - ay) > (by - ay) * (cx - ax)
      ? corners.push(ax, ay, bx, by, cx, cy)
      : corners.push(ax, ay, cx, cy, bx, by);
  const closed = points.length > 4;
  const half = width / 2;
  /** Each has its ends, and half of the line's width at right angles to it. */
  const sides: number[][] = [];
  for (let i = 0; i < points.length - (closed ? 0 : 2); i += 2) {
    const [x, y, toX, toY] = [0, 1, 2, 3].map((n) => points[(i + n) % points.length]);
    const length = Math.hypot(toX - x, toY - y);
    if (length > 0) sides.push([x, y, toX, toY, ((toY - y) * half) / length, ((x - toX) * half) / length]);
  }
  for (const [i, [x, y, toX, toY, outX, outY]] of sides.entries()) {
    triangle(x + outX, y + outY, toX + outX, toY + outY, toX - outX, toY - outY);
    triangle(x + outX, y + outY, toX - outX, toY - outY, x - outX, y - outY);
    if (!closed) continue;
    // The wedge on the outside of the corner that ends it.
    const [nextX, nextY] = sides[(i + 1) % sides.length].slice(4);
    const side = outX * nextY > outY * nextX ? 1 : -1;
    const wedge = [toX + side * outX, toY + side * outY, toX + side * nextX, toY + side * nextY] as const;
    triangle(toX, toY, ...wedge);
    const reach = side / (1 + (outX * nextX + outY * nextY) / (half * half));
    if (2 * Math.abs(reach) <= MITER_LIMIT ** 2)
      triangle(toX + (outX + nextX) * reach, toY + (outY + nextY) * reach, ...wedge);
  }
  return { corners, overlap: closed };
}
