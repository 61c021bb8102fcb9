import type { Bitmap, Gradient, Lettering } from "../core/screen.js";

/** As a canvas takes it: a point (x, y) goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/**
 * How a command's coordinates reach the display's pixels: a point is multiplied by `scale`, moved by `x` and `y`,
 * and then put through `turn`. Commands that were drawn in one group share one of these.
 */
export interface Placing {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** Every rotation and mirror, if there are any. */
  readonly turn: Matrix | undefined;
  /** False when it is turned by other than quarters, where rounding to whole pixels would only make things wobble. */
  readonly upright: boolean;
  readonly opacity: number;
  /** The colours that are multiplied in, with "|" between them. */
  readonly tint: string | undefined;
  /** True if all that is not clear is first made white. */
  readonly white: boolean;
  readonly blend: "add" | "multiply" | undefined;
  /** The display's pixels outside which nothing shows. */
  readonly clip: Edges | undefined;
  /** What the commands of one shaded object share. Only a painter with shaders knows what it holds. */
  readonly shaded: unknown;
}

export type Edges = readonly [left: number, top: number, right: number, bottom: number];

interface Placed {
  placing: Placing;
  /** Where a list has packed many pictures into one command, the tint of each. */
  tints?(): unknown[];
}

/** Colours are as in CSS. */
export interface Inks {
  fill: string | undefined;
  stroke: string | undefined;
  lineWidth: number;
  /** It takes the place of `fill`, which is then its first colour. */
  gradient: Gradient | undefined;
}

export interface RectCommand extends Placed, Inks {
  type: "rect";
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface CircleCommand extends Placed, Inks {
  type: "circle";
  x: number;
  y: number;
  radius: number;
}

/** With two points it is a line. */
export interface PolygonCommand extends Placed, Inks {
  type: "polygon";
  points: [x: number, y: number][];
  /** Whether its corners are rounded to the display's pixels. */
  sharp: boolean;
}

export interface TextCommand extends Placed, Lettering {
  type: "text";
  text: string;
  /** As the game gave it, for a check that it made no mistake. */
  style: unknown;
  x: number;
  y: number;
}

export interface ImageCommand extends Placed {
  type: "image";
  bitmap: Bitmap;
  /** The part of the bitmap: x, y, width and height. */
  from: readonly number[];
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One thing to paint. Each stands alone, so a reader may skip, batch or search them. */
export type DrawCommand = RectCommand | CircleCommand | PolygonCommand | TextCommand | ImageCommand;

/** One frame: a background, and what goes over it, from the back to the front. */
export interface Drawing {
  readonly background: string;
  readonly commands: readonly DrawCommand[];
}

/** A drawing that knows its size, in the display's pixels. */
export interface SizedDrawing extends Drawing {
  readonly display: readonly [width: number, height: number];
}

/** A bitmap that is made from commands. A painter may paint those, and not ask for the pixels. */
export interface Layer extends Bitmap {
  readonly drawing: SizedDrawing;
}

/** Shows frames somewhere. It never sees a game. */
export interface Painter {
  paint(drawing: Drawing): void;
}

/** Where on the display a point of some placing lies. */
export function onDisplay({ x, y, scale, turn }: Placing, pointX: number, pointY: number): [x: number, y: number] {
  const [across, down] = [x + pointX * scale, y + pointY * scale];
  const [a, b, c, d, e, f] = turn ?? [1, 0, 0, 1, 0, 0];
  return [a * across + c * down + e, b * across + d * down + f];
}

/** The upright box on the display that holds a box of some placing, on whole pixels. */
export function edgesOf(placing: Placing, x: number, y: number, width: number, height: number): Edges {
  const corners = [0, 1, 2, 3].map((i) => onDisplay(placing, x + (i & 1) * width, y + (i >> 1) * height));
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => Math.round(corner[axis] + TIE)));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Two sums for one edge, which lies on a half pixel, must round the same way. */
const TIE = 1e-6;

/** Where an x (axis 0) or a y (axis 1) lies before `turn`. Unless that is a slant, it then lands on a whole pixel. */
export function snap({ x, y, scale, turn, upright }: Placing, axis: 0 | 1, at: number): number {
  const placed = (axis ? y : x) + at * scale;
  if (!upright) return placed;
  if (!turn) return Math.round(placed + TIE);
  const sign = turn[2 * axis] + turn[2 * axis + 1];
  const shift = turn[turn[2 * axis] ? 4 : 5];
  return sign * (Math.round(sign * placed + shift + TIE) - shift);
}

/** A box, snapped. Whatever has any size keeps at least one pixel, so a laser shows in a terminal. */
export function snapBox(
  placing: Placing,
  x: number,
  y: number,
  width: number,
  height: number,
): [number, number, number, number] {
  const left = snap(placing, 0, x);
  const top = snap(placing, 1, y);
  return [
    left,
    top,
    snap(placing, 0, x + width) - left || Math.sign(width),
    snap(placing, 1, y + height) - top || Math.sign(height),
  ];
}

/** A circle of a pixel or two would be only a faint smudge, so it is painted as a square. */
export function squareFor(circle: CircleCommand): RectCommand | false {
  const { placing, x, y, radius, stroke } = circle;
  const side = 2 * radius;
  return (
    radius * placing.scale < 1.25 &&
    !stroke && { ...circle, type: "rect", x: x - radius, y: y - radius, width: side, height: side }
  );
}

/** Whether a picture is so shrunken that its pixels are averaged. Otherwise they stay square. */
export const isShrunken = (across: number, from: readonly number[]): boolean => across < 0.75 * from[2];
