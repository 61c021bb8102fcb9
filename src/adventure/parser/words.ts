import { DIRECTIONS, directionOf } from "../world/directions.js";
import { fold, listOf, plain } from "../world/names.js";
import { FORMS } from "./verb-table.js";

/** The words that hold a sentence together. */
export const SMALL_WORDS = {
  the: ["the", "a", "an", "my", "some", "that", "this"],
  all: ["all", "everything", "both"],
  except: ["except", "but"],
  and: ["and"],
  andThen: ["then"],
  it: ["it"],
  them: ["them"],
  him: ["him", "her"],
  me: ["me", "myself", "self"],
  of: ["of"],
  one: ["one"],
  ordinals: ["first", "second", "third", "fourth"],
  oops: ["oops", "o"],
  going: ["go", "walk", "run", "head"],
  goTo: ["go back to", "walk back to", "return back to", "go to", "walk to", "return to", "goto"],
  prepositions: `in into inside on onto upon with using under beneath
    to from behind at off up down over through about for out`.split(/\s+/),
};

export type SmallWord = keyof typeof SMALL_WORDS;

/** The verbs, directions and small words, by the names under which a world's `words` replaces them. */
export const WORD_KEYS = [...FORMS.keys(), ...DIRECTIONS, ...Object.keys(SMALL_WORDS)];

type Lists = Partial<Record<string, string | readonly string[]>>;

/** The directions and small words of one world: the English ones, or those that it has put in their place. */
export class Words {
  /** Pronouns that are joined to the end of a verb, which a world writes as "-la". */
  readonly endings: string[];
  #small = new Map<string, string[]>();
  #directions = new Map<string, string>();
  #shown = new Map<string, string>();

  /** `replaced` take the place of the English words, and `added` stand beside them. */
  constructor(replaced: Lists = {}, added: Lists = {}) {
    const given = (lists: Lists, key: string): string[] => listOf(lists[key]).map(fold).filter(Boolean);
    const typed = (words: string[]): string[] => [...new Set([...words, ...words.map(plain)])];
    for (const [key, english] of Object.entries(SMALL_WORDS))
      this.#small.set(
        key,
        typed([...(replaced[key] === undefined ? english : given(replaced, key)), ...given(added, key)]),
      );
    const pronouns = ["it", "them", "him"].flatMap((key) => [...listOf(replaced[key]), ...listOf(added[key])]);
    this.endings = pronouns
      .filter((word) => word?.[0] === "-")
      .map(fold)
      .filter(Boolean);
    for (const direction of DIRECTIONS) {
      const own = given(replaced, direction);
      if (own.length > 0) this.#shown.set(direction, own[0]);
      for (const word of typed([...own, ...given(added, direction)])) this.#directions.set(word, direction);
    }
  }

  list(key: SmallWord): string[] {
    return this.#small.get(key) as string[];
  }

  is(key: SmallWord, word: string | undefined): boolean {
    return word !== undefined && this.list(key).includes(word);
  }

  /** Some words without their articles, including those that are joined on, as in "l'épée". */
  bare(words: readonly string[]): string[] {
    const articles = this.list("the");
    return words
      .filter((word) => !articles.includes(word))
      .map((word) => word.slice(articles.find((each) => each.endsWith("'") && word.startsWith(each))?.length));
  }

  /** The English name of a direction, by which the engine knows it. Any other words come back as they are. */
  directionOf(words: string): string {
    const english = directionOf(words);
    return this.#directions.get(words) ?? (this.#shown.has(english) ? words : english);
  }

  /** What a player sees an exit called. */
  shown(direction: string): string {
    return this.#shown.get(direction) ?? direction;
  }
}
