import type { Box, Point } from "../core/geometry.js";
import { cos, sin } from "../core/maths.js";
import type { MapObject } from "./map-data.js";

/** How many sides stand for a quarter of a circle. */
const ARC = 6;

export function turned({ x, y }: Point, radians: number, about: Point): Point {
  if (radians === 0) return { x, y };
  const [dx, dy] = [x - about.x, y - about.y];
  return { x: about.x + dx * cos(radians) - dy * sin(radians), y: about.y + dx * sin(radians) + dy * cos(radians) };
}

export function boxAround(points: Point[]): Box {
  const [[x, right], [y, bottom]] = (["x", "y"] as const).map((axis) =>
    [Math.min, Math.max].map((pick) => points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0)),
  );
  return { x, y, width: right - x, height: bottom - y };
}

/** The corners of an object's shape from its x and y, before it is turned. */
export function cornersIn({ shape, width, height, points }: MapObject): Point[] {
  if (points) return points;
  const radius = Math.min(width, height) / 2;
  const [across, down] =
    shape === "ellipse" ? [width / 2, height / 2] : String(shape) === "capsule" ? [radius, radius] : [0, 0];
  const centers = [
    [width - across, height - down],
    [across, height - down],
    [across, down],
    [width - across, down],
  ];
  return centers.flatMap(([x, y], quarter) =>
    Array.from({ length: across > 0 ? ARC + 1 : 1 }, (_, i) => {
      const angle = ((quarter + i / ARC) * Math.PI) / 2;
      return { x: x + across * cos(angle), y: y + down * sin(angle) };
    }),
  );
}

/** The corners of an object's shape, where they are on its map. */
export const cornersOnMap = (object: MapObject): Point[] =>
  cornersIn(object).map(({ x, y }) => turned({ x: object.x + x, y: object.y + y }, object.rotation, object.anchor));
