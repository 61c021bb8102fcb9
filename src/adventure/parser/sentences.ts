import { fold, wordsOf } from "../world/names.js";
import type { Grammar } from "./grammar.js";

/** Longer than any command, and short enough that trying every way to read it stays quick. */
const MOST_WORDS = 60;

/** Splits a line into commands: at full stops and "then", and at a comma or "and" that a verb follows. */
export function splitSentences(line: string, grammar: Grammar): string[] {
  if (grammar.literals.has(fold(line))) return [fold(line)];
  const { lexicon } = grammar;
  const marked = line.replace(/([^\s.]*)\.(?=(\S?))/g, (_, word: string, next: string) =>
    grammar.dotted.has(word.toLowerCase()) || /\d\d/.test(word.slice(-1) + next) ? `${word} ` : `${word};`,
  );
  const sentences: string[][] = [];
  for (const part of marked.split(/[;!。]/)) {
    const words = wordsOf(part);
    sentences.push([]);
    words.forEach((word, i) => {
      const next = words[i + 1] ?? "";
      const startsCommand = grammar.patternsFor(next).length > 0 || grammar.directionIn([next]) !== undefined;
      const joins = (word === "," || word === "and") && (next === "then" || (startsCommand && !lexicon.knows(next)));
      if (!grammar.literals.has(words.join(" ")) && (joins || (word === "then" && !lexicon.knows(word))))
        sentences.push([]);
      else sentences[sentences.length - 1].push(word);
    });
  }
  return sentences.filter((words) => words.length > 0).map((words) => words.slice(0, MOST_WORDS).join(" "));
}
