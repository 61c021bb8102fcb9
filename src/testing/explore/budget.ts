import { platform } from "#platform";
import { now } from "../traps.js";

/** Thrown to abandon a search that has used up its time or memory. */
export class OutOfBudget extends Error {
  /** "work" and "doors" are limits on one way of searching, and another way may do without them. */
  readonly of: "time" | "memory" | "work" | "doors";

  constructor(of: OutOfBudget["of"]) {
    super(`Out of ${of}`);
    this.of = of;
  }
}

/** Keeps a search within its time and memory, and lets it show progress. */
export class Budget {
  /** What is being worked out, for the progress line. */
  stage = "";
  /** Bytes held in typed arrays, which the JavaScript heap does not count. */
  bytes = 0;
  /** Steps taken. Unlike time, it is the same in every run. */
  work = 0;
  /** A cap on `work`, for a part of the search that is optional. */
  workLimit = Infinity;
  #nextCheck = 0;
  #heapAtStart = platform.heap().used;
  #endMs: number;
  #mostBytes: number;
  #progress: (text: string) => void;

  constructor(seconds: number, megabytes: number, progress: (text: string) => void) {
    this.#endMs = now() + seconds * 1000;
    this.#mostBytes = megabytes * 2 ** 20;
    this.#progress = progress;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.#nextCheck) return;
    this.#nextCheck = this.work + 50_000;
    if (this.work > this.workLimit) throw new OutOfBudget("work");
    if (now() > this.#endMs) throw new OutOfBudget("time");
    this.hold(0);
    this.#progress(`${this.stage}, ${Math.round(this.#used() / 2 ** 20)} MB`);
  }

  #used(): number {
    return this.bytes + platform.heap().used - this.#heapAtStart;
  }

  hold(bytes: number): void {
    const { used, limit } = platform.heap();
    if (this.#used() + bytes > this.#mostBytes || used > 0.8 * limit) throw new OutOfBudget("memory");
    this.bytes += bytes;
  }
}
