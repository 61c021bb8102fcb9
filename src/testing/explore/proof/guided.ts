// Routes for a space that is too large for the shortest to be found. The planner finds them, and the space keeps it out of dead ends.
import type { Values } from "../../../adventure/rules/guards.js";
import type { Budget } from "../budget.js";
import type { Plan } from "../early/planner.js";
import { atMost, type Prover } from "../early/prover.js";
import type { Turn } from "../rules/turns.js";
import type { Node } from "./diagrams.js";
import type { Levels } from "./levels.js";
import { LOAD } from "./order.js";
import type { Space } from "./space.js";

const WORK_TO_SHORTEN = 5_000_000;

function finish(search: Generator<number, Plan>, budget: Budget): Turn[] {
  const plan = budget.finish(search);
  if (plan === "none") throw new Error("The explorer found no route to a state that it had counted.");
  return plan === "unknown" ? budget.giveUp("memory") : plan;
}

/** A route to a win, in a space that has one. */
export function guidedWin(prover: Prover, space: Space): Turn[] {
  const open = (values: Values): boolean => space.has(space.winnable, values);
  return finish(prover.search(prover.outline.book.start, open), space.sets.budget);
}

/** The state of a set that looks soonest reached. */
function nearestOf(set: Node, { relaxed, outline }: Prover, levels: Levels, space: Space): Values {
  const roundsTo = relaxed.roundsFrom(outline.book.start);
  const prices = space.classes.map((classes, level) => {
    const variable = levels.variables[level];
    const best: { cost: number; value: number }[] = [];
    for (const [value, each] of classes.entries()) {
      const cost = variable === LOAD ? 0 : roundsTo(variable, value);
      if (cost < (best[each]?.cost ?? Infinity)) best[each] = { cost, value };
    }
    return best;
  });
  type Pick = { cost: number; value: number; below?: Pick };
  const nearest = space.sets.fold<Pick>(set, { cost: Infinity, value: 0 }, { cost: 0, value: 0 }, (children, level) =>
    children
      .map((below, each) => ({ cost: below.cost + prices[level][each].cost, value: prices[level][each].value, below }))
      .reduce((a, b) => (b.cost < a.cost ? b : a)),
  );
  const state: number[] = [];
  for (let at = nearest; at.below; at = at.below) state.unshift(at.value);
  return levels.valuesOf(state);
}

/** A route to a dead end, which with `unmeant` is not marked as meant. `known` is a route that may pass one. */
export function guidedDeadEnd(prover: Prover, levels: Levels, space: Space, unmeant: boolean, known: Turn[]): Turn[] {
  const { relaxed, planner, outline } = prover;
  const isDead = ({ end, values }: Turn): boolean => !end && space.has(space.dead, values);
  const isMet = (turn: Turn): boolean => isDead(turn) && !(unmeant && turn.meant);
  const first = known.findIndex(isDead);
  const fallback = first >= 0 && isMet(known[first]) ? known.slice(0, first + 1) : undefined;
  const target = nearestOf(unmeant ? space.pitfalls : space.dead, prover, levels, space);
  const guess = (values: Values) => relaxed.toward(values, target);
  const allows = (turn: Turn): boolean => !isDead(turn);
  const search = planner.search(outline.book.start, { guess, work: relaxed.work, isMet, allows });
  if (!fallback) return finish(search, space.sets.budget);
  const plan = space.sets.budget.finish(atMost(WORK_TO_SHORTEN, search));
  return Array.isArray(plan) && plan.length < fallback.length ? plan : fallback;
}
