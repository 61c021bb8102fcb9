// Commands that no rule covers: those with a noun left out, and those that make no sense for their things.
import type { Question } from "../parser/parsed.js";
import { SLOT } from "../parser/patterns.js";
import { namesOf } from "../rules/describe.js";
import { fill } from "../rules/replies.js";
import { type Command, NO_WEAPON, nameOf, thingOf } from "../rules/rule.js";
import { firstToFit } from "../rules/run.js";
import { defaultReplies, thingsNeeded } from "../verbs/defaults.js";
import { wordsOf } from "../world/names.js";
import { report } from "./meta.js";
import type { Story } from "./story.js";

/** A form in the world's words, cut where its missing noun goes. */
function gapIn({ book }: Story, form: string, ...nouns: string[]): Question {
  const [before, after = ""] = book.grammar.phrasebook.say(form, [...nouns, SLOT]).split(SLOT);
  return { before: before.trim(), after: after.trim() };
}

/** Finds the one thing that a bare verb can be meant for, or asks. */
function complete(story: Story, { form, nouns }: Command, sentence: string): string | false {
  const { parser, book } = story;
  const { replies } = book.model;
  const whole = form === "talk" ? "talk to _" : `${form.split(" ")[0]} _`;
  const gap = gapIn(story, whole);
  if (nouns.length > 0) gap.after = sentence.slice(sentence.search(/with|using/));
  const verb = gap.before || gap.after;
  const options = parser.visible().filter((thing) => parser.suits(whole, thing));
  if (options.length === 1) return `${gap.before} ${nameOf(options[0])} ${gap.after}`;
  if (options.length > 1) return story.stop(fill(replies.what, { verb }), gap);
  if (form === "take") return story.stop(replies.nothingToTake);
  return story.stop(fill(/^(drop|examine)/.test(form) ? replies.nothingTo : replies.nobody, { verb }));
}

/** Gives a standard verb's own reply. Returns undefined if the verb is not one. */
function replyTo(story: Story, command: Command, sentence: string): boolean | undefined {
  const { book, parser } = story;
  const words = wordsOf(sentence);
  const reply = book.edition.standardVerbs && firstToFit(defaultReplies(book, command), story.values, () => true);
  if (!reply) return undefined;
  if (thingsNeeded(command).some((thing) => !parser.sees(thing)))
    return story.stop(parser.absence(sentence, command.nouns));
  story.talk.last = sentence;
  if (!report(story, command.form, words[0])) story.tell(reply.say);
  return true;
}

/** Deals with the command, and returns whether the line goes on, or else returns a sentence to carry out in its place. */
export function unruled(story: Story, command: Command, sentence: string): boolean | string {
  const { parser, book } = story;
  const { replies } = book.model;
  const { form, nouns } = command;
  const replied = replyTo(story, command, sentence);
  if (replied !== undefined) return replied;
  if (form === "go") return story.stop(replies.where, { before: book.model.words.list("going")[0] ?? "", after: "" });
  if (nouns.length === 0 || form === "fight with _") return complete(story, command, sentence);
  const [thing, holder] = nouns.map(thingOf);
  const needed = form === "fight _ with _" ? nouns.slice(0, 1) : nouns;
  if (needed.some((noun) => thingOf(noun) && !parser.sees(noun))) return story.stop(parser.absence(sentence, nouns));
  if (form === "fight _" && thing?.character)
    return story.stop(replies.askWeapon, { ...gapIn(story, "fight _ with _", nameOf(thing)), weapon: true });
  if (form === "fight _ with _" && thing?.character)
    return book.grammar.phrasebook.say(form, [nameOf(thing), NO_WEAPON]);
  if (form === "put _ in _" && holder)
    return story.stop(fill(replies.cantHold, { holder: namesOf(book.model, holder).item }));
  const { that } = replies;
  return story.stop(
    form === "examine _" ? fill(replies.nothingSpecial, { item: that, name: that, an: that }) : replies.nothingHappens,
  );
}
