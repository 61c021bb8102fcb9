import { thingOf } from "../rules/rule.js";
import { wordsOf } from "../world/names.js";
import { going, hasWay, idiomOf, namesRoom } from "./idioms.js";
import { expand } from "./lists.js";
import type { Parsed, Question } from "./parsed.js";
import type { Patterns } from "./patterns.js";
import { puzzled } from "./puzzled.js";
import { answerTo, askForMore } from "./questions.js";
import { choose } from "./readings.js";
import { Sight } from "./sight.js";
import { BASIC, META, UNFINISHED } from "./verb-table.js";

/** How far a reading gets: to an error, a default reply, a question about what is missing, or something to do. */
const [NOWHERE, REPLY, QUESTION, ACTION] = [0, 1, 2, 3];

/** Reads sentences in one position of a world. It changes nothing. */
export class Parser extends Sight {
  parse(sentence: string): Parsed {
    const { grammar, edition, model } = this.book;
    const words = wordsOf(sentence);
    const own = this.#parseWith(grammar.own, words);
    if (!edition.standardVerbs) return own;
    const quits = "command" in own && own.command.form === "quit" && !this.authorAnswers(own.command);
    if (quits && sentence === "exit" && hasWay(this, "out")) return { command: going("out") };
    if (this.#reach(own) === ACTION) return own;

    const standard = this.#parseWith(grammar.all, words);
    const idiom = "command" in standard && this.#reach(standard) === REPLY && idiomOf(this, standard.command);
    if (idiom) return { command: idiom };
    // "sit" asks what on, if the author has a rule for sitting on something. "leave" has no need to ask what.
    const isAuthors = grammar.own.startingWith(words[0]).some(({ form }) => !Object.hasOwn(BASIC, form));
    const best = isAuthors && this.#reach(own) > this.#reach(standard) ? own : standard;
    if (![NOWHERE, QUESTION].includes(this.#reach(best))) return best;
    const examined = grammar.own
      .fits(words)
      .flatMap(({ pattern, spans }) => (pattern.form === "examine _" ? [words.slice(...spans[0])] : []));
    if (examined.some((phrase) => grammar.directionIn(phrase))) return { say: model.replies.lookThatWay };
    return examined.some((phrase) => namesRoom(this, phrase.join(" ")))
      ? { command: { form: "look", nouns: [] } }
      : best;
  }

  #reach(parsed: Parsed): number {
    if ("each" in parsed) return ACTION;
    if ("say" in parsed) return !parsed.question ? NOWHERE : parsed.question.choices ? ACTION : QUESTION;
    const { form, nouns } = parsed.command;
    if (this.book.rulesFor(parsed.command).length > 0 || META.includes(form)) return ACTION;
    const isFight = form === "fight _" || form === "fight _ with _";
    return (isFight ? thingOf(nouns[0])?.character : UNFINISHED.includes(form)) ? ACTION : REPLY;
  }

  #parseWith(patterns: Patterns, words: string[]): Parsed {
    const { grammar } = this.book;
    const fits = patterns.fits(words);
    const literal = grammar.literals.get(words.join(" "));
    const direction = grammar.directionIn(words);
    // An exit called "exit" is an exit where there is one, and the usual command elsewhere.
    if (direction !== undefined && (hasWay(this, direction) || !(literal || choose(this, words, fits))))
      return { command: going(direction) };
    if (literal?.length === 1 && this.authorAnswers(literal[0])) return { command: literal[0] };
    const chosen = expand(this, words, fits) ?? choose(this, words, fits);
    if (!chosen)
      return literal
        ? { command: this.book.meaningOf(literal[0]) }
        : (askForMore(this, patterns, words) ?? puzzled(this, patterns, words, fits));
    if (!("command" in chosen)) return chosen;
    const { command } = chosen;
    const mayNeedTool =
      command.nouns.length > 0 && this.book.rulesFor(command).length === 0 && !UNFINISHED.includes(command.form);
    return (mayNeedTool && askForMore(this, patterns, words, command)) || chosen;
  }

  /** Whether a sentence starts as a command does, whatever comes of it. */
  isCommand(sentence: string): boolean {
    const { grammar } = this.book;
    const words = wordsOf(sentence);
    return grammar.isVerb(words[0]) || grammar.directionIn(words) !== undefined || !("say" in this.parse(sentence));
  }

  /** The sentence that a line makes as the answer to a question, or undefined if it is no answer. */
  answer(question: Question, line: string): string | undefined {
    const { standardVerbs } = this.book.edition;
    return answerTo(this, question, line, (sentence) => {
      const parsed = this.parse(sentence);
      // Anything at all can be said or asked about, so there a line that is a command in itself is no answer.
      return "command" in parsed && !(standardVerbs && this.#reach(parsed) === REPLY && this.isCommand(line));
    });
  }
}
