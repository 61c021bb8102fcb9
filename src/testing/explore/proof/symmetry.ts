// Places that can stand for one another, as the rooms of one open region do as places to drop a key.
import type { Budget } from "../budget.js";
import { type Arc, NONE, type Relation, Relations, SAME } from "./relations.js";

/** For each level, a number for each value, which values that stand for one another share. One that cannot occur has -1. */
export type Classes = number[][];

/** Whether a value may have twins, must stand alone, or cannot occur. */
export type Kind = "common" | "unique" | "impossible";

function numbered(keys: (string | undefined)[]): number[] {
  const numbers = new Map<string, number>();
  return keys.map((key) => (key === undefined ? -1 : (numbers.get(key) ?? numbers.set(key, numbers.size).size - 1)));
}

/**
 * Puts values together if no relation tells them apart. With `idOf`, relations that it
 * gives one number count as the same, and then the classes are only a guess.
 */
export function twins(
  roots: Relation[],
  sizes: readonly number[],
  kindOf: (level: number, value: number) => Kind,
  idOf = (relation: Relation) => relation.id,
): Classes {
  const marks = sizes.map((size, level) =>
    Array.from({ length: size }, (_, value) => (kindOf(level, value) === "common" ? new Set<string>() : undefined)),
  );
  const relations = new Set(roots);
  for (const relation of relations) {
    const { level, arcs } = relation;
    const id = idOf(relation);
    for (const { from, to, below } of arcs) {
      marks[level][from]?.add(`${id} to ${from === to ? "itself" : to} ${idOf(below)}`);
      if (from !== to) marks[level][to]?.add(`${id} from ${from} ${idOf(below)}`);
      relations.add(below);
    }
  }
  const keyOf = (level: number, value: number): string | undefined =>
    kindOf(level, value) === "unique" ? `${value}` : undefined;
  return marks.map((values, level) =>
    numbered(values.map((mark, value) => (mark ? `${[...mark].sort()}` : keyOf(level, value)))),
  );
}

/** Relations between classes of states, made from those between states. */
export class Blur {
  readonly classes: Classes;
  readonly relations: Relations;
  /** What some state of a class can do. */
  readonly loose: (relation: Relation) => Relation;
  /** The levels at which `tight` had to leave out a move altogether. */
  readonly strained = new Set<number>();
  #fine: Relations;
  #members: number[][];
  #tight = { from: new Map<Relation, Relation>(), to: new Map<Relation, Relation>() };

  constructor(fine: Relations, classes: Classes, budget: Budget) {
    this.classes = classes;
    this.#fine = fine;
    this.#members = classes.map((numbers) => {
      const counts: number[] = [];
      for (const number of numbers) if (number >= 0) counts[number] = (counts[number] ?? 0) + 1;
      return counts;
    });
    this.relations = new Relations(
      this.#members.map(({ length }) => length),
      fine.room,
      budget,
    );
    this.loose = this.relations.mapper(({ from, to }, level) => [classes[level][from], classes[level][to]]);
  }

  /** How many values a class stands for. */
  weightOf(level: number, value: number): number {
    return this.#members[level][value];
  }

  /** What can be done from every state of a class, or with "to", what can lead to every state of one. */
  tight(relation: Relation, end: "from" | "to"): Relation {
    const { level } = relation;
    let result = level < 0 ? relation : this.#tight[end].get(relation);
    if (result) return result;
    const numbers = this.classes[level];
    const pairs = new Map<number, { from: number; to: number; byValue: Map<number, Relation[]> }>();
    for (const arc of relation.arcs) {
      const [from, to] = [numbers[arc.from], numbers[arc.to]];
      const pair = pairs.get(from * numbers.length + to) ?? { from, to, byValue: new Map() };
      pairs.set(from * numbers.length + to, pair);
      if (!pair.byValue.has(arc[end])) pair.byValue.set(arc[end], []);
      pair.byValue.get(arc[end]).push(arc.below);
    }
    const arcs = [...pairs.values()].map((pair): Arc => {
      const each = [...pair.byValue.values()].map((belows) => this.tight(this.#fine.union(belows), end));
      const isWhole = each.length === this.weightOf(level, pair[end]);
      return {
        from: pair.from,
        to: pair.to,
        below: isWhole ? each.reduce((a, b) => this.relations.common(a, b)) : NONE,
      };
    });
    this.#tight[end].set(relation, (result = this.relations.node(level, arcs)));
    return result;
  }

  /** Notes the levels of any change of place in `root` that `tight` has lost, such as a vase's that needs a pillow there. */
  findStrain(root: Relation, end: "from" | "to"): void {
    const { level } = root;
    const numbers = this.classes[level];
    const kept = this.relations.arcsOf(this.tight(root, end), level);
    const ends = new Set(kept.flatMap(({ from, to, below }) => (below === NONE ? [] : `${from} ${to}`)));
    const lost = root.arcs.filter(({ from, to }) => !ends.has(`${numbers[from]} ${numbers[to]}`));
    if (lost.length > 0) this.strained.add(level);
    const parts = new Set(lost.map(({ below }) => below));
    for (const part of parts) {
      if (part !== SAME && this.tight(part, end) === NONE) this.strained.add(part.level);
      for (const { below } of part.arcs) parts.add(below);
    }
  }
}
