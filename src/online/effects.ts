import type { Output } from "../core/game.js";

/** A correction often moves a hit by a tick or two. Within this many it is taken to be the same one. */
const NEAR = 6;
/** 0, 1, -1, 2, -2 and so on. */
const SHIFTS = Array.from({ length: 2 * NEAR + 1 }, (_, i) => (i % 2 ? (i + 1) / 2 : -i / 2));

export type TimedOutput = [tick: number, output: Output];

const sortOf = (output: Output): unknown => ("sound" in output ? output.sound : `${output.type} ${output.text}`);

/** Lets each sound, spark and word through once, however often its tick is played. */
export class Effects {
  /** What has been let through, on ticks that may yet be played again. */
  #standing: TimedOutput[] = [];
  /** What was let through on ticks that have since been undone, by tick and by sort, until it happens again. */
  #undone = new Map<number, Map<unknown, Output[]>>();

  /** Says that the ticks after this one are to be played again. */
  undoAfter(tick: number): void {
    for (const [at, output] of this.#standing.filter(([each]) => each > tick)) {
      const sorts = this.#undone.get(at) ?? new Map<unknown, Output[]>();
      if (!sorts.has(sortOf(output))) sorts.set(sortOf(output), []);
      sorts.get(sortOf(output))?.push(output);
      this.#undone.set(at, sorts);
    }
    this.#standing = this.#standing.filter(([at]) => at <= tick);
  }

  /** Of what some ticks gave out, returns that which is new. */
  sift(given: TimedOutput[]): Output[] {
    let unknown = given;
    for (const shift of this.#undone.size > 0 ? SHIFTS : []) {
      unknown = unknown.filter(([tick, output]) => {
        const earlier = this.#undone
          .get(tick + shift)
          ?.get(sortOf(output))
          ?.shift();
        // Sparks that are still falling move to where it turns out that they began.
        if (earlier) this.#standing.push([tick, Object.assign(earlier, output)]);
        return !earlier;
      });
    }
    for (const each of unknown) this.#standing.push(each);
    return unknown.map(([, output]) => output);
  }

  /** Says that this tick will not be played again. */
  settle(tick: number): void {
    if (this.#standing.length > 0) this.#standing = this.#standing.filter(([at]) => at > tick);
    for (const at of this.#undone.keys()) if (at < tick - NEAR) this.#undone.delete(at);
  }
}
