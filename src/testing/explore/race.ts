// The proof works out the whole space, and gives the scout a share of the time in which to find the verdict sooner.
import { type Budget, OutOfBudget } from "./budget.js";
import type { Prover } from "./early/prover.js";
import { scout } from "./early/scout.js";
import { Chart } from "./proof/chart.js";
import { Moves } from "./proof/moves.js";
import { project } from "./proof/projection.js";
import { Space } from "./proof/space.js";
import type { Verdict } from "./verdict.js";

/** The proof's start on the scout, in the budget's steps. A small world is done by then. */
const HEAD_START = 300_000;
/** The scout's work for each step of the proof's: until it has a win and has tried the likeliest dead ends, in a long race, and between. */
const [FULL_SHARE, EVEN_SHARE, SMALL_SHARE] = [4, 1, 0.15];
/** After this much work by the two together, projections are tried and they share evenly: while there is no win, and once there is. */
const [LONG_TO_WIN, LONG_AFTER] = [80_000_000, 350_000_000];

/** Runs the proof and the scout by turns. Work decides whose turn it is, and not time, so the routes are the same in every run. */
export class Race {
  #prover: Prover;
  #budget: Budget;
  #verdict: Verdict;
  #search: Generator<number, void>;
  #owed = -HEAD_START * FULL_SHARE;
  #scouted = 0;
  /** For how much more of the proof's work the search for a dead end has the full share. */
  #eagerness: number;
  /** Until they have been tried, what projections are made from. */
  #charted: [Moves, Chart] | undefined;

  constructor(prover: Prover, budget: Budget, verdict: Verdict) {
    this.#prover = prover;
    this.#budget = budget;
    this.#verdict = verdict;
    this.#search = scout(prover, verdict);
    this.#eagerness = 700 * prover.relaxed.work;
  }

  /** Gives the whole space. If memory runs out, the scout first has the rest of the time. */
  run(): [Moves, Space] {
    const budget = this.#budget;
    budget.alongside = (work) => this.#scoutFor(work);
    try {
      return this.#prove(this.#prover.outline.book.model.things.some(({ portable }) => portable));
    } catch (error) {
      if (!(error instanceof OutOfBudget) || error.of !== "memory") throw error;
      budget.alongside = undefined;
      budget.stage = "Out of memory for counting, and looking for a verdict";
      [budget.isCapped, budget.bytes] = [false, 0];
      this.#sharpen();
      budget.finish(this.#search);
      throw error;
    } finally {
      budget.alongside = undefined;
    }
  }

  /** Treating doors apart pays only when there are items to carry through them, and not too many ways for them to be. */
  #prove(byDoors: boolean): [Moves, Space] {
    const budget = this.#budget;
    budget.stage = "Reading the rules";
    const moves = new Moves(this.#prover.outline, this.#prover.relaxed, byDoors, budget);
    const chart = new Chart(moves, budget);
    this.#charted = [moves, chart];
    try {
      return [moves, Space.of(moves, chart, budget)];
    } catch (error) {
      if (!(error instanceof OutOfBudget) || error.of !== "doors" || !byDoors) throw error;
      budget.bytes = 0;
      return this.#prove(false);
    }
  }

  #scoutFor(work: number): void {
    const hasWin = this.#verdict.routes.win !== undefined;
    const isLong = this.#budget.work + this.#scouted > (hasWin ? LONG_AFTER : LONG_TO_WIN);
    if (isLong) this.#sharpen();
    const early = !hasWin || this.#eagerness > 0 ? FULL_SHARE : SMALL_SHARE;
    if (hasWin) this.#eagerness -= work;
    for (this.#owed += work * (isLong ? EVEN_SHARE : early); this.#owed > 0; ) {
      const step = this.#search.next();
      this.#owed -= step.done ? Infinity : step.value;
      this.#scouted += step.done ? 0 : step.value;
    }
  }

  /** If the verdict is still open, gives the scout a projected world to judge by, and starts it again. */
  #sharpen(): void {
    const charted = this.#charted;
    this.#charted = undefined;
    const isDead = charted && !this.#verdict.isSettled && project(...charted, this.#budget);
    if (!isDead) return;
    this.#prover.projection = isDead;
    this.#search = scout(this.#prover, this.#verdict, this.#verdict.routes.win);
    this.#owed = 0;
  }
}
