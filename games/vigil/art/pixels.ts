// Ways to finish the art, so that it can be written without its outlines and shadows.
import { type Screen, type Sprite, sprite } from "tickwright";
import { COLORS } from "./palette.js";

/** Whether the display is as coarse as a terminal, where a figure is two or three pixels. */
export const isCoarse = (screen: Screen): boolean => screen.scale < 0.5;

const rowsOf = (art: string): string[] => art.trim().split(/\s+/);

/** The art with a dark line round it, which makes it a pixel larger on every side. */
export function inked(art: string): string {
  const rows = rowsOf(art);
  const at = (x: number, y: number): string => rows[y - 1]?.[x - 1] ?? ".";
  const letter = (x: number, y: number): string => {
    const touches = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some((each) => each !== ".");
    return at(x, y) === "." && touches ? "k" : at(x, y);
  };
  const row = (y: number): string => Array.from({ length: rows[0].length + 2 }, (_, x) => letter(x, y)).join("");
  return Array.from({ length: rows.length + 2 }, (_, y) => row(y)).join(" ");
}

/** The art standing in a small pool of shadow, which makes it a pixel taller. */
function grounded(art: string): string {
  const rows = rowsOf(art);
  const { length } = rows[0];
  const inset = Math.ceil(length / 6);
  const feet = rows[rows.length - 1].replace(/\./g, (dot, x) => (x >= inset - 1 && x <= length - inset ? "_" : dot));
  return [
    ...rows.slice(0, -1),
    feet,
    "_"
      .repeat(length - 2 * inset)
      .padStart(length - inset, ".")
      .padEnd(length, "."),
  ].join(" ");
}

/** The whole of something symmetrical, from its left half and its middle column. */
export const mirrored = (half: string): string =>
  rowsOf(half)
    .map((row) => row + [...row].reverse().slice(1).join(""))
    .join(" ");

/** A picture in the game's colours. `small` is what a terminal shows. */
export const picture = (art: string, small?: string): Sprite =>
  sprite(art, COLORS, { small: small ? sprite(small, COLORS) : undefined });

/** Something that stands in the yard. */
export const standing = (art: string, small: string): Sprite => picture(grounded(inked(art)), small);

export interface Figure {
  frames: Sprite[];
  /** What can be seen of it in the dark: its eyes, or in a terminal all of it. */
  glint: Sprite;
}

/** A figure that faces right. Each of `endings` goes under `body` to make a frame. */
export function figure(small: string | undefined, body: string, ...endings: string[]): Figure {
  const arts = endings.map((ending) => grounded(inked(`${body} ${ending}`)));
  return { frames: arts.map((art) => picture(art, small)), glint: picture(arts[0].replace(/[^xXY ]/g, "."), small) };
}
