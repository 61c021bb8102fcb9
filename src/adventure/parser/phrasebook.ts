import type { Command } from "../rules/rule.js";
import { fileUnder, listOf, plain } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import type { WorldSpec } from "../world/types.js";
import { nounCount, type Pattern, patternsOf, SLOT } from "./patterns.js";
import { BASIC, FORMS, MORE_WAYS, USAGES } from "./verb-table.js";

const phrased = (form: string, ways: string, loose: boolean): Pattern[] =>
  ways.split("|").flatMap((way) => patternsOf(way.replace("~", ""), form, loose || way[0] === "~"));

/** The patterns that a world gives for a verb. One with no underscore serves with no noun, and with one. */
function replacing(verb: string, phrasings: string[], problems: Problem[]): Pattern[] {
  const forms = FORMS.get(verb) ?? [];
  const taking = (nouns: number): string | undefined => forms.find((form) => nounCount(form) === nouns);
  const most = Math.max(...forms.map(nounCount));
  return phrasings.flatMap((phrasing) => {
    const ways = phrasing.includes(SLOT) ? [phrasing] : [phrasing, `${phrasing} _`];
    const patterns = ways.flatMap((way) => {
      // In "take _ from _" the second noun only says which one is meant.
      const form = taking(nounCount(way) === 2 && most === 1 ? 1 : nounCount(way));
      return form ? [way, plain(way)].flatMap((each) => patternsOf(each, form, false)) : [];
    });
    if (patterns.length === 0 || patterns.some(({ words }) => words.every((word) => word === SLOT))) {
      const message = `"${phrasing}" does not fit this verb. Give words, and an underscore for each noun, as in "${forms[0]}".`;
      problems.push({ path: ["words", verb], message });
      return [];
    }
    return patterns;
  });
}

/** The ways to say each built-in form in one world. A verb keeps its English for any number of nouns that the world gives no words for. */
export class Phrasebook {
  /** Those by which an author's rules are read. */
  readonly basic: Pattern[];
  /** Those that give way to all that an author has written. */
  readonly standard: Pattern[];
  /** Those that the world has put in place of the English. */
  readonly own: Pattern[];
  #byWords = new Map<string, Pattern[]>();

  constructor(words: WorldSpec["words"] = {}, problems: Problem[]) {
    this.own = Object.entries(words).flatMap(([verb, phrasings]) =>
      FORMS.has(verb) ? replacing(verb, listOf(phrasings).filter(Boolean), problems) : [],
    );
    const isReplaced = (form: string, forms: string[]): boolean =>
      this.own.some((each) => forms.includes(each.form) && nounCount(each.form) === nounCount(form));
    const replaced = new Set([...FORMS.values()].flatMap((forms) => forms.filter((form) => isReplaced(form, forms))));
    const kept = (patterns: Pattern[]): Pattern[] => patterns.filter(({ form }) => !replaced.has(form));
    const basic = Object.entries(BASIC).flatMap(([form, ways]) => phrased(form, `${form}|${ways}`, false));
    this.basic = [...kept(basic), ...this.own];
    this.standard = kept([
      ...[...USAGES].flatMap(([form, { ways }]) => phrased(form, `${form}|${ways}`, true)),
      ...Object.entries(MORE_WAYS).flatMap(([form, ways]) => phrased(form, ways, true)),
    ]);
    for (const pattern of [...this.basic, ...this.standard]) fileUnder(this.#byWords, pattern.words.join(" "), pattern);
  }

  /** The built-in command that an author's wording is a way to say: of a standard verb, or with `orBasic` of any. */
  builtIn(command: Command, orBasic = false): Command {
    const pattern = this.#byWords.get(command.form)?.find(({ form }) => orBasic || USAGES.has(form));
    if (!pattern || USAGES.has(command.form) || Object.hasOwn(BASIC, command.form)) return command;
    const nouns = pattern.swapped ? command.nouns.toReversed() : command.nouns;
    return { form: pattern.form, nouns: nouns.slice(0, nounCount(pattern.form)) };
  }

  /** A form in the world's words, with these in place of its nouns. */
  say(form: string, nouns: readonly string[] = []): string {
    const own = this.own.find(
      (pattern) => pattern.form === form && nounCount(pattern.words.join()) === nounCount(form),
    );
    const names = own?.swapped ? nouns.toReversed() : [...nouns];
    return (own?.words.join(" ") ?? form).replace(/_/g, () => names.shift() ?? SLOT);
  }
}
