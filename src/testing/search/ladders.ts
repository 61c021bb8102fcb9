import type { Random } from "../../core/random.js";
import type { Area } from "./cell.js";
import { anyScale, bestOf } from "./choosing.js";

/** A measure and its value. Either end may be the better, unless it says which, or that it has no order. */
export type Mark = readonly [measure: number, value: number, best?: "low" | "high" | "any"];

/** One value of one measure, and the areas that have it. */
export interface Rung {
  readonly ladder: Ladder;
  readonly value: number;
  readonly areas: Area[];
  /** Those that may have moves left to try. */
  readonly open: Area[];
  /** For each value of each other measure, the area that reached it with this one in the fewest steps. */
  readonly elites: Map<Rung, number>;
  readonly best: Area[];
  /** The fewest steps in which any of those was reached. */
  hops: number;
  /** How many attempts have been made from its areas, and how many of those raised each measure that only rises. */
  tries: number;
  readonly raised: Map<Ladder, number>;
  /** The effort that has gone into any of its areas. */
  effort: number;
}

export interface Ladder {
  readonly id: number;
  best: Mark[2];
  /** The look at which it was last a measure. One that no longer is gets no more turns. */
  usedAt: number;
  /** The same counts as its rungs have, for all areas. */
  tries: number;
  raised: number;
  readonly byValue: Map<number, Rung>;
  /** From the lowest. */
  readonly rungs: Rung[];
}

/** With no more values than this, a measure that has no order has not moved. */
const STILL = 12;

/** Sorts areas by many measures at once, and finds the values that have had least attention. */
export class Ladders {
  #random: Random;
  #all = new Map<number, Ladder>();
  #useful: Ladder[] = [];
  #marked = 0;

  constructor(random: Random) {
    this.#random = random;
  }

  rungsOf(marks: readonly Mark[]): Rung[] {
    this.#marked++;
    return marks.map(([id, value, best]) => {
      let ladder = this.#all.get(id);
      if (!ladder)
        this.#all.set(id, (ladder = { id, best, usedAt: 0, tries: 0, raised: 0, byValue: new Map(), rungs: [] }));
      ladder.best = best;
      ladder.usedAt = this.#marked;
      let rung = ladder.byValue.get(value);
      if (rung) return rung;
      const { rungs } = ladder;
      ladder.byValue.set(
        value,
        (rung = {
          ladder,
          value,
          areas: [],
          open: [],
          elites: new Map(),
          best: [],
          effort: 0,
          hops: Infinity,
          tries: 0,
          raised: new Map(),
        }),
      );
      rungs.splice(rungs.findLastIndex((each) => each.value < value) + 1, 0, rung);
      // A measure that is known to be better one way is worth several that are not.
      if (rungs.length === (best === "any" ? STILL + 1 : 2))
        this.#useful.push(...Array(best === "low" || best === "high" ? 3 : 1).fill(ladder));
      return rung;
    });
  }

  /** One of the highest values of a measure that only rises. */
  chooseHigh(): Rung | undefined {
    const random = this.#random;
    const rising = this.#useful.filter(({ best, usedAt }) => best === "high" && usedAt === this.#marked);
    const draw = (): [Rung, number] => {
      const { rungs } = random.pick(rising);
      const far = anyScale(random, rungs.length);
      const rung = rungs[rungs.length - 1 - far];
      return [rung, (rung.effort + 500) * (1 + far)];
    };
    return rising.length > 0 ? bestOf(3, draw, ([, cost]) => cost)[0] : undefined;
  }

  /** A value that is little worked, and often near an end. A measure with many counts for no more than one with few. */
  choose(open: boolean): Rung | undefined {
    const random = this.#random;
    const draw = (): [Rung | undefined, number] => {
      const { rungs: all, best, id, usedAt } = random.pick(this.#useful);
      const rungs = open ? all.filter((rung) => rung.open.length > 0) : all;
      if (rungs.length === 0 || (id >= 0 && usedAt < this.#marked)) return [undefined, Infinity];
      const far = best === "any" ? random.int(0, rungs.length - 1) : anyScale(random, rungs.length);
      const rung = rungs[best === "low" || (!best && random.chance(0.35)) ? far : rungs.length - 1 - far];
      return [rung, (rung.effort + 500) * (best === "low" || best === "high" ? 4 * (1 + far) * (1 + far) : all.length)];
    };
    return this.#useful.length > 0 ? bestOf(4, draw, ([, cost]) => cost)[0] : undefined;
  }
}
