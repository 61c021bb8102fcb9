import { fail } from "../core/errors.js";
import type { Bitmap, Drawable, Font, Screen } from "../core/screen.js";
import type { ImageCommand, Placing, TextCommand } from "../graphics/commands.js";
import { builtInFont } from "../graphics/font.js";
import { lettersOf } from "../graphics/wrap.js";
import { image } from "./image.js";

/** How the letters lie in a bitmap font's picture. */
export interface BitmapFontOptions {
  /** All of them, from left to right and then down. A line break in it starts the next row. */
  letters: string;
  /** The size of each one's cell. */
  frameWidth: number;
  frameHeight: number;
  /** The widths of those that are narrower than their cells, and lie at the left of them, as in `{ "il.": 2 }`. */
  widths?: Record<string, number>;
  /** The space between letters. The default is 0. */
  gap?: number;
}

interface Glyphs {
  bitmap: Bitmap;
  cells: Map<string, number[]>;
}

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y])).filter(([x, y]) => x || y);

function glyphsOf(picture: Drawable, { letters, frameWidth, frameHeight, widths = {} }: BitmapFontOptions): Glyphs {
  let [bitmap, whole] = [] as unknown as [Bitmap, readonly number[]];
  const spy = { scale: 1, timeMs: 0, image: (...given: [Bitmap, number[]]) => ([bitmap, whole] = given) };
  picture.paint(spy as unknown as Screen, 0, 0, picture.width, picture.height);
  const narrow = new Map(
    Object.entries(widths).flatMap(([some, width]) => lettersOf(some).map((each) => [each, width])),
  );
  const cells = new Map<string, number[]>();
  let [x, y] = [0, 0];
  for (const letter of lettersOf(letters.normalize().replaceAll("\r", ""))) {
    if (letter === "\n" || x + frameWidth > whole[2]) [x, y] = [0, y + frameHeight];
    if (letter === "\n") continue;
    if (frameWidth > whole[2] || y + frameHeight > whole[3])
      fail(
        `A bitmap font's picture is ${whole[2]}x${whole[3]}, and has no cell of ${frameWidth}x${frameHeight} for "${letter}". Check frameWidth, frameHeight and letters.`,
      );
    if (!cells.has(letter))
      cells.set(letter, [whole[0] + x, whole[1] + y, narrow.get(letter) ?? frameWidth, frameHeight]);
    x += frameWidth;
  }
  return { bitmap, cells };
}

/** The letters' own colours are multiplied by the text's. With `solid`, they all become it. */
function inked(placing: Placing, color: string, solid: boolean): Placing {
  return placing.white
    ? placing
    : { ...placing, white: solid, tint: placing.tint ? `${color}|${placing.tint}` : color };
}

/**
 * A font whose letters are the cells of a picture, or of an image file. List it in `assets`. Its `size` is a cell's
 * height. A letter that it lacks is taken from its other case, or else from the built-in font.
 * @example
 * const url = new URL("./digits.png", import.meta.url);
 * const digits = bitmapFont(url, { letters: "0123456789", frameWidth: 6, frameHeight: 8 });
 */
export function bitmapFont(source: Drawable | URL | string, options: BitmapFontOptions): Font {
  const { letters, frameWidth, frameHeight, widths = {}, gap = 0 } = options ?? {};
  if (
    typeof letters !== "string" ||
    !letters ||
    ![frameWidth, frameHeight].every((each) => Number.isInteger(each) && each > 0)
  )
    fail(
      'bitmapFont() needs a picture, and its letters and their size: { letters: "ABC", frameWidth: 8, frameHeight: 8 }.',
    );
  const picture = typeof source === "string" || source instanceof URL ? image(source) : source;
  let glyphs: Glyphs | undefined;
  const cellOf = (letter: string): number[] | undefined => {
    const { cells } = (glyphs ??= glyphsOf(picture, options));
    return cells.get(letter) ?? cells.get(letter.toUpperCase()) ?? cells.get(letter.toLowerCase());
  };
  const space = Object.entries(widths).find(([some]) => some.includes(" "))?.[1] ?? frameWidth;
  const advance = (letter: string): number =>
    gap + (cellOf(letter)?.[2] ?? (letter === " " ? space : builtInFont.widthOf(letter, frameHeight) + 1));

  const made: Font & { picture: Drawable } = {
    // Here, the game's list of assets finds it.
    picture,
    size: frameHeight,
    widthOf: (line, size) =>
      (lettersOf(line.normalize()).reduce((sum, letter) => sum + advance(letter), -gap) * size) / frameHeight,
    write(pen, line, left, y, style) {
      const { placing, size, color, outline } = style as TextCommand;
      const dot = size / frameHeight;
      const passes = (outline ? AROUND : []).map(([x, y]) => ({
        x,
        y,
        placing: inked(placing, outline as string, true),
      }));
      for (const pass of [...passes, { x: 0, y: 0, placing: inked(placing, color, false) }]) {
        let x = left;
        for (const letter of lettersOf(line.normalize())) {
          const from = cellOf(letter);
          if (from) {
            const box = { x: x + pass.x * dot, y: y + pass.y * dot, width: from[2] * dot, height: size };
            const { bitmap } = glyphs as Glyphs;
            pen.image({ type: "image", placing: pass.placing, bitmap, from, ...box } satisfies ImageCommand);
          } else if (!pass.x && !pass.y) builtInFont.write(pen, letter, x, y, style);
          x += advance(letter) * dot;
        }
      }
    },
  };
  return made;
}
