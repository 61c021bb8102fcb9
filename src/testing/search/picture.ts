// What a search reads from a frame: where things are drawn, and how near each kind is to the others.
import type { Point } from "../../core/geometry.js";
import { type DrawCommand, type Drawing, onDisplay } from "../../graphics/commands.js";
import type { DrawList } from "../../graphics/draw-list.js";
import type { Mark } from "./ladders.js";

const MOST_TARGETS = 400;
const MOST_OF_A_KIND = 12;
const MOST_KINDS = 8;
/** Measures of the picture are numbered down from here, clear of those of the code. */
const FIRST_MEASURE = -1e6;

/** The middle of what a command draws, on the display. */
export function middleOf(command: DrawCommand): Point {
  const at = (x: number, y: number): Point => {
    const [across, down] = onDisplay(command.placing, x, y);
    return { x: across, y: down };
  };
  if (command.type === "circle") return at(command.x, command.y);
  if (command.type === "polygon") {
    const mean = (axis: number): number =>
      command.points.reduce((sum, point) => sum + point[axis], 0) / command.points.length;
    return at(mean(0), mean(1));
  }
  if (command.type !== "text") return at(command.x + command.width / 2, command.y + command.height / 2);
  const half = Math.min(command.width, command.text.length * command.size * 0.6) / 2;
  return at(command.x + { left: half, center: 0, right: -half }[command.align], command.y + command.size / 2);
}

/** The middles of the things in a frame, from the front, with none on top of another. */
export function targetsIn({ commands, width, height }: DrawList): Point[] {
  const targets = new Map<number, Point>();
  for (let i = commands.length - 1; i >= 0 && targets.size < MOST_TARGETS; i--) {
    const middle = middleOf(commands[i]);
    const [x, y] = [Math.floor(middle.x), Math.floor(middle.y)];
    const key = (x >> 2) * 65536 + (y >> 2);
    if (x >= 0 && y >= 0 && x < width && y < height && !targets.has(key)) targets.set(key, { x, y });
  }
  return [...targets.values()];
}

/** How far apart some points are from others in all, when each in turn takes the nearest that is left. */
function pairedDistance(some: Point[], others: Point[]): number {
  const [fewer, more] = some.length < others.length ? [some, [...others]] : [others, [...some]];
  let sum = 0;
  for (const { x, y } of fewer) {
    const distances = more.map((other) => Math.abs(x - other.x) + Math.abs(y - other.y));
    const least = Math.min(...distances);
    more.splice(distances.indexOf(least), 1);
    sum += least;
  }
  return sum;
}

/** Sorts what is drawn into kinds, by how it looks. */
export class Looks {
  #ids = new Map<unknown, number>();

  #idOf(key: unknown): number {
    if (!this.#ids.has(key)) this.#ids.set(key, this.#ids.size);
    return this.#ids.get(key) as number;
  }

  #kindOf(command: DrawCommand): number | undefined {
    if (command.type === "text") return command.text.length > 2 ? undefined : this.#idOf(command.text + command.color);
    if (command.type === "image") return this.#idOf(`${this.#idOf(command.bitmap)} ${command.from}`);
    const size = command.type === "rect" ? command.width : command.type === "circle" ? -command.radius : 0;
    return this.#idOf(command.fill ?? command.stroke) * 4096 + (Math.round(size) & 4095);
  }

  kindsIn({ commands }: Drawing): Map<number, DrawCommand[]> {
    const kinds = new Map<number, DrawCommand[]>();
    for (const command of commands) {
      const kind = this.#kindOf(command);
      if (kind !== undefined) kinds.get(kind)?.push(command) ?? kinds.set(kind, [command]);
    }
    return kinds;
  }

  /** How many there are of each of the rarer kinds, and how far in all those of one are from the nearest of another. */
  measure(drawing: Drawing): Mark[] {
    const kinds = [...this.kindsIn(drawing)]
      .filter(([, { length }]) => length <= MOST_OF_A_KIND)
      .slice(0, MOST_KINDS)
      .map(([kind, commands]) => ({ kind, points: commands.map(middleOf) }));
    const marks = kinds.map(({ kind, points }): Mark => [FIRST_MEASURE - this.#idOf(kind), points.length]);
    for (const { kind, points } of kinds)
      if (points.length > 1)
        for (const { x, y } of points)
          marks.push([FIRST_MEASURE - this.#idOf(-1 - kind), Math.round(x / 4) * 4096 + Math.round(y / 4), "any"]);
    for (const [i, one] of kinds.entries()) {
      for (const other of kinds.slice(0, i)) {
        if (one.points.length < 2 || other.points.length < 2) continue;
        const apart = pairedDistance(one.points, other.points);
        marks.push([
          FIRST_MEASURE - this.#idOf(`${Math.min(one.kind, other.kind)} ${Math.max(one.kind, other.kind)}`),
          Math.round(apart / 8),
          "low",
        ]);
      }
    }
    return marks;
  }
}
