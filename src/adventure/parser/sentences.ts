import type { Rulebook } from "../rules/compile.js";
import { thingOf } from "../rules/rule.js";
import { fold, plain, wordsOf } from "../world/names.js";

/** Longer than any command, and short enough that trying every way to read it stays quick. */
const MOST_WORDS = 60;

const TITLES = ["mr", "mrs", "ms", "dr", "st", "prof"];

/** A sentence with any pronoun that is joined to its verb set apart: "cógela" becomes "coge la". */
function unjoined(words: string[], { grammar, model }: Rulebook): string[] {
  const [first, ...rest] = words;
  const verbBefore = (ending: string): string => plain(first.slice(0, -ending.length));
  const ending = model.words.endings.find((each) => first.endsWith(each) && grammar.isVerb(verbBefore(each)));
  return ending && !grammar.isVerb(first) ? [verbBefore(ending), ending, ...rest] : words;
}

/** Splits a line into commands: at full stops and "then", and at a comma or "and" that a verb follows. */
export function splitSentences(line: string, book: Rulebook): string[] {
  const { grammar, model, edition } = book;
  if (grammar.literals.has(fold(line))) return [fold(line)];
  const { lexicon } = grammar;
  const isShort = (word: string): boolean =>
    grammar.dotted.has(word) || (edition.guessesNouns && TITLES.includes(word) && lexicon.knows(word));
  const marked = (edition.guessesNouns ? line.replace(/[¿¡]/g, " ") : line).replace(
    /([^\s.]*)\.(?=(\S?))/g,
    (_, word: string, next: string) =>
      isShort(word.toLowerCase()) || /\d\d/.test(word.slice(-1) + next) ? `${word} ` : `${word};`,
  );
  // "gull, give me the key" is one command.
  const addresses = (words: string[]): boolean =>
    edition.standardVerbs &&
    words.length < 8 &&
    !grammar.isVerb(words[0]) &&
    !grammar.literals.has(words.join(" ")) &&
    grammar.directionIn(words) === undefined &&
    lexicon.matching(words).some((noun) => thingOf(noun)?.character);
  const sentences: string[][] = [];
  for (const part of marked.split(/[;!。]/)) {
    const words = wordsOf(part);
    const isLiteral = grammar.literals.has(words.join(" "));
    sentences.push([]);
    words.forEach((word, i) => {
      const sentence = sentences[sentences.length - 1];
      const next = words[i + 1] ?? "";
      const startsCommand = grammar.isVerb(next) || grammar.directionIn([next]) !== undefined;
      const joins =
        (word === "," ? !addresses(sentence) : model.words.is("and", word)) &&
        (model.words.is("andThen", next) || (startsCommand && !lexicon.knows(next)));
      if (!isLiteral && (joins || (model.words.is("andThen", word) && !lexicon.knows(word)))) sentences.push([]);
      else sentence.push(word);
    });
  }
  return sentences
    .filter((words) => words.length > 0)
    .map((words) => unjoined(words, book).slice(0, MOST_WORDS).join(" "));
}
