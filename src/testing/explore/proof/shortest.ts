import type { Values } from "../../../adventure/rules/guards.js";
import { type Turn, turnsFrom } from "../rules/turns.js";
import { Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import { withoutIdleDrops } from "./drops.js";
import { imageUnder } from "./image.js";
import type { State } from "./levels.js";
import { type Move, type Moves, placed } from "./moves.js";
import { type Relation, type Roots, SAME } from "./relations.js";
import type { Space } from "./space.js";

/** Finds shortest routes by going out from the start one move at a time, with every room told apart. */
export class Ripples {
  #moves: Moves;
  #space: Space;
  #sets: Diagrams;

  constructor(moves: Moves, space: Space) {
    this.#moves = moves;
    this.#space = space;
    this.#sets = new Diagrams(moves.levels.sizes, moves.levels.room, space.sets.budget);
  }

  release(): void {
    this.#sets.release();
  }

  #placed(moves: Move[]): Relation[] {
    const { relations, outline } = this.#moves;
    return placed(moves, relations, [...outline.options.keys()]);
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

  #anyOf(node: Node): number[] {
    if (node === FULL) return [];
    let value = 0;
    while (this.#sets.child(node, value) === EMPTY) value++;
    return [...this.#anyOf(this.#sets.child(node, value)), value];
  }

  /** A state of a layer from which one of some moves leads to `state`. */
  #before(state: State, layer: Node, roots: Roots): State {
    const sets = this.#sets;
    const search = (node: Node, relation: Relation): number[] | undefined => {
      if (node <= FULL) return node === FULL ? [] : undefined;
      const level = sets.pool[node];
      const arcs =
        relation.level === level ? relation.arcs : [{ from: state[level], to: state[level], below: relation }];
      for (const { from, to, below } of arcs) {
        const rest = to === state[level] && search(sets.child(node, from), below);
        if (rest) return [...rest, from];
      }
      return undefined;
    };
    for (const root of roots) {
      const found = root && search(layer, root);
      if (found) return found;
    }
    throw new Error("The explorer lost its way back.");
  }

  /** The turn from one position that is wanted, by a move that is not marked as meant if there is one. */
  #turnFrom(values: Values, wanted: (turn: Turn) => boolean): Turn {
    const turns = turnsFrom(this.#moves.outline, values).filter(wanted);
    if (turns.length === 0) throw new Error("The explorer counted a move that play does not have.");
    return turns.find(({ meant }) => !meant) ?? turns[0];
  }

  /** `last` looks at each layer in turn, and once the route can end gives its states from that layer on. */
  #search(steps: Roots, last: (layer: Node, next: () => Node) => State[] | undefined): Turn[] {
    const { levels, outline, alive } = this.#moves;
    const sets = this.#sets;
    const image = imageUnder(sets, steps);
    const layers = [sets.only(levels.stateOf(outline.book.start))];
    const needsBound = this.#space.dead !== EMPTY || alive !== SAME;
    for (let seen = layers[0]; ; ) {
      const layer = layers[layers.length - 1];
      if (layer === EMPTY) throw new Error("The explorer found no route to a state that it had counted.");
      const states = last(layer, () => image(layer));
      if (states) {
        for (const earlier of layers.slice(0, -1).reverse()) states.unshift(this.#before(states[0], earlier, steps));
        const route = states.map((state) => levels.valuesOf(state));
        return route
          .slice(1)
          .map((values, i) => this.#turnFrom(route[i], (turn) => !turn.end && `${turn.values}` === `${values}`));
      }
      const next = sets.minus(image(layer), seen);
      seen = sets.union(seen, next);
      layers.push(needsBound ? this.#within(next, this.#space.winnable) : next);
    }
  }

  toWin(): Turn[] {
    const { relations, wins, outline } = this.#moves;
    const canWin = imageUnder(this.#sets, relations.join(this.#placed(wins)));
    const route = this.#search(relations.join(this.#placed(withoutIdleDrops(this.#moves))), (layer) =>
      canWin(layer) === EMPTY ? undefined : [this.#anyOf(canWin(layer))],
    );
    return [...route, this.#turnFrom(route.at(-1)?.values ?? outline.book.start, ({ end }) => end === "won")];
  }

  /** With `unmeant`, the last move must be one that the author has not marked. */
  toDeadEnd(unmeant: boolean): Turn[] {
    const { relations, steps } = this.#moves;
    const all = relations.join(this.#placed(steps));
    const fatal =
      unmeant && steps.some(({ meant }) => meant)
        ? relations.join(this.#placed(steps.filter(({ meant }) => !meant)))
        : all;
    const image = imageUnder(this.#sets, fatal);
    return this.#search(all, (layer, next) => {
      const dead = this.#within(fatal === all ? next() : image(layer), this.#space.dead);
      return dead === EMPTY ? undefined : [this.#before(this.#anyOf(dead), layer, fatal), this.#anyOf(dead)];
    });
  }
}
