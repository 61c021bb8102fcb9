import type { Rulebook } from "../../../adventure/rules/compile.js";
import type { Values } from "../../../adventure/rules/guards.js";
import type { Budget } from "../budget.js";
import { Outline } from "../rules/outline.js";
import { type Aim, type Plan, Planner } from "./planner.js";
import { Relaxed } from "./relaxed.js";
import { Thrift } from "./thrift.js";

/** Where fuel can be saved, a search that does and one that does not take turns of this much work. */
const WORK_BY_TURNS = 4_000_000;

/** Carries on a search for some of the budget's work. It gives nothing if the search has more to do. */
export function* atMost<T>(work: number, search: Generator<number, T>): Generator<number, T | undefined> {
  for (let spent = 0; spent < work; ) {
    const step = search.next();
    if (step.done) return step.value;
    spent += step.value + 1;
    yield step.value;
  }
  return undefined;
}

/** Tells whether single positions can be won. What it says is proven, and it may say that it does not know. */
export class Prover {
  readonly outline: Outline;
  readonly relaxed: Relaxed;
  readonly planner: Planner;
  /** The most work that `judge` gives to one position. */
  effort = 3_000_000;
  /** Another proof that a position has no win left, once there is one. */
  projection = (_: Values): boolean => false;
  #thrift: Thrift | undefined;

  constructor(outline: Outline, relaxed: Relaxed, mostBytes: number) {
    this.outline = outline;
    this.relaxed = relaxed;
    this.#thrift = Thrift.of(outline);
    this.planner = new Planner(outline, mostBytes);
  }

  /** One for a world, whose planner may hold `mostBytes`. */
  static of(book: Rulebook, budget: Budget, mostBytes: number): Prover {
    const outline = new Outline(book, budget);
    const prover = new Prover(outline, new Relaxed(outline, budget), mostBytes);
    budget.finish(prover.relaxed.dropFatalRules());
    return prover;
  }

  /** A quick look, which is true only if no win is left. */
  isDead(values: Values): boolean {
    return this.projection(values) || this.relaxed.isDead(values);
  }

  /** Searches for a win for as long as it takes, and only through positions that are `open`. */
  *search(values: Values, open = (_: Values) => true): Generator<number, Plan> {
    const aim: Aim = {
      guess: (each) => (this.projection(each) ? undefined : this.relaxed.toWin(each)),
      work: this.relaxed.work,
      isMet: ({ end }) => end === "won",
      allows: (turn) => open(turn.values),
    };
    const searches = [this.planner.search(values, aim)];
    if (this.#thrift) searches.push(this.planner.search(values, aim, this.#thrift));
    for (let search = searches.shift(); search; search = searches.shift()) {
      const plan = yield* atMost(WORK_BY_TURNS, search);
      if (plan === undefined) searches.push(search);
      else if (plan !== "unknown") return plan;
    }
    return "unknown";
  }

  *judge(values: Values, effort = this.effort): Generator<number, Plan> {
    return (yield* atMost(effort, this.search(values))) ?? "unknown";
  }
}
