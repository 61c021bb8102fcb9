import type { Rulebook } from "../../adventure/rules/compile.js";
import type { AnyGame } from "../../core/definition.js";
import { type Budget, OutOfBudget } from "./budget.js";
import { Prover } from "./early/prover.js";
import { tableOf } from "./proof/branches.js";
import { EMPTY } from "./proof/diagrams.js";
import { guidedDeadEnd, guidedWin } from "./proof/guided.js";
import type { Moves } from "./proof/moves.js";
import { Ripples } from "./proof/shortest.js";
import type { Space } from "./proof/space.js";
import { findUnused } from "./proof/unused.js";
import { Race } from "./race.js";
import type { ExploreReport } from "./report.js";
import type { Turn } from "./rules/turns.js";
import { Verdict } from "./verdict.js";

/** What the search for one shortest route may take, in the budget's steps: most of a second. */
const SHORTEST_WORK = 20_000_000;
/** The planner may hold this many bytes, however few are allowed for counting. */
const LEAST_FOR_PLANS = 32 * 2 ** 20;

function shortest(moves: Moves, space: Space, find: (ripples: Ripples) => Turn[]): Turn[] | undefined {
  const { budget } = space.sets;
  const ripples = new Ripples(moves, space);
  budget.workLimit = budget.work + SHORTEST_WORK;
  try {
    return find(ripples);
  } catch (error) {
    if (!(error instanceof OutOfBudget) || error.of === "time") throw error;
    return undefined;
  } finally {
    budget.workLimit = Infinity;
    ripples.release();
  }
}

/** Judges a world, filling in the report as each part is proven. `heard` is called when the verdict gains something early. */
export function judge(
  game: AnyGame,
  book: Rulebook,
  budget: Budget,
  report: ExploreReport,
  { table, heard }: { table: boolean; heard(): void },
): void {
  budget.stage = "Reading the rules";
  // The rules take room by the size of the world, and with them a verdict can be found where nothing can be counted.
  budget.isCapped = false;
  const prover = Prover.of(book, budget, Math.max(LEAST_FOR_PLANS, budget.mostBytes / 4));
  budget.isCapped = true;
  const verdict = new Verdict(game, book, report, heard);
  const [moves, space] = new Race(prover, budget, verdict).run();
  const [winnable, unmeant] = [space.winnable !== EMPTY, space.pitfalls !== EMPTY];
  if (!winnable) verdict.writeHopeless();
  report.winnable = winnable;
  [report.states, report.deadStates] = [space.reachable, space.dead].map((set) => `${space.count(set)}`);

  if (winnable) {
    budget.stage = "Finding the shortest win";
    const best = shortest(moves, space, (ripples) => ripples.toWin());
    verdict.writeWin(best ?? verdict.routes.win ?? guidedWin(prover, space), best !== undefined);
  }
  if (winnable && space.dead !== EMPTY) {
    budget.stage = "Finding the shortest way to get stuck";
    // Where some dead ends are meant and some are not, the author wants to see one that is not.
    const best = shortest(moves, space, (ripples) => ripples.toDeadEnd(unmeant));
    const turns = best ?? guidedDeadEnd(prover, moves.levels, space, unmeant, verdict.routes.deadEnd ?? []);
    verdict.writeDeadEnd({ turns, exact: true, meant: !unmeant }, best !== undefined);
  }
  budget.stage = "Looking for what is never used";
  findUnused(moves, space, report);
  if (table) report.table = tableOf(moves, space);
  report.ok = winnable && !unmeant;
  report.complete = true;
}
