import type { Bitmap, TextStyle } from "../core/screen.js";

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
  /** False inside a rotation, where rounding to whole pixels would only make things wobble. */
  readonly upright: boolean;
  readonly opacity: number;
}

interface Placed {
  placing: Placing;
}

/** Colours are as in CSS. */
export interface Inks {
  fill: string | undefined;
  stroke: string | undefined;
  lineWidth: number;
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

export interface TextCommand extends Placed, Required<TextStyle> {
  type: "text";
  text: string;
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
