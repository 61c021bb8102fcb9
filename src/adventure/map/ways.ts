// Draws the ways between rooms. A line that leaves the middle of a wall, or a corner, is that point of the compass.
// Any other exit leaves from a tag with its word on it.

import type { Point } from "../../core/geometry.js";
import { COMPASS } from "../world/directions.js";
import { fileUnder } from "../world/names.js";
import type { Layout, Link } from "./layout.js";
import { CELL, doorMark, escapeXml, HALF, halfWidthOf, INK, label, PLUM, RED, tag } from "./marks.js";

/** Where a way meets a room, and which way it sets out. */
interface Port extends Point {
  out: readonly number[];
}

const STUB = 18;
const TAG_HEIGHT = 15;
const LONGEST_WORD = 12;

const onFrom = ({ x, y, out }: Port, by: number): Point => ({ x: x + out[0] * by, y: y + out[1] * by });

export class Ways {
  /** What goes under the rooms, and what goes over them. */
  readonly lines: string[] = [];
  readonly marks: string[] = [];
  #cells: Point[];
  #occupied: Set<string>;
  #shown: (word: string) => string;
  #fatal: { from: number; to: number } | undefined;
  /** How many tags each side of each room has. */
  #tags = new Map<string, number>();

  /** `shown` gives an exit's word as the player reads it, and `fatal` is a move that cannot be taken back. */
  constructor(
    { cells, links }: Layout,
    rooms: number[],
    shown: (word: string) => string,
    fatal?: { from: number; to: number },
  ) {
    this.#cells = cells;
    this.#occupied = new Set(rooms.map((room) => `${cells[room].x},${cells[room].y}`));
    this.#shown = shown;
    this.#fatal = fatal;
    const onMap = new Set(rooms);
    const between = new Map<string, Link[]>();
    for (const link of links) fileUnder(between, `${link.from} ${link.to}`, link);
    const drawn = new Set<Link>();
    for (const link of links) {
      if (drawn.has(link)) continue;
      if (!onMap.has(link.to) || link.to === link.from) {
        this.#stub(link);
        continue;
      }
      const backs = between.get(`${link.to} ${link.from}`) ?? [];
      const free = backs.filter((each) => !drawn.has(each));
      const back = free.find(({ word }) => COMPASS.has(word) === COMPASS.has(link.word)) ?? free.at(0);
      drawn.add(link).add(back ?? link);
      this.#join(link, back, backs.length === 0);
    }
  }

  #toward(from: number, to: number): number[] {
    const [a, b] = [this.#cells[from], this.#cells[to] ?? this.#cells[from]];
    return [Math.sign(b.x - a.x), Math.sign(b.y - a.y)];
  }

  #wall(room: number, out: readonly number[]): Port {
    const { x, y } = this.#cells[room];
    const inset = out[0] && out[1] ? 3 : 0;
    return { x: x * CELL.x + out[0] * (HALF.x - inset), y: y * CELL.y + out[1] * (HALF.y - inset), out };
  }

  /** Where an exit leaves its room. This draws its tag, if it has one. */
  #port({ from, to, word, conditional }: Link, leadsOn: boolean): Port {
    const step = COMPASS.get(word);
    if (step) return this.#wall(from, step);
    const [dx, dy] = leadsOn ? this.#toward(from, to) : [0, 0];
    const isLevel = word !== "up" && word !== "down";
    const rise = word === "up" ? -1 : word === "down" ? 1 : dy || (word === "out" ? -1 : 1);
    const side = dx || (isLevel ? -1 : 1);
    const key = `${from} ${side} ${rise}`;
    const row = this.#tags.get(key) ?? 0;
    this.#tags.set(key, row + 1);
    const letters = [...this.#shown(word)];
    const text = letters.length > LONGEST_WORD ? `${letters.slice(0, LONGEST_WORD - 1).join("")}…` : letters.join("");
    const wall = this.#wall(from, [0, rise]);
    const at = { x: wall.x + side * Math.max(28, 8 + halfWidthOf(text)), y: wall.y + rise * (2 + row * TAG_HEIGHT) };
    this.marks.push(`<g data-tag="${escapeXml(word)}">${tag(text, at, conditional)}</g>`);
    return { x: at.x, y: at.y + rise * 7, out: [0, rise] };
  }

  /** A way that has not been taken. */
  #stub(link: Link): void {
    const { word, door, conditional } = link;
    const port = this.#port(link, false);
    const end = onFrom(port, port.out[0] && port.out[1] ? STUB * 0.75 : STUB);
    const look = `stroke="${INK}" opacity=".55"${conditional ? ' stroke-dasharray="4 3"' : ""}`;
    if (COMPASS.has(word))
      this.lines.push(`<path data-stub="${word}" d="M${port.x} ${port.y}L${end.x} ${end.y}" ${look}/>`);
    if (door) this.marks.push(doorMark(door, onFrom(port, COMPASS.has(word) ? 14 : 8)));
  }

  #join(link: Link, back: Link | undefined, isOneWay: boolean): void {
    const { from, to, word } = link;
    const cells = this.#cells;
    const both = back ? [link, back] : [link];
    const isCompass = both.every((each) => COMPASS.has(each.word));
    const a = this.#port(link, true);
    const b = back ? this.#port(back, true) : this.#arrival(link);
    const [dx, dy] = [cells[to].x - cells[from].x, cells[to].y - cells[from].y];
    const span = Math.max(Math.abs(dx), Math.abs(dy));
    const blocked = Array.from({ length: span - 1 }, (_, i) => (i + 1) / span).some((share) =>
      this.#occupied.has(`${Math.round(cells[from].x + dx * share)},${Math.round(cells[from].y + dy * share)}`),
    );
    const faces = `${a.out}` === `${this.#toward(from, to)}` && `${b.out}` === `${this.#toward(to, from)}`;
    const straight = !blocked && faces;
    // A line that would cross a room bows out around it, or from one column to the next keeps to the gap between them.
    const slides = !isCompass && Math.abs(dx) === 1 && Math.abs(dy) > 1;
    const bow = !blocked ? { x: 0, y: 0 } : Math.abs(dy) > Math.abs(dx) ? { x: 110, y: 0 } : { x: 0, y: -66 };
    const [c, d] = [a, b]
      .map((port) => onFrom(port, straight ? 0 : isCompass ? 44 : 26))
      .map(({ x, y }, i) => (slides ? { x: [b, a][i].x, y } : { x: x + bow.x, y: y + bow.y }));
    const isFatal = both.some((each) => each.from === this.#fatal?.from && each.to === this.#fatal.to);
    const look = [
      `stroke="${isFatal ? RED : isCompass ? INK : PLUM}"`,
      both.some(({ conditional }) => conditional) ? 'stroke-dasharray="6 5"' : "",
      isOneWay || (!back && COMPASS.has(word)) ? `marker-end="url(#${isFatal ? "fatal" : "arrow"})"` : "",
    ];
    const path = straight ? `L${b.x} ${b.y}` : `C${c.x} ${c.y} ${d.x} ${d.y} ${b.x} ${b.y}`;
    this.lines.push(`<path d="M${a.x} ${a.y}${path}" ${look.filter(Boolean).join(" ")}/>`);
    const middle = { x: (a.x + b.x + 3 * (c.x + d.x)) / 8, y: (a.y + b.y + 3 * (c.y + d.y)) / 8 };
    const door = link.door ?? back?.door;
    if (both.some(({ isHidden }) => isHidden))
      this.marks.push(label("hidden", { x: middle.x, y: middle.y - (door || dy === 0 ? 15 : 0) }, "#5b616b"));
    if (door) this.marks.push(doorMark(door, middle));
  }

  /** Where a way with none back enters its room. Unless it follows the compass, that is off the middle of a wall. */
  #arrival({ from, to, word }: Link): Port {
    const step = COMPASS.get(word);
    if (step) return this.#wall(to, [0 - step[0], 0 - step[1]]);
    const [dx, dy] = this.#toward(to, from);
    const wall = this.#wall(to, [0, dy || (word === "up" || word === "out" ? -1 : 1)]);
    return { ...wall, x: wall.x + (dx || 1) * 44 };
  }
}
