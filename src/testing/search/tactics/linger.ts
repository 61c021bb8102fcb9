import type { Job } from "../../slices.js";
import { type Move, wait } from "../moves.js";
import { Tactic } from "./tactic.js";

const MOST_DELAYS = 150;

/**
 * Hangs about just short of an ending, and tries to finish after each delay. So the ending meets whatever else time
 * brings, such as the last of the poison.
 */
export class Linger extends Tactic {
  /** Passes the least time that it can, and ends where it began. Where a press is a move, that may take two. */
  *#dawdle(): Job {
    const { walker, senses, pilot, random } = this;
    if (!senses.here.isTurnBased) return yield* pilot.step(wait(1));
    const { place } = senses;
    const choices = this.cast.choices();
    const pick = (i: number): Move => choices.at(i % choices.length) as Move;
    const first = random.int(0, choices.length);
    if (choices.length > 0) yield* pilot.step(pick(first));
    const away = walker.at;
    for (let i = 1; i <= Math.min(8, choices.length) && senses.place !== place; i++) {
      if (i > 1) yield* pilot.glide(away);
      if (walker.playing) yield* pilot.step(pick(first + i));
    }
  }

  *attempt(): Job {
    const { walker, senses, pilot } = this;
    const ending = this.archive.variations.ending();
    if (!ending) return;
    yield* pilot.arrive(ending.from);
    const { level } = senses;
    for (let delays = 0; delays < MOST_DELAYS && walker.playing && senses.level === level; delays++) {
      yield* this.#dawdle();
      if (!walker.playing) return;
      const from = walker.at;
      yield* walker.keep(Infinity);
      yield* pilot.vary({ from, moves: ending.moves });
      yield* pilot.arrive(from);
    }
  }
}
