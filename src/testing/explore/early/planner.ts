import { holds, type Values } from "../../../adventure/rules/guards.js";
import type { Command } from "../../../adventure/rules/rule.js";
import { partsOf } from "../rules/guards.js";
import type { Outline } from "../rules/outline.js";
import type { Turn } from "../rules/turns.js";
import { errandsFrom, turnsAlong } from "./errands.js";
import { type Feats, Frontier, type Visit } from "./frontier.js";
import type { Guess } from "./relaxed.js";
import type { Thrift } from "./thrift.js";

/** What a search is for. */
export interface Aim {
  /** How far there is to go, or nothing where it is certain that there is no way on. */
  guess(values: Values): Guess | undefined;
  /** What one guess costs, in the budget's steps. */
  work: number;
  isMet(turn: Turn): boolean;
  /** Whether the search may go on after a turn. */
  allows(turn: Turn): boolean;
}

/** A route, or "none" if it is proven that there is none, or "unknown" if the search grew too large. */
export type Plan = Turn[] | "none" | "unknown";

function withFeat(feats: Feats | undefined, command: Command): Feats | undefined {
  for (let at = feats; at; at = at.before) if (at.last === command) return feats;
  return { last: command, count: (feats?.count ?? 0) + 1, before: feats };
}

/** Finds routes one position at a time, by errands that a guess says are worth running. */
export class Planner {
  #outline: Outline;
  #mostVisits: number;
  #hasRoom: (values: Values) => boolean;
  /** The counters that time changes. */
  #fuels: number[];

  constructor(outline: Outline, mostBytes: number) {
    const guards = partsOf(outline.options.flat().flatMap(({ choices }) => choices.map(({ guard }) => guard)));
    const limits = [...guards].filter(({ op }) => op === "roomToCarry");
    const { variables } = outline.book.model;
    this.#outline = outline;
    this.#mostVisits = mostBytes / (500 + 10 * variables.length);
    this.#hasRoom = (values) => limits.every((limit) => holds(limit, values));
    const added = [...outline.rules].flatMap(({ effects }) => effects.filter(({ op }) => op === "add"));
    this.#fuels = [...outline.ticking].filter((each) => added.some(({ variable }) => variable === each));
  }

  /** Searches from a position, and yields its work as it goes. With `thrift` its routes are longer, and burn less. */
  *search(start: Values, aim: Aim, thrift?: Thrift): Generator<number, Plan> {
    const outline = this.#outline;
    const frontier = new Frontier();
    const seen = new Set([outline.keyOf(start)]);
    frontier.add({
      values: start,
      trail: undefined,
      cost: 0,
      left: Infinity,
      advised: true,
      feats: undefined,
      done: false,
    });
    // Visits are made a second time, with every luck, only when nothing else is left.
    const again: Visit[] = [];
    for (let visit = frontier.next(); visit; visit = frontier.next() ?? again.pop()) {
      const everyLuck = visit.done;
      const guess = visit.guess ?? aim.guess(visit.values);
      yield visit.guess ? 0 : aim.work;
      const hoped = visit.left;
      const switching = thrift && guess ? [...guess.options].filter((option) => thrift.switchesOn(option)) : [];
      visit.left = (guess?.length ?? Infinity) - switching.length;
      visit.done = everyLuck || !guess || visit.left <= hoped;
      visit.guess = visit.done ? undefined : guess;
      if (!visit.done) frontier.add(visit);
      if (!guess || !visit.done) continue;
      frontier.made(visit);
      if (outline.isRestless && !everyLuck) again.push(visit);
      const isFull = !this.#hasRoom(visit.values);
      const { errands, work } = errandsFrom(outline, visit.values, visit.trail, {
        lingersFor: (option) => guess.options.has(option),
        everyLuck,
        passes: (turn) => aim.allows(turn) && !aim.isMet(turn),
        contrive: (option, values, trail) =>
          guess.options.has(option) ? thrift?.briefly(option, values, trail) : undefined,
      });
      const saving = thrift?.switchOff(visit.values, undefined)?.option;
      for (const { option, turn, trail } of errands) {
        if (aim.isMet(turn)) return turnsAlong(outline, start, trail);
        const { values } = turn;
        const key = turn.end || !aim.allows(turn) ? undefined : outline.keyOf(values);
        if (key === undefined || seen.has(key)) continue;
        seen.add(key);
        const helps = guess.options.has(option) && !saving && !switching.includes(option);
        // Neither making room nor saving fuel looks like progress.
        const prepares = saving ? option === saving : isFull && option.drops;
        const burned = this.#fuels.reduce((sum, fuel) => sum + Math.abs(values[fuel] - start[fuel]), 0);
        const left = visit.left + (helps ? -1 : prepares ? 0 : 1);
        const feats = helps && option.command.form !== "go _" ? withFeat(visit.feats, option.command) : visit.feats;
        const cost = trail.length + 2 * burned;
        frontier.add({ values, trail, cost, left, advised: helps || prepares, feats, done: false });
      }
      yield work + 60 * errands.length;
      if (seen.size > this.#mostVisits) return "unknown";
    }
    return "none";
  }
}
