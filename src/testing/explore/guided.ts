import { Queue } from "../../core/queue.js";
import type { Node } from "./diagrams.js";
import { Estimate, type Need } from "./estimate.js";
import { after, type Move, type Moves, type State } from "./moves.js";
import { goesOn, type Space, wins } from "./space.js";
import { passes } from "./tests.js";

interface Step {
  state: State;
  /** The moves from the step before. */
  via: Move[];
  from?: Step;
  guess: number;
  length: number;
}

/** Finds a route where the shortest is out of reach: always on from the state that looks nearest, and never into a dead one. */
export class Guided {
  #moves: Moves;
  #space: Space;
  #estimate: Estimate;
  #byRoom: Move[][];

  constructor(moves: Moves, space: Space) {
    this.#moves = moves;
    this.#space = space;
    this.#estimate = new Estimate(moves);
    this.#byRoom = Array.from({ length: moves.sizes[0] }, () => []);
    for (const move of moves.all) if (goesOn(move) || wins(move)) this.#byRoom[move.room].push(move);
  }

  /** Each thing that can be done next, with the walk to where it is done. Only drops, and single steps, stay near. */
  *#errands(state: State): Generator<Move[]> {
    const walks = new Map<number, Move[]>([[state[0], []]]);
    for (const [room, walk] of walks) {
      for (const move of this.#byRoom[room]) {
        if (!passes(move.test, state)) continue;
        const walking = goesOn(move) && move.changes.size === 0;
        if (walking && !walks.has(move.toRoom)) walks.set(move.toRoom, [...walk, move]);
        // A far step is worth a look only if it is fatal.
        const notable = walking
          ? !this.#space.has(this.#space.winnable, after(move, state))
          : move.rule.effects[0]?.op !== "here";
        if (walk.length === 0 || notable) yield [...walk, move];
      }
    }
  }

  #search(guess: (state: State) => number, ends: (move: Move, state: State) => boolean): Move[] {
    const space = this.#space;
    const queue = new Queue<Step>((a, b) => a.guess - b.guess || a.length - b.length);
    const seen = new Set([`${this.#moves.start}`]);
    queue.push({ state: this.#moves.start, via: [], guess: 0, length: 0 });
    while (queue.size > 0) {
      const step = queue.pop();
      for (const via of this.#errands(step.state)) {
        let state: State | undefined = step.state;
        for (const [i, move] of via.entries()) {
          state = state && after(move, state);
          if (state && ends(move, state)) {
            const route = [via.slice(0, i + 1)];
            for (let at: Step | undefined = step; at; at = at.from) route.unshift(at.via);
            return route.flat();
          }
          if (move.rule.end || (state && !space.has(space.winnable, state))) state = undefined;
        }
        if (!state || seen.has(`${state}`)) continue;
        seen.add(`${state}`);
        space.sets.budget.spend(this.#moves.all.length * 4);
        queue.push({ state, via, from: step, guess: guess(state), length: step.length + via.length });
      }
    }
    throw new Error("The explorer found no route to a state that it had counted.");
  }

  toWin(): Move[] {
    return this.#search((state) => this.#estimate.from(state, true), wins);
  }

  /** Heads for the state of `targets` that looks cheapest, and stops at the first dead one that a fatal move gives. */
  toDeadEnd(fatal: Move[], targets: Node): Move[] {
    const { sets, classes, dead } = this.#space;
    const estimate = this.#estimate;
    const needs = classes.map((values, level) =>
      Array.from(
        { length: sets.sizes[level] },
        (_, each): Need => [level, [...values.keys()].filter((value) => values[value] === each)],
      ),
    );
    estimate.from(this.#moves.start);
    const prices = needs.map((level) => level.map((need) => Math.min(1e15, estimate.costOf(need))));
    type Choice = { cost: number; need?: Need; below?: Choice };
    const cheapest = sets.fold<Choice>(targets, { cost: Infinity }, { cost: 0 }, (children, level) =>
      children
        .map((below, each) => ({ cost: below.cost + prices[level][each], need: needs[level][each], below }))
        .reduce((a, b) => (b.cost < a.cost ? b : a)),
    );
    const goal: Need[] = [];
    for (let at: Choice | undefined = cheapest; at?.need; at = at.below) goal.push(at.need);
    const guess = (state: State): number => {
      estimate.from(state);
      return goal.reduce((sum, need) => sum + Math.min(1e15, estimate.costOf(need)), 0);
    };
    const allowed = new Set(fatal);
    return this.#search(guess, (move, state) => allowed.has(move) && this.#space.has(dead, state));
  }
}
