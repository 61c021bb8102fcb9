// What the parts of an interface share, so that they look alike with no options.
import type { World } from "../../core/game.js";
import type { Box, Point } from "../../core/geometry.js";
import type { Drawable, Screen } from "../../core/screen.js";
import { columnsOf, lettersOf, wrap } from "../../graphics/wrap.js";

export const THEME = {
  paper: "#161b30",
  edge: "#7383b5",
  shadow: "#0007",
  well: "#2c3556",
  text: "#e8ecf8",
  quiet: "#9aa3b8",
  dim: "#5d6680",
  accent: "#ffd35c",
  on: "#3fb56b",
};

/** The room that a letter of the built-in font takes, as a share of its size. Layouts go by this, and never by measuring. */
export const LETTER = 0.75;

/** A size of text that suits a screen. Its lines get a row each in a terminal of 80 by 24. */
export const textSizeFor = ({ width, height }: Pick<World, "width" | "height">): number =>
  8 * Math.max(1, Math.min(Math.ceil(Math.max(width / 480, height / 280)), Math.floor(width / 240)));

/** From one line of a text to the next, as a share of its size. */
export const LINE = 1.25;

/** How far apart a panel's rows are, in sizes of text: whichever is nearer to whole rows in a terminal of 80 by 24. */
export function spacingFor({ width, height }: Pick<World, "width" | "height">, size: number): number {
  const rows = (size * Math.min(80 / width, 46 / height)) / 2;
  const error = (spacing: number): number => Math.abs(spacing * rows - Math.round(spacing * rows));
  return error(2) > 0.25 && error(2.5) < 0.2 ? 2.5 : 2;
}

/** Breaks text into lines of so many letters. If it needs more than `most`, the last ends in an ellipsis. */
export function linesOf(text: string, columns: number, most: number): string[] {
  const limit = Math.max(1, Math.floor(columns));
  const lines = wrap(text, limit);
  if (lines.length <= most) return lines;
  const last = lettersOf(lines[most - 1]);
  while (columnsOf(last.join("")) >= limit) last.pop();
  return [...lines.slice(0, most - 1), `${last.join("")}…`];
}

/** Whether the display has too few pixels for the trimmings round text of some size, as a terminal has. */
export const isCoarse = (screen: Screen, size: number): boolean => size * screen.scale < 6;

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** Draws a picture in the middle of a box, as large as fits. It grows only by whole numbers, so that its pixels stay even. */
export function drawFitted(screen: Screen, picture: Drawable, box: Box): void {
  const fit = Math.min(box.width / picture.width, box.height / picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => side * (fit < 1 ? fit : Math.floor(fit)));
  screen.sprite(picture, box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height);
}
