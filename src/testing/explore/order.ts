import { Estimate } from "./estimate.js";
import type { Move, Moves } from "./moves.js";
import { levelsIn } from "./tests.js";

/**
 * An order for the levels that keeps diagrams small: what `doors` depend on at the top, then the items as
 * they come into play, with each other flag or counter beside the item that changes it.
 */
export function rankOf(moves: Moves, doors: Set<Move>): (variable: number) => number {
  const { variables, sizes, start } = moves;
  const estimate = new Estimate(moves);
  estimate.from(start);
  const firstChange = variables.map((_, level) =>
    estimate.costOf([level, [...new Array(sizes[level]).keys()].filter((value) => value !== start[level])]),
  );
  const order = [...variables.keys()].sort((a, b) => firstChange[a] - firstChange[b] || a - b);
  const ranks = variables.map((_, level) => order.indexOf(level));
  for (const { test, changes, rule } of moves.all) {
    const keys = rule.index === undefined ? [] : levelsIn(test).filter((level) => moves.holdsItem(level));
    for (const level of changes.keys())
      if (!moves.holdsItem(level) && keys.length > 0) ranks[level] = Math.max(...keys.map((key) => ranks[key])) + 0.5;
  }
  for (const level of new Set([...doors].flatMap(({ test }) => levelsIn(test))))
    ranks[level] = 3 * variables.length - order.indexOf(level);
  return (variable) => ranks[variables.indexOf(variable)];
}
