// Talking, asking, hugging and fighting.
import { joinLines } from "../rules/describe.js";
import { ALWAYS, all, is, NEVER, not, set } from "../rules/guards.js";
import type { ReplyKey } from "../rules/replies.js";
import { NO_WEAPON, type Noun, type Rule, refusal, ruleOf, thingOf } from "../rules/rule.js";
import type { Model, Text, Thing } from "../world/model.js";
import { wordsOf } from "../world/names.js";
import { about, type Workshop } from "./workshop.js";

/** The name of the topic that some words, or any name of a thing, bring up with a character. */
export function topicFor({ words }: Model, { character }: Thing, noun: Noun): string | undefined {
  const stems = (text: string): string[] => words.bare(wordsOf(text)).map((word) => word.replace(/(?<=...)'?s$/, ""));
  const names = typeof noun === "string" ? [noun] : [noun.id, noun.name, ...noun.aliases];
  const has = (some: string[], part: string[]): boolean => part.length > 0 && part.every((word) => some.includes(word));
  const tests = [
    (asked: string, name: string) => wordsOf(asked).join(" ") === name,
    (asked: string, name: string) => has(stems(asked), stems(name)) && has(stems(name), stems(asked)),
    (asked: string, name: string) => has(stems(asked), stems(name)),
    (asked: string, name: string) => has(stems(name), stems(asked)),
  ];
  for (const test of tests) {
    const topic = character?.topics.find((each) => each.names.some((name) => names.some((asked) => test(asked, name))));
    if (topic) return topic.names[0];
  }
  return undefined;
}

/** With `winsByFighting`, beating the last enemy wins. */
export function peopleRules(
  shop: Workshop,
  form: string,
  thing: Thing,
  second: Noun | undefined,
  winsByFighting: boolean,
): Rule[] {
  const { character } = thing;
  if (!character) return [];
  const { model, scope, works } = shop;
  const reply = (key: ReplyKey, more?: Record<string, string>): string => about(model, key, thing, more);
  const saying = (lines: Text): Rule[] =>
    lines.map(({ guard, text }) => works(ruleOf(guard, reply("says", { line: text }))));
  if (form === "talk to _")
    return [
      ...saying(character.says),
      works(ruleOf(ALWAYS, reply(character.topics.length > 0 ? "askAbout" : "silent"))),
    ];
  if (form === "ask _ about _") {
    const topic = character.topics.find(({ names }) => names[0] === second);
    return topic ? [...saying(topic.text), refusal(ALWAYS, reply("noTopic"))] : [];
  }
  if (form === "hug _") return [works(ruleOf(ALWAYS, reply(character.kind === "friend" ? "hugged" : "noHug")))];
  const weapon = thingOf(second);
  const armed = form === "fight _ with _" && (weapon ? !weapon.character && !weapon.sides : second === NO_WEAPON);
  if (character.kind !== "enemy") return armed || form === "fight _" ? [ruleOf(ALWAYS, reply("noFight"))] : [];
  if (!armed) return [];
  const strike = (key: ReplyKey): string => reply(key, { weapon: weapon?.name ?? model.replies.that });
  const lacking: Rule = { ...ruleOf(weapon ? not(scope.held(weapon)) : ALWAYS, strike("noWeapon")), end: "lost" };
  if (weapon !== character.weakness) return [lacking, { ...ruleOf(ALWAYS, strike("wrongWeapon")), end: "lost" }];
  const others = model.things.filter((other) => other !== thing && other.character?.kind === "enemy");
  const last = winsByFighting ? all(others.map(({ variable }) => is(variable, model.nowhere))) : NEVER;
  const blow = ruleOf(ALWAYS, strike("struckDown"), set(thing.variable, model.nowhere));
  return [lacking, { ...blow, guard: last, say: joinLines(blow.say, model.replies.victory), end: "won" }, works(blow)];
}
