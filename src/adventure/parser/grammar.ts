import { hint } from "../../core/hints.js";
import { type Command, keyOf, type Noun, thingOf } from "../rules/rule.js";
import { DIRECTIONS, directionOf } from "../world/directions.js";
import type { Model, Thing } from "../world/model.js";
import { fold, listOf, wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import type { OneOrMore } from "../world/types.js";
import { Lexicon, withoutArticles } from "./lexicon.js";

/** Commands about the game, which take no turn in it. */
export const META = ["help", "exits", "undo", "again", "save", "restore", "restart", "quit"];

/** Built-in commands with a noun left out, which the parser infers or asks for. */
const UNFINISHED = ["take", "drop", "examine", "talk", "hug", "fight", "fight with _", "fight _", "go"];

/**
 * Each built-in form, and the other ways to say it. Those after a tilde are loose: they give way to an
 * author's own command, so that "read note" may differ from "examine note".
 */
const BUILT_IN: Record<string, string> = {
  look: "l|look around",
  inventory: "i|inv|backpack|take inventory",
  wait: "z",
  "examine _": "x _|look at _|l at _|look _|l _|~inspect _|~read _|~search _|~look in _|~look on _|~check _",
  "take _":
    "get _|grab _|pick up _|pick _ up|take _ from _|get _ from _|take _ off _|take _ out of _|~remove _ from _|~carry _",
  "drop _": "put down _|put _ down|~discard _|~leave _",
  "put _ in _":
    "put _ on _|place _ in _|place _ on _|~insert _ in _|~hang _ on _|~hang up _ on _|~drop _ in _|~drop _ on _",
  "talk to _": "talk _|talk with _|speak to _|speak with _|~greet _|~ask _|~ask _ about _|~tell _ about _",
  "hug _": "~embrace _",
  "fight _": "attack _|~kill _|~hit _",
  "fight _ with _": "attack _ with _|~kill _ with _|~hit _ with _",
  "fight with _": "attack with _",
  take: "get|grab|pick up",
  drop: "",
  examine: "x|look at",
  talk: "speak|talk to",
  hug: "",
  fight: "attack",
  go: "walk|go to",
  help: "~commands|~h",
  exits: "~directions",
  undo: "",
  again: "g",
  save: "~save game",
  restore: "~load|~restore game|~load game",
  restart: "",
  quit: "~q|~exit|~quit game",
};

/** Verbs that players swap freely. Each stands in for another only where the author has not told them apart. */
const KINDRED = [
  "push press",
  "pull tug yank",
  "close shut",
  "light ignite",
  "give offer hand",
  "turn switch",
  "break smash",
  "wear don",
  "climb scale",
  "eat devour",
  "drink sip",
];

const SAME_WORD = new Map(
  Object.entries({ into: "in", inside: "in", onto: "on", upon: "on", using: "with", beneath: "under" }),
);
const PREPOSITIONS = new Set([
  ...SAME_WORD.keys(),
  ...SAME_WORD.values(),
  ..."to from behind at off up down over through about for out".split(" "),
]);
const GOING = ["go", "walk", "run", "head"];
const SLOT = "_";

/** One way to say a form: words, with an underscore for each noun. */
export interface Pattern {
  words: string[];
  form: string;
  loose: boolean;
}

/** A pattern that fits some words, and where each of its nouns starts and ends among them. */
export interface Fit {
  pattern: Pattern;
  spans: [from: number, to: number][];
}

export const nounCount = (form: string): number => form.split(SLOT).length - 1;

/** The commands that a world understands: the built-in ones, and those learnt from its rules. */
export class Grammar {
  readonly lexicon = new Lexicon();
  readonly directions = new Set(DIRECTIONS);
  /** An author's commands as written, so that whatever is in them, they can be typed. */
  readonly literals = new Map<string, Command[]>();
  /** Longer ways to say an author's command: "unlock door with key" for a rule that needs the key. */
  readonly aliases = new Map<string, Command>();
  /** Words such as "dr.", after which a full stop does not end a command. */
  readonly dotted = new Set<string>();
  /** The author's verbs that take a noun. One that stands alone may be a magic word, and is not given away. */
  readonly ownVerbs = new Set<string>();
  #patterns = new Map<string, Pattern[]>();
  #lines = new Map<string, string>();

  constructor(model: Model) {
    for (const [form, others] of Object.entries(BUILT_IN)) {
      for (const way of [form, ...others.split("|")].filter(Boolean))
        this.#add(way.replace("~", "").split(" "), form, way[0] === "~");
    }
    for (const thing of model.things) this.lexicon.add(thing, [thing.id, thing.name, ...thing.aliases]);
    for (const room of model.rooms) for (const direction of room.exits.keys()) this.directions.add(direction);
    const names = [
      ...model.things.flatMap((thing) => [thing.name, ...thing.aliases]),
      ...model.rooms.map((room) => room.name ?? room.id),
    ];
    for (const name of names)
      for (const word of name.toLowerCase().match(/[^\s.]+(?=\.)/g) ?? []) this.dotted.add(word);
  }

  #add(words: string[], form: string, loose: boolean): void {
    const patterns = this.#patterns.get(words[0]) ?? [];
    if (!patterns.some((each) => each.form === form && each.words.join() === words.join() && (loose || !each.loose)))
      patterns.push({ words, form, loose });
    this.#patterns.set(words[0], patterns);
  }

  get verbs(): string[] {
    return [...this.#patterns.keys()];
  }

  /** The built-in verbs by their main names. An author's own are left for the player to think of. */
  get commonVerbs(): string[] {
    return [...Object.keys(BUILT_IN).map((form) => form.split(" ")[0]), "backpack", "oops", "except"];
  }

  patternsFor(verb: string): Pattern[] {
    return this.#patterns.get(verb) ?? [];
  }

  isUnfinished({ form }: Command): boolean {
    return UNFINISHED.includes(form);
  }

  isPreposition(word: string): boolean {
    return PREPOSITIONS.has(word);
  }

  /** How the author wrote a command, if they did. */
  lineFor(command: Command): string | undefined {
    return this.#lines.get(keyOf(command));
  }

  /** The exit that some words name, with or without "go". */
  directionIn(words: readonly string[]): string | undefined {
    const rest = words.slice(1);
    const ways = GOING.includes(words[0])
      ? [rest, words, withoutArticles(rest), withoutArticles(rest.slice(+(rest[0] === "to")))]
      : [words];
    return ways.map((way) => directionOf(way.join(" "))).find((direction) => this.directions.has(direction));
  }

  /** Every way in which the words fit a pattern, whether or not the nouns mean anything. */
  fits(words: readonly string[], patterns = this.patternsFor(words[0])): Fit[] {
    const fits: Fit[] = [];
    for (const pattern of patterns) {
      const match = (part: number, at: number, spans: Fit["spans"]): void => {
        const expected = pattern.words[part];
        if (expected === undefined) {
          if (at === words.length) fits.push({ pattern, spans });
        } else if (expected === SLOT) {
          for (let end = at + 1; end <= words.length && fits.length < 200; end++)
            match(part + 1, end, [...spans, [at, end]]);
        } else if (expected === words[at] || expected === SAME_WORD.get(words[at])) match(part + 1, at + 1, spans);
      };
      match(0, 0, []);
    }
    return fits;
  }

  /** Reads the command of an author's rule. It gives several when a name in it fits several things. */
  learn(text: string, tools: Thing[]): Command[] {
    const words = wordsOf(text);
    const commands = this.#understand(words);
    this.literals.set(words.join(" "), commands);
    for (const command of commands) {
      if (commands.length === 1 && !this.#lines.has(keyOf(command)))
        this.#lines.set(keyOf(command), words.join(" ").replaceAll(" ,", ","));
      if (nounCount(command.form) > 1 || Object.hasOwn(BUILT_IN, command.form) || command.form === "go _") continue;
      for (const tool of tools) {
        const form = `${command.form} with _`;
        this.#add(form.split(" "), form, false);
        this.aliases.set(keyOf({ form, nouns: [...command.nouns, tool] }), command);
      }
    }
    return commands;
  }

  #understand(words: string[]): Command[] {
    if (words[0] === "go" && words.length === 2) this.directions.add(directionOf(words[1]));
    const direction = this.directionIn(words);
    if (direction !== undefined) return [{ form: "go _", nouns: [direction] }];
    const fits = this.fits(words).filter(({ pattern }) => !pattern.loose);
    const phrasesOf = ({ spans }: Fit): string[][] => spans.map((span) => words.slice(...span));
    const fit =
      fits.find((each) =>
        phrasesOf(each).every((phrase) => this.#things(phrase).length > 0 && !PREPOSITIONS.has(phrase[0])),
      ) ??
      fits.find(
        (each) =>
          Object.hasOwn(BUILT_IN, each.pattern.form) &&
          phrasesOf(each).every((phrase) => !phrase.some((word) => PREPOSITIONS.has(word))),
      );
    const { form, phrases } = fit ? { form: fit.pattern.form, phrases: phrasesOf(fit) } : this.#invent(words);
    let lists: Noun[][] = [[]];
    for (const phrase of phrases.slice(0, nounCount(form))) {
      let nouns: Noun[] = this.#things(phrase);
      if (nouns.length === 0) {
        const topic = withoutArticles(phrase).join(" ") || phrase.join(" ");
        this.lexicon.add(topic, [topic]);
        nouns = [topic];
      }
      lists = lists.flatMap((list) => nouns.map((noun) => [...list, noun]));
    }
    return lists.map((nouns) => ({ form, nouns }));
  }

  #things(phrase: string[]): Thing[] {
    const things = (nouns: Noun[]): Thing[] => nouns.flatMap((noun) => thingOf(noun) ?? []);
    const exact = things(this.lexicon.exactly(phrase));
    const named = exact.filter((thing) => fold(thing.id) === withoutArticles(phrase).join(" "));
    return [named, exact, things(this.lexicon.matching(phrase))].find((list) => list.length > 0) ?? [];
  }

  /** Makes a new form: the first word is the verb, prepositions stay as they are, and the rest are nouns. */
  #invent(words: string[]): { form: string; phrases: string[][] } {
    const parts = [words[0]];
    const phrases: string[][] = [];
    for (let at = 1; at < words.length; ) {
      let end = words.length;
      while (end > at && !this.lexicon.exactly(words.slice(at, end)).some(thingOf)) end--;
      if (end === at && PREPOSITIONS.has(words[at])) {
        parts.push(SAME_WORD.get(words[at]) ?? words[at]);
        at++;
        continue;
      }
      if (end === at) for (end++; end < words.length && !PREPOSITIONS.has(words[end]); ) end++;
      parts.push(SLOT);
      phrases.push(words.slice(at, end));
      at = end;
    }
    const form = parts.join(" ");
    if (phrases.length > 0 && !Object.keys(BUILT_IN).some((each) => each.split(" ")[0] === parts[0]))
      this.ownVerbs.add(parts[0]);
    this.#add(parts, form, false);
    // "turn on the lamp" and "turn the lamp on"
    if (parts.length === 3 && phrases.length === 1) this.#add([parts[0], parts[2], parts[1]], form, true);
    return { form, phrases };
  }

  addSynonyms(synonyms: Record<string, OneOrMore>, problems: Problem[]): void {
    const alias = (verb: string[], other: string[]): boolean => {
      const patterns = this.patternsFor(verb[0]).filter(({ words }) => verb.every((word, i) => words[i] === word));
      for (const { words, form } of patterns) this.#add([...other, ...words.slice(verb.length)], form, true);
      return patterns.length > 0;
    };
    for (const [verb, others] of Object.entries(synonyms)) {
      if (
        listOf(others)
          .filter(fold)
          .every((other) => alias(wordsOf(verb), wordsOf(other)))
      )
        continue;
      problems.push({
        path: ["synonyms", verb],
        inKey: true,
        message: `"${verb}" is not a verb of this world.${hint(verb, this.verbs)}`,
      });
    }
    for (const group of KINDRED.map((each) => each.split(" "))) {
      for (const verb of group) for (const other of group) if (other !== verb) alias([verb], [other]);
    }
  }
}
