import { platform } from "#platform";
import { now } from "../traps.js";

/** Thrown to abandon a search that has used up its time or memory. */
export class OutOfBudget extends Error {
  /** "work", "doors" and "guesses" are limits on one way of searching, and another way may do without them. */
  readonly of: "time" | "memory" | "work" | "doors" | "guesses";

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
  /** Another search, which hears how much work has been done since it last had a turn. */
  alongside: ((work: number) => void) | undefined;
  readonly mostBytes: number;
  /** False for work that keeps to a size of its own, which only the size of the heap then stops. */
  isCapped = true;
  #lastCheck = -Infinity;
  #heapAtStart = platform.heap().used;
  #endMs: number;
  #progress: (text: string) => void;

  constructor(seconds: number, megabytes: number, progress: (text: string) => void) {
    this.#endMs = now() + seconds * 1000;
    this.mostBytes = megabytes * 2 ** 20;
    this.#progress = progress;
  }

  spend(work: number): void {
    this.work += work;
    if (this.work < this.#lastCheck + 50_000) return;
    const done = this.work - Math.max(0, this.#lastCheck);
    this.#lastCheck = this.work;
    if (this.work > this.workLimit) this.giveUp("work");
    this.alongside?.(done);
    if (now() > this.#endMs) this.giveUp("time");
    this.hold(0);
    this.#progress(`${this.stage}, ${Math.round(this.#used() / 2 ** 20)} MB`);
  }

  /** Runs a search that yields its work to its end. */
  finish<T>(search: Generator<number, T>): T {
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value;
      this.spend(step.value);
    }
  }

  giveUp(of: OutOfBudget["of"]): never {
    throw new OutOfBudget(of);
  }

  /** A budget for a side task, with limits of its own and the same end. */
  share(work: number, bytes: number): Budget {
    const part = new Budget(0, bytes / 2 ** 20, () => this.#progress(this.stage));
    part.#endMs = this.#endMs;
    part.workLimit = work;
    return part;
  }

  /** Brings the end forward to this long from now. */
  shorten(seconds: number): void {
    this.#endMs = Math.min(this.#endMs, now() + seconds * 1000);
  }

  #used(): number {
    return this.bytes + Math.max(0, platform.heap().used - this.#heapAtStart);
  }

  hold(bytes: number): void {
    const { used, limit } = platform.heap();
    if ((this.isCapped && this.#used() + bytes > this.mostBytes) || used > 0.8 * limit) throw new OutOfBudget("memory");
    this.bytes += bytes;
  }
}
