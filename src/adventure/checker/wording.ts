// Marks in an author's words that stand for nothing, and so would reach the player as they are.
import { closest, hint } from "../../core/hints.js";
import type { Rulebook } from "../rules/compile.js";
import { REPLIES } from "../rules/replies.js";
import { thingOf } from "../rules/rule.js";
import { Tags } from "../rules/tags.js";
import { meaningOf } from "../rules/wording.js";
import { thingSpecs } from "../world/model.js";
import { wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import { commandsOf, eachOf, type Parts } from "./parts.js";

/** Looking for a likely name goes through them all, so only this many warnings get one. */
const MOST_HINTS = 50;

export function* unknownTags({ model }: Rulebook, { rules, texts }: Parts): Iterable<Problem> {
  const tags = new Tags(model, []);
  let count = 0;
  for (const [text, path] of [...rules.flatMap(commandsOf), ...texts.filter(([, path]) => path.at(-1) === "say")]) {
    for (const [name] of text.matchAll(/\$\p{L}[\p{L}\p{N}_-]*/gu)) {
      if (tags.tagOf(name) !== undefined) continue;
      // It may be a price, such as "$US5", or an item's name.
      const isName = path.at(-1) === "say" && /^\$[A-Z]/.test(name);
      if (isName || model.things[model.thingNames.find(name) ?? -1]) continue;
      const advice = (count++ < MOST_HINTS && hint(name, tags.names)) || "";
      yield {
        path,
        message: `nothing has the tag "${name.slice(1)}".${advice} Give an item "tags: [${name.slice(1)}]".`,
      };
    }
  }
}

/** What is in braces, if it looks like a name alone, or like a name that chooses between words. */
const NAMED = /^ ?(\p{L}[\p{L}\p{N}_-]*(?: [\p{L}\p{N}_-]+){0,2}) ?(?:$|(\?)[^\s|?!])/u;

export function* unknownBraces({ world, model, start }: Rulebook, { texts }: Parts): Iterable<Problem> {
  const tags = new Tags(model, []);
  const names = Object.keys({ ...world.counters, ...world.flags });
  let count = 0;
  for (const [text, path] of texts) {
    for (const [whole, inside] of text.matchAll(/\{([^{}]+)\}/g)) {
      const [, name, chooses] = NAMED.exec(inside) ?? [];
      // With nothing to pick from, only a counter or a flag gives a meaning.
      if (
        !name ||
        meaningOf(model, inside, { values: start, turns: 0 }, () => whole) !==
          (inside.includes("|") ? whole : undefined)
      )
        continue;
      if (path.at(-1) === "say" && tags.tagOf(`$${name}`) !== undefined) continue;
      const guess = count++ < MOST_HINTS ? closest(name, [...names, "turns"]) : undefined;
      const advice = guess ? `Did you mean "${guess}"?` : `Declare it under "${chooses ? "flags" : "counters"}".`;
      const message =
        model.find("flags", name) === undefined
          ? `"${name}" is not a counter or a flag, so the player will read it as it is written. ${advice}`
          : `"${name}" is a flag, which has no number to show. Write {${name}?words if true|words if false}.`;
      yield { path, message };
    }
  }
}

/** A choice of words that lacks its closing brace, or that is written as in Inform. */
export function* strayMarks(_: Rulebook, { texts }: Parts): Iterable<Problem> {
  for (const [text, path] of texts) {
    const [unclosed] = /\{[\p{L} ]{1,40}[?|][^{}]*$/u.exec(text.slice(Math.max(0, text.lastIndexOf("{")))) ?? [];
    const [inform] = /\[(?:end if|otherwise|one of|at random)\]/.exec(text) ?? [];
    if (unclosed)
      yield {
        path,
        message: `"${unclosed.slice(0, 40)}" has no closing }, so the player will read it as it is written.`,
      };
    if (inform)
      yield {
        path,
        message: `the player will read "${inform}" as it is written. Write {flag?words if true|words if false}, or {these|those} to vary.`,
      };
  }
}

const blanksIn = (text: string): string[] => Array.from(text.matchAll(/\{(\w+)\}/g), ([, name]) => name.toLowerCase());

/** All that is filled in for one reply or another. */
const BLANKS = [...new Set([...Object.values(REPLIES).flatMap(blanksIn), "points", "description"])];

export function* unknownBlanks({ world, model }: Rulebook): Iterable<Problem> {
  for (const [key, text = ""] of Object.entries(world.replies ?? {})) {
    for (const name of blanksIn(text)) {
      if (BLANKS.includes(name) || model.find("counters", name) !== undefined) continue;
      const guess = closest(name, [...BLANKS, ...Object.keys(world.counters ?? {})]);
      const advice = guess ? `Did you mean "${guess}"?` : "The list of replies shows what each can have.";
      yield {
        path: ["replies", key],
        message: `nothing fills in {${name}}, so the player will read it as it is written. ${advice}`,
      };
    }
  }
}

/** Several names with commas and no brackets are one long name. */
export function* joinedNames({ world }: Rulebook): Iterable<Problem> {
  for (const { spec, path: at } of thingSpecs(world))
    for (const key of ["aliases", "tags"] as const)
      for (const [name, path] of typeof spec[key] === "string" ? eachOf(spec[key], [...at, key]) : [])
        if (name.includes(","))
          yield { path, message: `without brackets, this is one name with a comma in it. Write "${key}: [${name}]".` };
}

/** The same of commands. A comma is meant after the name of someone who is spoken to. */
export function* joinedCommands({ model, grammar }: Rulebook, { rules }: Parts): Iterable<Problem> {
  for (const [text, path] of rules.flatMap(commandsOf)) {
    const [before, after] = text.split(",").map(wordsOf);
    const isList =
      after &&
      before.length === after.length &&
      !grammar.lexicon.matching(before).some(thingOf) &&
      !model.words.is("the", after[0]);
    if (isList && before[0] !== "say")
      yield { path, message: `without brackets, this is one command with a comma in it. Write [${text}].` };
    if (/^\p{L}+\/\p{L}/u.test(text))
      yield {
        path,
        message:
          "a slash does not give a choice here. List each way to say it, in brackets: [push button, press button].",
      };
  }
}
