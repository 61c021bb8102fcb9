import { namesOf } from "../rules/describe.js";
import { fill } from "../rules/replies.js";
import { type Command, nameOf, thingOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { wordsOf } from "../world/names.js";
import type { Parsed, Question } from "./parsed.js";
import { fitsOf, type Patterns, SLOT } from "./patterns.js";
import type { Sight } from "./sight.js";

/** Asks for the noun that "unlock", or "put the key", stops short of. What is `understood` already asks only for a tool that helps. */
export function askForMore(sight: Sight, all: Patterns, words: string[], understood?: Command): Parsed | undefined {
  const { book } = sight;
  const { model } = book;
  const patterns = all.startingWith(words[0]).filter((pattern) => pattern.words.at(-1) === SLOT || words.length === 1);
  for (const missing of [1, 2, 3]) {
    for (const pattern of patterns) {
      const kept = pattern.words.slice(0, -missing);
      const rest = pattern.words.slice(-missing);
      const gap = rest.indexOf(SLOT);
      const fit = kept.length > 0 && gap >= 0 && fitsOf(words, [{ ...pattern, words: kept }])[0];
      const nouns = fit ? fit.spans.map((span) => sight.nounsFor(words.slice(...span))) : [];
      if (!fit || nouns.some((each) => each.length === 0)) continue;
      // "feed the gull" wants food, but "feed the fish" wants someone to feed it to.
      if (pattern.swapped && nouns[0] && !nouns[0].some((noun) => thingOf(noun)?.character)) continue;
      const helps = (tool: Thing): boolean =>
        book.namedRules({ form: pattern.form, nouns: [...(understood?.nouns ?? []), tool] }).length > 0;
      if (understood && !model.things.some(helps)) continue;
      const named = (): string => {
        const thing = nouns[0].length === 1 ? thingOf(nouns[0][0]) : undefined;
        return namesOf(model, thing ?? { name: model.words.bare(words.slice(...fit.spans[0])).join(" ") }).item;
      };
      // A world's first word for a verb is the one that fits in a question, such as an infinitive.
      const { phrasebook } = book.grammar;
      const verb = phrasebook.own.includes(pattern) ? phrasebook.say(pattern.form).split(" ")[0] : SLOT;
      const shown = [verb === SLOT ? kept[0] : verb, ...kept.slice(1), ...rest.slice(0, gap)]
        .join(" ")
        .replace(SLOT, named);
      const before = [...words, ...rest.slice(0, gap)].join(" ");
      return { say: fill(model.replies.what, { verb: shown }), question: { before, after: "" } };
    }
  }
  return undefined;
}

/** The sentence that a line makes as the answer to a question, or undefined if it is no answer. */
export function answerTo(
  sight: Sight,
  { before, after, choices, weapon }: Question,
  line: string,
  makesSense: (sentence: string) => boolean,
): string | undefined {
  const language = sight.book.model.words;
  const words = wordsOf(line);
  if (words.length > 1 && words[0] === before.split(" ").at(-1)) words.shift();
  const whole = (gap: string): string => `${before} ${gap} ${after}`.trim();
  if (weapon) return whole(words.join(" "));
  if (!choices) {
    const isAnswer =
      makesSense(whole(words.join(" "))) || sight.nounsFor(words).length > 0 || language.is("all", words[0]);
    return isAnswer ? whole(words.join(" ")) : undefined;
  }
  const said = words.filter((word, i) => !language.is("one", word) || i === 0);
  const named = sight
    .nounsFor(said)
    .map(nameOf)
    .filter((name) => choices.includes(name));
  if (named.length > 0) return whole(named.length === 1 ? named[0] : said.join(" "));
  const key = language.bare(said).join(" ");
  if (language.is("all", key)) return whole(choices.join(` ${language.list("and")[0] ?? ","} `));
  const place = /^\d+$/.test(key) ? Number(key) - 1 : language.list("ordinals").indexOf(key);
  return choices[place] === undefined ? undefined : whole(choices[place]);
}
