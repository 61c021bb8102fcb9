import type { Rulebook } from "../rules/compile.js";
import { joinWords, namesOf } from "../rules/describe.js";
import { holds, ROOM, type Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import { type Command, keyOf, NO_WEAPON, type Noun, thingOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { fold, wordsOf } from "../world/names.js";
import { type Fit, nounCount } from "./grammar.js";
import { EVERYTHING, EXCEPT, PRONOUNS, type Pronouns, withoutArticles } from "./lexicon.js";
import type { Parsed, Question } from "./parsed.js";
import { puzzled } from "./puzzled.js";

const nameOf = (noun: Noun): string => (typeof noun === "string" ? noun : fold(noun.id));

/** Reads sentences in one position of a world. It changes nothing. */
export class Parser {
  #book: Rulebook;
  #values: Values;
  #pronouns: Pronouns;

  constructor(book: Rulebook, values: Values, pronouns: Pronouns) {
    this.#book = book;
    this.#values = values;
    this.#pronouns = pronouns;
  }

  sees(noun: Noun): boolean {
    return typeof noun !== "string" && holds(this.#book.scope.reachable(noun), this.#values);
  }

  visible(): Thing[] {
    return this.#book.model.things.filter((thing) => this.sees(thing));
  }

  #carries(thing: Thing): boolean {
    return this.#values[thing.variable] === this.#book.model.player;
  }

  /** Whether a verb is likely to be meant for a thing: you take what you lack, and drop what you hold. */
  suits(form: string, thing: Thing): boolean {
    if (form === "take _") return thing.portable && !this.#carries(thing);
    if (/^(talk|hug|fight) /.test(form)) return thing.character !== undefined;
    return /^(drop|put) /.test(form) ? this.#carries(thing) : true;
  }

  nounsFor(phrase: readonly string[]): Noun[] {
    const { grammar, model } = this.#book;
    const pronoun = phrase.length === 1 && grammar.lexicon.exactly(phrase).length === 0 && PRONOUNS.get(phrase[0]);
    return pronoun
      ? model.things.filter(({ id }) => this.#pronouns[pronoun].includes(id))
      : grammar.lexicon.matching(phrase);
  }

  parse(sentence: string): Parsed {
    const { grammar, model } = this.#book;
    const words = wordsOf(sentence);
    const fits = grammar.fits(words);
    const direction = grammar.directionIn(words);
    if (direction !== undefined) {
      // An exit called "exit" is an exit where there is one, and the usual command elsewhere.
      const command = { form: "go _", nouns: [direction] };
      const here = model.rooms[this.#values[ROOM]].exits.has(direction) || this.#authorAnswers(command, false);
      if (here || (!this.#choose(words, fits) && !grammar.literals.has(sentence))) return { command };
    }
    const literal = grammar.literals.get(words.join(" "));
    if (literal?.length === 1 && this.#authorAnswers(literal[0], false)) return { command: literal[0] };
    return (
      this.#expand(words, fits) ??
      this.#choose(words, fits) ??
      (literal && { command: literal[0] }) ??
      this.#askForMore(words) ??
      puzzled(this, this.#book, this.#values, words, fits)
    );
  }

  #authorAnswers(command: Command, evenWildcard: boolean): boolean {
    const named = this.#book.namedRules(command);
    return evenWildcard
      ? this.#book.ruleFor(command, this.#values)?.index !== undefined
      : named.some(({ guard }) => holds(guard, this.#values));
  }

  /** Turns a list, "them" or "all except…" in the first noun's place into one sentence for each thing. */
  #expand(words: string[], fits: Fit[]): Parsed | undefined {
    const { grammar, model } = this.#book;
    // Patterns with more words of their own come first, so that "all from the box" is not read as one noun.
    for (const { pattern, spans } of fits.toSorted((a, b) => b.pattern.words.length - a.pattern.words.length)) {
      if (spans.length === 0 || pattern.form === "fight with _") continue;
      const [from, to] = spans[0];
      const phrase = words.slice(from, to);
      const others = spans.slice(1).map((span) => this.nounsFor(words.slice(...span)));
      if (grammar.lexicon.exactly(phrase).length > 0 || others.some((nouns) => nouns.length === 0)) continue;
      const partsOf = (some: string[]): string[][] =>
        ` ${some.join(" ")} `
          .split(/ (?:, and|,|and)(?= )/)
          .map(wordsOf)
          .filter((part) => part.length > 0);
      const sentence = (name: string): string => [...words.slice(0, from), name, ...words.slice(to)].join(" ");
      let things: Thing[];
      if (EVERYTHING.includes(phrase[0])) {
        const cut = phrase.findIndex((word) => EXCEPT.includes(word));
        const filter = withoutArticles(phrase.slice(1, cut < 0 ? undefined : cut)).filter((word) => word !== "of");
        const spared =
          cut < 0
            ? []
            : partsOf(phrase.slice(cut + (phrase[cut + 1] === "for" ? 2 : 1))).map((part) => this.nounsFor(part));
        const wanted =
          filter.length > 0
            ? [filter, filter.map((word) => word.replace(/s$/, ""))].flatMap((each) => this.nounsFor(each))
            : undefined;
        if (spared.some((nouns) => nouns.length === 0) || (cut >= 0 && spared.length === 0) || wanted?.length === 0)
          continue;
        things = this.visible().filter((thing) => {
          const holder = model.holderAt(this.#values[thing.variable]);
          const source =
            pattern.form !== "take _" ||
            (others[0] ? others[0].includes(holder as Thing) : !holder || !this.#carries(holder));
          return (
            source &&
            thing.listed &&
            this.suits(pattern.form, thing) &&
            (wanted?.includes(thing) ?? true) &&
            ![...spared, ...others].flat().includes(thing)
          );
        });
        if (things.length === 0)
          return {
            say:
              pattern.form === "take _"
                ? model.replies.nothingToTake
                : fill(model.replies.nothingTo, { verb: words[0] }),
          };
      } else if (phrase.join() === "them" && this.nounsFor(phrase).length > 1)
        things = this.nounsFor(phrase) as Thing[];
      else {
        const parts = partsOf(phrase);
        if (parts.length < 2 || parts.some((part) => this.nounsFor(part).length === 0)) continue;
        // Pronouns are settled now, before the list itself changes what they mean.
        const names = parts.flatMap((part) =>
          PRONOUNS.has(part.join()) ? this.nounsFor(part).map(nameOf) : part.join(" "),
        );
        const meant = parts.flatMap((part) =>
          this.nounsFor(part)
            .filter((noun) => this.sees(noun))
            .slice(0, 1),
        );
        return { each: names.map(sentence), things: meant as Thing[] };
      }
      return { each: things.map((thing) => sentence(nameOf(thing))), things };
    }
    return undefined;
  }

  /** Of all the readings of a sentence, takes the likeliest, or asks when things tie. */
  #choose(words: string[], fits: Fit[]): Parsed | undefined {
    const book = this.#book;
    const readings = fits.flatMap((fit) => {
      const { form, loose } = fit.pattern;
      const phrases = fit.spans.map((span) => words.slice(...span));
      let lists: Noun[][] = [[]];
      phrases.forEach((phrase, i) => {
        let nouns = this.nounsFor(phrase);
        if (nouns.length > 20)
          nouns = nouns.filter((noun, n) => n === 0 || this.sees(noun) || nameOf(noun) === phrase.join(" "));
        const weapon = form.startsWith("fight ") && form.endsWith("with _") && i === phrases.length - 1;
        if (weapon && nouns.length === 0 && !PRONOUNS.has(phrase.join())) nouns = [NO_WEAPON];
        // Whatever they are asked about, people with no rule for it say their piece.
        if (form === "talk to _" && i === 1) nouns = [""];
        lists = lists.flatMap((list) => nouns.map((noun) => [...list, noun]));
      });
      return lists.map((nouns) => {
        const said = { form, nouns: nouns.slice(0, nounCount(form)) };
        const known = book.rulesFor(said).length > 0;
        const command = known ? said : (book.grammar.aliases.get(keyOf(said)) ?? said);
        const answered = this.#authorAnswers(command, true);
        // In order: the author's own wording, a thing's own id, a rule that fits now, sight, and sense.
        let score =
          (!loose && (known || command !== said) ? 64 : 0) +
          (this.#authorAnswers(command, false) ? 8 : 0) +
          (known ? 0.5 : 0);
        nouns.forEach((noun, i) => {
          const seen = this.sees(noun);
          if (
            (seen || answered) &&
            [phrases[i], withoutArticles(phrases[i])].some((each) => each.join(" ") === nameOf(noun))
          )
            score += 16;
          if (seen) score += (i > 0 ? this.#suitsSecond(form, noun as Thing) : this.suits(form, noun as Thing)) ? 3 : 2;
        });
        return { fit, nouns, command, score };
      });
    });
    const top = Math.max(...readings.map(({ score }) => score));
    const [best, ...rivals] = readings.filter(({ score }) => score === top);
    if (!best) return undefined;
    for (const [i, [from, to]] of best.fit.spans.entries()) {
      const tied = [best, ...rivals].filter(({ fit }) => fit === best.fit).map(({ nouns }) => nouns[i]);
      const choices = [...new Set(tied)].filter((noun) => this.sees(noun)) as Thing[];
      if (choices.length < 2) continue;
      const say = fill(book.model.replies.which, {
        choices: joinWords(
          choices.map((thing) => namesOf(thing).item),
          book.model.replies.or,
        ),
      });
      return {
        say,
        question: {
          before: words.slice(0, from).join(" "),
          after: words.slice(to).join(" "),
          choices: choices.map(nameOf),
        },
      };
    }
    const onlyTool = book.rulesFor(best.command).length === 0 && !book.grammar.isUnfinished(best.command);
    return (onlyTool && best.nouns.length > 0 && this.#askForMore(words, best.command)) || { command: best.command };
  }

  #suitsSecond(form: string, thing: Thing): boolean {
    return form === "put _ in _" ? thing.inside !== undefined : !form.endsWith("with _") || this.#carries(thing);
  }

  /** Asks for the noun that "unlock", or "put the key", stops short of. */
  #askForMore(words: string[], understood?: Command): Parsed | undefined {
    const { grammar, model } = this.#book;
    const patterns = grammar
      .patternsFor(words[0])
      .filter((pattern) => pattern.words.at(-1) === "_" || words.length === 1);
    for (const missing of [1, 2, 3]) {
      for (const pattern of patterns) {
        const kept = pattern.words.slice(0, -missing);
        const rest = pattern.words.slice(-missing);
        const gap = rest.indexOf("_");
        const fit = kept.length > 0 && gap >= 0 && grammar.fits(words, [{ ...pattern, words: kept }])[0];
        const nouns = fit ? fit.spans.map((span) => this.nounsFor(words.slice(...span))) : [];
        if (!fit || nouns.some((each) => each.length === 0)) continue;
        const helps = (tool: Thing): boolean =>
          this.#book.namedRules({ form: pattern.form, nouns: [...(understood?.nouns ?? []), tool] }).length > 0;
        if (understood && !model.things.some(helps)) continue;
        const before = [...words, ...rest.slice(0, gap)].join(" ");
        const named = nouns.map(([noun, ...more]) =>
          more.length === 0 && thingOf(noun) ? namesOf(noun as Thing).item : undefined,
        );
        const shown = [...kept, ...rest.slice(0, gap)]
          .join(" ")
          .replace("_", () => named[0] ?? `the ${withoutArticles(words.slice(...fit.spans[0])).join(" ")}`);
        return { say: fill(model.replies.what, { verb: shown }), question: { before, after: "" } };
      }
    }
    return undefined;
  }

  /** The sentence that a line makes as the answer to a question, or undefined if it is no answer. */
  answer({ before, after, choices, weapon }: Question, line: string): string | undefined {
    const words = wordsOf(line);
    if (words.length > 1 && words[0] === before.split(" ").at(-1)) words.shift();
    const whole = (gap: string): string => `${before} ${gap} ${after}`.trim();
    if (weapon) return whole(words.join(" "));
    if (!choices)
      return "command" in this.parse(whole(words.join(" "))) ||
        this.nounsFor(words).length > 0 ||
        EVERYTHING.includes(words[0])
        ? whole(words.join(" "))
        : undefined;
    const said = words.filter((word, i) => word !== "one" || i === 0);
    const named = this.nounsFor(said)
      .map(nameOf)
      .filter((name) => choices.includes(name));
    if (named.length > 0) return whole(named.length === 1 ? named[0] : said.join(" "));
    const key = withoutArticles(said).join(" ");
    if (EVERYTHING.includes(key)) return whole(choices.join(" and "));
    const place = /^\d+$/.test(key) ? Number(key) - 1 : ["first", "second", "third", "fourth"].indexOf(key);
    return choices[place] === undefined ? undefined : whole(choices[place]);
  }
}
