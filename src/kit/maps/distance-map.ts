import { fail, shown } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";
import { engineKind } from "../../core/kinds.js";
import { type PathOptions, STEPS } from "../path.js";
import { expectCell } from "./cell.js";

/** How `distanceMap` may move, and how far it looks. */
export interface DistanceMapOptions extends PathOptions {
  /** Cells that are further than this from every goal are left unreached. Give one for a grid with no edge. */
  maxDistance?: number;
}

/** Distances are kept in squares with this side, so that memory follows what was reached, whatever its shape. */
const SIDE = 16;
const UNSEEN = -1;
const CLOSED = -2;
const OPEN = -3;

const blockAt = (x: number, y: number): number => Math.floor(x / SIDE) * 2 ** 26 + Math.floor(y / SIDE);
const placeAt = (x: number, y: number): number => (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));

/**
 * How far each cell of a grid is from its nearest goal. A state may keep one.
 * @example
 * const ways: DistanceMap = distanceMap({ x: 1, y: 1 }, (x, y) => !tiles.get(x, y)?.solid, { maxDistance: 20 });
 * const canReach = ways.get(8, 4) < Infinity;
 */
export class DistanceMap {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("DistanceMap", this, "diagonal blocks");
  private diagonal: boolean;
  private blocks: Map<number, Float64Array>;

  /** @internal */
  constructor(blocks: Map<number, Float64Array>, diagonal: boolean) {
    this.diagonal = diagonal;
    this.blocks = blocks;
  }

  /** How many steps a cell is from the nearest goal, or Infinity if it was not reached. A diagonal step counts √2. */
  get(x: number, y: number): number {
    if (typeof x !== "number" || typeof y !== "number")
      fail(`A distance map's get needs two numbers, as in ways.get(cell.x, cell.y), not ${shown(x)} and ${shown(y)}.`);
    const distance = this.blocks.get(blockAt(x, y))?.[placeAt(Math.floor(x), Math.floor(y))] ?? UNSEEN;
    return distance < 0 ? Infinity : distance;
  }

  /**
   * The next cell on a shortest way to a goal, or undefined at a goal or where there is no way. With `isFree`, it is
   * the best of the nearer cells that are free, so that a crowd flows round its own members.
   */
  toward(from: Point, isFree?: (x: number, y: number) => boolean): Point | undefined {
    return this.step(from, 1, isFree);
  }

  /** The neighbour that is furthest from the goals, for something that flees, or undefined if it is cornered. */
  away(from: Point, isFree?: (x: number, y: number) => boolean): Point | undefined {
    return this.step(from, -1, isFree);
  }

  private step(from: Point, sign: number, isFree?: (x: number, y: number) => boolean): Point | undefined {
    expectCell(from, "The start of a step");
    const here = this.get(from.x, from.y);
    let [best, least] = [undefined as Point | undefined, Infinity];
    for (const [dx, dy] of STEPS.slice(0, this.diagonal ? 8 : 4)) {
      const [x, y] = [from.x + dx, from.y + dy];
      const there = this.get(x, y);
      if (there === Infinity || (here < Infinity && sign * (there - here) > -1e-9)) continue;
      if (dx && dy && this.get(x, from.y) + this.get(from.x, y) === Infinity) continue;
      const cost = sign > 0 ? there + (dx && dy ? Math.SQRT2 : 1) : -there;
      if (cost < least - 1e-9 && (!isFree || isFree(x, y))) [best, least] = [{ x, y }, cost];
    }
    return best;
  }
}

/** Cells in the order in which they were reached, as x, y and distance in turn. */
interface Line {
  cells: number[];
  head: number;
}

/**
 * Measures the way from every cell to the nearest of some goals, at once, so that a whole crowd can follow one search.
 * It moves as `findPath` does, and asks `isOpen` about each cell at most once. A goal need not be open.
 * @example
 * const ways = distanceMap({ x: 1, y: 1 }, (x, y) => !tiles.get(x, y)?.solid, { maxDistance: 20 });
 * const next = ways.toward({ x: 8, y: 4 });
 */
export function distanceMap(
  goals: Point | readonly Point[],
  isOpen: (x: number, y: number) => boolean,
  options: DistanceMapOptions = {},
): DistanceMap {
  const { diagonal = false, maxDistance = Infinity, limit = 1_000_000, onGiveUp } = options;
  if (!(maxDistance >= 0)) fail(`distanceMap's maxDistance must be 0 or more steps, not ${shown(maxDistance)}.`);
  const blocks = new Map<number, Float64Array>();
  const blockFor = (x: number, y: number): Float64Array => {
    let block = blocks.get(blockAt(x, y));
    if (!block) blocks.set(blockAt(x, y), (block = new Float64Array(SIDE * SIDE).fill(UNSEEN)));
    return block;
  };
  const look = (x: number, y: number): number => {
    const [block, place] = [blockFor(x, y), placeAt(x, y)];
    if (block[place] === UNSEEN) block[place] = isOpen(x, y) ? OPEN : CLOSED;
    return block[place];
  };
  // With a line for each length of step, each stays in order of distance, and nothing need be sorted.
  const [straight, slanting]: Line[] = [0, 1].map(() => ({ cells: [], head: 0 }));
  const reach = (line: Line, x: number, y: number, distance: number): void => {
    blockFor(x, y)[placeAt(x, y)] = distance;
    line.cells.push(x, y, distance);
  };
  for (const goal of (Array.isArray(goals) ? goals : [goals]) as Point[]) {
    expectCell(goal, "Each of distanceMap's goals");
    reach(straight, goal.x, goal.y, 0);
  }
  const steps = STEPS.slice(0, diagonal ? 8 : 4);
  const nextOf = ({ cells, head }: Line): number => (head < cells.length ? cells[head + 2] : Infinity);
  for (let looked = 0; Math.min(nextOf(straight), nextOf(slanting)) < Infinity; ) {
    const line = nextOf(straight) <= nextOf(slanting) ? straight : slanting;
    const [x, y, distance] = [line.cells[line.head++], line.cells[line.head++], line.cells[line.head++]];
    if (distance > look(x, y)) continue;
    if (looked++ >= limit) {
      onGiveUp?.();
      break;
    }
    for (const [dx, dy] of steps) {
      const further = distance + (dx && dy ? Math.SQRT2 : 1);
      if (further > maxDistance) break;
      const known = look(x + dx, y + dy);
      if (known !== OPEN && known <= further + 1e-9) continue;
      if (dx && dy && (look(x + dx, y) === CLOSED || look(x, y + dy) === CLOSED)) continue;
      reach(dx && dy ? slanting : straight, x + dx, y + dy, further);
    }
  }
  return new DistanceMap(blocks, diagonal);
}
