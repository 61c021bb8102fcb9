import type { Job } from "../slices.js";

/** One way of choosing where to go on from, and of playing from there. */
export interface Plan {
  /** How much of the effort it deserves as things stand, before its record is counted. With 0, it gets none. */
  share(): number;
  attempt(): Job;
  /** True if it finds little until it finds everything, so that its record says nothing. */
  isPatient?: boolean;
}

interface Entry {
  plan: Plan;
  /** When it is next due. */
  turn: number;
  /** The share by which that was worked out. */
  share: number;
  /** What it has lately found, and for how much effort. */
  finds: number;
  effort: number;
}

/** The plan with the worst record still gets this much of what it would with the best. */
const FLOOR = 0.1;
const rateOf = ({ finds, effort }: Entry): number => finds / (effort + 1000) + 5e-6;

/** Shares effort among plans, however long their attempts are, and gives more to those that have been finding things. */
export class Schedule {
  #entries: Entry[];
  #now = 0;
  #last: { entry: Entry; share: number; effort: number; finds: number } | undefined;

  constructor(plans: Plan[]) {
    this.#entries = plans.map((plan) => ({ plan, turn: 0, share: 0, finds: 0, effort: 0 }));
  }

  /** A plan's share now. If that has grown, its wait shrinks, or one attempt made at a small share would keep it out for good. */
  #review(entry: Entry): number {
    const share = entry.plan.share();
    if (share > entry.share) {
      entry.turn = this.#now + ((entry.turn - this.#now) * entry.share) / share;
      entry.share = share;
    }
    return share;
  }

  /** The plan whose turn it is. `effort` and `finds` are the search's totals, from which it sees how the last one did. */
  next(effort: number, finds: number): Plan {
    if (this.#last) {
      const { entry, share } = this.#last;
      const spent = effort - this.#last.effort + 10;
      const kept = 1 / (1 + spent / (40_000 + effort / 10));
      for (const each of this.#entries) {
        each.finds *= kept;
        each.effort *= kept;
      }
      entry.turn += spent / share;
      entry.finds += finds - this.#last.finds;
      entry.effort += spent;
    }
    const able = this.#entries.filter((each) => this.#review(each) > 0.01);
    const entry = able.reduce((a, b) => (b.turn < a.turn ? b : a));
    // One that has been out of the running has no turns saved up.
    for (const each of this.#entries) each.turn = Math.max(each.turn, entry.turn);
    this.#now = entry.turn;
    entry.share = entry.plan.share();
    const record = rateOf(entry) / Math.max(...able.map(rateOf));
    const share = entry.share * (entry.plan.isPatient ? 1 : FLOOR + record * record);
    this.#last = { entry, share, effort, finds };
    return entry.plan;
  }
}
