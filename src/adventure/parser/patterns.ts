import { wordsOf } from "../world/names.js";

export const SLOT = "_";

export const SAME_WORD = new Map(
  Object.entries({ into: "in", inside: "in", onto: "on", upon: "on", using: "with", beneath: "under" }),
);

/** One way to say a form: words, with an underscore for each noun. */
export interface Pattern {
  words: string[];
  form: string;
  loose: boolean;
  /** True if its two nouns come in the other order than the form's. */
  swapped?: boolean;
}

/** A pattern that fits some words, and where each of the form's nouns starts and ends among them. */
export interface Fit {
  pattern: Pattern;
  spans: [from: number, to: number][];
}

export const nounCount = (form: string): number => form.split(SLOT).length - 1;

/** The patterns of a phrasing such as "give/hand _2 _1". */
export function patternsOf(phrasing: string, form: string, loose: boolean): Pattern[] {
  const parts = phrasing.split(/(_[12]?)/).flatMap((part) => (part[0] === SLOT ? part : wordsOf(part)));
  const swapped = parts.find((part) => part[0] === SLOT) === "_2";
  let lists: string[][] = [[]];
  for (const part of parts) {
    const words = part[0] === SLOT ? [SLOT] : part.split("/").filter(Boolean);
    lists = lists.flatMap((list) => words.map((word) => [...list, word])).slice(0, 1000);
  }
  return lists.filter((words) => words.length > 0).map((words) => ({ words, form, loose, swapped }));
}

/** Every way in which some words fit some patterns, whether or not the nouns mean anything. */
export function fitsOf(words: readonly string[], patterns: readonly Pattern[]): Fit[] {
  const fits: Fit[] = [];
  for (const pattern of patterns) {
    const match = (part: number, at: number, spans: Fit["spans"]): void => {
      const expected = pattern.words[part];
      if (expected === undefined) {
        if (at === words.length) fits.push({ pattern, spans: pattern.swapped ? spans.toReversed() : spans });
      } else if (expected === SLOT) {
        for (let end = at + 1; end <= words.length && fits.length < 200; end++)
          match(part + 1, end, [...spans, [at, end]]);
      } else if (expected === words[at] || expected === SAME_WORD.get(words[at])) match(part + 1, at + 1, spans);
    };
    match(0, 0, []);
  }
  return fits;
}

/** Patterns, filed under their first words. */
export class Patterns {
  #byVerb = new Map<string, Pattern[]>();

  constructor(patterns: Iterable<Pattern> = []) {
    for (const pattern of patterns) this.add(pattern);
  }

  add(pattern: Pattern): void {
    const { words, form, loose } = pattern;
    const patterns = this.#byVerb.get(words[0]) ?? [];
    if (!patterns.some((each) => each.form === form && each.words.join() === words.join() && (loose || !each.loose)))
      patterns.push(pattern);
    this.#byVerb.set(words[0], patterns);
  }

  get all(): Pattern[] {
    return [...this.#byVerb.values()].flat();
  }

  get verbs(): string[] {
    return [...this.#byVerb.keys()].filter((verb) => verb !== SLOT);
  }

  startingWith(verb: string): Pattern[] {
    return this.#byVerb.get(verb) ?? [];
  }

  fits(words: readonly string[]): Fit[] {
    return fitsOf(words, [...this.startingWith(words[0]), ...this.startingWith(SLOT)]);
  }
}
