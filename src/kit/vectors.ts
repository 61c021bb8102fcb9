import { fail, shown } from "../core/errors.js";
import { type Box, centerOf, type Point } from "../core/geometry.js";
import { atan2, hypot } from "../core/maths.js";

/** A point as it is, or the centre of something that has a size. */
export function middleOf(place: Point): Point {
  const { width, height } = place as Partial<Box>;
  return width === undefined || height === undefined ? place : centerOf(place as Box);
}

/** Refuses what has no place. `name` is the function that was given it. */
export function expectPlace(place: Point, name: string): void {
  if (typeof place?.x !== "number") fail(`${name}() needs an object or a point, with x and y, not ${shown(place)}.`);
}

function between(from: Point, to: Point, name: string): Point {
  expectPlace(from, name);
  expectPlace(to, name);
  const a = middleOf(from);
  const b = middleOf(to);
  return { x: b.x - a.x, y: b.y - a.y };
}

/**
 * How far it is from one point to another. An object or a box stands for its centre.
 * @example if (distance(hero, enemy) < 24) game.end("lost");
 */
export function distance(from: Point, to: Point): number {
  const { x, y } = between(from, to, "distance");
  return hypot(x, y);
}

/**
 * The unit vector from one point or object toward another, or (0, 0) if they are in the same place.
 * @example
 * const { x, y } = direction(enemy, hero);
 * [enemy.vx, enemy.vy] = [40 * x, 40 * y];
 */
export function direction(from: Point, to: Point): Point {
  const { x, y } = between(from, to, "direction");
  const length = hypot(x, y);
  return length === 0 ? { x: 0, y: 0 } : { x: x / length, y: y / length };
}

/**
 * The `rotation` that faces from one point or object toward another: radians clockwise from the right.
 * @example enemy.rotation = angleTo(enemy, hero);
 */
export function angleTo(from: Point, to: Point): number {
  const { x, y } = between(from, to, "angleTo");
  return atan2(y, x);
}

/**
 * The number that is at most `step` nearer to `to`, and never past it.
 * @example hero.vx = moveToward(hero.vx, 0, 5); // friction
 */
export function moveToward(from: number, to: number, step: number): number;
/** The `x` and `y` that put a point or an object at most `step` nearer to another, and never past it. It changes neither. */
export function moveToward(from: Point, to: Point, step: number): Point;
export function moveToward(from: number | Point, to: number | Point, step: number): number | Point {
  if (typeof from === "number") {
    const gap = (to as number) - from;
    return Math.abs(gap) <= step ? to : from + Math.sign(gap) * step;
  }
  const { x, y } = between(from, to as Point, "moveToward");
  const length = hypot(x, y);
  if (length > step && length > 0) return { x: from.x + (x * step) / length, y: from.y + (y * step) / length };
  const [start, end] = [middleOf(from), middleOf(to as Point)];
  return { x: end.x - (start.x - from.x), y: end.y - (start.y - from.y) };
}
