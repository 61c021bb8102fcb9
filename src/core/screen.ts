import type { Box } from "./geometry.js";
import type { Device } from "./keys.js";

/** How a shape is painted. A plain string is a fill colour, as in CSS. */
export type Paint = string | { fill?: string; stroke?: string; lineWidth?: number };

/** @internal A fill whose corners are rounded to the display's pixels, as a rectangle's are, so that no seam shows between them. */
export interface SharpFill {
  fill: string;
  sharp: true;
}

/** How text is set. */
export interface TextStyle {
  color?: string;
  /** The height of a capital letter and the gap below it. Multiples of 8 are the most even. The default is 8. */
  size?: number;
  /** Which part of the text lies at `x`. */
  align?: "left" | "center" | "right";
  /** Wraps the text at spaces, to at most this many pixels. */
  width?: number;
  /** True for a logo: a terminal then paints the letters as pixels, where they fit, and does not print them. */
  pixels?: boolean;
}

/** Moves, turns, grows, mirrors and fades what is drawn. Turning, growing and mirroring are about the origin. */
export interface Transform {
  x?: number;
  y?: number;
  /** Radians, clockwise. */
  rotation?: number;
  scale?: number;
  flipX?: boolean;
  flipY?: boolean;
  opacity?: number;
}

/** A picture: a sprite, a frame of a sheet, or an animation. */
export interface Drawable {
  readonly width: number;
  readonly height: number;
  /** @internal */
  paint(screen: Screen, x: number, y: number, width: number, height: number): void;
}

/** Makes an off-screen canvas. Browsers and Node do that in different ways. */
export type CanvasMaker = (width: number, height: number) => HTMLCanvasElement;

/** The pixels behind a picture. A painter asks for them only when it needs them, and may keep them by this object. */
export interface Bitmap {
  pixels(makeCanvas: CanvasMaker): CanvasImageSource;
}

/** What a game draws on, in its own pixels whatever the display. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The time of the scene being drawn, between ticks too, for animation. */
  readonly timeMs: number;
  /** How many of the display's pixels make one of the game's. Far below 1 in a terminal, so leave out fine detail. */
  readonly scale: number;
  /** True when the player has asked for less motion. Shake and particles already obey it. */
  readonly reducedMotion: boolean;
  /** What the player last played with. */
  readonly device: Device;
  /** The part of the coordinates being drawn in that can be seen, so that the rest can be skipped. */
  readonly visible: Box;
  rect(x: number, y: number, width: number, height: number, paint?: Paint): void;
  /** A circle about the point (x, y). */
  circle(x: number, y: number, radius: number, paint?: Paint): void;
  line(x1: number, y1: number, x2: number, y2: number, color?: string, lineWidth?: number): void;
  polygon(points: readonly (readonly [x: number, y: number])[], paint?: Paint): void;
  /** Text whose top is at `y`. A plain string for `style` is its colour. */
  text(text: string | number, x: number, y: number, style?: TextStyle | string): void;
  /** A picture with its top left at (x, y), at its own size unless another is given. */
  sprite(sprite: Drawable, x: number, y: number, width?: number, height?: number): void;
  /** @internal Draws the part `from` of a bitmap, which is its x, y, width and height. */
  image(bitmap: Bitmap, from: readonly number[], x: number, y: number, width: number, height: number): void;
  /**
   * What to press for an action, such as "Space" or "←", on the device last used and after any rebinding.
   * Without an action, it is what starts the next run once this one has ended.
   */
  keyName(action?: string): string;
  /** Applies a transform to whatever `draw` draws. */
  group(transform: Transform, draw: () => void): void;
}

/** The size and look of a game's screen. */
export interface ScreenConfig {
  width: number;
  height: number;
  /** The colour behind everything. The default is black. */
  background?: string;
  /** The size of the game's tiles or blocks. A terminal picks a scale that keeps them even. */
  grid?: number;
}
