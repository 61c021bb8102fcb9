import { ALWAYS, type Effect, type Guard, NEVER, ROOM, valueAfter } from "../../../adventure/rules/guards.js";
import type { Rule, Stages } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import { acts, type Choice, hasSequel, type Option, type Outline, roomAfter } from "../rules/outline.js";
import { type Claim, clausesOf } from "./clauses.js";

/** A rule in a room, as a node that needs all of its conditions. */
export interface Deed {
  rule: Rule;
  /** What the player types for it. A rule that follows another has none. */
  option: Option | undefined;
  /** True if it takes a turn for more than walking. */
  costs: boolean;
  /** True if nothing in its turn depends on its having run, but through the variables. */
  standsAlone: boolean;
}

/** A variable that is added to. It may be very large, so it has nodes only for the ranges that rules ask about. */
export interface Counter {
  variable: number;
  ranges: { node: number; low: number; high: number }[];
}

/** A node that is reached when a counter can be set to a value, or have one added once or again and again. */
export interface Nudge {
  counter: Counter;
  op: "set" | "once" | "often";
  value: number;
}

/** The nodes that every graph has: one that is always reached, one that never is, and the win. */
export const [TRUE, FALSE, WON] = [0, 1, 2];

/**
 * A world's rules as a graph of what needs what. A node needs all of its inputs, or any one. It leaves out that
 * a variable loses its old value, the carry limit, and every way of losing, so it allows all that play does and more.
 */
export class Graph {
  readonly inputs: number[][] = [[], [], []];
  readonly needsAll: boolean[] = [true, false, false];
  readonly deeds = new Map<number, Deed>();
  readonly counters = new Map<number, Counter>();
  readonly nudges = new Map<number, Nudge>();
  /** For each variable that is no counter, the node for each value, and for its having any other. */
  readonly facts: Map<number, number>[];
  readonly others: Map<number, number>[];
  /** For each variable that changes: its value, if rules only ever set it to one. */
  readonly latches = new Map<number, number | undefined>();
  #outline: Outline;
  #budget: Budget;
  #named = new Map<string, number>();
  #guards = [new Map<Guard, number>(), new Map<Guard, number>()];

  constructor(outline: Outline, budget: Budget) {
    const { book, rules, options, waits } = outline;
    this.#outline = outline;
    this.#budget = budget;
    this.facts = book.start.map(() => new Map());
    this.others = book.start.map(() => new Map());
    for (const effect of [...rules].flatMap(({ effects }) => effects)) {
      const { variable } = effect;
      const value = effect.op === "set" ? effect.value : undefined;
      if (effect.op === "add") this.counters.set(variable, { variable, ranges: [] });
      this.latches.set(
        variable,
        this.latches.has(variable) && this.latches.get(variable) !== value ? undefined : value,
      );
    }
    for (const [room, list] of options.entries()) {
      this.#range(ROOM, room, room);
      for (const option of list) this.#addChoices(option.choices, room, TRUE, option, true);
      for (const stage of book.everyTurn)
        this.#addChoices(outline.choicesOf(stage, room), room, TRUE, waits[room], true);
    }
  }

  #add(needsAll: boolean, inputs: number[] = []): number {
    this.needsAll.push(needsAll);
    return this.inputs.push(inputs) - 1;
  }

  #once(name: string, make: () => number): number {
    let node = this.#named.get(name);
    if (node === undefined) this.#named.set(name, (node = make()));
    return node;
  }

  #nodeIn(nodes: Map<number, number>, value: number): number {
    if (!nodes.has(value)) nodes.set(value, this.#add(false));
    return nodes.get(value) as number;
  }

  /** The node for a variable's being from `low` to `high`. */
  #range(variable: number, low: number, wanted: number): number {
    const high = Math.min(wanted, this.#outline.book.model.variables[variable].size - 1);
    const counter = this.counters.get(variable);
    if (low > high) return FALSE;
    if (!counter && low === high) return this.#nodeIn(this.facts[variable], low);
    return this.#once(`${variable} ${low} ${high}`, () => {
      const values = counter ? [] : Array.from({ length: high - low + 1 }, (_, i) => low + i);
      const node = this.#add(
        false,
        values.map((value) => this.#nodeIn(this.facts[variable], value)),
      );
      counter?.ranges.push({ node, low, high });
      return node;
    });
  }

  /** The node for a settled guard's holding, or for its failing. */
  #guard(guard: Guard, holds: boolean): number {
    if (guard === ALWAYS || guard === NEVER) return (guard === ALWAYS) === holds ? TRUE : FALSE;
    if (guard.op === "not") return this.#guard(guard.part, !holds);
    const known = this.#guards[Number(holds)];
    let node = known.get(guard);
    if (node !== undefined) return node;
    if ("parts" in guard) {
      const inputs = guard.parts.map((part) => this.#guard(part, holds));
      node = this.#add((guard.op === "all") === holds, inputs);
    } else if ("value" in guard) {
      const { op, variable, value } = guard;
      if (holds) node = this.#range(variable, value, op === "is" ? value : Infinity);
      else if (op === "atLeast") node = this.#range(variable, 0, value - 1);
      else if (!this.counters.has(variable)) node = this.#nodeIn(this.others[variable], value);
      else node = this.#add(false, [this.#range(variable, 0, value - 1), this.#range(variable, value + 1, Infinity)]);
    } else node = TRUE;
    known.set(guard, node);
    return node;
  }

  #clause(claims: Claim[]): number {
    const inputs = claims.map(([guard, holds]) => this.#guard(guard, holds));
    return inputs.length === 1 ? inputs[0] : this.#once(`any ${inputs}`, () => this.#add(false, inputs));
  }

  /** Adds the rules of one list. Returns the rooms that they can leave the player in. */
  #addChoices(choices: Choice[], room: number, parent: number, option: Option | undefined, isFirst: boolean): number[] {
    const failed: Claim[] = [];
    const rooms = [room];
    for (const { rule, guard } of choices.slice(0, choices.findLastIndex(({ rule }) => acts(rule)) + 1)) {
      this.#budget.spend(20);
      if (acts(rule) && rule.end !== "lost") {
        const needs = clausesOf([[guard, true], ...failed]).map((clause) => this.#clause(clause));
        const node = this.#add(
          true,
          [parent, this.#range(ROOM, room, room), ...needs].filter((need) => need !== TRUE),
        );
        const walks = rule.effects.every(({ variable }) => variable === ROOM) && rule.effects.length > 0;
        this.deeds.set(node, { rule, option, costs: isFirst && !walks, standsAlone: isFirst && !hasSequel(rule) });
        if (rule.end) this.inputs[WON].push(node);
        else {
          for (const effect of rule.effects) this.inputs[this.#resultOf(effect, rule, guard, room)].push(node);
          rooms.push(...this.#addStages(rule.next ?? [], roomAfter(rule, room), node));
        }
      }
      if (rule.chance === undefined) failed.push([guard, false]);
    }
    return rooms;
  }

  #addStages(stages: Stages, first: number, parent: number): number[] {
    let rooms = [first];
    for (const stage of stages) {
      const add = (room: number): number[] =>
        this.#addChoices(this.#outline.choicesOf(stage, room), room, parent, undefined, false);
      rooms = [...new Set(rooms.flatMap(add))];
    }
    return rooms;
  }

  #resultOf(effect: Effect, rule: Rule, guard: Guard, room: number): number {
    const counter = this.counters.get(effect.variable);
    const value = effect.op === "add" ? effect.value : valueAfter(effect, 0, room);
    if (!counter) return this.#range(effect.variable, value, value);
    // A rule that sets for good what must not be set yet, as `once` does, can add to a score only one time.
    const latch = rule.effects.find(({ variable }) => this.#forbids(guard, variable, this.latches.get(variable)));
    const op = effect.op !== "add" ? "set" : latch ? "once" : "often";
    return this.#once(`${op} ${effect.variable} ${value} ${op === "once" && latch?.variable}`, () => {
      const node = this.#add(false);
      this.nudges.set(node, { counter, op, value });
      return node;
    });
  }

  /** Whether a guard plainly fails when a variable has a value. */
  #forbids(guard: Guard, variable: number, value: number | undefined): boolean {
    if (value === undefined) return false;
    if (guard.op === "all") return guard.parts.some((part) => this.#forbids(part, variable, value));
    const test = guard.op === "not" ? guard.part : guard;
    return test.op === "is" && test.variable === variable && (test.value === value) === (guard.op === "not");
  }
}
