import type { Box } from "./geometry.js";
import type { Device } from "./keys.js";

/** How a shape is painted. A plain string is a fill colour, as in CSS. */
export type Paint = string | { fill?: string; stroke?: string; lineWidth?: number };

/** @internal A fill whose corners are rounded to the display's pixels, as a rectangle's are, so that no seam shows between them. */
export interface SharpFill {
  fill: string;
  sharp: true;
}

/** Colours that run into each other, from `linearGradient` or `radialGradient`. It fills a shape, as a colour does. */
export interface Gradient {
  readonly colors: readonly string[];
  /** @internal Where it starts and ends, as two points, or as a centre and a radius. */
  readonly span: readonly number[];
}

/** How what is drawn is mixed with what is under it: "add" lightens, as fire does, and "multiply" darkens. */
export type Blend = "normal" | "add" | "multiply";

/** The fields that colour a drawing. An object that has no `draw` may have them too. */
export interface Coloring {
  /** A colour that is multiplied in, so that white changes nothing. */
  tint?: string;
  blend?: Blend | (string & {});
}

/** A line of text for the canvas to shape. `x` is where `align` says, and `y` is on the baseline. */
export interface TextRun {
  text: string;
  family: string;
  x: number;
  y: number;
  align: "left" | "center" | "right";
  /** It is squeezed if it is wider than this. */
  room?: number;
}

/** What a painter lends a font, for one text: in its coordinates, size and colours. */
export interface Pen {
  /** Fills boxes, each an x, y, width and height, as one shape. */
  boxes(boxes: readonly number[], color: string): void;
  run(run: TextRun): void;
  /** Paints an `ImageCommand`. */
  image(command: object): void;
}

// It publishes no member, since a released game's text style may have a `font` of its own, and must still compile.
/** A set of letters, from `font` or `bitmapFont`. */
export interface Font {
  /** @internal The size of text that is given none. */
  readonly size?: number;
  /** @internal */
  widthOf(line: string, size: number): number;
  /** @internal Writes a line with its top left at (x, y). `style` is the whole `TextCommand`. */
  write(pen: Pen, line: string, x: number, y: number, style: Lettering): void;
}

/** A `TextStyle` with its defaults filled in. */
export interface Lettering extends Required<Omit<TextStyle, "outline">> {
  outline: string | undefined;
}

/** How text is set. */
export interface TextStyle {
  color?: string;
  /** The default is the built-in one. */
  font?: Font;
  /** The colour of a line round each letter, an eighth of `size` thick. */
  outline?: string;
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
  /** True if it is to blur when it is enlarged. */
  readonly soft?: boolean;
}

/** What a game draws on, in its own pixels whatever the display. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The time of the scene being drawn, between ticks too, for animation. */
  readonly timeMs: number;
  /** How long ago the run ended, for animating an ending. It is 0 until then. */
  readonly sinceEndMs: number;
  /** How many of the display's pixels make one of the game's. Far below 1 in a terminal, so leave out fine detail. */
  readonly scale: number;
  /** True when the player has asked for less motion. Shake and particles already obey it. */
  readonly reducedMotion: boolean;
  /** What the player last played with. */
  readonly device: Device;
  /**
   * The index of the player whose display this is, or whose part of a split screen is being drawn. It is undefined on
   * a screen that all share, and for someone who only watches.
   */
  readonly viewer: number | undefined;
  /** The part of the coordinates being drawn in that can be seen, so that the rest can be skipped. */
  readonly visible: Box;
  rect(x: number, y: number, width: number, height: number, paint?: Paint | Gradient): void;
  /** A circle about the point (x, y). */
  circle(x: number, y: number, radius: number, paint?: Paint | Gradient): void;
  line(x1: number, y1: number, x2: number, y2: number, color?: string, lineWidth?: number): void;
  polygon(points: readonly (readonly [x: number, y: number])[], paint?: Paint | Gradient): void;
  /** Text whose top is at `y`. A plain string for `style` is its colour. */
  text(text: string | number, x: number, y: number, style?: TextStyle | string): void;
  /** The size that some text would be drawn at. With a font file it varies by host, so no rule may depend on it. */
  measure(text: string | number, style?: TextStyle): { width: number; height: number };
  /** A picture with its top left at (x, y), at its own size unless another is given. */
  sprite(sprite: Drawable, x: number, y: number, width?: number, height?: number): void;
  /** @internal Draws the part `from` of a bitmap, which is its x, y, width and height. */
  image(bitmap: Bitmap, from: readonly number[], x: number, y: number, width: number, height: number): void;
  /** What one of several players presses for an action. */
  keyName(action: string, player: { readonly index: number }): string;
  /**
   * What to press for an action, such as "Space" or "←", on the device last used and after any rebinding.
   * Without an action, it is what starts the next run once this one has ended.
   */
  keyName(action?: string): string;
  /** Applies a transform to whatever `draw` draws. */
  group(transform: Transform, draw: () => void): void;
  /** Tints or blends whatever `draw` draws. */
  colored(coloring: Coloring, draw: () => void): void;
  /** Shows only the part of what `draw` draws that is inside a box. The box does not turn: it grows to stay upright. */
  clip(box: Box, draw: () => void): void;
}

/** Draws over a scene that has just come on top, as `progress` goes from 0 to 1. `old` is the last frame before it. */
export type Transition = (screen: Screen, progress: number, old: Drawable) => void;

/** What paints a game in a page, in place of Canvas 2D. `webgl` is one. */
export interface PainterChoice {
  readonly name: "webgl";
  /** @internal Returns a `PagePainter`, or nothing if it cannot work here. */
  open(
    canvas: HTMLCanvasElement,
    makeCanvas: CanvasMaker,
    screen: ScreenConfig,
    names: ReadonlyMap<unknown, string>,
  ): unknown;
}

/** A fragment shader with its settings, from `tickwright/webgl`. Canvas 2D leaves it out. */
export interface Shading {
  /** Its settings. To change one, give the object another `shader.with(…)`. */
  readonly uniforms: Readonly<Record<string, unknown>>;
  /** @internal Says what a painter is to do with an object of this size, which is drawn about the origin of `placing`. */
  "@shade"(placing: object, width: number, height: number, timeMs: number): unknown;
}

/** The size and look of a game's screen. */
export interface ScreenConfig {
  width: number;
  height: number;
  /** The colour behind everything. The default is black. */
  background?: string;
  /** The size of the game's tiles or blocks. A terminal picks a scale that keeps them even. */
  grid?: number;
  /** True to enlarge it in a page only by whole numbers, so that all of its pixels are the same size. */
  crisp?: boolean;
  /** `webgl`, from `tickwright/webgl`. The default is Canvas 2D. */
  painter?: PainterChoice;
  /** What `webgl` puts every frame through. */
  shader?: Shading;
}
