import type { Turn } from "../rules/turns.js";
import { type DeadEnd, Hunt } from "./hunt.js";
import { atMost, type Prover } from "./prover.js";

/** Hears each thing that the scout proves. */
export interface Findings {
  win(turns: Turn[]): void;
  /** The game cannot be won at all. */
  hopeless(): void;
  deadEnd(found: DeadEnd): void;
}

/** How much of the budget's work the search for a win has before dead ends are looked for without one. */
const FIRST_TRY = 120_000_000;

/** Finds the verdict without the whole space: a win, unless one is `known`, and then a dead end. It yields its work as it goes. */
export function* scout(prover: Prover, findings: Findings, known?: Turn[]): Generator<number, void> {
  const onDeadEnd = (found: DeadEnd): void => findings.deadEnd(found);
  if (known) return yield* new Hunt(prover, known).run(onDeadEnd);
  let work = 0;
  const search = (function* () {
    const inner = prover.search(prover.outline.book.start);
    for (let step = inner.next(); ; step = inner.next()) {
      if (step.done) return step.value;
      work += step.value;
      yield step.value;
    }
  })();
  let plan = yield* atMost(FIRST_TRY, search);
  if (plan === undefined || plan === "unknown") yield* new Hunt(prover).run(onDeadEnd);
  plan ??= yield* search;
  if (plan === "none") findings.hopeless();
  if (typeof plan === "string") return;
  findings.win(plan);
  // A position near the start takes about as long to win as the start did.
  prover.effort += Math.min(FIRST_TRY, 3 * work);
  yield* new Hunt(prover, plan).run(onDeadEnd);
}
