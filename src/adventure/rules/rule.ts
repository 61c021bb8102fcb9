import type { Thing } from "../world/model.js";
import { fold } from "../world/names.js";
import type { Effect, Guard, Values } from "./guards.js";

/** What a command names: a thing, or bare words such as an exit, or a door that only a rule mentions. */
export type Noun = Thing | string;

/** A command after parsing. `form` is its verb with an underscore for each noun, such as "put _ in _". */
export interface Command {
  form: string;
  nouns: Noun[];
}

/** The weapon of someone who names one that does not exist. */
export const NO_WEAPON = "bare hands";

export const thingOf = (noun: Noun | undefined): Thing | undefined => (typeof noun === "object" ? noun : undefined);

export function keyOf({ form, nouns }: Command): string {
  return [form, ...nouns.map((noun) => (typeof noun === "string" ? `"${noun}` : noun.variable))].join("|");
}

/** What a player can type for a noun, whatever else is in sight. */
export const nameOf = (noun: Noun): string => (typeof noun === "string" ? noun : fold(noun.id));

/** One entry of the list that a world compiles to. For a command, the first whose guard holds is run. */
export interface Rule {
  guard: Guard;
  /** The room that the guard asks for, if it is known to ask for one. It only saves time. */
  room?: number;
  /** Above 0 and below 1. When luck is against the rule, it does not fit. */
  chance?: number;
  /** Each changes a variable of its own, and all read the values from before the rule. */
  effects: Effect[];
  /** What is run after the effects, unless the rule ends the game. */
  next?: Stages;
  /** True for a reply that takes no turn. It has no effects, and nothing follows it. */
  free?: boolean;
  say: string;
  /** What follows `say`, from the values after the effects. */
  show?: (values: Values) => string;
  /** What `show` does, in a few words, for the branch table. */
  shows?: string;
  end?: "won" | "lost";
  noReturn?: boolean;
  /** Its place in the rulebook's `sources`, which the copies of a rule with a `$tag` share. The built-in ones have none. */
  index?: number;
  /** True for a refusal because something is not there, which the branch table has no need to repeat. */
  absent?: boolean;
}

/** Lists that are run one after another. Of each, the first rule that fits is run, if any does. */
export type Stages = readonly (readonly Rule[])[];

export const ruleOf = (guard: Guard, say: string, ...effects: Effect[]): Rule => ({ guard, say, effects });

/** A refusal that takes no turn. */
export const refusal = (guard: Guard, say: string): Rule => ({ guard, say, effects: [], free: true });

/** Marks a built-in rule as the one by which its command works, and gives it all that follows from that. */
export type Works = (rule: Rule) => Rule;

export function followedBy(rule: Rule, stages: Stages): Rule {
  return stages.length > 0 ? { ...rule, next: [...(rule.next ?? []), ...stages] } : rule;
}
