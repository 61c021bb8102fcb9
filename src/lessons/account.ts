// What a check tells the pupil: a sentence for each thing that it expected, after what it did to find out.
import { HangError, InvariantError } from "../core/errors.js";
import { withAdvice } from "./advice.js";

/** Ends a check that has failed. The account already says why. */
export class Failed extends Error {}

/** "a, b and c". */
export const listed = (parts: string[]): string =>
  parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;

/** How long some time is, in words. */
export function spell(ms: number): string {
  const tenths = Math.round(ms / 100);
  if (tenths < 2) return "a moment";
  return { 5: "half a second", 10: "a second" }[tenths] ?? `${tenths / 10} seconds`;
}

/** The most things done that one sentence tells of. */
const MOST_DEEDS = 8;

export class Account {
  readonly sentences: string[] = [];
  /** What has been done since the last sentence, in the past tense. */
  deeds: string[] = [];
  /** Whether the game was stopped in an endless loop, which playing it again would only repeat. */
  hung = false;

  /** Ends a sentence with what was seen. */
  saw(seen: string): void {
    const deeds: string[] = [];
    let times = 1;
    for (const [i, deed] of this.deeds.entries()) {
      if (deed === this.deeds[i + 1]) times++;
      else {
        deeds.push(times === 1 ? deed : `${deed} ${times === 2 ? "twice" : `${times} times`}`);
        times = 1;
      }
    }
    if (deeds.length > MOST_DEEDS) deeds.splice(0, deeds.length - 2, "played for a while");
    const words = `${deeds.length > 0 ? `I ${listed(deeds)}, and ` : ""}${seen}`.replace(/\s+/g, " ").trim();
    this.sentences.push(words.replace(/^[a-z](?=[a-z]* )/, (c) => c.toUpperCase()).replace(/(?<![.!?]"?)$/, "."));
    this.deeds = [];
  }

  fail(seen: string): never {
    this.saw(seen);
    throw new Failed();
  }

  /** Runs the pupil's code. What it throws is the game's fault, and not the check's. */
  theirs<T>(task: () => T): T {
    try {
      return task();
    } catch (error) {
      if (error instanceof Failed) throw error;
      this.hung = error instanceof HangError;
      const what = this.hung ? "got stuck" : error instanceof InvariantError ? "broke its own rule" : "went wrong";
      return this.fail(`your game ${what}. ${withAdvice(error)}`);
    }
  }
}
