import type { Point } from "../../core/geometry.js";
import type { Rulebook } from "../rules/compile.js";
import { ALWAYS, type Guard, NEVER, ROOM } from "../rules/guards.js";
import { COMPASS } from "../world/directions.js";

/** A way from one room to another: an exit, or a rule that takes the player somewhere. */
export interface Link {
  from: number;
  to: number;
  word: string;
  conditional: boolean;
  door?: { name: string; isOpen: boolean };
  /** True if there are times when the exit is not listed. */
  isHidden?: boolean;
  isRule?: boolean;
}

export interface Layout {
  /** The cell of each room. North is toward smaller y. */
  cells: Point[];
  links: Link[];
}

/** The rooms that a guard plainly asks the player to be in. */
function roomsIn(guard: Guard): number[] {
  if (guard.op === "is") return guard.variable === ROOM ? [guard.value] : [];
  return guard.op === "all" || guard.op === "any" ? guard.parts.flatMap(roomsIn) : [];
}

function linksOf({ model, authored, world }: Rulebook): Link[] {
  const exits = model.rooms.flatMap((room, from) =>
    [...room.exits].flatMap(([word, ways]) =>
      ways.flatMap(({ to, guard, chance, hidden, door }, i): Link[] => {
        const conditional = guard !== ALWAYS || i > 0 || chance !== undefined;
        const shut = door && { name: door.name, isOpen: false };
        return to === undefined ? [] : [{ from, to, word, conditional, door: shut, isHidden: hidden !== NEVER }];
      }),
    ),
  );
  const jumps = authored.flatMap(({ rule: { guard, effects, chance, index = 0 }, when }) => {
    const move = effects.find(({ variable }) => variable === ROOM);
    const word = [world.rules?.[index]?.command].flat()[0] ?? (when === "after" ? "afterwards" : "in time");
    const conditional = guard.op !== "is" || chance !== undefined || when !== "command";
    return move?.op === "set"
      ? roomsIn(guard).map((from) => ({ from, to: move.value, word, conditional, isRule: true }))
      : [];
  });
  // A rule that does just what an exit does is not a second way.
  const known = new Set(exits.map(({ from, to }) => `${from} ${to}`));
  const links = [...exits, ...jumps.filter(({ from, to }) => !known.has(`${from} ${to}`))];
  // The copies of a rule or an exit with a `$tag` are one way.
  const distinct = new Map(links.map((link) => [`${link.from} ${link.to} ${link.word}`, link]));
  return [...distinct.values()].filter(({ from, to }) => from !== to);
}

/** Where to look first for room for an exit that has no compass point. Straight up would look like north. */
const NEARBY = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Those places and then ever further ones. Upstairs is drawn higher and downstairs lower, if there is room at all near. */
function* offsets(rise: number): Iterable<number[]> {
  for (const rows of rise === 0 ? [] : [1, 2, 3]) for (const dx of [1, -1]) yield [dx, rise * rows];
  const ways = NEARBY.toSorted((a, b) => (b[1] - a[1]) * rise);
  for (let reach = 1; ; reach++) for (const [dx, dy] of ways) yield [dx * reach, dy * reach];
}

/** The same layout without the rows and columns that hold none of these rooms. Every direction stays as it was. */
export function closeUp({ cells, links }: Layout, rooms: number[]): Layout {
  const [columns, rows] = (["x", "y"] as const).map((axis) =>
    [...new Set(rooms.map((room) => cells[room][axis]))].sort((a, b) => a - b),
  );
  const place = (lines: number[], at: number): number =>
    lines.includes(at) ? lines.indexOf(at) : lines.findLastIndex((line) => line < at) + 0.5;
  return { links, cells: cells.map(({ x, y }) => ({ x: place(columns, x), y: place(rows, y) })) };
}

/** Puts each room in a cell of a grid, following the compass where the world lets it. */
export function layOut(book: Rulebook): Layout {
  const links = linksOf(book);
  const count = book.model.rooms.length;
  const cells: Point[] = new Array(count);
  const neighbours = Array.from(
    { length: count },
    (): { room: number; step?: readonly number[]; rise: number }[] => [],
  );
  // A rule, or what happens when an exit goes wrong, says little of where rooms lie, so it places only those that nothing else does.
  const isSure = ({ from, to, word, isRule }: Link): boolean =>
    !isRule && book.model.rooms[from].exits.get(word)?.find((way) => way.to !== undefined)?.to === to;
  const join = (some: Link[]): void => {
    for (const { from, to, word } of some) {
      const step = COMPASS.get(word);
      const rise = word === "up" ? -1 : word === "down" ? 1 : 0;
      neighbours[from].push({ room: to, step, rise });
      neighbours[to].push({ room: from, step: step?.map((each) => -each), rise: -rise });
    }
  };
  const taken = new Set<string>();
  const placed: number[] = [];

  /** Lays out the rooms that compass exits join to this one, around (0, 0). */
  const island = (first: number): Map<number, Point> => {
    const spots = new Map([[first, { x: 0, y: 0 }]]);
    let used = new Set(["0,0"]);
    for (const [room, here] of spots) {
      for (const { room: next, step } of neighbours[room]) {
        if (!step || spots.has(next) || cells[next]) continue;
        if (used.has(`${here.x + step[0]},${here.y + step[1]}`)) {
          // Open a new row or column, which keeps every direction that is on the map already.
          const axis = step[0] ? "x" : "y";
          const sign = step[0] || step[1];
          for (const spot of spots.values()) if ((spot[axis] - here[axis]) * sign > 0) spot[axis] += sign;
          used = new Set([...spots.values()].map(({ x, y }) => `${x},${y}`));
        }
        spots.set(next, { x: here.x + step[0], y: here.y + step[1] });
        used.add(`${here.x + step[0]},${here.y + step[1]}`);
      }
    }
    return spots;
  };

  const settle = (first: number, near: Point, rise: number): void => {
    const spots = island(first);
    for (const [dx, dy] of taken.size > 0 ? offsets(rise) : [[0, 0]]) {
      const moved = [...spots].map(([room, { x, y }]) => ({ room, x: x + near.x + dx, y: y + near.y + dy }));
      if (moved.some(({ x, y }) => taken.has(`${x},${y}`))) continue;
      for (const { room, x, y } of moved) {
        cells[room] = { x, y };
        taken.add(`${x},${y}`);
        placed.push(room);
      }
      return;
    }
  };

  let next = 0;
  const spread = (first: number): void => {
    if (!cells[first]) settle(first, cells[placed.at(-1) ?? first] ?? { x: 0, y: 0 }, 0);
    for (; next < placed.length; next++) {
      for (const { room, rise } of neighbours[placed[next]]) if (!cells[room]) settle(room, cells[placed[next]], rise);
    }
  };
  join(links.filter(isSure));
  spread(book.start[ROOM]);
  join(links.filter((link) => !isSure(link)));
  next = 0;
  for (const first of [book.start[ROOM], ...neighbours.keys()]) spread(first);
  return { cells, links };
}
