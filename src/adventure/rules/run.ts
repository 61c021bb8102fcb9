// What a turn does to the variables. Play runs this, and the explorer must agree with it.
import { applyEffects, holds, ROOM, type Values } from "./guards.js";
import type { Rule, Stages } from "./rule.js";

/** Decides a rule that has a `chance`. It is asked only when the rule's guard holds. */
export type Roll = (chance: number) => boolean;

/** A rule that was run, and the values just after its own effects. */
export interface Step {
  rule: Rule;
  values: Values;
}

/** The first of some rules whose guard holds, and with which luck goes. */
export function firstToFit(rules: readonly Rule[], values: Values, roll: Roll): Rule | undefined {
  return rules.find(
    ({ room = values[ROOM], guard, chance }) =>
      room === values[ROOM] && holds(guard, values) && (chance === undefined || roll(chance)),
  );
}

/** Runs a command's rule, all that follows from it, and then what happens every turn. An ending stops it at once. */
export function runTurn(first: Rule, everyTurn: Stages, before: Values, roll: Roll): Step[] {
  const steps: Step[] = [];
  let values = before;
  const run = (rule: Rule | undefined): boolean => {
    if (!rule) return true;
    if (rule.effects.length > 0) values = applyEffects(rule.effects, values);
    steps.push({ rule, values });
    return !rule.end && runEach(rule.next ?? []);
  };
  const runEach = (stages: Stages): boolean => stages.every((rules) => run(firstToFit(rules, values, roll)));
  if (run(first) && !first.free) runEach(everyTurn);
  return steps;
}
