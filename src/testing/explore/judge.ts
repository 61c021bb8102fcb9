import type { Rulebook } from "../../adventure/rules/compile.js";
import type { AnyGame } from "../../core/definition.js";
import { type Budget, OutOfBudget } from "./budget.js";
import { Prover } from "./early/prover.js";
import { Relaxed } from "./early/relaxed.js";
import { scout } from "./early/scout.js";
import { tableOf } from "./proof/branches.js";
import { EMPTY } from "./proof/diagrams.js";
import { guidedDeadEnd, guidedWin } from "./proof/guided.js";
import { Moves } from "./proof/moves.js";
import { Ripples } from "./proof/shortest.js";
import { Space } from "./proof/space.js";
import { findUnused } from "./proof/unused.js";
import type { ExploreReport } from "./report.js";
import { Outline } from "./rules/outline.js";
import type { Turn } from "./rules/turns.js";
import { Verdict } from "./verdict.js";

/** What the search for one shortest route may take, in the budget's steps: most of a second. */
const SHORTEST_WORK = 20_000_000;
/** The proof's start on the scout. A small world is done by then. */
const HEAD_START = 500_000;
/** The scout's work for each step of the proof's: while no win is known, and after that. */
const [SHARE_TO_WIN, SHARE_AFTER] = [2, 0.3];

function chart({ outline, relaxed }: Prover, budget: Budget): [Moves, Space] {
  const attempt = (byDoors: boolean): [Moves, Space] => {
    budget.stage = "Reading the rules";
    const moves = new Moves(outline, relaxed, byDoors, budget);
    return [moves, Space.of(moves, budget)];
  };
  try {
    // Treating doors apart pays only when there are items to carry through them.
    if (outline.book.model.things.some(({ portable }) => portable)) return attempt(true);
  } catch (error) {
    if (!(error instanceof OutOfBudget) || error.of !== "doors") throw error;
    budget.bytes = 0;
  }
  return attempt(false);
}

/** Works out the whole space, while the scout has a share of the time in which to find the verdict sooner. */
function chartWithScout(prover: Prover, budget: Budget, verdict: Verdict, heard: () => void): [Moves, Space] {
  const search = scout(prover, {
    win: (turns) => [verdict.win(turns), heard()],
    hopeless: () => [verdict.hopeless(), heard()],
    deadEnd: (found) => [verdict.deadEnd(found), heard()],
  });
  let owed = -HEAD_START * SHARE_TO_WIN;
  budget.alongside = (work) => {
    for (owed += work * (verdict.routes.win ? SHARE_AFTER : SHARE_TO_WIN); owed > 0; ) {
      const step = search.next();
      owed -= step.done ? Infinity : step.value;
    }
  };
  try {
    return chart(prover, budget);
  } catch (error) {
    if (!(error instanceof OutOfBudget) || error.of !== "memory") throw error;
    budget.alongside = undefined;
    budget.stage = "Out of memory for counting, and looking for a verdict";
    budget.finish(search, false);
    throw error;
  } finally {
    budget.alongside = undefined;
  }
}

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
  const outline = new Outline(book, budget);
  const prover = new Prover(outline, new Relaxed(outline, budget), budget.mostBytes / 4);
  const verdict = new Verdict(game, book, report);
  const [moves, space] = chartWithScout(prover, budget, verdict, heard);
  const [winnable, unmeant] = [space.winnable !== EMPTY, space.pitfalls !== EMPTY];
  if (!winnable) verdict.hopeless();
  report.winnable = winnable;
  [report.states, report.deadStates] = [space.reachable, space.dead].map((set) => `${space.count(set)}`);

  if (winnable) {
    budget.stage = "Finding the shortest win";
    const best = shortest(moves, space, (ripples) => ripples.toWin());
    verdict.win(best ?? verdict.routes.win ?? guidedWin(prover, space), best !== undefined);
  }
  if (winnable && space.dead !== EMPTY) {
    budget.stage = "Finding the shortest way to get stuck";
    // Where some dead ends are meant and some are not, the author wants to see one that is not.
    const best = shortest(moves, space, (ripples) => ripples.toDeadEnd(unmeant));
    const turns = best ?? guidedDeadEnd(prover, moves.levels, space, unmeant, verdict.routes.deadEnd ?? []);
    verdict.deadEnd({ turns, exact: true, meant: !unmeant }, best !== undefined);
  }
  budget.stage = "Looking for what is never used";
  findUnused(moves, space, report);
  if (table) report.table = tableOf(moves, space);
  report.ok = winnable && !unmeant;
  report.complete = true;
}
