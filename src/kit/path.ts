import type { Point } from "../core/geometry.js";
import { Queue } from "../core/queue.js";

/** How `findPath` may move, and how hard it tries. */
export interface PathOptions {
  /** True to allow diagonal steps, which never cut a corner. */
  diagonal?: boolean;
  /** How many cells it looks at before giving up, since a grid may have no edge. The default is 100,000. */
  limit?: number;
}

interface Step extends Point {
  cost: number;
  guess: number;
  from?: Step;
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** The cells of a shortest way across a grid, from the one after `from` up to `to`, or undefined if there is none. */
export function findPath(
  from: Point,
  to: Point,
  isOpen: (x: number, y: number) => boolean,
  options: PathOptions = {},
): Point[] | undefined {
  const { diagonal = false, limit = 100_000 } = options;
  const costs = new Map([[`${from.x},${from.y}`, 0]]);
  // Ties go to the step that has come further, which keeps open ground cheap.
  const queue = new Queue<Step>((a, b) => a.guess - b.guess || b.cost - a.cost);
  queue.push({ x: from.x, y: from.y, cost: 0, guess: 0 });
  for (let looked = 0; queue.size > 0 && looked < limit; looked++) {
    const step = queue.pop();
    if (step.x === to.x && step.y === to.y) {
      const path: Point[] = [];
      for (let at = step; at.from; at = at.from) path.push({ x: at.x, y: at.y });
      return path.reverse();
    }
    for (const [dx, dy] of STEPS.slice(0, diagonal ? 8 : 4)) {
      const [x, y] = [step.x + dx, step.y + dy];
      const cost = step.cost + (dx && dy ? Math.SQRT2 : 1);
      if (
        cost >= (costs.get(`${x},${y}`) ?? Infinity) - 1e-9 ||
        !isOpen(x, y) ||
        (dx && dy && !(isOpen(x, step.y) && isOpen(step.x, y)))
      )
        continue;
      const [across, down] = [Math.abs(to.x - x), Math.abs(to.y - y)];
      costs.set(`${x},${y}`, cost);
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
