import type { Noun } from "../rules/rule.js";
import { fold, wordsOf } from "../world/names.js";

/** What "it", "them", "him" and "her" stand for, as the ids of things. */
export interface Pronouns {
  it: string[];
  them: string[];
  person: string[];
}

export const EVERYTHING = ["all", "everything", "both"];
export const EXCEPT = ["except", "but"];
export const PRONOUNS = new Map<string, keyof Pronouns>([
  ["it", "it"],
  ["them", "them"],
  ["him", "person"],
  ["her", "person"],
]);
const ARTICLES = new Set(["the", "a", "an", "my", "some", "that", "this"]);

export const withoutArticles = (words: readonly string[]): string[] => words.filter((word) => !ARTICLES.has(word));

/** Players often cannot type accents, so a name answers to its plain letters too. */
const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();

/** Finds things by any of their names, or by some of the words of them. */
export class Lexicon<T = Noun> {
  #byName = new Map<string, T[]>();
  #byWord = new Map<string, T[]>();
  #words = new Map<T, Set<string>>();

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
    return this.#byWord.has(word) || ARTICLES.has(word);
  }

  wordsFor(entry: T): string[] {
    return [...(this.#words.get(entry) ?? [])];
  }

  /** The entries of which these words are a whole name. */
  exactly(words: readonly string[]): T[] {
    return this.#byName.get(words.join(" ")) ?? this.#byName.get(withoutArticles(words).join(" ")) ?? [];
  }

  /** The entries that have all of these words. Only whole words count, so "k" is not a key. */
  matching(words: readonly string[]): T[] {
    const rest = withoutArticles(words);
    const partly = (this.#byWord.get(rest[0]) ?? []).filter((entry) =>
      rest.every((word) => this.#words.get(entry)?.has(word)),
    );
    return [...new Set([...this.exactly(words), ...partly])];
  }
}
