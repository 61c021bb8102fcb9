// What metered code calls as it runs.

/** Gives out the numbers that a meter counts under, for all the files of a game. */
export interface Numbering {
  branches: number;
  comparisons: number;
}

/** The name by which instrumented code knows its meter. Whoever runs the code must supply it. */
export const METER = "__meter";

/** How far two words are from being the same: the letters that are left after what they begin with. */
function distanceOf(one: string, other: string): number {
  let same = 0;
  while (same < one.length && one.charCodeAt(same) === other.charCodeAt(same)) same++;
  return Math.max(one.length, other.length) - same;
}

/** What a game's code has done since this was last cleared. It is no part of any state. */
export class Meter {
  /** How often each branch was taken. */
  readonly hits: Int32Array;
  /** For each comparison, the least by which it came out false, and then the least by which it came out true. */
  readonly margins: Float64Array;

  constructor({ branches, comparisons }: Numbering) {
    this.hits = new Int32Array(branches);
    this.margins = new Float64Array(2 * comparisons).fill(Infinity);
  }

  #note(site: number, result: boolean, a: unknown, b: unknown): boolean {
    const at = 2 * site + (result ? 1 : 0);
    const margin =
      typeof a === "number" && typeof b === "number"
        ? Math.abs(a - b)
        : typeof a === "string" && typeof b === "string"
          ? distanceOf(a, b)
          : 1;
    if (margin < this.margins[at]) this.margins[at] = margin;
    return result;
  }

  lt(site: number, a: number, b: number): boolean {
    return this.#note(site, a < b, a, b);
  }

  le(site: number, a: number, b: number): boolean {
    return this.#note(site, a <= b, a, b);
  }

  gt(site: number, a: number, b: number): boolean {
    return this.#note(site, a > b, a, b);
  }

  ge(site: number, a: number, b: number): boolean {
    return this.#note(site, a >= b, a, b);
  }

  eq(site: number, a: unknown, b: unknown): boolean {
    return this.#note(site, a === b, a, b);
  }

  ne(site: number, a: unknown, b: unknown): boolean {
    return this.#note(site, a !== b, a, b);
  }
}
