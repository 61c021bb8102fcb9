import { clamp } from "../core/maths.js";

/** How many ticks are averaged before anything is done, so that jitter is not taken for a lead. */
const SAMPLE = 30;
/** No more than one tick in this many is let pass, which is hard to see. */
const SKIP_EVERY = 4;
/** No peer gets further ahead than this, whatever another says. */
const MOST_OWED = 15;

/**
 * Keeps a peer's clock with the others'. One that is ahead must guess further than they do, and would get all the
 * rollbacks, so it lets a tick pass now and then until the leads are even.
 */
export class Pace {
  #sum = 0;
  #count = 0;
  #owed = 0;

  /**
   * Call on each tick, with how far this peer is past the slowest other's input, and how far that one says that it is.
   * Each includes the latency, which their difference does not. Returns whether to let this tick pass.
   */
  skips(lead: number, theirs: number): boolean {
    this.#count++;
    if (this.#owed > 0) {
      if (this.#count % SKIP_EVERY !== 0) return false;
      // What the others report is out of date until news of the last skip has been there and back.
      if (--this.#owed === 0) this.#count = -clamp(lead + theirs, 0, 4 * MOST_OWED);
      return true;
    }
    if (this.#count > 0) this.#sum += (lead - theirs) / 2;
    if (this.#count < SAMPLE) return false;
    this.#owed = clamp(Math.floor(this.#sum / SAMPLE), 0, MOST_OWED);
    this.#sum = this.#count = 0;
    return false;
  }
}
