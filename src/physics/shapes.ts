import type { Point } from "../core/geometry.js";
import { cos, sin } from "../core/maths.js";
import type { Entity } from "../core/objects.js";
import { cornersOf } from "../kit/solids.js";
import { expectIn, nameOf, RANGES } from "./checks.js";
import { areaOf, type Corners, convexParts, pointsOf } from "./polygon.js";

/** What the solver needs of a rigid body. `RigidBody` has the comments. */
export interface Rigid extends Entity {
  vx: number;
  vy: number;
  rotation: number;
  spin: number;
  fixed: boolean;
  sensor: boolean;
  upright: boolean;
  bounce: number;
  friction: number;
  density: number;
  gravityScale: number;
  drag: number;
  spinDrag: number;
  points: Corners | undefined;
  readonly mass: number;
  readonly "@isRigid": true;
}

export const isRigid = (object: object): object is Rigid => (object as Partial<Rigid>)["@isRigid"] === true;

/** The area whose mass is 1 at a density of 1: that of an object of the default size. */
export const UNIT_AREA = 256;

/** A vector turned clockwise. */
export function turned({ x, y }: Point, radians: number): Point {
  const [across, down] = [cos(radians), sin(radians)];
  return { x: x * across - y * down, y: x * down + y * across };
}

/** Where a point of a body, given from its centre and unturned, is in the scene. */
export function toScene(body: Rigid, point: Point): Point {
  const { x, y } = turned(point, body.rotation);
  return { x: body.x + body.width / 2 + x, y: body.y + body.height / 2 + y };
}

export function fromScene(body: Rigid, { x, y }: Point): Point {
  return turned({ x: x - body.x - body.width / 2, y: y - body.y - body.height / 2 }, -body.rotation);
}

export const isRound = (object: Entity): boolean => object.hitbox === "circle" && !(isRigid(object) && object.points);

/** Checks a body's shape, and gives its convex parts from its centre. A circle has none. A polygon's box is fitted to it. */
export function partsOf(body: Rigid): Point[][] {
  const name = nameOf(body);
  const parts = body.points === undefined ? undefined : convexParts(body.points, `The points of ${name}`);
  if (body.points) {
    const corners = pointsOf(body.points);
    [body.width, body.height] = [Math.max(...corners.map(({ x }) => x)), Math.max(...corners.map(({ y }) => y))];
  }
  const { width, height } = body;
  expectIn(width, RANGES.size, `The width of ${name}`);
  expectIn(height, RANGES.size, `The height of ${name}`);
  return (parts ?? (isRound(body) ? [] : [cornersOf({ x: 0, y: 0, width, height })])).map((part) =>
    part.map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2 })),
  );
}

/** A body's area, its centre of mass from the centre of its box, and its mean squared distance from that. */
export function bulkOf(body: Rigid): { area: number; center: Point; spread: number } {
  const parts = partsOf(body);
  const radius = body.width / 2;
  if (parts.length === 0)
    return { area: Math.PI * radius * radius, center: { x: 0, y: 0 }, spread: (radius * radius) / 2 };
  let [area, x, y, moment] = [0, 0, 0, 0];
  for (const part of parts) {
    for (const [i, b] of part.entries()) {
      // The triangle that a side makes with the origin.
      const a = part.at(i - 1) as Point;
      const share = areaOf([{ x: 0, y: 0 }, a, b]);
      area += share;
      x += (share * (a.x + b.x)) / 3;
      y += (share * (a.y + b.y)) / 3;
      moment += (share * (a.x * a.x + a.x * b.x + b.x * b.x + a.y * a.y + a.y * b.y + b.y * b.y)) / 6;
    }
  }
  const center = { x: x / area, y: y / area };
  return { area, center, spread: moment / area - center.x * center.x - center.y * center.y };
}
