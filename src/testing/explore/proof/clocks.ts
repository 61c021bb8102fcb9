import { type Diagrams, EMPTY, type Node } from "./diagrams.js";
import { DoorStates, isDoor } from "./doors.js";
import { imageUnder } from "./image.js";
import type { Levels } from "./levels.js";
import { type Relation, type Relations, SAME } from "./relations.js";
import { ANYWHERE, Saturation } from "./saturation.js";

/** A move. A walk's relation leaves out the room, so that it can be a door. */
export interface Piece {
  relation: Relation;
  walk?: readonly [from: number, to: number];
}

/** Gives all that some moves can reach from a set, going only through states that are `within` another. */
type Closure = (node: Node, within: Node) => Node;

const BY_VALUE = -8;

const keyOf = (pieces: Piece[]): string =>
  [...new Set(pieces.map(({ relation, walk }) => `${relation.id} ${walk ?? ""}`))].sort().join(";");

/**
 * Closes sets whose top levels are clocks and fuel. Saturation alone would find a slow way to each state, and then
 * mend it over and over. Here each value of a clock is finished, with the moves that leave it alone, before the next
 * is begun. Once time makes no more difference, later values are the very same set, and cost nothing.
 */
export class Clockwork {
  #sets: Diagrams;
  #relations: Relations;
  #levels: Levels;
  #closures = new Map<string, Closure>();
  #images = new Map<string, (node: Node) => Node>();

  constructor(sets: Diagrams, relations: Relations, levels: Levels) {
    this.#sets = sets;
    this.#relations = relations;
    this.#levels = levels;
  }

  closureOf(pieces: Piece[], level = this.#sets.sizes.length - 1): Closure {
    this.#sets.budget.spend(5 * pieces.length);
    const key = `${level} ${keyOf(pieces)}`;
    let closure = this.#closures.get(key);
    if (!closure) {
      closure = this.#levels.clocks.has(level) ? this.#byValue(pieces, level) : this.#bySaturation(pieces);
      this.#closures.set(key, closure);
    }
    return closure;
  }

  #placed = ({ relation, walk }: Piece): Relation => (walk ? this.#relations.between(relation, ...walk) : relation);

  #bySaturation(pieces: Piece[]): Closure {
    const { room, gates } = this.#levels;
    const opens = ({ relation, walk }: Piece): boolean => walk !== undefined && isDoor(relation, room, gates);
    const doors = pieces.flatMap((piece) =>
      piece.walk && opens(piece) ? { from: piece.walk[0], to: piece.walk[1], relation: piece.relation } : [],
    );
    const roots = this.#relations.join(pieces.filter((piece) => !opens(piece)).map(this.#placed));
    if (doors.length === 0 && roots.every((root) => root?.idle ?? true)) return (node) => node;
    const states = new DoorStates(doors, this.#relations.sizes[room], room, () => this.#sets.newTag());
    const saturation = new Saturation(this.#sets, this.#relations, roots, states);
    return (node, within) => saturation.closure(node, within);
  }

  #imageOf(pieces: Piece[]): (node: Node) => Node {
    this.#sets.budget.spend(5 * pieces.length);
    const key = keyOf(pieces);
    let image = this.#images.get(key);
    if (!image) this.#images.set(key, (image = imageUnder(this.#sets, this.#relations.join(pieces.map(this.#placed)))));
    return image;
  }

  #byValue(pieces: Piece[], level: number): Closure {
    const sets = this.#sets;
    const size = sets.sizes[level];
    const always = pieces.filter(({ relation }) => relation.level < level);
    const leaving = Array.from({ length: size }, () => new Map<number, Piece[]>());
    let drift = 0;
    for (const { relation, walk } of pieces) {
      for (const { from, to, below } of relation.level === level ? relation.arcs : []) {
        if (!leaving[from].has(to)) leaving[from].set(to, []);
        if (from !== to || walk || below !== SAME) leaving[from].get(to)?.push({ relation: below, walk });
        drift += Math.sign(to - from);
      }
    }
    const plans: { close: Closure; images: { to: number; image: (node: Node) => Node }[] }[] = [];
    const planFor = (from: number): (typeof plans)[number] => ({
      close: this.closureOf([...always, ...(leaving[from].get(from) ?? [])], level - 1),
      images: [...leaving[from]].flatMap(([to, list]) => (to === from ? [] : { to, image: this.#imageOf(list) })),
    });
    const tag = sets.newTag();
    return (node, within) => {
      const known = node === EMPTY ? EMPTY : sets.recall(node, BY_VALUE, within, tag);
      if (known >= 0) return known;
      const boundAt = (value: number): Node => (within === ANYWHERE ? within : sets.child(within, value));
      const row = Int32Array.from({ length: size }, (_, value) => sets.child(node, value));
      const finished = new Int32Array(size);
      while (row.some((set, value) => set !== finished[value])) {
        for (let at = 0; at < size; at++) {
          const from = drift < 0 ? size - 1 - at : at;
          if (row[from] === finished[from]) continue;
          const { close, images } = (plans[from] ??= planFor(from));
          finished[from] = row[from] = close(row[from], boundAt(from));
          for (const { to, image } of images) {
            const next = image(row[from]);
            row[to] = sets.union(row[to], within === ANYWHERE ? next : sets.both(next, boundAt(to)));
          }
        }
      }
      sets.rows[level].set(row);
      return sets.remember(node, BY_VALUE, within, tag, sets.make(level));
    };
  }
}
