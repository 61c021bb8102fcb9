/** A longer gap than this is a hidden tab or a sleeping machine, and the game does not catch up on it. */
const LONGEST_FRAME_MS = 250;

/** Turns a display's uneven frames into whole ticks. */
export class Clock {
  /** How far the display is between the last tick and the next, from 0 to 1. */
  alpha = 0;
  #tickMs: number;
  #lastMs: number | undefined;

  constructor(tickRate: number) {
    this.#tickMs = 1000 / tickRate;
  }

  /** How many ticks are due by `nowMs`. */
  advance(nowMs: number, speed = 1): number {
    const gap = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    const due = this.alpha + (speed * (gap > LONGEST_FRAME_MS ? 1000 / 60 : Math.max(0, gap))) / this.#tickMs;
    const ticks = Math.floor(due + 1e-6);
    this.alpha = Math.max(0, due - ticks);
    return ticks;
  }
}
