import { valueAfter } from "../../adventure/rules/guards.js";
import { Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { imageUnder } from "./image.js";
import type { Move, Moves, State } from "./moves.js";
import { Relations } from "./relations.js";
import { goesOn, type Space, wins } from "./space.js";
import { branch, FAIL, nodesIn, PASS, type Test } from "./tests.js";

/**
 * The moves that a shortest win may need. Where carrying an item allows all that leaving it in a room does,
 * a win that drops it is never shorter than the same win without the drop.
 */
function withoutIdleDrops(moves: Moves, steps: Move[]): Move[] {
  const { tests, variables, book } = moves;
  if (variables.includes(-1)) return steps;
  const isDrop = ({ rule }: Move): boolean => rule.effects[0]?.op === "here";
  const isTake = ({ rule, command }: Move): boolean => rule.index === undefined && command.form === "take _";
  const worthDropping = new Set<number>();
  for (const move of moves.all) {
    if (!goesOn(move) && !wins(move)) continue;
    const own = isDrop(move) || isTake(move) ? [...move.changes.keys()][0] : undefined;
    for (const node of nodesIn(move.test)) {
      const carried = branch(node, node.level, book.model.player);
      const inRooms = [
        node.otherwise,
        ...[...node.cases].filter(([place]) => place < book.model.player).map(([, test]) => test),
      ];
      if (node.level !== own && inRooms.some((test) => tests.choose(carried, FAIL, test) !== FAIL))
        worthDropping.add(node.level);
    }
  }
  return steps.filter((move) => !isDrop(move) || worthDropping.has([...move.changes.keys()][0]));
}

/** Finds shortest routes by going out from the start one move at a time, with every room told apart. */
export class Ripples {
  #moves: Moves;
  #space: Space;
  #sets: Diagrams;
  #relations = new Relations();

  constructor(moves: Moves, space: Space) {
    this.#moves = moves;
    this.#space = space;
    this.#sets = new Diagrams(moves.sizes, space.sets.budget);
  }

  release(): void {
    this.#sets.release();
  }

  #imageUnder(moves: Move[], still = false): (node: Node) => Node {
    const { sizes } = this.#moves;
    this.#sets.budget.spend(moves.length * 50);
    return imageUnder(this.#sets, this.#relations.ofMoves(moves, sizes, [...new Array(sizes[0]).keys()], still));
  }

  /** The part of a set that is in one of the space's sets. */
  #within(node: Node, bound: Node): Node {
    if (node <= FULL || bound === EMPTY) return bound && node;
    const sets = this.#sets;
    const known = sets.recall(node, -9, bound, 0);
    if (known >= 0) return known;
    const level = sets.pool[node];
    const row = sets.rows[level];
    const classes = this.#space.classes[level];
    for (let value = 0; value < row.length; value++)
      row[value] = this.#within(sets.child(node, value), this.#space.sets.child(bound, classes[value]));
    return sets.remember(node, -9, bound, 0, sets.make(level));
  }

  /** A state of a set that passes a test, and whose every value `fits`. */
  #pick(root: Node, first: Test, fits: (level: number, value: number) => boolean): State | undefined {
    const sets = this.#sets;
    const failed = new Set<string>();
    const search = (node: Node, test: Test): number[] | undefined => {
      if (node === EMPTY || test === FAIL || failed.has(`${node} ${test.id}`)) return undefined;
      if (node === FULL) return [];
      const level = sets.pool[node];
      for (let value = 0; value < sets.sizes[level]; value++) {
        const below =
          sets.child(node, value) && fits(level, value) && search(sets.child(node, value), branch(test, level, value));
        if (below) return [...below, value];
      }
      failed.add(`${node} ${test.id}`);
      return undefined;
    };
    return search(root, first);
  }

  /** The first of some moves that leads from a state of `layer` to `state`, or with no state, that can be made at all. */
  #stepTo(state: State | undefined, layer: Node, moves: Move[]): [Move, State] {
    for (const move of moves) {
      if (state && move.toRoom !== state[0]) continue;
      const before = this.#pick(layer, move.test, (level, value) => {
        const effect = move.changes.get(level);
        return level === 0
          ? value === move.room
          : !state || state[level] === (effect ? valueAfter(effect, value, move.room) : value);
      });
      if (before) return [move, before];
    }
    throw new Error("The explorer lost its way back.");
  }

  /** `last` looks at each layer in turn, and gives the final move once there is one. */
  #search(steps: Move[], last: (layer: Node, next: Node) => [Move, State] | undefined): Move[] {
    const sets = this.#sets;
    const image = this.#imageUnder(steps);
    const layers = [sets.only(this.#moves.start)];
    for (let seen = layers[0]; ; ) {
      const layer = layers[layers.length - 1];
      if (layer === EMPTY) throw new Error("The explorer found no route to a state that it had counted.");
      const next = sets.minus(image(layer), seen);
      const ending = last(layer, next);
      if (ending) {
        const route = [ending];
        for (const earlier of layers.slice(0, -1).reverse()) route.unshift(this.#stepTo(route[0][1], earlier, steps));
        return route.map(([move]) => move);
      }
      seen = sets.union(seen, next);
      layers.push(this.#space.dead === EMPTY ? next : this.#within(next, this.#space.winnable));
    }
  }

  toWin(): Move[] {
    const winning = this.#moves.all.filter(wins);
    const canWin = this.#imageUnder(winning, true);
    const steps = withoutIdleDrops(this.#moves, this.#moves.all.filter(goesOn));
    return this.#search(steps, (layer) =>
      canWin(layer) === EMPTY ? undefined : this.#stepTo(undefined, layer, winning),
    );
  }

  /** `fatal` are the moves that may be the last. */
  toDeadEnd(fatal: Move[]): Move[] {
    const steps = this.#moves.all.filter(goesOn);
    const image = fatal.length < steps.length ? this.#imageUnder(fatal) : undefined;
    return this.#search(steps, (layer, next) => {
      const dead = this.#pick(this.#within(image?.(layer) ?? next, this.#space.dead), PASS, () => true);
      return dead && this.#stepTo(dead, layer, fatal);
    });
  }
}
