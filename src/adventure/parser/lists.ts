import { fill } from "../rules/replies.js";
import { type Noun, nameOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { wordsOf } from "../world/names.js";
import { pronounOf } from "./lexicon.js";
import type { Parsed } from "./parsed.js";
import type { Fit } from "./patterns.js";
import type { Sight } from "./sight.js";
import { USAGES } from "./verb-table.js";

/** The parts of "hat, key and lamp". */
function partsOf({ book }: Sight, words: string[]): string[][] {
  const parts: string[][] = [[]];
  for (const word of words) {
    if (word === "," || book.model.words.is("and", word)) parts.push([]);
    else parts[parts.length - 1].push(word);
  }
  return parts.filter((part) => part.length > 0);
}

/** What "all", "all keys" or "all except the hat" stands for. `others` are what the sentence's other noun may be. */
function everything(sight: Sight, phrase: string[], form: string, others: Noun[][]): Thing[] | undefined {
  const { model } = sight.book;
  const { words } = model;
  const cut = phrase.findIndex((word) => words.is("except", word));
  const filter = words.bare(phrase.slice(1, cut < 0 ? undefined : cut)).filter((word) => !words.is("of", word));
  const exceptions = cut < 0 ? [] : partsOf(sight, phrase.slice(cut + (phrase[cut + 1] === "for" ? 2 : 1)));
  const spared = exceptions.map((part) => [...sight.nounsFor(part), ...pluralOf(sight, part)]);
  const wanted =
    filter.length > 0
      ? [filter, filter.map((word) => word.replace(/s$/, ""))].flatMap((each) => sight.nounsFor(each))
      : undefined;
  if (spared.some((nouns) => nouns.length === 0) || (cut >= 0 && spared.length === 0) || wanted?.length === 0)
    return undefined;
  return sight.visible().filter((thing) => {
    const holder = model.holderAt(sight.values[thing.variable]);
    const isLoose = !holder || ![model.player, model.worn].includes(sight.values[holder.variable]);
    return (
      (form !== "take _" || (others[0] ? others[0].includes(holder as Thing) : isLoose)) &&
      thing.listed &&
      sight.suits(form, thing) &&
      (wanted?.includes(thing) ?? true) &&
      ![...spared, ...others].flat().includes(thing)
    );
  });
}

/** The things in sight that "keys" stands for, when nothing is called that. */
function pluralOf(sight: Sight, phrase: string[]): Thing[] {
  const last = phrase[phrase.length - 1];
  if (!sight.book.edition.guessesNouns || !last.endsWith("s") || sight.nounsFor(phrase).length > 0) return [];
  const singulars = [last.slice(0, -1), last.replace(/es$/, "")].map((word) => phrase.with(-1, word));
  return sight
    .visible()
    .filter((thing) => singulars.some((each) => sight.book.grammar.lexicon.matching(each).includes(thing)));
}

/** Turns a list, "them" or "all except…" in the first noun's place into one sentence for each thing. */
export function expand(sight: Sight, words: string[], fits: Fit[]): Parsed | undefined {
  const { grammar, model, edition } = sight.book;
  // Patterns with more words of their own come first, so that "all from the box" is not read as one noun.
  for (const { pattern, spans } of fits.toSorted((a, b) => b.pattern.words.length - a.pattern.words.length)) {
    const { form } = pattern;
    if (spans.length === 0 || form === "fight with _" || pattern.words[0] === "_") continue;
    const [from, to] = spans[0];
    const phrase = words.slice(from, to);
    const others = spans.slice(1).map((span) => sight.nounsFor(words.slice(...span)));
    if (grammar.lexicon.exactly(phrase).length > 0 || others.some((nouns) => nouns.length === 0)) continue;
    const sentence = (name: string): string => [...words.slice(0, from), name, ...words.slice(to)].join(" ");
    const oneByOne = (things: Thing[]): Parsed => ({ each: things.map((thing) => sentence(nameOf(thing))), things });
    if (model.words.is("all", phrase[0])) {
      let things = everything(sight, phrase, form, others);
      if (!things) continue;
      // "open all" means all that opens, and not a refusal for everything else.
      if (edition.standardVerbs && pattern.loose && USAGES.has(form) && others.length === 0)
        things = things.filter(
          (thing) => sight.book.ruleFor(sight.book.meaningOf({ form, nouns: [thing] }), sight.values)?.effects.length,
        );
      if (things.length > 0) return oneByOne(things);
      return {
        say:
          form === "take _"
            ? model.replies.nothingToTake
            : fill(model.replies.nothingTo, { verb: words.slice(0, from).join(" ") }),
      };
    }
    if (phrase.length === 1 && model.words.is("them", phrase[0]) && sight.nounsFor(phrase).length > 1)
      return oneByOne(sight.nounsFor(phrase) as Thing[]);
    const suiting = (plural: string[]): Thing[] => pluralOf(sight, plural).filter((thing) => sight.suits(form, thing));
    const several = suiting(phrase);
    if (several.length > 1) return oneByOne(several);
    const parts = partsOf(sight, phrase).flatMap((part) => {
      const things = suiting(part);
      return things.length > 0 ? things.map((thing) => wordsOf(nameOf(thing))) : [part];
    });
    if (parts.length < 2 || parts.some((part) => sight.nounsFor(part).length === 0)) continue;
    // Pronouns are settled now, before the list itself changes what they mean.
    const names = parts.flatMap((part) =>
      pronounOf(model.words, part.join()) ? sight.nounsFor(part).map(nameOf) : part.join(" "),
    );
    const meant = parts.flatMap((part) => sight.nounsFor(part).find((noun) => sight.sees(noun)) ?? []);
    return { each: names.map(sentence), things: meant as Thing[] };
  }
  return undefined;
}
