import type { Setting } from "../rules/describe.js";
import { namesOf } from "../rules/describe.js";
import { ALWAYS, type Guard } from "../rules/guards.js";
import { fill, type ReplyKey } from "../rules/replies.js";
import { type Command, type Rule, ruleOf, type Works } from "../rules/rule.js";
import type { Model, Thing } from "../world/model.js";

/** What the rules of a built-in verb are made with. */
export interface Workshop extends Setting {
  works: Works;
  /** All the rules of another command, for a step that is taken for the player. When that works, it says nothing. */
  stepFor(command: Command): Rule[];
}

/** A reply about a thing. */
export function about(model: Model, key: ReplyKey, thing: Thing, more: Record<string, string> = {}): string {
  return fill(model.replies[key], { ...namesOf(model, thing), ...more });
}

/** A rule that takes a step for the player, and then goes on with `rules`. */
export function firstly(guard: Guard, say: string, step: Rule[], rules: Rule[]): Rule {
  return { ...ruleOf(guard, say), next: [step, rules] };
}

/** A rule that only describes. `shows` says what, for the branch table. */
export function showing(show: Rule["show"], shows: string): Rule {
  return { ...ruleOf(ALWAYS, ""), show, shows };
}
