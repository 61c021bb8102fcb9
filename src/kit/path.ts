import type { Point } from "../core/geometry.js";
import { Queue } from "../core/queue.js";

/** How `findPath` may move, and how hard it tries. */
export interface PathOptions {
  /** True to allow diagonal steps, which never cut a corner. */
  diagonal?: boolean;
  /** How many cells it looks at before giving up, since a grid may have no edge. The default is 1,000,000. */
  limit?: number;
  /** Called if it gives up, which it does not when it has found that there is no way. */
  onGiveUp?(): void;
}

interface Step extends Point {
  cost: number;
  guess: number;
  from?: Step;
}

/** To the four neighbours of a cell, and then to the four at its corners. */
export const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** A number for each cell within 2^25 of `origin`, which is quicker to look up than text. */
const keyOf = (x: number, y: number, origin: Point): number =>
  Math.round(x - origin.x) * 2 ** 26 + Math.round(y - origin.y);

/** Whether `to` is walled in with fewer than so many cells, and without `from`. On open ground nothing else could tell. */
function isCutOff(from: Point, to: Point, isOpen: (x: number, y: number) => boolean, most: number): boolean {
  const cells = new Map(isOpen(to.x, to.y) ? [[keyOf(to.x, to.y, from), to]] : []);
  for (const cell of cells.values()) {
    if (cells.size > most) return false;
    for (const [dx, dy] of STEPS.slice(0, 4)) {
      const [x, y] = [cell.x + dx, cell.y + dy];
      const key = keyOf(x, y, from);
      if (key === 0) return false;
      if (!cells.has(key) && isOpen(x, y)) cells.set(key, { x, y });
    }
  }
  return true;
}

/**
 * The cells of a shortest way across a grid, from the one after `from` up to `to`. It gives undefined if there is none,
 * or if it gave up, which `onGiveUp` hears of.
 * @example const cells = findPath(tiles.cellAt(enemy), tiles.cellAt(hero), (x, y) => !tiles.get(x, y)?.solid);
 */
export function findPath(
  from: Point,
  to: Point,
  isOpen: (x: number, y: number) => boolean,
  options: PathOptions = {},
): Point[] | undefined {
  const { diagonal = false, limit = 1_000_000, onGiveUp } = options;
  const steps = STEPS.slice(0, diagonal ? 8 : 4);
  const costs = new Map([[0, 0]]);
  // Ties go to the step that has come further, which keeps open ground cheap.
  const queue = new Queue<Step>((a, b) => a.guess - b.guess || b.cost - a.cost);
  queue.push({ x: from.x, y: from.y, cost: 0, guess: 0 });
  for (let looked = 0, check = 100_000; queue.size > 0; looked++) {
    if (looked >= Math.min(check, limit)) {
      if (isCutOff(from, to, isOpen, looked / 4)) return undefined;
      if (looked >= limit) return void onGiveUp?.();
      check *= 3;
    }
    const step = queue.pop();
    if (step.x === to.x && step.y === to.y) {
      const path: Point[] = [];
      for (let at = step; at.from; at = at.from) path.push({ x: at.x, y: at.y });
      return path.reverse();
    }
    for (const [dx, dy] of steps) {
      const [x, y] = [step.x + dx, step.y + dy];
      const cost = step.cost + (dx && dy ? Math.SQRT2 : 1);
      if (
        cost >= (costs.get(keyOf(x, y, from)) ?? Infinity) - 1e-9 ||
        !isOpen(x, y) ||
        (dx && dy && !(isOpen(x, step.y) && isOpen(step.x, y)))
      )
        continue;
      const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
      costs.set(keyOf(x, y, from), cost);
      queue.push({
        x,
        y,
        cost,
        guess: cost + across + down - (diagonal ? (2 - Math.SQRT2) * Math.min(across, down) : 0),
        from: step,
      });
    }
  }
  return undefined;
}
