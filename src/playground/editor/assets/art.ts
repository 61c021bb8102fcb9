// A sprite as it is written, and the changes to its source that redraw it. None disturbs the layout or the quotes.
import { expectKind, type Fields, lettersOf, partsOf, type Span, textOf, unreadable, type Value } from "./values.js";

/** The letter for no colour. */
export const NOTHING = ".";
/** The most pixels along a side that can be edited. */
export const LONGEST_SIDE = 128;

const SPARE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const BETWEEN_ROWS = /^((\s|\\n)+|(\s|\\n)*(["'`])\s*[,+]\s*\4(\s|\\n)*)$/;

export interface Change {
  from: number;
  to?: number;
  insert?: string;
}

export type Point = [x: number, y: number];

const escaped = (letter: string): string => letter.replace(/[\\"'`$]/, "\\$&");

export class Art {
  readonly rows: string[][];
  readonly width: number;
  readonly height: number;
  /** By their letters. */
  readonly colors = new Map<string, string>();
  private readonly spans: Span[][];
  private readonly palette: Fields;

  /** Throws unless every pixel is written in the file at `path`, whose text is `code`. */
  constructor(
    private readonly path: string,
    private readonly code: string,
    art: Value,
    palette: Value,
  ) {
    const lines = [[]] as { text: string; span: Span }[][];
    for (const { text, span } of lettersOf(art)) {
      if (/\s/.test(text)) lines.push([]);
      else lines[lines.length - 1].push({ text, span: span?.path === path ? span : unreadable() });
    }
    const rows = lines.filter((row) => row.length > 0);
    this.height = rows.length;
    this.width = (rows[0] ?? unreadable()).length;
    if (rows.some(({ length }) => length !== this.width) || Math.max(this.width, this.height) > LONGEST_SIDE)
      unreadable();
    this.rows = rows.map((row) => row.map(({ text }) => text));
    this.spans = rows.map((row) => row.map(({ span }) => span));
    this.palette = expectKind(palette, "object");
    for (const [letter, { value }] of this.palette.fields)
      if (/^[^\s.]$/u.test(letter)) this.colors.set(letter, textOf(value()));
  }

  painting(points: Point[], letter: string): Change[] {
    // A constant may stand for several rows, and must be changed only once.
    const spans = new Map(
      points
        .filter(([x, y]) => this.rows[y][x] !== letter)
        .map(([x, y]) => [this.spans[y][x].from, this.spans[y][x].to]),
    );
    return [...spans].map(([from, to]) => ({ from, to, insert: escaped(letter) }));
  }

  /** The pixels of one colour that are joined to a point by their sides. */
  areaAt([x, y]: Point): Point[] {
    const letter = this.rows[y][x];
    const area = new Map<string, Point>([[`${x},${y}`, [x, y]]]);
    for (const [a, b] of area.values())
      for (const next of [
        [a - 1, b],
        [a + 1, b],
        [a, b - 1],
        [a, b + 1],
      ] as Point[])
        if (this.rows[next[1]]?.[next[0]] === letter) area.set(`${next}`, next);
    return [...area.values()];
  }

  /** False if it is put together from pieces, which other sprites may share. */
  get isResizable(): boolean {
    return this.spans.every(
      (row, y) =>
        row.every(({ from }, x) => x === 0 || from === row[x - 1].to) &&
        (y === 0 || BETWEEN_ROWS.test(this.gapAbove(y))),
    );
  }

  /** Adds or cuts at the right and at the bottom. */
  resizing(width: number, height: number): Change[] {
    const kept = this.spans.slice(0, height);
    const changes: Change[] = kept.map((row, y) => ({
      from: row[width]?.from ?? this.endOf(y),
      to: this.endOf(y),
      insert: NOTHING.repeat(Math.max(0, width - this.width)),
    }));
    const row = (this.height > 1 ? this.gapAbove(this.height - 1) : " ") + NOTHING.repeat(width);
    const insert = row.repeat(Math.max(0, height - this.height));
    return [...changes, { from: this.endOf(kept.length - 1), to: this.endOf(this.height - 1), insert }];
  }

  canRecolor(letter: string): boolean {
    return this.palette.fields.get(letter)?.path === this.path;
  }

  recoloring(letter: string, color: string): Change[] {
    const [key, value] = partsOf((this.palette.fields.get(letter) ?? unreadable()).property);
    const insert = this.quoted(color);
    return [value ? { from: value.from, to: value.to, insert } : { from: key.to, insert: `: ${insert}` }];
  }

  /** The letter that a new colour would have, if the palette is in this file and has room. */
  get spareLetter(): string | undefined {
    return this.palette.path === this.path ? [...SPARE_LETTERS].find((letter) => !this.colors.has(letter)) : undefined;
  }

  adding(letter: string, color: string): Change[] {
    const { literal } = this.palette;
    const last = partsOf(literal).at(-1);
    const entry = `${letter}: ${this.quoted(color)}`;
    if (!last) return [{ from: literal.from + 1, insert: ` ${entry} ` }];
    const gap = /\n[ \t]*$/.exec(this.code.slice(literal.from, last.from))?.[0] ?? " ";
    // A comment at the end of the last line stays with its own colour.
    const comment = /^, *\/\/.*/.exec(this.code.slice(last.to, literal.to))?.[0];
    return [
      comment
        ? { from: last.to + comment.length, insert: `${gap}${entry},` }
        : { from: last.to, insert: `,${gap}${entry}` },
    ];
  }

  private quoted(color: string): string {
    const { from, to } = this.palette.literal;
    const quote = /:\s*(["'])/.exec(this.code.slice(from, to))?.[1] ?? '"';
    return quote + color + quote;
  }

  private endOf(y: number): number {
    return this.spans[y][this.width - 1].to;
  }

  private gapAbove(y: number): string {
    return this.code.slice(this.endOf(y - 1), this.spans[y][0].from);
  }
}
