// Turns taken one position at a time, with every way that luck can go. It must agree with the adventure's `runTurn`.
import { applyEffects, holds, ROOM, type Values } from "../../../adventure/rules/guards.js";
import type { Command, Rule, Stages } from "../../../adventure/rules/rule.js";
import { type Choice, counts, isSilent, type Option, type Outline } from "./outline.js";

/** One way that a command can turn out. */
export interface Turn {
  command: Command;
  /** The position after it. */
  values: Values;
  end: Rule["end"];
  /** Whether a rule with `noReturn` was run. */
  meant: boolean;
  /** The outcome of every roll, in order. */
  luck: readonly boolean[];
}

const NO_TURNS: readonly Turn[] = [];
const NO_LUCK: readonly boolean[] = [];

const rolled = (turn: Turn, outcome: boolean): Turn => ({ ...turn, luck: [...turn.luck, outcome] });

/** Calls `visit` for each rule that can be the first to fit, and with none if it can be that none does. */
function eachFit(choices: Choice[], first: Turn, visit: (rule: Rule | undefined, turn: Turn) => void): void {
  let turn = first;
  for (const { rule, guard } of choices) {
    if (!holds(guard, turn.values)) continue;
    if (rule.chance === undefined) return visit(rule, turn);
    visit(rule, rolled(turn, true));
    turn = rolled(turn, false);
  }
  visit(undefined, turn);
}

function run(outline: Outline, rule: Rule, { command, values, meant, luck }: Turn): Turn[] {
  const turn = {
    command,
    values: rule.effects.length > 0 ? applyEffects(rule.effects, values) : values,
    end: rule.end,
    meant: meant || rule.noReturn === true,
    luck,
  };
  return rule.next ? runEach(outline, rule.next, [turn]) : [turn];
}

function runEach(outline: Outline, stages: Stages, first: Turn[], isCalm = false): Turn[] {
  let turns = first;
  for (const stage of stages) {
    const next: Turn[] = [];
    for (const before of turns) {
      if (before.end) next.push(before);
      else {
        const choices = outline.choicesOf(stage, before.values[ROOM]);
        const from = next.length;
        eachFit(choices, before, (rule, turn) => {
          if (!isCalm || rule?.chance === undefined) next.push(...(rule ? run(outline, rule, turn) : [turn]));
        });
        // Where luck decides only what is said, the route asks for nothing to happen.
        if (next.length > from + 1 && choices.every(({ rule }) => isSilent(rule)))
          next.splice(from, next.length - from - 1);
      }
    }
    turns = next.length > turns.length ? distinct(outline, next) : next;
  }
  return turns;
}

function distinct(outline: Outline, turns: Turn[]): Turn[] {
  return [...new Map(turns.map((turn) => [`${turn.end} ${turn.meant} ${outline.keyOf(turn.values)}`, turn])).values()];
}

/**
 * Every different way that an option can turn out. There are none where it does nothing of interest.
 * With `isCalm`, it leaves out those in which something under `everyTurn` happens by chance.
 */
export function turnsOf(outline: Outline, option: Option, values: Values, isCalm = false): readonly Turn[] {
  const { command, choices } = option;
  // Most options come to nothing in most positions, so that is found out before anything is made.
  let at = 0;
  while (at < choices.length && !holds(choices[at].guard, values)) at++;
  const likely = choices[at]?.rule;
  if (!likely || (likely.chance === undefined && !counts(option, likely))) return NO_TURNS;
  const turns: Turn[] = [];
  eachFit(choices.slice(at), { command, values, end: undefined, meant: false, luck: NO_LUCK }, (rule, turn) => {
    if (rule && counts(option, rule)) turns.push(...run(outline, rule, turn));
  });
  return runEach(outline, outline.book.everyTurn, turns, isCalm);
}

/** Every turn that can be taken from a position. */
export const turnsFrom = (outline: Outline, values: Values): Turn[] =>
  outline.options[values[ROOM]].flatMap((option) => turnsOf(outline, option, values));
