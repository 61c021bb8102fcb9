import { hint } from "../../core/hints.js";
import { type Command, keyOf, type Noun, nameOf, thingOf } from "../rules/rule.js";
import { DIRECTIONS } from "../world/directions.js";
import type { Model, Thing } from "../world/model.js";
import { fold, listOf, wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import type { OneOrMore, World } from "../world/types.js";
import { Lexicon } from "./lexicon.js";
import { type Fit, nounCount, Patterns, SAME_WORD, SLOT } from "./patterns.js";
import { Phrasebook } from "./phrasebook.js";
import { BASIC, FORMS, KINDRED, USAGES } from "./verb-table.js";
import { SMALL_WORDS, type Words } from "./words.js";

const isBasic = (form: string): boolean => Object.hasOwn(BASIC, form);
const BASIC_VERBS = new Set(Object.keys(BASIC).map((form) => form.split(" ")[0]));

/** The commands that a world understands: the built-in ones, and those learnt from its rules. */
export class Grammar {
  readonly lexicon: Lexicon;
  readonly phrasebook: Phrasebook;
  readonly directions = new Set(DIRECTIONS);
  /** The basic patterns and the author's. What these make of a line comes first, so a world's own words win. */
  readonly own: Patterns;
  /** Those and the standard verbs, once `finish` has added them. */
  all: Patterns;
  /** An author's commands as written, so that whatever is in them, they can be typed. */
  readonly literals = new Map<string, Command[]>();
  /** Longer ways to say an author's command: "unlock door with key" for a rule that needs the key. */
  readonly aliases = new Map<string, Command>();
  /** Words such as "dr.", after which a full stop does not end a command. */
  readonly dotted = new Set<string>();
  /** The author's verbs that take a noun. One that stands alone may be a magic word, and is not given away. */
  readonly ownVerbs = new Set<string>();
  #words: Words;
  #prepositions: Set<string>;
  #lines = new Map<string, string>();

  constructor(model: Model, world: World, problems: Problem[]) {
    this.#words = model.words;
    this.lexicon = new Lexicon(model.words);
    this.phrasebook = new Phrasebook(world.words, problems);
    this.own = this.all = new Patterns(this.phrasebook.basic);
    const particles = this.phrasebook.own.flatMap(({ words }) => words.slice(1).filter((word) => word !== SLOT));
    this.#prepositions = new Set([...model.words.list("prepositions"), ...particles]);
    for (const thing of model.things) this.lexicon.add(thing, [thing.id, thing.name, ...thing.aliases]);
    for (const room of model.rooms) for (const direction of room.exits.keys()) this.directions.add(direction);
    const names = [
      ...model.things.flatMap((thing) => [thing.name, ...thing.aliases]),
      ...model.rooms.map((room) => room.name ?? room.id),
    ];
    for (const name of names)
      for (const word of name.toLowerCase().match(/[^\s.]+(?=\.)/g) ?? []) this.dotted.add(word);
  }

  isVerb(word: string): boolean {
    return this.all.startingWith(word).length > 0;
  }

  isPreposition(word: string): boolean {
    return this.#prepositions.has(word);
  }

  /** A line to type for a command, in the author's words where there are some. */
  lineFor(command: Command): string {
    const { form, nouns } = command;
    const names = nouns.map(nameOf);
    if (form !== "go _") return this.#lines.get(keyOf(command)) ?? this.phrasebook.say(form, names);
    const [go] = DIRECTIONS.includes(names[0]) ? [] : this.#words.list("going");
    return [go ?? [], this.#words.shown(names[0])].flat().join(" ");
  }

  /** The exit that some words name, with or without "go". */
  directionIn(words: readonly string[]): string | undefined {
    const language = this.#words;
    const rest = words.slice(1);
    const toward = rest[0] === "to" || language.is("goTo", words.slice(0, 2).join(" "));
    const ways = language.is("going", words[0])
      ? [rest, words, language.bare(rest), language.bare(rest.slice(+toward))]
      : [words];
    return ways.map((way) => language.directionOf(way.join(" "))).find((direction) => this.directions.has(direction));
  }

  /** Reads the command of an author's rule. It gives several when a name in it fits several things. */
  learn(text: string, tools: Thing[]): Command[] {
    const words = wordsOf(text);
    const commands = this.#understand(words);
    this.literals.set(words.join(" "), commands);
    for (const command of commands) {
      if (commands.length === 1 && !this.#lines.has(keyOf(command)))
        this.#lines.set(keyOf(command), words.join(" ").replaceAll(" ,", ","));
      if (nounCount(command.form) > 1 || isBasic(command.form) || command.form === "go _") continue;
      for (const tool of tools) {
        const form = `${command.form} with _`;
        this.own.add({ words: form.split(" "), form, loose: false });
        this.aliases.set(keyOf({ form, nouns: [...command.nouns, tool] }), command);
      }
    }
    return commands;
  }

  #understand(words: string[]): Command[] {
    const language = this.#words;
    if (words[0] === language.list("going")[0] && words.length === 2)
      this.directions.add(language.directionOf(words[1]));
    const direction = this.directionIn(words);
    if (direction !== undefined) return [{ form: "go _", nouns: [direction] }];
    const fits = this.own.fits(words).filter(({ pattern }) => !pattern.loose);
    const phrasesOf = ({ spans }: Fit): string[][] => spans.map((span) => words.slice(...span));
    const isBuiltIn = ({ pattern }: Fit): boolean => isBasic(pattern.form) || this.phrasebook.own.includes(pattern);
    const fit =
      fits.find((each) =>
        phrasesOf(each).every((phrase) => this.#things(phrase).length > 0 && !this.isPreposition(phrase[0])),
      ) ?? fits.find((each) => isBuiltIn(each) && !phrasesOf(each).flat().some(this.isPreposition, this));
    const { form, phrases } = fit ? { form: fit.pattern.form, phrases: phrasesOf(fit) } : this.#invent(words);
    let lists: Noun[][] = [[]];
    for (const phrase of phrases.slice(0, nounCount(form))) {
      let nouns: Noun[] = this.#things(phrase);
      if (nouns.length === 0) {
        const topic = language.bare(phrase).join(" ") || phrase.join(" ");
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
    const named = exact.filter((thing) => fold(thing.id) === this.#words.bare(phrase).join(" "));
    return [named, exact].find((list) => list.length > 0) ?? things(this.lexicon.matching(phrase));
  }

  /** Makes a new form: the first word is the verb, prepositions stay as they are, and the rest are nouns. */
  #invent(words: string[]): { form: string; phrases: string[][] } {
    const parts = [words[0]];
    const phrases: string[][] = [];
    for (let at = 1; at < words.length; ) {
      let end = words.length;
      while (end > at && !this.lexicon.exactly(words.slice(at, end)).some(thingOf)) end--;
      if (end === at && this.isPreposition(words[at])) {
        parts.push(SAME_WORD.get(words[at]) ?? words[at]);
        at++;
        continue;
      }
      if (end === at) for (end++; end < words.length && !this.isPreposition(words[end]); ) end++;
      parts.push(SLOT);
      phrases.push(words.slice(at, end));
      at = end;
    }
    const form = parts.join(" ");
    if (phrases.length > 0 && !BASIC_VERBS.has(parts[0])) this.ownVerbs.add(parts[0]);
    this.own.add({ words: parts, form, loose: false });
    // "turn on the lamp" and "turn the lamp on"
    if (parts.length === 3 && phrases.length === 1)
      this.own.add({ words: [parts[0], parts[2], parts[1]], form, loose: true });
    return { form, phrases };
  }

  /** Adds what gives way to the author's rules: their synonyms, and if it is to know them, the standard verbs. */
  finish(synonyms: Record<string, OneOrMore>, standardVerbs: boolean, problems: Problem[]): void {
    const standard = new Patterns(this.phrasebook.standard);
    const alias = (patterns: Patterns, verb: string[], other: string[]): boolean => {
      const meant = patterns.startingWith(verb[0]).filter(({ words }) => verb.every((word, i) => words[i] === word));
      for (const each of meant)
        patterns.add({ ...each, words: [...other, ...each.words.slice(verb.length)], loose: true });
      return meant.length > 0;
    };
    for (const [verb, others] of Object.entries(synonyms)) {
      const aliased = (other: string): boolean =>
        [this.own, standard].filter((patterns) => alias(patterns, wordsOf(verb), wordsOf(other))).length > 0;
      const isVerb = listOf(others).filter(fold).every(aliased);
      if (isVerb || DIRECTIONS.includes(verb) || Object.hasOwn(SMALL_WORDS, verb)) continue;
      const message = `"${verb}" is not a verb of this world.${hint(verb, [...this.own.verbs, ...standard.verbs])}`;
      problems.push({ path: ["synonyms", verb], inKey: true, message });
    }
    for (const group of KINDRED.map((each) => each.split(" "))) {
      for (const verb of group) for (const other of group) if (other !== verb) alias(this.own, [verb], [other]);
    }
    if (standardVerbs) this.all = new Patterns([...this.own.all, ...standard.all]);
  }

  /** The built-in verbs by their main names, for Tab to complete. An author's own are left for the player to think of. */
  get commonVerbs(): string[] {
    const forms = [...Object.keys(BASIC), ...["open", "close", "unlock", "wear", "ask", "give", "score", "hint"]];
    const verbs = forms.map((each) =>
      this.phrasebook.say(USAGES.has(each) || isBasic(each) ? each : (FORMS.get(each) ?? [])[0]),
    );
    const extras = this.phrasebook.own.length > 0 ? [] : ["backpack"];
    const small = [this.#words.list("oops"), this.#words.list("except")].flatMap((words) => words.slice(0, 1));
    return [...verbs.map((verb) => verb.split(" ")[0]).filter((verb) => verb !== SLOT), ...extras, ...small];
  }
}
