// What a standard verb says when the world has no rule for it. It takes no turn.
import { USAGES, type Usage } from "../parser/verb-table.js";
import { namesOf, type Setting } from "../rules/describe.js";
import { ALWAYS, type Guard, not } from "../rules/guards.js";
import { fill, type ReplyKey } from "../rules/replies.js";
import { type Command, type Noun, type Rule, refusal, ruleOf, thingOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";

/** The replies that tell of something done. All the others refuse. */
const DONE: ReplyKey[] = [
  "listen",
  "smell",
  "touch",
  "nothingThere",
  "noAnswer",
  "unimpressed",
  "push",
  "pull",
  "turn",
  "rub",
  "squeeze",
  "shake",
  "waveThing",
  "wave",
  "blow",
  "knock",
  "jump",
  "sing",
  "think",
  "pray",
  "sorry",
  "curse",
];

function replyFor(usage: Usage, nouns: Noun[]): ReplyKey {
  const thing = thingOf(nouns[0]);
  if (usage.person !== undefined && !thingOf(nouns[usage.person])?.character) return "notAlive";
  if (usage.rude && thing?.character) return "takeCharacter";
  return usage.reply === "noLock" && thing?.lid?.hasLock ? "wrongKey" : usage.reply;
}

/** Whether a command that has no rule is carried out all the same, as listening is and eating is not. */
export function worksByDefault({ form, nouns }: Command): boolean {
  const usage = USAGES.get(form);
  return usage !== undefined && DONE.includes(replyFor(usage, nouns));
}

/** The replies to a command whose things are in reach, of which the last always fits. A verb that is not standard has none. */
export function defaultReplies({ model, scope }: Setting, { form, nouns }: Command): Rule[] {
  const usage = USAGES.get(form);
  if (!usage) return [];
  const names = (noun: Noun | undefined, i: number) => {
    const { that } = model.replies;
    if (noun === undefined || (i === usage.text && !thingOf(noun))) return { item: that, an: that, name: that };
    return namesOf(model, thingOf(noun) ?? { name: noun as string });
  };
  const person = usage.person === undefined ? undefined : nouns[usage.person];
  const reply = (key: ReplyKey, guard: Guard = ALWAYS): Rule =>
    refusal(guard, fill(model.replies[key], { ...names(nouns[0], 0), person: names(person, -1).item }));
  const thing = thingOf(nouns[0]);
  const inHand =
    usage.held && thing ? [reply(thing.portable ? "takeFirst" : "notCarried", not(scope.held(thing)))] : [];
  const key = replyFor(usage, nouns);
  return [...(key === usage.reply ? inHand : []), reply(key)];
}

/** The things that must be in reach for a command to make sense. What is only talked about need not be. */
export function thingsNeeded({ form, nouns }: Command): Thing[] {
  return nouns.flatMap((noun, i) => (i === 1 && USAGES.get(form)?.text === i ? [] : (thingOf(noun) ?? [])));
}

/** The verbs whose default replies stay true where an author has rules for them. "You find no lock" would not. */
const SENSES = ["listen to _", "smell _", "touch _", "look under _", "look behind _"];

/** What is said when the author has rules for a command, and none of them fits. It takes a turn. */
export function repliesWhenNoneFits(setting: Setting, command: Command): Rule[] {
  const { form, nouns } = command;
  const staysTrue =
    SENSES.includes(form) || (nouns.length === 0 && !["score", "hint", "places", "version", "verbose"].includes(form));
  const replies = defaultReplies(setting, command);
  const last = replies.pop();
  const say = (staysTrue ? last?.say : undefined) ?? setting.model.replies.cantDo;
  return [...replies, ruleOf(ALWAYS, say)].map((rule) => ({ ...rule, free: false, absent: true }));
}
