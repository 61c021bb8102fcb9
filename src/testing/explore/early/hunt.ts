import { ROOM, type Values } from "../../../adventure/rules/guards.js";
import { createRandom } from "../../../core/random.js";
import type { Option } from "../rules/outline.js";
import { type Turn, turnsFrom, turnsOf } from "../rules/turns.js";
import { errandsFrom, type Trail, turnsAlong } from "./errands.js";
import type { Prover } from "./prover.js";

/** A route after which it is proven that no win is left. */
export interface DeadEnd {
  turns: Turn[];
  /** Whether a win is known from just before the last turn. If not, an earlier turn may be the fatal one. */
  exact: boolean;
  /** False only if it is certain that the fatal turn is not marked `noReturn`, or that there never was a win. */
  meant: boolean;
}

/** A route that may end with no win left. The position after its first `safe` turns is known to have one, if any has. */
interface Suspect {
  turns: Turn[];
  safe: number;
  /** True if it is worth more than a quick look. */
  isLikely?: boolean;
}

type Suspects = Generator<Suspect | number, void>;

/** How much of the budget's work goes to each way of looking, so that a world with no dead end is not searched for ever. */
const WORK_FOR_EACH = 30_000_000;
/** Trying everything proves a position dead only where there is little left to try. */
const WORK_FOR_A_LOOK = 2_000_000;
const MOST_NEAR = 4000;
const [WANDERS, ERRANDS_IN_EACH] = [60, 25];
const MOST_WAITS = 20_000;
/** How many dead ends are looked into before the best so far will do. */
const MOST_TRIES = 12;

/** How much a dead end tells an author: one to mend is worth more than one that may be meant, and an exact one than a vague one. */
export const rankOf = ({ exact, meant }: DeadEnd): number => (meant ? 0 : 2) + Number(exact);
/** The rank of a dead end that no other can improve on. */
export const BEST_RANK = 3;

const goesOn = ({ end, meant }: Turn): boolean => !end && !meant;

/** Looks for a dead end, without the whole space. Finding none proves nothing. */
export class Hunt {
  #prover: Prover;
  #start: Values;
  /** The turns of a win but its last, or none. Every position along them can be won. */
  #safe: Turn[];

  constructor(prover: Prover, win: Turn[] = []) {
    this.#prover = prover;
    this.#start = prover.outline.book.start;
    this.#safe = win.slice(0, -1);
  }

  #after(turns: Turn[], count = turns.length): Values {
    return turns[count - 1]?.values ?? this.#start;
  }

  /** Tells `found` of each dead end that is better than those before it, and yields its work as it goes. */
  *run(found: (deadEnd: DeadEnd) => void): Generator<number, void> {
    const prover = this.#prover;
    let best = -1;
    let tries = 0;
    const ways = [
      this.#outward(this.#novelty()),
      this.#dawdling(),
      this.#offTheWin(),
      this.#wandering(),
      this.#outward(() => true),
    ];
    for (const suspects of ways) {
      let work = 0;
      for (const suspect of suspects) {
        const spent = typeof suspect === "number" ? suspect : prover.relaxed.work;
        yield spent;
        if ((work += spent) > WORK_FOR_EACH) break;
        if (typeof suspect === "number" || (best > 0 && suspect.turns.at(-1)?.meant)) continue;
        const values = this.#after(suspect.turns);
        if (suspect.isLikely ? (yield* prover.judge(values, WORK_FOR_A_LOOK)) !== "none" : !prover.isDead(values))
          continue;
        const deadEnd = yield* this.#pin(suspect);
        if (rankOf(deadEnd) > best) found(deadEnd);
        best = Math.max(best, rankOf(deadEnd));
        if (best === BEST_RANK || ++tries >= MOST_TRIES) return;
        if (tries % (MOST_TRIES / 4) === 0) break;
      }
    }
  }

  /** Cuts a route that ends with no win left back to the earliest position of which that can be proven. */
  *#pin({ turns, safe }: Suspect): Generator<number, DeadEnd> {
    let [low, dead] = [safe, turns.length];
    let exact = this.#safe.length > 0;
    while (dead - low > 1) {
      // The last turn is the likeliest to be the fatal one, so the search by halves begins there.
      const middle = dead === turns.length && low === safe ? dead - 1 : (low + dead) >> 1;
      const plan = yield* this.#prover.judge(this.#after(turns, middle));
      if (plan === "none") dead = middle;
      else [low, exact] = [middle, plan !== "unknown"];
    }
    const doubtful = turns.slice(exact ? dead - 1 : safe, dead);
    return { turns: turns.slice(0, dead), exact, meant: doubtful.some(({ meant }) => meant) };
  }

  /** Makes a test for a position's having something in a new place, or a thing in hand or a flag new to its room. */
  #novelty(): (values: Values) => boolean {
    const { book, changing, ticking } = this.#prover.outline;
    const { variables, player, rooms } = book.model;
    const watched = changing.filter((variable) => !ticking.has(variable) || variables[variable].group === "flags");
    const seen = watched.map(() => new Set<number>());
    return (values) =>
      watched.filter((variable, i) => {
        const goesAlong = variables[variable].group !== "items" || values[variable] === player;
        const fact = values[variable] * rooms.length + (goesAlong ? values[ROOM] : 0);
        return !seen[i].has(fact) && seen[i].add(fact);
      }).length > 0;
  }

  /** Out from the start a turn at a time, as that makes the plainest report, through the positions that are `wanted`. */
  *#outward(wanted: (values: Values) => boolean): Suspects {
    const { outline } = this.#prover;
    const routes = new Map<string, Turn[]>([[outline.keyOf(this.#start), []]]);
    for (const route of routes.values()) {
      yield 20 * outline.options[this.#after(route)[ROOM]].length;
      for (const turn of turnsFrom(outline, this.#after(route))) {
        const key = outline.keyOf(turn.values);
        if (!goesOn(turn) || routes.has(key) || !wanted(turn.values)) continue;
        if (routes.size >= MOST_NEAR) return;
        routes.set(key, [...route, turn]);
        yield { turns: [...route, turn], safe: 0 };
      }
    }
  }

  /** Waiting at places along the win. Near its end, a small search can tell just when it became too late. */
  *#dawdling(): Suspects {
    const { outline } = this.#prover;
    for (let back = 1; back <= 2 * this.#safe.length + 1; back = Math.ceil(back * 1.5)) {
      const safe = Math.max(0, this.#safe.length - back);
      const turns = this.#safe.slice(0, safe);
      const seen = new Set([outline.keyOf(this.#after(turns))]);
      while (seen.size < MOST_WAITS) {
        const values = this.#after(turns);
        const wait = outline.waits[values[ROOM]];
        const turn = (wait ? turnsOf(outline, wait, values) : []).find(
          (each) => goesOn(each) && !seen.has(outline.keyOf(each.values)),
        );
        if (!turn) break;
        seen.add(outline.keyOf(turn.values));
        turns.push(turn);
      }
      yield 100 * seen.size;
      if (turns.length > safe) yield { turns, safe, isLikely: true };
      if (safe === 0) return;
    }
  }

  /** One errand other than the right one, from along the win. This alone tries moves that are marked as meant. */
  *#offTheWin(): Suspects {
    const { outline } = this.#prover;
    const tried = new Map<Option, number>();
    for (let safe = 0; safe <= this.#safe.length; safe++) {
      const values = this.#after(this.#safe, safe);
      const { errands, work } = errandsFrom(outline, values, undefined, { lingersFor: () => false, passes: goesOn });
      yield work;
      for (const { turn, trail } of errands) {
        const times = tried.get(trail.option) ?? 0;
        tried.set(trail.option, times + 1);
        // One that stays on offer is tried less and less often.
        if (turn.end || (times & (times - 1)) !== 0) continue;
        yield { turns: [...this.#safe.slice(0, safe), ...turnsAlong(outline, values, trail)], safe };
      }
    }
  }

  /** Errands at random, and new ones first. There is no way out of a dead end, so only the last position needs a look. */
  *#wandering(): Suspects {
    const { outline } = this.#prover;
    const random = createRandom(1);
    const tried = new Set<Option>();
    for (let wander = 0; wander < WANDERS; wander++) {
      const safe = random.int(0, this.#safe.length);
      const from = this.#after(this.#safe, safe);
      let [values, trail]: [Values, Trail | undefined] = [from, undefined];
      for (let count = 0; count < ERRANDS_IN_EACH; count++) {
        const { errands, work } = errandsFrom(outline, values, trail, { lingersFor: () => false, passes: goesOn });
        const open = errands.filter(({ turn }) => goesOn(turn));
        const fresh = open.filter((errand) => !tried.has(errand.trail.option));
        yield work;
        if (open.length === 0) break;
        const errand = random.pick(fresh.length > 0 && random.chance(0.7) ? fresh : open);
        tried.add(errand.trail.option);
        [values, trail] = [errand.turn.values, errand.trail];
      }
      if (trail)
        yield {
          turns: [...this.#safe.slice(0, safe), ...turnsAlong(outline, from, trail)],
          safe,
          isLikely: wander % 10 === 9,
        };
    }
  }
}
