import type { Rulebook } from "../../../adventure/rules/compile.js";
import { ALWAYS, type Guard, NEVER, ROOM, type Values } from "../../../adventure/rules/guards.js";
import type { Command, Rule, Stages } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import { SettledGuards } from "./guards.js";

/** A rule, with its guard as it is in one room. */
export interface Choice {
  rule: Rule;
  guard: Guard;
}

/** A command that can make a difference in one room. It stands for all that would do just the same. */
export interface Option {
  command: Command;
  room: number;
  choices: Choice[];
  /** True if it is wanted even where it only lets a turn go by. */
  idles: boolean;
  /** True if all that it can do is to leave something in the room. */
  drops: boolean;
}

/** Every rule in some stages, however deep. */
export function rulesIn(stages: Stages): Set<Rule> {
  const rules = new Set(stages.flat());
  for (const { next } of rules) for (const stage of next ?? []) for (const rule of stage) rules.add(rule);
  return rules;
}

/** Whether a rule, or one that follows from it, is of some kind. */
export const leadsTo = (rule: Rule, kind: (rule: Rule) => boolean): boolean =>
  kind(rule) || (rule.next?.some((stage) => stage.some((each) => leadsTo(each, kind))) ?? false);

const changes = ({ effects, end }: Rule): boolean => effects.length > 0 || end !== undefined;

/** Whether a rule can change a variable or end the game. */
export const acts = (rule: Rule): boolean => changes(rule) || (rule.next !== undefined && leadsTo(rule, changes));

/** Whether anything that follows a rule can. */
export const hasSequel = ({ next }: Rule): boolean => next?.some((stage) => stage.some(acts)) ?? false;

/** Whether it makes no difference to any verdict that a rule was run. */
export const isSilent = (rule: Rule): boolean => !leadsTo(rule, (each) => changes(each) || each.noReturn === true);

/** Whether an option's turn is of interest when it begins with this rule. */
export const counts = ({ idles }: Option, rule: Rule): boolean => !rule.free && (idles || acts(rule));

/** The room that a rule's own effects leave the player in. */
export function roomAfter({ effects }: Rule, room: number): number {
  const effect = effects.find(({ variable }) => variable === ROOM);
  return effect?.op === "set" ? effect.value : room;
}

/** A world's rules room by room, less all that cannot matter there. Every part of the explorer starts from this. */
export class Outline {
  readonly book: Rulebook;
  readonly commands: Command[];
  /** Every rule that any turn can run. */
  readonly rules: Set<Rule>;
  /** The variables that some rule changes, and the room. */
  readonly changing: number[];
  /** Those that what happens every turn can change. */
  readonly ticking: Set<number>;
  /** Whether it can make a difference to let a turn go by. */
  readonly timePasses: boolean;
  /** Whether luck can make a difference to what happens every turn. */
  readonly isRestless: boolean;
  readonly guards: SettledGuards;
  /** For each room, what can be done there. */
  readonly options: Option[][];
  /** For each room, an option that always just lets a turn go by, if there is one and that can make a difference. */
  readonly waits: (Option | undefined)[] = [];
  #choices = new Map<readonly Rule[], Choice[][]>();
  #deeds = new Map<Rule, number>();
  #deedsByText = new Map<string, number>();
  #isWide: boolean;

  constructor(book: Rulebook, budget: Budget) {
    const changedBy = (rules: Set<Rule>): number[] =>
      [...rules].flatMap(({ guard, effects }) => (guard === NEVER ? [] : effects).map(({ variable }) => variable));
    this.book = book;
    this.commands = book.commands();
    const lists = this.commands.map((command) => {
      budget.spend(100);
      return book.rulesFor(command);
    });
    this.rules = rulesIn([...lists, ...book.everyTurn]);
    this.changing = [...new Set([ROOM, ...changedBy(this.rules)])].sort((a, b) => a - b);
    this.ticking = new Set(changedBy(rulesIn(book.everyTurn)));
    this.timePasses = book.everyTurn.some((stage) => stage.some(acts));
    this.isRestless = book.everyTurn.some(
      (stage) => !stage.every(isSilent) && stage.some(({ chance }) => chance !== undefined),
    );
    this.guards = new SettledGuards(book.start, new Set(this.changing));
    this.#isWide = book.model.variables.some(({ size }) => size > 0xffff);
    const acting = this.commands.filter((_, i) => lists[i].some(acts));
    const waitFirst = this.commands.toSorted((a, b) => Number(b.form === "wait") - Number(a.form === "wait"));
    this.options = book.model.rooms.map((_, room) => {
      const optionFor = (command: Command, idles: boolean): Option => {
        budget.spend(40);
        const choices = this.#settle(book.rulesFor(command), room);
        const deeds = choices.map(({ rule }) => rule).filter(acts);
        const drops = deeds.every((rule) => rule.effects.length === 1 && rule.effects[0].op === "here" && !rule.end);
        return { command, room, choices, idles, drops: drops && !idles && !deeds.some(hasSequel) };
      };
      const alwaysIdles = ({ choices }: Option): boolean =>
        choices.every(({ rule }) => !rule.free && isSilent(rule)) &&
        choices.some(({ rule, guard }) => guard === ALWAYS && rule.chance === undefined);
      const waiting = this.timePasses ? waitFirst.find((command) => alwaysIdles(optionFor(command, true))) : undefined;
      const wait = (this.waits[room] = waiting && optionFor(waiting, true));
      // With no sure way to wait, any command may be the only one that does.
      const idles = this.timePasses && !wait;
      const options = (idles ? waitFirst : acting).map((command) => optionFor(command, idles));
      return this.#distinct(wait ? [...options, wait] : options);
    });
  }

  #distinct(options: Option[]): Option[] {
    const seen = new Set([""]);
    return options.filter((option) => {
      const last = option.choices.findLastIndex(({ rule }) => counts(option, rule));
      const parts = option.choices.slice(0, last + 1);
      const key = parts.map(({ rule, guard }) => `${this.guards.idOf(guard)} ${this.#deedOf(rule)}`).join();
      return !seen.has(key) && seen.add(key);
    });
  }

  /** A number that rules share if they do the same, whatever they say. */
  #deedOf(rule: Rule): number {
    let deed = this.#deeds.get(rule);
    if (deed !== undefined) return deed;
    const { effects, end, free, noReturn, chance, next = [] } = rule;
    const unique = next.some((stage) => !stage.every(isSilent)) ? this.#deeds.size : -1;
    const text = JSON.stringify([effects, end, !free, !noReturn, chance === undefined, unique]);
    deed = this.#deedsByText.get(text) ?? this.#deedsByText.size;
    this.#deedsByText.set(text, deed);
    this.#deeds.set(rule, deed);
    return deed;
  }

  #settle(rules: readonly Rule[], room: number): Choice[] {
    const choices: Choice[] = [];
    for (const rule of rules) {
      const guard = (rule.room ?? room) === room ? this.guards.settle(rule.guard, room) : NEVER;
      if (guard !== NEVER) choices.push({ rule, guard });
      if (guard === ALWAYS && rule.chance === undefined) break;
    }
    return choices;
  }

  /** Those of some rules that can be the first to fit in a room. */
  choicesOf(rules: readonly Rule[], room: number): Choice[] {
    let byRoom = this.#choices.get(rules);
    if (!byRoom) this.#choices.set(rules, (byRoom = []));
    return (byRoom[room] ??= this.#settle(rules, room));
  }

  /** Text that two positions share only if they are equal. */
  keyOf(values: Values): string {
    const changing = this.changing.map((variable) => values[variable]);
    return this.#isWide ? changing.join() : String.fromCharCode(...changing);
  }
}
