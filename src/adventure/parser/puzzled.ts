import { exitsNow } from "../rules/describe.js";
import { fill } from "../rules/replies.js";
import { DIRECTIONS } from "../world/directions.js";
import { pronounOf } from "./lexicon.js";
import type { Parsed } from "./parsed.js";
import type { Fit, Patterns } from "./patterns.js";
import type { Sight } from "./sight.js";
import { meantBy, wordsInSight } from "./typos.js";

/** Says which word of a sentence was the trouble, and what may have been meant. */
export function puzzled(sight: Sight, patterns: Patterns, words: string[], fits: Fit[]): Parsed {
  const { grammar, model } = sight.book;
  const { replies, words: language } = model;
  const sorry = (...advice: string[]): string => [replies.dontUnderstand, ...advice].filter(Boolean).join(" ");
  const going = language.list("going").slice(0, 2).includes(words[0]);
  const verbKnown = going || patterns.startingWith(words[0]).length > 0;
  const isJoint = (word: string): boolean => grammar.isPreposition(word) || language.is("except", word);
  const known = (word: string): boolean =>
    grammar.lexicon.knows(word) ||
    isJoint(word) ||
    word === "," ||
    language.is("all", word) ||
    language.is("and", word) ||
    pronounOf(language, word) !== undefined;
  const unknownAt = verbKnown ? words.findIndex((word, i) => i > 0 && !known(word)) : 0;
  if (unknownAt < 0) {
    const word = words.find((each) => pronounOf(language, each) && sight.nounsFor([each]).length === 0);
    if (word) return { say: fill(replies.noPronoun, { word }) };
    const garbled = fits.every(({ spans }) => spans.some((span) => words.slice(...span).some(isJoint)));
    return { say: garbled ? sorry(replies.tryHelp) : sight.namesProse(words) ? replies.unimportant : replies.cantSee };
  }

  const word = words[unknownAt];
  if (verbKnown && !going && word.length > 1) {
    const examining = fits.some(({ pattern }) => pattern.form === "examine _");
    if (language.is("me", word)) return examining ? { say: replies.yourself } : { say: replies.notYourself, unknownAt };
    if (sight.reads([word])) return { say: replies.unimportant, unknownAt };
  }
  const isDirection = grammar.directionIn([word]) !== undefined;
  // A verb or a direction in the wrong place is no unknown word.
  if (verbKnown && (isDirection || grammar.isVerb(word))) {
    const isNoun =
      !going &&
      !isDirection &&
      fits.some(({ spans }) =>
        spans.some(([from, to]) => to === unknownAt + 1 && language.bare(words.slice(from, to)).length === 1),
      );
    return { say: isNoun ? replies.cantSee : sorry(replies.tryHelp), unknownAt };
  }
  const exits = exitsNow(model, sight.values).map(({ direction }) => direction);
  const directions = [...DIRECTIONS, ...exits].map((direction) => language.shown(direction));
  const verbs = patterns.verbs.filter((verb) => patterns.startingWith(verb)[0].form !== "bother");
  const guess = meantBy(word, going ? directions : verbKnown ? wordsInSight(sight) : [...directions, ...verbs]);
  const unknown = verbKnown ? fill(replies.unknownWord, { word: word.slice(0, 40) }) : "";
  return {
    say: sorry(unknown, guess ? fill(replies.didYouMean, { word: guess }) : verbKnown ? "" : replies.tryHelp),
    unknownAt,
  };
}
