import type { Job } from "../../slices.js";
import { anyScale } from "../choosing.js";
import type { Move } from "../moves.js";
import { type Moment, movesTo } from "../walker.js";
import { Tactic } from "./tactic.js";

/** A descent gives up after so many moves in a row that got no nearer, and in any case after so many moves. */
const MOST_MISSES = 10;
const MOST_MOVES = 200;

/** Works on the comparisons in a game's code that have only ever had one answer. */
export class Descent extends Tactic {
  /** Gives moves that could be made where the run is. */
  #someMoves(): () => Move {
    const choices = this.senses.here.isTurnBased ? this.cast.choices() : [];
    const player = this.cast.invent(this).start();
    return () => (choices.length > 0 ? choices.at(this.random.int(0, choices.length - 1)) : player.next().value) ?? [];
  }

  /** Keeps each move that brings a comparison nearer, and makes it again. It takes back the others. */
  *#descend(comparison: number, from: Moment): Job {
    const { walker, pilot } = this;
    let best = { moment: from, margin: Infinity };
    let again: Move | undefined;
    for (let moves = 0, misses = 0; moves < MOST_MOVES && misses < MOST_MISSES; moves++) {
      if (!again) yield* pilot.arrive(best.moment);
      if (!walker.playing) return;
      const move = again ?? this.#someMoves()();
      if (move.length > 0) yield* pilot.step(move);
      const margin = walker.playing && move.length > 0 ? this.archive.firsts.marginOf(comparison) : Infinity;
      const isNearer = margin < best.margin;
      if (isNearer) best = { moment: walker.at, margin };
      again = isNearer && this.random.chance(0.85) ? move : undefined;
      misses = isNearer ? 0 : misses + 1;
    }
  }

  /** Goes on from where one came nearest to its other answer, or from some way before that, or changes the moves that led there. */
  *attempt(): Job {
    const { walker, pilot, random } = this;
    const { firsts, variations } = this.archive;
    const { comparison = 0, cell } = firsts.chooseNearest() ?? {};
    if (!cell || random.chance(0.3)) return yield* pilot.playFrom(cell, firsts);
    if (random.chance(0.5)) {
      // The nearest is often just past the mark, with no way back.
      const { length } = movesTo(cell.moment);
      let from = cell.moment;
      for (let back = random.chance(0.2) ? length : anyScale(random, length + 1); back > 0; back--)
        from = from.before ?? from;
      return yield* this.#descend(comparison, from);
    }
    yield* pilot.arrive(cell.moment.before ?? cell.moment);
    if (walker.playing) yield* pilot.vary(variations.mutated(cell.moment, this.#someMoves()));
  }
}
