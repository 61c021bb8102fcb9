// Small changes to a path that came near to something, since coincidences hide a tick to either side.
import type { Random } from "../../core/random.js";
import { anyScale, bestOf } from "./choosing.js";
import { type Move, NO_ACTIONS, ticksOf, wait } from "./moves.js";
import type { Moment } from "./walker.js";

/** A moment to go back to, and the moves to play from there. */
export interface Variation {
  from: Moment;
  moves: Move[];
}

/** A moment at which something rare happened, such as an ending. */
interface Edge {
  moment: Moment;
  tries: number;
}

const MOST_OF_A_KIND = 24;
const MOST_MOVES = 48;
/** How far to either side of an event its timing is swept. */
const SWEEP = 12;

/** The last few moves that led to a moment. */
function lastMoves(moment: Moment, count: number): Variation {
  const moves: Move[] = [];
  let from = moment;
  for (; from.before && moves.length < count; from = from.before) moves.unshift(from.move);
  return { from, moves };
}

/** A move with its last beat longer or shorter. */
function stretched(move: Move, by: number): Move {
  return move.map((beat, i) => (i === move.length - 1 ? { ...beat, ticks: Math.max(1, beat.ticks + by) } : beat));
}

export class Variations {
  #random: Random;
  #edges = new Map<unknown, Edge[]>();
  #kinds: { edges: Edge[]; tries: number }[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  /** Notes that something of a kind has happened. Of a kind that is common, only some are kept. */
  note(kind: unknown, moment: Moment): void {
    let edges = this.#edges.get(kind);
    if (!edges) {
      this.#edges.set(kind, (edges = []));
      this.#kinds.push({ edges, tries: 0 });
    }
    if (edges.length < MOST_OF_A_KIND) edges.push({ moment, tries: 0 });
    else if (this.#random.chance(0.02)) edges[this.#random.int(1, MOST_OF_A_KIND - 1)] = { moment, tries: 0 };
  }

  /** The way to something rare, a little earlier or later, or so much later that it meets something else that is. */
  retimed(): Variation | undefined {
    const random = this.#random;
    if (this.#kinds.length === 0) return undefined;
    const kind = bestOf(
      2,
      () => random.pick(this.#kinds),
      ({ tries }) => tries,
    );
    const edge = bestOf(
      2,
      () => random.pick(kind.edges),
      ({ tries }) => tries,
    );
    kind.tries++;
    const { from, moves } = lastMoves(edge.moment, 1 + anyScale(random, 16));
    if (moves.length === 0) return undefined;
    const other = random.pick(random.pick(this.#kinds).edges).moment.tick - edge.moment.tick;
    const sweep = edge.tries++ % (2 * SWEEP);
    const delay =
      other > SWEEP && random.chance(0.3)
        ? other + random.int(-3, 3)
        : random.chance(0.5)
          ? sweep + 1
          : random.int(1, 240);
    const first =
      delay <= 2 * SWEEP && random.chance(0.3) ? [stretched(moves[0], delay - SWEEP)] : [wait(delay), moves[0]];
    // What was held goes on a little, in case the wait cost some speed.
    const last = moves[moves.length - 1].at(-1);
    return { from, moves: [...first, ...moves.slice(1), [{ hold: last?.hold ?? NO_ACTIONS, ticks: SWEEP }]] };
  }

  /** The last move or two of some win, if there has been one. */
  ending(): Variation | undefined {
    const wins = this.#edges.get("won");
    return wins && lastMoves(this.#random.pick(wins).moment, this.#random.pick([1, 1, 2]));
  }

  /** The way to a moment with a few of its moves changed. `other` gives some move that could be made. */
  mutated(moment: Moment, other: () => Move): Variation {
    const random = this.#random;
    const { from, moves } = lastMoves(moment, 1 + anyScale(random, MOST_MOVES));
    for (let edits = random.pick([1, 1, 2, 3]), at = 0; edits > 0 && moves.length > 0; edits--) {
      const move = moves[at];
      const by = random.int(1, 1 + (ticksOf(move) >> 1)) * random.pick([-1, 1]);
      const edit = random.pick([
        () => [],
        () => [other()],
        () => [other(), move],
        () => [move, move],
        () => [stretched(move, by)],
      ]);
      moves.splice(at, 1, ...edit());
      at = random.int(0, Math.max(0, moves.length - 1));
    }
    return { from, moves };
  }
}
