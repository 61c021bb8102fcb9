// Cuts any outline into the upright pieces that bodies, rays and physics know.
import { fail } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import type { Solidity } from "../core/objects.js";
import type { Piece, Shape } from "./map-data.js";

/** A top that rises more than this for each pixel across is a wall. A body would walk straight up it otherwise. */
const STEEPEST = 3;
const FURTHEST = 100_000_000;
const MOST_STEPS = 256;
/** How many times a side may be looked at, which only an outline that crosses itself without end comes near. */
const MOST_WORK = 2_000_000;

/** To a 64th of a pixel, so that sums of these are exact and the pieces of neighbouring tiles meet. */
const snap = (value: number): number => Math.round(value * 64) / 64 + 0;

/** A side of an outline, from left to right. */
type Side = [left: Point, right: Point];

const heightOf = ([a, b]: Side, x: number): number => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x);

function pieceOf(left: number, right: number, top: number[], under: number[], solid: Solidity | undefined): Piece {
  const y = Math.min(...top);
  const piece: Piece = { x: left, y, width: right - left, height: Math.max(...under) - y, solid };
  if (top[0] !== top[1]) piece.slope = [top[0], top[1]];
  if (under[0] !== under[1]) piece.under = [under[0], under[1]];
  return piece;
}

/** The x, before `right`, at which two sides first cross. They are in order of their height at `left`. */
function firstCrossing(sides: Side[], left: number, right: number): number {
  let first = right;
  for (let i = 1; i < sides.length; i++) {
    const [before, after] = [left, right].map((x) => heightOf(sides[i], x) - heightOf(sides[i - 1], x));
    if (after < -1e-9)
      first = Math.min(first, Math.max(left + 1 / 64, snap(left + ((right - left) * before) / (before - after))));
  }
  return first;
}

/** The inside of an outline, swept from left to right. A piece lasts for as long as its top and its bottom sides do. */
function exactPieces(outline: Point[], solid: Solidity | undefined): Piece[] {
  const corners = outline.map(({ x, y }) => ({ x: snap(x), y: snap(y) }));
  if (!corners.every(({ x, y }) => Math.abs(x) + Math.abs(y) < FURTHEST))
    fail(`has a solid shape with a corner over ${FURTHEST / 1e6} million pixels away`);
  const waiting = corners
    .map((corner, i) => [corner, corners.at(i - 1) as Point].sort((a, b) => a.x - b.x) as Side)
    .filter(([a, b]) => a.x < b.x)
    .sort(([a], [b]) => b.x - a.x);
  const runs: { top: Side; bottom: Side; left: number; right: number }[] = [];
  const open = new Map<Side, (typeof runs)[number]>();
  let sides: Side[] = [];
  for (let left = waiting.at(-1)?.[0].x ?? 0, work = 0; ; ) {
    sides = sides.filter(([, end]) => end.x > left);
    while (waiting.at(-1)?.[0].x === left) sides.push(waiting.pop() as Side);
    if (sides.length === 0) break;
    if ((work += sides.length) > MOST_WORK) fail("has a solid shape that is too intricate. Give it fewer corners");
    sides.sort((a, b) => heightOf(a, left + 1 / 128) - heightOf(b, left + 1 / 128));
    const corner = sides.reduce((least, [, end]) => Math.min(least, end.x), waiting.at(-1)?.[0].x ?? Infinity);
    const right = firstCrossing(sides, left, corner);
    for (let i = 1; i < sides.length; i += 2) {
      const [top, bottom] = [sides[i - 1], sides[i]];
      const run = open.get(top);
      if (run?.bottom === bottom && run.right === left) run.right = right;
      else open.set(top, runs[runs.push({ top, bottom, left, right }) - 1]);
    }
    left = right;
  }
  return runs.flatMap(({ top, bottom, left, right }) => {
    const above = [left, right].map((x) => snap(heightOf(top, x)));
    const below = [left, right].map((x, i) => Math.max(above[i], snap(heightOf(bottom, x))));
    return above[0] < below[0] || above[1] < below[1] ? pieceOf(left, right, above, below, solid) : [];
  });
}

/** A body knows only floors that slope gently, so it meets an underside or a cliff as steps of about a pixel, which cover it. */
function stepsOf(piece: Piece): Piece[] {
  const { x, y, width, height, solid, slope = [y, y], under = [y + height, y + height] } = piece;
  const rise = Math.abs(slope[1] - slope[0]);
  const isCliff = rise > STEEPEST * width;
  const uneven = Math.max(Math.abs(under[1] - under[0]), isCliff ? rise : 0);
  if (uneven === 0) return [piece];
  const count = Math.min(MOST_STEPS, Math.ceil(Math.min(width, uneven)));
  return Array.from({ length: count }, (_, i) => {
    const ends = ([from, to]: number[]): number[] =>
      [i, i + 1].map((step) => snap(from + ((to - from) * step) / count));
    const [[left, right], top, bottom] = [ends([x, x + width]), ends(slope), Math.max(...ends(under))];
    return pieceOf(left, right, isCliff ? [Math.min(...top), Math.min(...top)] : top, [bottom, bottom], solid);
  });
}

/** Closed outlines, which may be concave or cross themselves, as one shape. */
export function shapeOf(outlines: { corners: Point[]; solid?: Solidity }[]): Shape {
  const exact = outlines.flatMap(({ corners, solid }) => exactPieces(corners, solid));
  return { exact, stepped: exact.flatMap(stepsOf) };
}
