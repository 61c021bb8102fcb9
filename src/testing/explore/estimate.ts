import { type Effect, valueAfter } from "../../adventure/rules/guards.js";
import { Queue } from "../../core/queue.js";
import type { Move, Moves, State } from "./moves.js";
import { goesOn, wins } from "./space.js";
import { branch, FAIL, type Test } from "./tests.js";

/** A level, and the values that would do for it. */
export type Need = [level: number, values: number[]];

/** A guard with more ways to pass than this is judged by the first few. It is only an estimate. */
const MOST_WAYS = 24;

/**
 * Guesses how many moves it takes to give a variable a value, by pretending that nothing is ever undone:
 * a move costs one more than the sum of what it needs. Planners call this the additive heuristic.
 * Walking is free, or fetching something from far away would look like a step backward.
 */
export class Estimate {
  /** After `from`, the cost of each value, at `offsets[level] + value`. */
  readonly costs: Float64Array;
  readonly offsets: number[] = [0];
  #moves: Moves;
  #needCounts: Int32Array | undefined;
  #needIds = new Map<string, number>();
  /** The needs that each value meets, and the ways that have each need. */
  #meets: number[][];
  #wantedBy: number[][] = [];
  #ways: { move: Move; needs: number; changes: [number, Effect][] }[] = [];

  constructor(moves: Moves) {
    this.#moves = moves;
    for (const size of moves.sizes) this.offsets.push(this.offsets[this.offsets.length - 1] + size);
    this.costs = new Float64Array(this.offsets[moves.sizes.length]);
    this.#meets = Array.from(this.costs, () => []);
    const known = new Map<Test, number[][]>();
    for (const move of moves.all.filter((each) => goesOn(each) || wins(each))) {
      for (const needs of this.#waysThrough(move.test, known)) {
        for (const need of [...needs, this.#need([0, [move.room]])]) this.#wantedBy[need].push(this.#ways.length);
        this.#ways.push({ move, needs: needs.length + 1, changes: [...move.changes] });
      }
    }
  }

  #need([level, values]: Need): number {
    const key = `${level} ${values}`;
    if (!this.#needIds.has(key)) {
      for (const value of values) this.#meets[this.offsets[level] + value].push(this.#wantedBy.length);
      this.#needIds.set(key, this.#wantedBy.push([]) - 1);
    }
    return this.#needIds.get(key) as number;
  }

  #waysThrough(test: Test, known: Map<Test, number[][]>): number[][] {
    if (test.level < 0) return test === FAIL ? [] : [[]];
    if (!known.has(test)) {
      const values =
        test.otherwise === FAIL ? [...test.cases.keys()] : [...new Array(this.#moves.sizes[test.level]).keys()];
      const ways = [...new Set([...test.cases.values(), test.otherwise])].flatMap((next) => {
        const below = this.#waysThrough(next, known);
        const need =
          below.length > 0
            ? this.#need([test.level, values.filter((value) => branch(test, test.level, value) === next)])
            : 0;
        return below.map((needs) => [need, ...needs]);
      });
      known.set(test, ways.sort((a, b) => a.length - b.length).slice(0, MOST_WAYS));
    }
    return known.get(test) as number[][];
  }

  /** Works out `costs` from a state, and returns the cost of winning. With `toWin` it stops as soon as it knows that. */
  from(state: State, toWin = false): number {
    const { costs, offsets } = this;
    const missing = (this.#needCounts ??= Int32Array.from(this.#ways, ({ needs }) => needs)).slice();
    const sums = new Float64Array(missing.length);
    const met = new Uint8Array(this.#wantedBy.length);
    const counted = new Set<number>();
    const queue = new Queue<[cost: number, at: number]>((a, b) => a[0] - b[0]);
    const reach = (level: number, value: number, cost: number): void => {
      if (cost >= costs[offsets[level] + value]) return;
      costs[offsets[level] + value] = cost;
      queue.push([cost, offsets[level] + value]);
    };
    const make = (move: Move, changes: [number, Effect][], cost: number): void => {
      reach(0, move.toRoom, cost);
      for (const [level, effect] of changes) {
        const sign = effect.op === "add" ? Math.sign(effect.value) : 0;
        if (effect.op !== "add") reach(level, valueAfter(effect, 0, move.room), cost);
        else if (sign !== 0 && !counted.has(level * sign)) {
          // A counter can go on the same way, a move at a time.
          counted.add(level * sign);
          for (let value = state[level] + sign; value >= 0 && value <= effect.max; value += sign)
            reach(level, value, cost + (value - state[level] - sign) / effect.value);
        }
      }
    };
    let winning = Infinity;
    costs.fill(Infinity);
    for (const [level, value] of state.entries()) reach(level, value, 0);
    while (queue.size > 0) {
      const [cost, at] = queue.pop();
      if (toWin && cost >= winning) break;
      if (cost > costs[at]) continue;
      for (const need of this.#meets[at]) {
        if (met[need]++) met[need] = 1;
        else {
          for (const way of this.#wantedBy[need]) {
            sums[way] += cost;
            if (--missing[way] > 0) continue;
            const { move, changes } = this.#ways[way];
            if (wins(move)) winning = Math.min(winning, sums[way] + 1);
            else make(move, changes, sums[way] + (changes.length > 0 ? 1 : 0));
          }
        }
      }
    }
    return winning;
  }

  costOf([level, values]: Need): number {
    return values.reduce((least, value) => Math.min(least, this.costs[this.offsets[level] + value]), Infinity);
  }
}
