import type { Job } from "../../slices.js";
import { masher } from "../players/keys.js";
import type { Moment } from "../walker.js";
import { Scorer } from "./scorer.js";

/** A moment of a run, and all that the count had gained by then. What it loses, as to a new wave, is not taken off. */
interface Mark {
  moment: Moment;
  gain: number;
}

/** A playout stops once it has gone this long with no gain, or this long in all. */
const DRY_TICKS = 600;
const MOST_TICKS = 3600;
/** How many playouts a count gets. One that has no end, such as an endless mode's score, would otherwise get them all. */
const TRIES = 30;
/** For how much of the time an action may be held. */
const SHARES = [0, 0, 0.3, 0.5, 0.5, 1];

/**
 * For a game in which a quick gain may be paid for later. It plays a run out to its end, and then again from moments
 * along it, and keeps whichever run had gained most in the end, and most of the habits of its player.
 */
export class Playouts extends Scorer {
  #best: Mark[] = [];
  /** For how much of the time that run's last player held each action. */
  #shares: number[] = [];
  #tries = 0;

  *attempt(): Job {
    const { walker, pilot, random } = this;
    if (this.#tries++ % TRIES === 0) {
      const start = this.setOut();
      this.#best = [{ moment: random.chance(0.7) ? walker.root : start, gain: 0 }];
    }
    const best = this.#best;
    const { actions } = walker.engine.definition.owner;
    const shares = actions.map((_, i) => (random.chance(0.7) ? this.#shares[i] : undefined) ?? random.pick(SHARES));
    const marks = best.slice(0, random.chance(0.3) ? 1 : random.int(1, best.length));
    const from = marks[marks.length - 1];
    let [{ gain }, gainedAt] = [from, from.moment.tick];
    yield* pilot.arrive(from.moment);
    for (const move of walker.playing ? masher(actions, shares, random) : []) {
      const before = this.score;
      yield* pilot.step(move);
      const moment = walker.at;
      if (!walker.playing) break;
      if (this.score > before) [gain, gainedAt] = [gain + this.score - before, moment.tick];
      marks.push({ moment, gain });
      if (moment.tick > Math.min(gainedAt + DRY_TICKS, from.moment.tick + MOST_TICKS)) break;
    }
    const most = best[best.length - 1].gain;
    if (gain >= most) this.#best = marks;
    if (gain > most) this.#shares = shares;
  }
}
