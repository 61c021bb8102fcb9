import { type Effect, type Guard, ROOM, type Values } from "../../../adventure/rules/guards.js";
import type { Budget } from "../budget.js";
import { partsOf } from "../rules/guards.js";
import type { Outline } from "../rules/outline.js";
import { LOAD, type Order } from "./order.js";
import { FAIL, PASS, type Test, Tests } from "./tests.js";

/** A position as the diagrams hold it: a value for each level. */
export type State = readonly number[];

/** What a rule does to each level but the room's, where its test passes. */
export interface Change {
  test: Test;
  effects: Map<number, Effect>;
}

/**
 * The variables that can change, as the levels of a diagram. Where rules ask how much is carried there is one more
 * level, which counts that. It follows from the others, and so adds no states, but it lets `take` look at one small
 * variable and not at every item.
 */
export class Levels {
  readonly variables: number[];
  readonly sizes: number[];
  readonly room: number;
  /** The levels that doors depend on. */
  readonly gates: Set<number>;
  /** The top levels, which are clocks and fuel. */
  readonly clocks: Set<number>;
  readonly tests: Tests;
  #outline: Outline;
  #levels: Map<number, number>;
  /** The variables that the load counts. */
  #counted: number[];
  #known = new Map<Guard, Test>();

  constructor(outline: Outline, order: Order, budget: Budget) {
    this.tests = new Tests(budget);
    const guards = [...partsOf([...outline.rules].map(({ guard }) => guard))];
    const limits = guards.flatMap((guard) => (guard.op === "roomToCarry" ? outline.guards.settle(guard, 0) : []));
    this.#outline = outline;
    this.#counted = limits.find((guard) => guard.op === "roomToCarry")?.variables ?? [];
    this.variables = order.variables.filter((variable) => variable !== LOAD || this.#counted.length > 0);
    this.#levels = new Map(this.variables.map((variable, level) => [variable, level]));
    this.sizes = this.variables.map((variable) =>
      variable === LOAD ? this.#counted.length + 1 : outline.book.model.variables[variable].size,
    );
    this.room = this.levelOf(ROOM);
    this.clocks = new Set(order.clocks.map((variable) => this.levelOf(variable)));
    this.gates = new Set([...order.gates].map((variable) => this.levelOf(variable)));
  }

  /** A variable's level, or -1 if it has none. */
  levelOf(variable: number): number {
    return this.#levels.get(variable) ?? -1;
  }

  /** Whether a level above the room's holds the place of a thing. */
  holdsThing(level: number): boolean {
    return level > this.room && this.#outline.book.model.variables[this.variables[level]]?.group === "items";
  }

  stateOf(values: Values): State {
    const { player } = this.#outline.book.model;
    return this.variables.map((variable) =>
      variable === LOAD ? this.#counted.filter((each) => values[each] === player).length : values[variable],
    );
  }

  valuesOf(state: State): Values {
    return this.#outline.book.start.map((value, variable) => state[this.levelOf(variable)] ?? value);
  }

  #is(variable: number, value: number): Test {
    return this.tests.node(this.levelOf(variable), [[value, PASS]], FAIL);
  }

  #below(variable: number, value: number): Test {
    const level = this.levelOf(variable);
    if (value >= this.sizes[level]) return PASS;
    return this.tests.node(
      level,
      Array.from({ length: value }, (_, each) => [each, PASS]),
      FAIL,
    );
  }

  /** A settled guard, as a test. */
  testOf(guard: Guard): Test {
    let test = this.#known.get(guard);
    if (!test) this.#known.set(guard, (test = this.#makeTest(guard)));
    return test;
  }

  #makeTest(guard: Guard): Test {
    const { tests } = this;
    switch (guard.op) {
      case "is":
        return this.#is(guard.variable, guard.value);
      case "atLeast":
        return tests.not(this.#below(guard.variable, guard.value));
      case "not":
        return tests.not(this.testOf(guard.part));
      case "all":
        return guard.parts.reduce((test, part) => tests.and(test, this.testOf(part)), PASS);
      case "any":
        return guard.parts.reduce((test, part) => tests.or(test, this.testOf(part)), FAIL);
      case "roomToCarry":
        if (`${guard.variables}` === `${this.#counted}`) return this.#below(LOAD, guard.limit);
    }
    throw new Error(`The explorer has no test for "${guard.op}" here.`);
  }

  /** What some effects do. What they do to the load depends on what was carried, which may take several changes. */
  changesOf(effects: readonly Effect[], test: Test): Change[] {
    const { tests } = this;
    const { player } = this.#outline.book.model;
    const byLevel = new Map(effects.map((effect) => [this.levelOf(effect.variable), effect]));
    byLevel.delete(this.room);
    let byGain = new Map([[0, test]]);
    for (const effect of effects.filter(({ variable }) => this.#counted.includes(variable))) {
      const carried = this.#is(effect.variable, player);
      const taken = Number(effect.op === "set" && effect.value === player);
      const next = new Map<number, Test>();
      const add = (gain: number, part: Test): unknown =>
        part !== FAIL && next.set(gain, tests.or(next.get(gain) ?? FAIL, part));
      for (const [gain, each] of byGain) {
        add(gain + taken - 1, tests.and(each, carried));
        add(gain + taken, tests.choose(carried, FAIL, each));
      }
      byGain = next;
    }
    return [...byGain].map(([value, test]) => {
      const load: Effect = { op: "add", variable: LOAD, value, max: this.#counted.length };
      return { test, effects: value === 0 ? byLevel : new Map(byLevel).set(this.levelOf(LOAD), load) };
    });
  }
}
