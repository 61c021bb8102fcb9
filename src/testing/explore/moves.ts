import type { Rulebook } from "../../adventure/rules/compile.js";
import { type Effect, type Guard, ROOM, valueAfter } from "../../adventure/rules/guards.js";
import type { Command, Rule } from "../../adventure/rules/rule.js";
import type { Budget } from "./budget.js";
import { FAIL, PASS, type Test, Tests } from "./tests.js";

/** A position as the explorer holds it: a value for each level, with the player's room at level 0. */
export type State = readonly number[];

/** One rule, run by one command in one room. */
export interface Move {
  command: Command;
  rule: Rule;
  room: number;
  toRoom: number;
  /** When this rule is the first that fits. It never looks at the room, which is settled. */
  test: Test;
  /** What it does to the other levels. */
  changes: Map<number, Effect>;
}

export function after({ room, toRoom, changes }: Move, state: State): State {
  return state.map((value, level) =>
    level === 0 ? toRoom : changes.has(level) ? valueAfter(changes.get(level) as Effect, value, room) : value,
  );
}

const matters = ({ effects, end, index }: Rule): boolean =>
  effects.length > 0 || end !== undefined || index !== undefined;

/**
 * A world's rules, room by room, over the variables that can change. With a carry limit there is one more
 * level, which counts what is carried. It follows from the others, and so adds no states, but it lets
 * `take` look at one small variable and not at every item.
 */
export class Moves {
  readonly book: Rulebook;
  /** The variable at each level. The count of what is carried is -1. */
  readonly variables: number[];
  readonly sizes: number[];
  readonly start: State;
  /** The moves that change something, end the game, or are the author's. */
  readonly all: Move[] = [];
  readonly tests = new Tests();
  #levels = new Map<number, number>();
  #load: number | undefined;
  #budget: Budget;
  #memo = new Map<Guard, Test>();
  #memoRoom = -1;

  /** `rank` orders the levels, lowest first. */
  constructor(book: Rulebook, budget: Budget, rank: (variable: number) => number = (variable) => variable) {
    const { model, start } = book;
    const commands = book.commands().filter((command) => book.rulesFor(command).some(matters));
    const changing = new Set(
      commands.flatMap((command) =>
        book.rulesFor(command).flatMap(({ effects }) => effects.map(({ variable }) => variable)),
      ),
    );
    changing.delete(ROOM);
    const limited = (model.carryLimit ?? Infinity) < model.things.length;
    this.book = book;
    this.#budget = budget;
    this.variables = [ROOM, ...(limited ? [-1] : []), ...[...changing].sort((a, b) => rank(a) - rank(b) || a - b)];
    for (const [level, variable] of this.variables.entries()) this.#levels.set(variable, level);
    this.#load = this.#levels.get(-1);
    this.sizes = this.variables.map((variable) =>
      variable < 0 ? model.things.length + 1 : model.variables[variable].size,
    );
    const carried = model.things.filter(({ variable }) => start[variable] === model.player).length;
    this.start = this.variables.map((variable) => (variable < 0 ? carried : start[variable]));
    for (const room of model.rooms.keys())
      for (const command of commands) this.all.push(...this.movesFor(command, room, matters));
  }

  holdsItem(level: number): boolean {
    return this.book.model.variables[this.variables[level]]?.group === "items";
  }

  /** What a command can do in a room: a move for each rule that can be the first to fit. */
  movesFor(command: Command, room: number, wanted: (rule: Rule) => boolean): Move[] {
    const { tests } = this;
    const moves: Move[] = [];
    if (room !== this.#memoRoom) this.#memo = new Map();
    this.#memoRoom = room;
    this.#budget.spend(300);
    let open = PASS;
    for (const rule of this.book.rulesFor(command)) {
      if ((rule.room ?? room) !== room) continue;
      const guard = this.#test(rule.guard, room);
      const test = tests.and(open, guard);
      if (test !== FAIL && wanted(rule))
        moves.push(...this.#split({ command, rule, room, toRoom: room, test, changes: new Map() }));
      open = tests.choose(guard, FAIL, open);
      if (open === FAIL) break;
    }
    return moves;
  }

  /** Fills in a move's changes. What it does to the load depends on what was carried, which may take several moves. */
  #split(move: Move): Move[] {
    const { player, variables } = this.book.model;
    let cases = [{ test: move.test, gain: 0 }];
    for (const effect of move.rule.effects) {
      const { variable } = effect;
      if (variable === ROOM) move.toRoom = valueAfter(effect, move.room, move.room);
      else move.changes.set(this.#levels.get(variable) as number, effect);
      if (this.#load === undefined || variables[variable].group !== "items") continue;
      const carried = this.#is(variable, player);
      const gain = +(effect.op === "set" && effect.value === player);
      cases = cases
        .flatMap((each) => [
          { test: this.tests.and(each.test, carried), gain: each.gain + gain - 1 },
          { test: this.tests.choose(carried, FAIL, each.test), gain: each.gain + gain },
        ])
        .filter(({ test }) => test !== FAIL);
      const gains = [...new Set(cases.map((each) => each.gain))];
      cases = gains.map((sum) => ({
        gain: sum,
        test: cases.reduce((test, each) => (each.gain === sum ? this.tests.or(test, each.test) : test), FAIL),
      }));
    }
    return cases.map(({ test, gain }) => {
      const load = this.#load as number;
      const changes =
        gain === 0
          ? move.changes
          : new Map(move.changes).set(load, { op: "add", variable: -1, value: gain, max: this.sizes[load] - 1 });
      return { ...move, test, changes };
    });
  }

  #is(variable: number, value: number): Test {
    const level = this.#levels.get(variable);
    return level === undefined
      ? this.book.start[variable] === value
        ? PASS
        : FAIL
      : this.tests.node(level, [[value, PASS]], FAIL);
  }

  #below(variable: number, value: number): Test {
    const level = this.#levels.get(variable);
    if (level === undefined) return this.book.start[variable] < value ? PASS : FAIL;
    return value >= this.sizes[level]
      ? PASS
      : this.tests.node(
          level,
          Array.from({ length: value }, (_, each) => [each, PASS]),
          FAIL,
        );
  }

  #test(guard: Guard, room: number): Test {
    const { tests } = this;
    if (guard.op === "is")
      return guard.variable === ROOM ? (guard.value === room ? PASS : FAIL) : this.#is(guard.variable, guard.value);
    if (guard.op === "here") return this.#is(guard.variable, room);
    let test = this.#memo.get(guard);
    if (test) return test;
    if ("parts" in guard) {
      const decided = guard.op === "all" ? FAIL : PASS;
      test = tests.not(decided);
      for (const part of guard.parts)
        if (test !== decided) test = tests[guard.op === "all" ? "and" : "or"](test, this.#test(part, room));
    } else if (guard.op === "not") test = tests.not(this.#test(guard.part, room));
    else if (guard.op !== "roomToCarry") test = tests.not(this.#below(guard.variable, guard.value));
    // With no load level, the limit is so high that only someone holding everything has reached it, and they have nothing to take.
    else test = this.#load === undefined ? PASS : this.#below(-1, guard.limit);
    this.#memo.set(guard, test);
    return test;
  }
}
