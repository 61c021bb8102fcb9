import { closest } from "../../core/hints.js";
import type { Rulebook } from "../rules/compile.js";
import { describeRoom, textNow } from "../rules/describe.js";
import type { Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import type { Noun } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { wordsOf } from "../world/names.js";
import type { Fit } from "./grammar.js";
import { EVERYTHING, EXCEPT, PRONOUNS } from "./lexicon.js";
import type { Parsed } from "./parsed.js";

/** Verbs that players bring from other games. They are no typos, so they get no suggestion. */
const CUSTOMARY =
  `open close use give show push pull turn switch move wear remove eat drink listen smell touch taste climb jump
  throw light lock unlock break burn cut dig fill tie say shout sit sleep swim enter buy kiss wake score hint verbose`.split(
    /\s+/,
  );

/** Says which word of a sentence was the trouble, and what may have been meant. */
export function puzzled(
  parser: { nounsFor(words: string[]): Noun[]; visible(): Thing[] },
  { grammar, model }: Rulebook,
  values: Values,
  words: string[],
  fits: Fit[],
): Parsed {
  const { replies } = model;
  const sorry = (...advice: string[]): string => [replies.dontUnderstand, ...advice].filter(Boolean).join(" ");
  const going = ["go", "walk"].includes(words[0]);
  const verbKnown = going || grammar.patternsFor(words[0]).length > 0;
  const known = (word: string): boolean =>
    grammar.lexicon.knows(word) ||
    grammar.isPreposition(word) ||
    PRONOUNS.has(word) ||
    [...EVERYTHING, ...EXCEPT, ",", "and"].includes(word);
  const unknownAt = verbKnown ? words.findIndex((word, i) => i > 0 && !known(word)) : 0;
  if (unknownAt < 0) {
    const word = words.find((each) => PRONOUNS.has(each) && parser.nounsFor([each]).length === 0);
    if (word) return { say: fill(replies.noPronoun, { word }) };
    const garbled =
      fits.length === 0 || words.slice(1).some((each) => grammar.isPreposition(each) || EXCEPT.includes(each));
    return { say: garbled ? sorry(replies.tryHelp) : replies.cantSee };
  }

  const word = words[unknownAt];
  const visible = parser.visible();
  if (!verbKnown && CUSTOMARY.includes(word)) return { say: sorry(fill(replies.needlessVerb, { word })), unknownAt };
  if (verbKnown && !going && word.length > 1) {
    const examining = fits.some(({ pattern }) => pattern.form === "examine _");
    if (examining && ["me", "myself", "self"].includes(word)) return { say: replies.yourself };
    const prose = [describeRoom(model, values), ...visible.map(({ description }) => textNow(description, values))];
    if (word.length > 2 && wordsOf(prose.join(" ")).includes(word)) return { say: replies.unimportant, unknownAt };
  }
  // Only what is in sight is suggested, so that a slip gives nothing away.
  const nouns = visible.flatMap((thing) => grammar.lexicon.wordsFor(thing));
  const likely = going ? [...grammar.directions] : verbKnown ? nouns : [...grammar.directions, ...grammar.verbs];
  // A slip of the finger seldom changes the first letter, or the length by much.
  const near = likely.filter(
    (each) =>
      each.length > 2 && (each[0] === word[0] || each[0] === word[1]) && Math.abs(each.length - word.length) < 3,
  );
  const guess = word.length > 2 ? closest(word, near) : undefined;
  const unknown = verbKnown ? fill(replies.unknownWord, { word: word.slice(0, 40) }) : "";
  return {
    say: sorry(unknown, guess ? fill(replies.didYouMean, { word: guess }) : verbKnown ? "" : replies.tryHelp),
    unknownAt,
  };
}
