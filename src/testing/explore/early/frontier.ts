import type { Values } from "../../../adventure/rules/guards.js";
import type { Command } from "../../../adventure/rules/rule.js";
import { Queue } from "../../../core/queue.js";
import type { Trail } from "./errands.js";
import type { Guess } from "./relaxed.js";

/** The different commands along a route that were advised. */
export interface Feats {
  last: Command;
  count: number;
  before: Feats | undefined;
}

/** A position that a search has come to. */
export interface Visit {
  values: Values;
  trail: Trail | undefined;
  /** Turns taken, with more for what they have burned. */
  cost: number;
  /** How far there is to go. It is worked out only once the visit's turn comes, and until then goes by its parent's. */
  left: number;
  guess?: Guess;
  /** True if it was reached by doing what its parent's guess advised. */
  advised: boolean;
  feats: Feats | undefined;
  done: boolean;
}

/** A queue's note of a visit, which is stale once the visit has another `left`. */
type Entry = { visit: Visit; left: number };

const cheapest = (a: Entry, b: Entry): number => a.visit.cost - b.visit.cost;
const nearest = (a: Entry, b: Entry): number => a.left - b.left || cheapest(a, b);
const boldest = (a: Entry, b: Entry): number =>
  (b.visit.feats?.count ?? 0) - (a.visit.feats?.count ?? 0) || nearest(a, b);

const [ADVISED, BOLD, NEAREST, SWEEP] = [0, 1, 2, 3];
const TURNS = [ADVISED, BOLD, SWEEP, BOLD, NEAREST, SWEEP];
/** How many visits in a row follow advice, after one that is nearer than any before. */
const STREAK = 3;

/**
 * The visits that are still to be made. No one way of choosing suits every world, so four take turns: the nearest
 * of those that were advised; the one that has followed most advice, which goes on where things look worse before
 * they look better; the nearest of all; and the cheapest at each distance in turn, which gets out of traps and beats clocks.
 */
export class Frontier {
  #queues = [nearest, boldest, nearest].map((order) => new Queue(order));
  #byDistance = new Map<number, Queue<Entry>>();
  #distance = Infinity;
  #best = Infinity;
  #turn = 0;

  add(visit: Visit): void {
    const { left, advised } = visit;
    const entry = { visit, left };
    for (const way of advised ? [ADVISED, BOLD, NEAREST] : [NEAREST]) this.#queues[way].push(entry);
    if (!this.#byDistance.has(left)) this.#byDistance.set(left, new Queue(cheapest));
    this.#byDistance.get(left)?.push(entry);
  }

  /** Hears that a visit was made, and gives the next way its turn. */
  made({ left }: Visit): void {
    if (TURNS[this.#turn] === SWEEP) this.#distance--;
    this.#turn = left < this.#best ? -STREAK : (this.#turn + 1) % TURNS.length;
    this.#best = Math.min(this.#best, left);
  }

  #take(queue: Queue<Entry> | undefined): Visit | undefined {
    while (queue && queue.size > 0) {
      const { visit, left } = queue.pop();
      if (!visit.done && visit.left === left) return visit;
    }
    return undefined;
  }

  next(): Visit | undefined {
    const way = TURNS[this.#turn] ?? ADVISED;
    while (way === SWEEP && this.#byDistance.size > 0) {
      const distances = [...this.#byDistance.keys()];
      const nearer = distances.filter((distance) => distance <= this.#distance);
      this.#distance = (nearer.length > 0 ? nearer : distances).reduce((a, b) => Math.max(a, b));
      const visit = this.#take(this.#byDistance.get(this.#distance));
      if (visit) return visit;
      this.#byDistance.delete(this.#distance);
    }
    return this.#take(this.#queues[way]) ?? this.#take(this.#queues[NEAREST]);
  }
}
