import stringWidth from "string-width";
import { printable } from "../printable.js";
import type { Palette } from "./colors.js";

const graphemes = new Intl.Segmenter();
/** The second cell of a wide character, which is printed with the first. */
const COVERED = "";

/** Text as cells: a wide character takes two. */
export function cellsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return [...graphemes.segment(printable(text))].flatMap(({ segment }) =>
    [segment, COVERED].slice(0, stringWidth(segment)),
  );
}

/** The terminal's grid. It remembers what is showing, so that only the cells that change are sent. */
export class Cells {
  readonly columns: number;
  readonly rows: number;
  #palette: Palette;
  #characters: string[];
  #front: Int32Array;
  #back: Int32Array;
  #shown: { characters: string[]; front: Int32Array; back: Int32Array };
  /** The mean colour of each cell's two pixels, for text to stand on. */
  #ground: Int32Array;

  constructor(columns: number, rows: number, palette: Palette) {
    const size = columns * rows;
    this.columns = columns;
    this.rows = rows;
    this.#palette = palette;
    this.#characters = new Array(size).fill(" ");
    this.#front = new Int32Array(size);
    this.#back = new Int32Array(size);
    this.#ground = new Int32Array(size);
    this.#shown = {
      characters: new Array(size).fill("?"),
      front: new Int32Array(size),
      back: new Int32Array(size).fill(-1),
    };
  }

  clear(): void {
    this.#characters.fill(" ");
    this.#ground.fill(0);
    this.#back.fill(this.#palette.codeOf(0));
  }

  /** Shows RGBA pixels, two to a cell, with their top left in the given cell. */
  setPixels(pixels: Uint8ClampedArray, width: number, height: number, left: number, top: number): void {
    const palette = this.#palette;
    const colorAt = (at: number): number =>
      at < pixels.length ? (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2] : 0;
    for (let y = 0; y < height; y += 2) {
      for (let x = 0, cell = (top + y / 2) * this.columns + left; x < width; x++, cell++) {
        const upperColor = colorAt((y * width + x) * 4);
        const lowerColor = colorAt(((y + 1) * width + x) * 4);
        const upper = palette.codeOf(upperColor);
        const lower = palette.codeOf(lowerColor);
        this.#ground[cell] = ((upperColor & 0xfefefe) + (lowerColor & 0xfefefe)) >> 1;
        this.#characters[cell] = palette.depth === 1 ? " ▄▀█"[upper * 2 + lower] : upper === lower ? " " : "▀";
        this.#front[cell] = upper;
        this.#back[cell] = lower;
      }
    }
  }

  /** Prints cells over the pixels. What falls outside is left out, and so is half of a wide character. */
  print(cells: string[], column: number, row: number, color: number, background?: number): void {
    if (row < 0 || row >= this.rows) return;
    const characters = this.#characters;
    cells.forEach((character, i) => {
      const x = column + i;
      if (x < 0 || x >= this.columns) return;
      const cell = row * this.columns + x;
      const cut = (character === COVERED && x === 0) || (cells[i + 1] === COVERED && x === this.columns - 1);
      if (characters[cell] === COVERED && i === 0) characters[cell - 1] = " ";
      if (characters[cell + 1] === COVERED) characters[cell + 1] = " ";
      characters[cell] = cut ? " " : character;
      const back = (this.#back[cell] = this.#palette.codeOf(background ?? this.#ground[cell]));
      const front = this.#palette.codeOf(color);
      // With few colours, text could come out the same as what it stands on.
      this.#front[cell] =
        front === back && this.#palette.depth < 24
          ? this.#palette.codeOf(back === this.#palette.codeOf(0) ? 0xffffff : 0)
          : front;
    });
  }

  /** The bytes that bring the terminal up to date, which are none if nothing has changed. */
  flush(): string {
    const shown = this.#shown;
    const palette = this.#palette;
    let out = "";
    let cursor = -1;
    let front = -1;
    let back = -1;
    for (let cell = 0; cell < this.#characters.length; cell++) {
      const character = this.#characters[cell];
      const newFront = character === " " ? 0 : this.#front[cell];
      const newBack = this.#back[cell];
      if (character === shown.characters[cell] && newFront === shown.front[cell] && newBack === shown.back[cell])
        continue;
      shown.characters[cell] = character;
      shown.front[cell] = newFront;
      shown.back[cell] = newBack;
      if (character === COVERED) continue;
      const column = cell % this.columns;
      if (cursor !== cell || column === 0) out += `\x1b[${(cell - column) / this.columns + 1};${column + 1}H`;
      if (palette.depth > 1) {
        const setFront = character !== " " && newFront !== front ? palette.select((front = newFront), false) : "";
        const setBack = newBack !== back ? palette.select((back = newBack), true) : "";
        if (setFront || setBack) out += `\x1b[${setFront}${setFront && setBack ? ";" : ""}${setBack}m`;
      }
      out += character;
      // Terminals disagree about the width of some characters, so the cursor is placed anew after any that is unusual.
      cursor = character === "▀" || (character.length === 1 && character < "\u0300") ? cell + 1 : -1;
    }
    return out && `${out}\x1b[0m`;
  }
}
