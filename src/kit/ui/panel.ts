import { fail, shown } from "../../core/errors.js";
import type { Box } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import type { Drawable, Gradient, Screen } from "../../core/screen.js";
import { THEME, textSizeFor } from "./theme.js";

/** How a panel looks: a plain box in two colours, or a picture. */
export interface PanelStyle {
  fill?: string | Gradient;
  /** The colour of its edge. */
  stroke?: string;
  /** A picture to cut in nine. Its corners keep their size, and the rest is stretched. */
  picture?: Drawable;
  /** The size of those corners, in the picture's own pixels. The default is a third of its shorter side. */
  corner?: number;
  /** How many of the game's pixels make one of the picture's, or of the plain box's edge. */
  scale?: number;
}

/** How a bar looks. */
export interface BarStyle {
  /** What the full part is filled with. */
  color?: string | Gradient;
  /** What the rest is filled with. */
  background?: string;
  /** The colour of a line round it, inside its box. */
  stroke?: string;
  /** The side that it fills from. The default is "left". */
  from?: "left" | "right" | "top" | "bottom";
}

function expectBox(box: Box, call: string): void {
  if (typeof box?.width !== "number" || typeof box.x !== "number")
    fail(`${call} needs a box after the screen, such as { x: 8, y: 8, width: 80, height: 40 }, not ${shown(box)}.`);
}

/** One side of a part of a picture: where it starts and how long it is, in its bitmap and then on the screen. */
type Span = [from: number, length: number, at: number, size: number];

/** Cuts one side of an image at `cuts`, which are in the picture, and moves those to `places`. */
function cut([from, length, at, size]: Span, cuts: number[], places: number[]): Span[] {
  return [0, 1, 2].flatMap((i): Span[] => {
    const [start, end] = [Math.max(at, cuts[i]), Math.min(at + size, cuts[i + 1])];
    const stretch = (places[i + 1] - places[i]) / (cuts[i + 1] - cuts[i]);
    if (!(end > start && stretch > 0)) return [];
    const dense = length / size;
    const place = places[i] + (start - cuts[i]) * stretch;
    return [[from + (start - at) * dense, (end - start) * dense, place, (end - start) * stretch]];
  });
}

function drawSliced(screen: Screen, box: Box, picture: Drawable, { corner, scale = 1 }: PanelStyle): void {
  if (!picture.paint) fail(`A panel's picture must be a sprite, an image or a sheet's frame, not ${shown(picture)}.`);
  const shorter = Math.min(picture.width, picture.height);
  const inset = corner ?? Math.floor(shorter / 3);
  if (!(inset >= 0 && 2 * inset < shorter)) {
    const size = `${picture.width} by ${picture.height}`;
    fail(`A panel's corner is ${inset}, which leaves no middle in a picture of ${size}. Keep it under ${shorter / 2}.`);
  }
  const edge = Math.min(inset * scale, box.width / 2, box.height / 2);
  const marks = (start: number, length: number, end: number) => [
    start,
    start + end,
    start + length - end,
    start + length,
  ];
  // Every picture comes down to calls of `image`, and painters round their edges alike, so the parts meet exactly.
  const image: Screen["image"] = (bitmap, from, x, y, width, height) => {
    const columns = cut([from[0], from[2], x, width], marks(0, picture.width, inset), marks(box.x, box.width, edge));
    const rows = cut([from[1], from[3], y, height], marks(0, picture.height, inset), marks(box.y, box.height, edge));
    for (const row of rows)
      for (const column of columns)
        screen.image(bitmap, [column[0], row[0], column[1], row[1]], column[2], row[2], column[3], row[3]);
  };
  const cutter = Object.create(screen, { scale: { value: 1 }, image: { value: image } });
  picture.paint(cutter, 0, 0, picture.width, picture.height);
}

/**
 * Draws a box for words to stand on: a plain one, or one of any size from a small picture.
 * @example drawPanel(screen, { x: 4, y: 4, width: 96, height: 24 }, { fill: "navy", stroke: "white" });
 */
export function drawPanel(screen: Screen, box: Box, style: PanelStyle = {}): void {
  expectBox(box, "drawPanel()");
  const { x, y, width, height } = box;
  const { fill = THEME.paper, stroke = THEME.edge, picture, scale: dot = textSizeFor(screen) / 8 } = style;
  if (!(width > 0 && height > 0)) return;
  if (picture) {
    // In a terminal, only a rectangle hides the words that are under it.
    const inset = Math.min(width, height) / 8;
    if (screen.scale < 0.5) screen.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, fill);
    drawSliced(screen, box, picture, style);
  } else if (dot * screen.scale < 0.75 || Math.min(width, height) < 4 * dot) {
    screen.rect(x, y, width, height, fill);
    screen.rect(x, y, width, height, { stroke, lineWidth: dot });
  } else {
    screen.rect(x + dot, y + height, width - 2 * dot, 2 * dot, THEME.shadow);
    screen.rect(x + dot, y + dot, width - 2 * dot, height - 2 * dot, fill);
    for (const top of [y, y + height - dot]) screen.rect(x + dot, top, width - 2 * dot, dot, stroke);
    for (const left of [x, x + width - dot]) screen.rect(left, y + dot, dot, height - 2 * dot, stroke);
    screen.rect(x + dot, y + dot, width - 2 * dot, dot, "#ffffff1c");
  }
}

/**
 * Draws a meter that is `share` full, from 0 to 1. Only 0 looks empty and only 1 looks full, at any scale.
 * @example drawBar(screen, { x: 8, y: 8, width: 80, height: 8 }, 0.75, "crimson");
 */
export function drawBar(screen: Screen, box: Box, share: number, style: BarStyle | string = {}): void {
  expectBox(box, "drawBar()");
  const own = typeof style === "string" ? { color: style } : style;
  const { color = THEME.accent, background = THEME.well, stroke, from = "left" } = own;
  if (!(box.width > 0 && box.height > 0)) return;
  const line = stroke && Math.min(box.width, box.height) * screen.scale >= 3 ? Math.max(1, 1 / screen.scale) : 0;
  const full = { x: box.x + line, y: box.y + line, width: box.width - 2 * line, height: box.height - 2 * line };
  screen.rect(box.x, box.y, box.width, box.height, { fill: background, stroke: line ? stroke : undefined });
  if (!(share > 0)) return;
  const [axis, side] = from === "top" || from === "bottom" ? (["y", "height"] as const) : (["x", "width"] as const);
  const pixel = Math.min(1 / screen.scale, full[side] / 2);
  const length = share < 1 ? clamp(full[side] * share, pixel, full[side] - pixel) : full[side];
  if (from === "right" || from === "bottom") full[axis] += full[side] - length;
  full[side] = length;
  screen.rect(full.x, full.y, full.width, full.height, color);
  if (full.height >= 3 && screen.scale >= 1) screen.rect(full.x, full.y, full.width, 1, "#fff4");
}
