import type { Values } from "../../../adventure/rules/guards.js";
import { type Budget, OutOfBudget } from "../budget.js";
import { type Chart, exactClasses } from "./chart.js";
import { EMPTY } from "./diagrams.js";
import type { Moves } from "./moves.js";
import { LOAD } from "./order.js";
import { Space } from "./space.js";
import { Blur } from "./symmetry.js";

/** How many things each projection keeps track of. The lowest levels are those that most depends on, such as keys and lamps. */
const THINGS_KEPT = [0, 3, 8];
const WORK_FOR_EACH = 30_000_000;
const LEAST_BYTES = 64 * 2 ** 20;

/**
 * Judges a world that has forgotten the carry limit and where most things are, and takes them to be wherever suits.
 * It keeps exact count of time, flags and the rest, so it sees what the relaxed world cannot, such as a clock that is too
 * short or a coin that is needed twice. Gives a test that is true only of positions with no win left, if it finds any.
 */
export function project(
  moves: Moves,
  chart: Chart,
  budget: Budget,
  counts = THINGS_KEPT,
): ((values: Values) => boolean) | undefined {
  const { levels, outline } = moves;
  const portable = outline.book.model.things.filter((thing) => thing.portable).map(({ variable }) => variable);
  const things = levels.variables.filter((variable) => portable.includes(variable));
  const exact = exactClasses(moves, chart);
  let best: Space | undefined;
  for (const count of counts.filter((each) => each < things.length)) {
    const forgotten = [LOAD, ...things.slice(count)];
    const classes = exact.map((numbers, level) =>
      forgotten.includes(levels.variables[level]) ? numbers.map((number) => Math.min(0, number)) : numbers,
    );
    const share = budget.share(WORK_FOR_EACH, Math.max(LEAST_BYTES, budget.mostBytes / 8));
    try {
      best = new Space(moves, chart, new Blur(chart.relations, classes, share), false, share);
    } catch (error) {
      if (!(error instanceof OutOfBudget) || error.of === "time") throw error;
      break;
    }
  }
  const space = best;
  return space && space.dead !== EMPTY ? (values) => space.has(space.dead, values) : undefined;
}
