import type { Rulebook } from "../rules/compile.js";
import { describeRoom, namesOf, textNow } from "../rules/describe.js";
import { holds, NEVER, type Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import { type Command, type Noun, thingOf } from "../rules/rule.js";
import { inEveryWording } from "../rules/wording.js";
import type { Thing } from "../world/model.js";
import { plain, wordsOf } from "../world/names.js";
import { type Pronouns, pronounOf } from "./lexicon.js";

/** Words as they are compared with prose, in which "pebble" should find "Pebbles," and "keeper" "keeper's". */
const stemsOf = (words: readonly string[]): string[] =>
  words.map(
    (word) =>
      plain(word)
        .replace(/^\P{L}*(?:\p{L}')?|\P{L}+$/gu, "")
        .replace(/(?<=..)(?:'s|e?s|e)$/, "") || word,
  );

const hasRun = (words: string[], run: string[]): boolean => ` ${words.join(" ")} `.includes(` ${run.join(" ")} `);

/** What the player can see and name in one position of a world. It changes nothing. */
export class Sight {
  readonly book: Rulebook;
  readonly values: Values;
  #pronouns: Pronouns;
  #visible: Thing[] | undefined;
  #prose: string[] | undefined;

  constructor(book: Rulebook, values: Values, pronouns: Pronouns) {
    this.book = book;
    this.values = values;
    this.#pronouns = pronouns;
  }

  sees(noun: Noun): boolean {
    return typeof noun !== "string" && holds(this.book.scope.reachable(noun), this.values);
  }

  visible(): Thing[] {
    this.#visible ??= this.book.model.things.filter((thing) => this.sees(thing));
    return this.#visible;
  }

  carries(thing: Thing): boolean {
    return this.values[thing.variable] === this.book.model.player;
  }

  /** Whether a verb is likely to be meant for a thing: you take what you lack, and drop what you hold. */
  suits(form: string, thing: Thing): boolean {
    if (form === "take _") return thing.portable && !holds(this.book.scope.held(thing), this.values);
    if (/^(talk|hug|fight) /.test(form)) return thing.character !== undefined;
    return /^(drop|put) /.test(form) ? this.carries(thing) : true;
  }

  /** Whether one of the author's rules for the command fits now. */
  authorAnswers(command: Command): boolean {
    return this.book.namedRules(command).some(({ guard }) => holds(guard, this.values));
  }

  #stemsIn(text: string): string[] {
    return stemsOf(wordsOf(inEveryWording(this.book.model, text, this.values)));
  }

  /** Whether the description of the room, or of something in sight, has these words in a row. */
  reads(words: readonly string[]): boolean {
    const { book, values } = this;
    this.#prose ??= this.#stemsIn(
      [describeRoom(book, values), ...this.visible().map(({ description }) => textNow(description, values))].join(
        " , ",
      ),
    );
    return words.length > 0 && hasRun(this.#prose, stemsOf(words));
  }

  nounsFor(phrase: readonly string[]): Noun[] {
    const { grammar, model, edition } = this.book;
    const { lexicon } = grammar;
    // In Spanish a pronoun may have a word before it: "a ella".
    const isLone =
      phrase.length === 1 || (edition.guessesNouns && phrase.length === 2 && model.words.is("the", phrase[0]));
    const pronoun = isLone && lexicon.exactly(phrase).length === 0 && pronounOf(model.words, phrase[phrase.length - 1]);
    const nouns = pronoun
      ? model.things.filter(({ id }) => this.#pronouns[pronoun].includes(id))
      : lexicon.matching(phrase);
    if (!edition.guessesNouns) return nouns;
    if (pronoun === "person" && !nouns.some((noun) => this.sees(noun))) {
      const people = this.visible().filter(({ character }) => character);
      return people.length > 0 ? people : nouns;
    }
    return nouns.length > 0 || pronoun ? nouns : this.#described(phrase);
  }

  /** What a phrase ends by naming, if a description puts the rest of its words in front: "the cottage door". */
  #described(phrase: readonly string[]): Noun[] {
    const { grammar, model } = this.book;
    const words = phrase.slice(phrase.findIndex((word) => !model.words.is("the", word)));
    for (let cut = 1; cut < Math.min(words.length, 5); cut++) {
      const last = words[cut - 1];
      if (grammar.isPreposition(last) || last === "," || model.words.is("and", last) || model.words.is("all", last))
        break;
      const isDescribed = (noun: Noun): boolean => {
        const own = this.#stemsIn(textNow(thingOf(noun)?.description ?? [], this.values));
        return stemsOf(words.slice(0, cut)).every((word) => own.includes(word)) && !model.words.is("the", words[cut]);
      };
      const named = grammar.lexicon.matching(words.slice(cut)).filter((noun) => !thingOf(noun) || this.sees(noun));
      const nouns = named.filter((noun) => this.reads(words) || isDescribed(noun));
      if (nouns.length > 0) return nouns;
    }
    return [];
  }

  /** Whether some words name what a description speaks of, though nothing in sight is called that. */
  namesProse(words: readonly string[]): boolean {
    const { grammar, model } = this.book;
    const isSmall = (word: string | undefined): boolean =>
      word === undefined ||
      word === "," ||
      grammar.isPreposition(word) ||
      model.words.is("and", word) ||
      model.words.is("the", word);
    const isSeen = (some: readonly string[]): boolean => grammar.lexicon.matching(some).some((noun) => this.sees(noun));
    return words.some((word, i) => {
      const runs = [[word], ...(i > 1 && !isSmall(words[i - 1]) ? [[words[i - 1], word]] : [])];
      return i > 0 && !isSmall(word) && isSmall(words[i + 1]) && runs.some((run) => this.reads(run) && !isSeen(run));
    });
  }

  /** What to say when a sentence, which has these nouns, names something that is not in reach. */
  absence(sentence: string, nouns: Noun[]): string {
    const { model, scope } = this.book;
    const missing = thingOf(nouns.find((noun) => thingOf(noun) && !this.sees(noun)));
    const { route = [], follows = NEVER } = missing?.character ?? {};
    if (missing && (route.length > 0 || follows !== NEVER) && holds(scope.lit, this.values))
      return fill(model.replies.notHere, namesOf(model, missing));
    return this.namesProse(wordsOf(sentence)) ? model.replies.outOfReach : model.replies.cantSee;
  }
}
