import type { Noun } from "../rules/rule.js";
import { fold, plain, wordsOf } from "../world/names.js";
import type { Words } from "./words.js";

/** What "it", "them", "him" and "her" stand for, as the ids of things. */
export interface Pronouns {
  it: string[];
  them: string[];
  person: string[];
}

export function pronounOf(words: Words, word: string): keyof Pronouns | undefined {
  return words.is("it", word) ? "it" : words.is("them", word) ? "them" : words.is("him", word) ? "person" : undefined;
}

/** Finds things by any of their names, or by some of the words of them. */
export class Lexicon<T = Noun> {
  #language: Words;
  #byName = new Map<string, T[]>();
  #byWord = new Map<string, T[]>();
  #words = new Map<T, Set<string>>();

  constructor(language: Words) {
    this.#language = language;
  }

  add(entry: T, names: readonly string[]): void {
    const words = this.#words.get(entry) ?? new Set();
    this.#words.set(entry, words);
    const file = (index: Map<string, T[]>, key: string): void => {
      const entries = index.get(key) ?? [];
      if (entries.at(-1) !== entry) entries.push(entry);
      index.set(key, entries);
    };
    for (const name of names.flatMap((each) => [each, plain(each)])) {
      file(this.#byName, fold(name));
      for (const word of wordsOf(name)) {
        if (!words.has(word)) file(this.#byWord, word);
        words.add(word);
      }
    }
  }

  knows(word: string): boolean {
    return this.#byWord.has(word) || this.#language.bare([word]).every((each) => this.#byWord.has(each));
  }

  /** The entries of which these words are a whole name. */
  exactly(words: readonly string[]): T[] {
    return this.#byName.get(words.join(" ")) ?? this.#byName.get(this.#language.bare(words).join(" ")) ?? [];
  }

  /** The entries that have all of these words. Only whole words count, so "k" is not a key. */
  matching(words: readonly string[]): T[] {
    const rest = this.#language.bare(words);
    const partly = (this.#byWord.get(rest[0]) ?? []).filter((entry) =>
      rest.every((word) => this.#words.get(entry)?.has(word)),
    );
    return [...new Set([...this.exactly(words), ...partly])];
  }
}
