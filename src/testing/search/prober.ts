import type { Random } from "../../core/random.js";
import type { Judge } from "./judge.js";
import type { Search } from "./search.js";

/** With more objects than this, it waits until late in a search. */
const CROWD = 300;

/** About what a look takes, since it plays its path several times and compares whole states. */
const effortOf = ({ walker: { at, root, tickEffort, size } }: Search): number =>
  1500 + 4 * (at.tick - root.tick) * tickEffort + Math.min(30 * size.values, 300_000 + 3 * size.values);

/** Decides when to look for state that snapshots miss: after each newly reached handler, and otherwise ever more rarely. */
export class Prober {
  #judge: Judge;
  #random: Random;
  #handlers: ReadonlySet<unknown>;
  /** The effort that its looks have taken, and how many handlers had been reached at the last. */
  #spent = 0;
  #known = 0;

  constructor(judge: Judge, random: Random, handlers: ReadonlySet<unknown>) {
    this.#judge = judge;
    this.#random = random;
    this.#handlers = handlers;
  }

  /** `effort` is all that has gone into searching. */
  isDue(search: Search, effort: number, isLate: boolean): boolean {
    if (!search.walker.hasStarted || !this.#judge.trustsSnapshots) return false;
    // A look needs a fresh copy of the game, whose new classes slow the engine's loops over objects for good.
    if (search.walker.size.objects > CROWD && !isLate) return false;
    const spent = this.#spent + effortOf(search);
    if (this.#handlers.size > this.#known) return 6 * spent < effort + 400_000;
    return 30 * spent < effort + 100_000 && this.#random.chance(0.2);
  }

  probe(search: Search): void {
    const replay = search.walker.replayTo(search.walker.at);
    this.#spent += effortOf(search);
    this.#known = this.#handlers.size;
    this.#judge.probe(search, replay);
    this.#judge.probeBackward(search, replay);
  }
}
