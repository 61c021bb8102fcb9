import type { Game } from "../../core/game.js";
import { splitSentences } from "../parser/sentences.js";
import { META } from "../parser/verb-table.js";
import { positionOf } from "../position.js";
import type { Rulebook } from "../rules/compile.js";
import { fill } from "../rules/replies.js";
import { type Command, thingOf } from "../rules/rule.js";
import { wordsOf } from "../world/names.js";
import { undoably } from "./history.js";
import { goBack, obey } from "./meta.js";
import type { AdventureState } from "./state.js";
import { Story } from "./story.js";
import { walk } from "./travel.js";
import { unruled } from "./unruled.js";

/** The commands by which a player can go back into a game that they have lost. */
export function comebacksIn({ world }: Rulebook): string[] {
  return world.page?.saves === false ? ["undo", "restart"] : ["undo", "restore", "restart"];
}

/** Which of those a line starts with, if any. */
export function comebackIn(book: Rulebook, line: string): string | undefined {
  const [first = ""] = splitSentences(line, book);
  const forms = book.grammar.own.fits(wordsOf(first)).map(({ pattern }) => pattern.form);
  return comebacksIn(book).find((form) => forms.includes(form));
}

/** Whether a line that was typed when a weapon was asked for is something else. Any word is a weapon, and may be fatal. */
function isNoWeapon({ parser, book }: Story, sentence: string): boolean {
  if (parser.nounsFor(wordsOf(sentence)).length > 0) return false;
  if (book.edition.hearsCommands) return parser.isCommand(sentence);
  const alone = parser.parse(sentence);
  return "command" in alone && (META.includes(alone.command.form) || alone.command.form.startsWith("fight"));
}

/** The commands that a line stands for, given what was asked or misspelt before it. */
function sentencesOf(story: Story, line: string): string[] {
  const { book, talk, parser } = story;
  const { grammar, model } = book;
  const { question, slip } = talk;
  talk.question = talk.slip = undefined;
  const sentences = splitSentences(line, book);
  const [first, ...more] = sentences;
  if (first === undefined) {
    story.say(
      question?.weapon ? model.replies.fightCancelled : `${model.replies.dontUnderstand} ${model.replies.tryHelp}`,
    );
    return [];
  }
  const [verb, ...rest] = first.split(" ");
  if (model.words.is("oops", verb) && !grammar.isVerb(verb) && grammar.directionIn([verb]) === undefined) {
    if (slip && rest.length > 0)
      return [
        wordsOf(slip.sentence)
          .toSpliced(slip.at, 1, ...rest)
          .join(" "),
        ...slip.rest,
        ...more,
      ];
    story.say(model.replies.nothingToCorrect);
    return [];
  }
  if (!question) return sentences;
  const usesIt =
    question.weapon && rest.length > 0 && grammar.all.startingWith(verb).some(({ form }) => form === "use _");
  const reply = usesIt && book.edition.hearsCommands ? rest.join(" ") : first;
  const answer = question.weapon && isNoWeapon(story, reply) ? undefined : parser.answer(question, reply);
  return answer === undefined ? sentences : [answer, ...question.rest, ...more];
}

function mention(story: Story, { nouns }: Command): void {
  const thing = thingOf(nouns[0]);
  if (!thing || !story.parser.sees(thing)) return;
  const { pronouns } = story.talk;
  pronouns.it = [thing.id];
  if (!pronouns.them.includes(thing.id)) pronouns.them = [thing.id];
  if (thing.character) pronouns.person = [thing.id];
}

function carryOut(story: Story, command: Command, sentence: string): boolean {
  const { book, talk } = story;
  const { replies } = book.model;
  const rule = story.ruleFor(command);
  if (!rule && command.form === "again")
    return talk.last === undefined ? story.stop(replies.nothingToRepeat) : perform(story, talk.last);
  if (!rule && META.includes(command.form)) return obey(story, command.form);
  mention(story, command);
  if (!rule) {
    const result = unruled(story, command, sentence);
    return typeof result === "string" ? perform(story, result) : result;
  }
  talk.last = book.lineFor(command);
  const isUnseen = rule.absent && rule.say === replies.cantSee;
  story.run(isUnseen ? { ...rule, say: story.parser.absence(sentence, command.nouns) } : rule);
  // The rule may only now have brought the thing into sight.
  mention(story, command);
  return true;
}

/** Carries out one sentence. Returns false if it was not understood, which drops the rest of the line. */
function perform(story: Story, sentence: string): boolean {
  const { talk, game } = story;
  const parsed = story.parser.parse(sentence);
  if ("each" in parsed) {
    const following = story.queue;
    const done = parsed.each.every((each, i) => {
      story.queue = [...parsed.each.slice(i + 1), ...following];
      const thing =
        parsed.each.length > 1 && parsed.things.length === parsed.each.length ? parsed.things[i] : undefined;
      return game.outcome !== "playing" || story.inList(thing, () => perform(story, each));
    });
    if (done) story.queue = following;
    talk.pronouns.them = parsed.things.map(({ id }) => id);
    talk.last = sentence;
    return done;
  }
  if ("command" in parsed) return carryOut(story, parsed.command, sentence);
  if (walk(story, sentence)) return true;
  if (parsed.unknownAt !== undefined) talk.slip = { sentence, at: parsed.unknownAt, rest: story.queue };
  return story.stop(parsed.say, parsed.question);
}

function playSentences(story: Story): void {
  const { book, game } = story;
  const { replies } = book.model;
  while (story.queue.length > 0 && game.outcome === "playing") {
    const sentence = story.queue.shift() as string;
    undoably(story, () => perform(story, sentence));
    story.flush();
  }
  if (game.outcome === "playing") return;
  if (game.outcome !== "quit") {
    story.tell(replies[game.outcome]);
    story.tellScore(replies.finalScore);
  }
  story.say(fill(replies.goodbye, { title: book.world.title ?? "" }));
}

/** Plays one typed line of an adventure. */
export function playLine(book: Rulebook, game: Game<AdventureState>, line: string): void {
  const story = new Story(book, game, line);
  const comeback = game.cameBack ? comebackIn(book, line) : undefined;
  story.queue = comeback ? splitSentences(line, book).slice(1) : sentencesOf(story, line);
  if (comeback && !goBack(story, comeback, true)) game.end("lost");
  else playSentences(story);
  story.flush();
  Object.assign(story.state, positionOf(book.model, story.values));
}
