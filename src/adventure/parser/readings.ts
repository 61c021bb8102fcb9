import { joinWords, namesOf } from "../rules/describe.js";
import { fill } from "../rules/replies.js";
import { type Command, keyOf, NO_WEAPON, type Noun, nameOf, thingOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { pronounOf } from "./lexicon.js";
import type { Parsed } from "./parsed.js";
import { type Fit, nounCount } from "./patterns.js";
import type { Sight } from "./sight.js";
import { meantBy, wordsInSight } from "./typos.js";
import { USAGES, type Usage } from "./verb-table.js";

/** One thing that a sentence may mean. */
interface Reading {
  fit: Fit;
  nouns: Noun[];
  command: Command;
  score: number;
}

const usageOf = ({ book }: Sight, form: string): Usage | undefined =>
  book.edition.standardVerbs ? USAGES.get(form) : undefined;

/** A weapon that does not exist is fatal, but one that is only misspelt must not be. */
const isTypo = (sight: Sight, phrase: string[]): boolean =>
  sight.book.edition.guessesNouns &&
  sight.book.model.words.bare(phrase).some((word) => meantBy(word, wordsInSight(sight)));

/** What each phrase of a fit may name, in every combination. */
function nounLists(sight: Sight, form: string, phrases: string[][]): Noun[][] {
  const { words } = sight.book.model;
  let lists: Noun[][] = [[]];
  phrases.forEach((phrase, i) => {
    let nouns = sight.nounsFor(phrase);
    if (nouns.length > 20)
      nouns = nouns.filter((noun, n) => n === 0 || sight.sees(noun) || nameOf(noun) === phrase.join(" "));
    const weapon = form.startsWith("fight ") && form.endsWith("with _") && i === phrases.length - 1;
    if (weapon && nouns.length === 0 && !pronounOf(words, phrase.join()) && !isTypo(sight, phrase)) nouns = [NO_WEAPON];
    if (usageOf(sight, form)?.text === i) nouns = [...new Set([...nouns, words.bare(phrase).join(" ")])];
    // Whatever they are asked about, people with no topics and no rule for it say their piece.
    if (form === "talk to _" && i === 1) {
      nouns = [""];
      lists = lists.filter(([person]) => !thingOf(person)?.character?.topics.length);
    }
    lists = lists.flatMap((list) => nouns.map((noun) => [...list, noun]));
  });
  return lists;
}

/** Whether a thing is the sort that a form has in that place. */
function makesSense(sight: Sight, { form, loose }: Fit["pattern"], thing: Thing, place: number): boolean {
  const usage = loose ? usageOf(sight, form) : undefined;
  if (usage?.person === place) return thing.character !== undefined;
  if (place > 0)
    return form === "put _ in _" ? thing.inside !== undefined : !form.endsWith("with _") || sight.carries(thing);
  return usage?.held ? sight.carries(thing) : sight.suits(form, thing) && !(usage?.rude && thing.character);
}

function readingsOf(sight: Sight, words: string[], fit: Fit): Reading[] {
  const { book, values } = sight;
  const { form, loose } = fit.pattern;
  const phrases = fit.spans.map((span) => words.slice(...span));
  return nounLists(sight, form, phrases).map((nouns) => {
    const said = { form, nouns: nouns.slice(0, nounCount(form)) };
    const alias = book.rulesFor(said).length === 0 ? book.grammar.aliases.get(keyOf(said)) : undefined;
    const command = alias ?? book.meaningOf(said);
    const known = !alias && book.rulesFor(command).length > 0;
    const rule = book.ruleFor(command, values);
    // In order: the author's own wording, a thing's own id, a rule that fits now, sight, sense, and what would work.
    const isAnswered = sight.authorAnswers(command);
    const isAtHand =
      isAnswered || !book.edition.guessesNouns || said.nouns.every((noun) => !thingOf(noun) || sight.sees(noun));
    let score = (!loose && (known || alias) && isAtHand ? 64 : 0) + (isAnswered ? 8 : 0) + (known ? 0.5 : 0);
    if (usageOf(sight, command.form) && rule && rule.index === undefined && rule.effects.length > 0) score += 0.25;
    const topics = thingOf(nouns[0])?.character?.topics ?? [];
    nouns.forEach((noun, i) => {
      const seen = sight.sees(noun);
      const isExact = [phrases[i], book.model.words.bare(phrases[i])].some((each) => each.join(" ") === nameOf(noun));
      if (isExact && (seen || rule?.index !== undefined)) score += 16;
      // A topic's own name needs no question about the things that share it.
      if (i === 1 && form.endsWith("about _") && topics.some(({ names }) => names.includes(noun as string))) score += 4;
      if (seen) score += makesSense(sight, fit.pattern, noun as Thing, i) ? 3 : 2;
      // Any words fit where text is wanted, so the fewer of them the better, and a thing that is not here is just words.
      else if (usageOf(sight, form)?.text === i && !known)
        score -= thingOf(noun) ? 0.2 : 0.1 + phrases[i].length / 1000;
    });
    return { fit, nouns, command, score };
  });
}

/** Of all the readings of a sentence, takes the likeliest, or asks when things tie. */
export function choose(sight: Sight, words: string[], fits: Fit[]): Parsed | undefined {
  const { model, edition } = sight.book;
  const readings = fits.flatMap((fit) => readingsOf(sight, words, fit));
  const top = readings.reduce((most, { score }) => Math.max(most, score), -Infinity);
  const [best, ...rivals] = readings.filter(({ score }) => score === top);
  if (!best) return undefined;
  const tied = [best, ...rivals].filter(({ fit }) => fit === best.fit);
  const isSettled = edition.guessesNouns && tied.every(({ command }) => keyOf(command) === keyOf(best.command));
  for (const [i, [from, to]] of isSettled ? [] : best.fit.spans.entries()) {
    let choices = [...new Set(tied.map(({ nouns }) => nouns[i]))].filter((noun) => sight.sees(noun)) as Thing[];
    // Of two things with one name, either will do.
    if (edition.guessesNouns)
      choices = choices.filter(({ name }, n) => choices.findIndex((each) => each.name === name) === n);
    if (choices.length < 2) continue;
    const names = choices.map((thing) => namesOf(model, thing).item);
    return {
      say: fill(model.replies.which, { choices: joinWords(names, model.replies.or) }),
      question: {
        before: words.slice(0, from).join(" "),
        after: words.slice(to).join(" "),
        choices: choices.map(nameOf),
      },
    };
  }
  return { command: best.command };
}
