import type { Values } from "../../../adventure/rules/guards.js";
import type { Rule } from "../../../adventure/rules/rule.js";
import type { Budget } from "../budget.js";
import type { Option, Outline } from "../rules/outline.js";
import { type Counter, Graph, type Nudge, TRUE, WON } from "./graph.js";

/** A plan that would work if nothing were ever undone. */
export interface Guess {
  /** How many things it does, other than walking. */
  length: number;
  options: Set<Option>;
}

/** How far a counter can get: from any of `starts`, up and down by the nudges that are reached so far. */
interface Reach {
  starts: { value: number; node: number }[];
  up: number[];
  down: number[];
}

/** As a number of rounds, for a value that cannot be had, or that no rule sets or asks about. */
export const NEVER_REACHED = 1e9;

/** Stands for a variable that may have any value. */
const ANY = -1;
/** As the number of inputs that a node needs, it takes the node out. */
const NEVER_ENOUGH = 2 ** 30;

/**
 * A world in which nothing is ever undone: a variable keeps every value that it has had. Whatever play can do can be
 * done here, so no win here proves that there is none, and a win here is a good guess at what to do next.
 */
export class Relaxed {
  /** What one look costs, in the budget's steps. */
  readonly work: number;
  /** For each option, those of its rules that no win runs. It is filled in by `dropFatalRules`. */
  readonly fatal = new Map<Option | undefined, Set<Rule>>();
  #outline: Outline;
  #graph: Graph;
  /** The nodes that each is an input of, as one list with an offset for each. */
  #outputs: Int32Array;
  #offsets: Int32Array;
  #needed: Int32Array;
  /** The same, without the rules that no win runs. */
  #neededToWin: Int32Array;
  #missing: Int32Array;
  /** The input that first reached each node. */
  #cause: Int32Array;
  /** How many rounds of doing things it took to reach each node, or -1. */
  #rounds: Int32Array;
  #costs: Uint8Array;
  /** For a fact its variable, for a nudge -2, and otherwise -1. */
  #kinds: Int32Array;
  /** For each variable, the node for its not having the value that it began with. */
  #changed: Int32Array;
  #queue: Int32Array;
  #queued = 0;
  #reaches = new Map<Counter, Reach>();
  /** For a counter's range: the nudges that reached it, and how many more times the last is needed. */
  #pushes = new Map<number, { nodes: number[]; repeats: number }>();

  constructor(outline: Outline, budget: Budget) {
    const graph = new Graph(outline, budget);
    const { inputs, needsAll } = graph;
    const count = inputs.length;
    this.#outline = outline;
    this.#graph = graph;
    const offsets = (this.#offsets = new Int32Array(count + 2));
    for (const list of inputs) for (const input of list) offsets[input + 2]++;
    for (let node = 2; node < offsets.length; node++) offsets[node] += offsets[node - 1];
    this.#outputs = new Int32Array(offsets[count + 1]);
    for (const [node, list] of inputs.entries()) for (const input of list) this.#outputs[offsets[input + 1]++] = node;
    this.#needed = Int32Array.from(inputs, (list, node) => (needsAll[node] && node !== TRUE ? list.length : 1));
    this.#neededToWin = this.#needed.slice();
    [this.#missing, this.#cause, this.#rounds, this.#queue] = [0, 1, 2, 3].map(() => new Int32Array(count));
    this.#costs = new Uint8Array(count);
    for (const [node, { costs }] of graph.deeds) this.#costs[node] = Number(costs);
    this.#kinds = new Int32Array(count).fill(-1);
    for (const [variable, nodes] of graph.facts.entries())
      for (const node of nodes.values()) this.#kinds[node] = variable;
    for (const node of graph.nudges.keys()) this.#kinds[node] = -2;
    this.#changed = new Int32Array(graph.facts.length);
    this.work = 100 + Math.ceil(this.#outputs.length / 6);
  }

  /**
   * Leaves out the author's rules after which there is no win, whatever else is so, such as one that breaks a
   * treasure. No win runs them, so proofs stay sound, and both proofs and guesses get better. It yields its work.
   */
  *dropFatalRules(): Generator<number, void> {
    const { deeds, latches } = this.#graph;
    const { start } = this.#outline.book;
    const suspects = [...deeds]
      .filter(([, { rule, standsAlone }]) => standsAlone && !rule.end && rule.index !== undefined)
      .map(([node, { rule }]) => ({ node, rule, known: start.map(() => ANY) }));
    // What a rule cannot be reached without is still so after it, if it is never undone.
    for (const [variable, value] of suspects.length > 0 ? latches : []) {
      if (value === undefined) continue;
      const setters = [...deeds].filter(([, { rule }]) => rule.effects.some((each) => each.variable === variable));
      const needed = this.#needed.slice();
      for (const [node] of setters) needed[node] = NEVER_ENOUGH;
      this.#spread(start, needed);
      for (const { node, known } of suspects) if (this.#rounds[node] < 0) known[variable] = value;
      yield this.work + deeds.size;
    }
    const fatal = new Map<string, boolean>();
    for (const { node, rule, known } of suspects) {
      for (const effect of rule.effects) if (effect.op === "set") known[effect.variable] = effect.value;
      const key = `${known}`;
      if (!fatal.has(key)) {
        fatal.set(key, this.isDead(known));
        yield this.work;
      }
      if (!fatal.get(key)) continue;
      const option = deeds.get(node)?.option;
      this.#neededToWin[node] = NEVER_ENOUGH;
      this.fatal.set(option, (this.fatal.get(option) ?? new Set<Rule>()).add(rule));
    }
  }

  #reach(node: number, cause: number): void {
    if (this.#missing[node] <= 0) return;
    this.#missing[node] = 0;
    this.#cause[node] = cause;
    this.#queue[this.#queued++] = node;
  }

  #begin(values: Values, needed: Int32Array): void {
    const { facts, others, counters } = this.#graph;
    this.#missing.set(needed);
    this.#rounds.fill(-1);
    this.#pushes.clear();
    this.#queued = 0;
    this.#reach(TRUE, TRUE);
    for (const variable of this.#outline.changing) {
      const value = values[variable];
      this.#changed[variable] = others[variable].get(value) ?? TRUE;
      for (const [other, node] of others[variable]) if (other !== value) this.#reach(node, TRUE);
      if (value === ANY) for (const node of facts[variable].values()) this.#reach(node, TRUE);
      else this.#reach(facts[variable].get(value) ?? TRUE, TRUE);
    }
    for (const counter of counters.values()) {
      const value = values[counter.variable];
      this.#reaches.set(counter, { starts: [{ value, node: TRUE }], up: [], down: [] });
      for (const { node, low, high } of counter.ranges)
        if (value === ANY || (low <= value && value <= high)) this.#reach(node, TRUE);
    }
  }

  /** Reaches all that can be from a position, or with `toWin` as much as it takes to win. */
  #spread(values: Values, needed: Int32Array, toWin = false): void {
    const [queue, missing, outputs, offsets] = [this.#queue, this.#missing, this.#outputs, this.#offsets];
    const [cause, costs, kinds, rounds] = [this.#cause, this.#costs, this.#kinds, this.#rounds];
    const later: number[] = [];
    this.#begin(values, needed);
    for (let round = 0, at = 0; at < this.#queued; round++) {
      for (; at < this.#queued; at++) {
        const node = queue[at];
        const kind = kinds[node];
        rounds[node] = round;
        if (node === WON && toWin) return;
        if (kind === -2) this.#nudge(node);
        else if (kind >= 0 && cause[node] !== TRUE) this.#reach(this.#changed[kind], node);
        for (let i = offsets[node], end = offsets[node + 1]; i < end; i++) {
          const output = outputs[i];
          if (--missing[output] !== 0) continue;
          cause[output] = node;
          if (costs[output]) later.push(output);
          else queue[this.#queued++] = output;
        }
      }
      for (const node of later) queue[this.#queued++] = node;
      later.length = 0;
    }
  }

  #nudge(node: number): void {
    const { nudges } = this.#graph;
    const { counter, op, value } = nudges.get(node) as Nudge;
    const { starts, up, down } = this.#reaches.get(counter) as Reach;
    if (op === "set") starts.push({ value, node });
    else if (value !== 0) (value > 0 ? up : down).push(node);
    for (const { node: range, low, high } of counter.ranges) {
      for (const start of starts) {
        if (this.#missing[range] <= 0) break;
        const nodes = [start.node];
        let gap = Math.max(low - start.value, start.value - high);
        let repeats = 0;
        for (const each of start.value < low ? up : down) {
          if (gap <= 0) break;
          const nudge = nudges.get(each) as Nudge;
          repeats = nudge.op === "often" ? Math.ceil(gap / Math.abs(nudge.value)) - 1 : 0;
          gap -= Math.abs(nudge.value) * (repeats + 1);
          nodes.push(each);
        }
        if (gap > 0) continue;
        this.#pushes.set(range, { nodes, repeats });
        this.#reach(range, node);
      }
    }
  }

  /** True only if no win is left. */
  isDead(values: Values): boolean {
    this.#spread(values, this.#neededToWin, true);
    return this.#rounds[WON] < 0;
  }

  /** A plan to win, or none if no win is left. */
  toWin(values: Values): Guess | undefined {
    return this.isDead(values) ? undefined : this.#planFor([WON]);
  }

  /** A plan to give each variable the value that it has in `target`, as far as this world can tell. */
  toward(values: Values, target: Values): Guess {
    this.#spread(values, this.#needed);
    const differing = this.#outline.changing.filter((variable) => values[variable] !== target[variable]);
    const goals = differing.flatMap((variable) => this.#graph.facts[variable].get(target[variable]) ?? []);
    const reached = goals.filter((node) => this.#rounds[node] >= 0);
    const guess = this.#planFor(reached);
    guess.length += 100 * (goals.length - reached.length);
    for (const [node, { counter, op, value }] of this.#graph.nudges) {
      const gap = target[counter.variable] - values[counter.variable];
      if (this.#rounds[node] >= 0 && op !== "set" && gap * value > 0)
        for (const option of this.#planFor([node]).options) guess.options.add(option);
    }
    for (const variable of this.#graph.counters.keys()) guess.length += Math.abs(target[variable] - values[variable]);
    return guess;
  }

  /** For a position, a function that guesses how soon a variable can have a value. */
  roundsFrom(values: Values): (variable: number, value: number) => number {
    this.#spread(values, this.#needed);
    const rounds = this.#rounds.slice();
    return (variable, value) => {
      if (value === values[variable] || this.#graph.counters.has(variable)) return Math.abs(value - values[variable]);
      const round = rounds[this.#graph.facts[variable].get(value) ?? -1] ?? -1;
      return round < 0 ? NEVER_REACHED : round;
    };
  }

  #planFor(goals: number[]): Guess {
    const { inputs, needsAll, deeds } = this.#graph;
    const guess = { length: 0, options: new Set<Option>() };
    const wanted = new Set(goals);
    for (const node of wanted) {
      const option = deeds.get(node)?.option;
      const push = this.#pushes.get(node);
      if (option) guess.options.add(option);
      guess.length += this.#costs[node] + (push?.repeats ?? 0);
      for (const input of push?.nodes ?? (needsAll[node] ? inputs[node] : [this.#cause[node]])) wanted.add(input);
    }
    return guess;
  }
}
