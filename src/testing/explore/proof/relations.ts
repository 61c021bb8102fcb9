import type { Budget } from "../budget.js";

/** What some moves do, from one level down. A level that it skips is left as it is. */
export interface Relation {
  id: number;
  level: number;
  arcs: Arc[];
  /** A bit for each room that it can start in, as in `Diagrams.roomsIn`. */
  rooms: number;
  /** The one room in which it all happens, or -1. */
  stays: number;
  /** True if it only tests, and changes nothing. */
  idle: boolean;
  /** The same, as if it happened in each other room. */
  elsewhere: Relation[];
}

export interface Arc {
  from: number;
  to: number;
  below: Relation;
}

export const isIdle = ({ from, to, below }: Arc): boolean => from === to && below.idle;

/** Leaves everything as it is. */
export const SAME: Relation = { id: 0, level: -1, arcs: [], rooms: -1, stays: -1, idle: true, elsewhere: [] };
/** Can never be done. */
export const NONE: Relation = { ...SAME, id: 1, rooms: 0 };

/** Some moves, as one relation for each level that is the highest any of them touches. `SAME` may come after the last. */
export type Roots = (Relation | undefined)[];

const byEnds = (a: Arc, b: Arc): number => a.from - b.from || a.to - b.to || a.below.id - b.below.id;

/** Makes relations, so that equal ones are one object, and work done for one move serves the others. */
export class Relations {
  readonly sizes: readonly number[];
  /** The level of the player's room. */
  readonly room: number;
  #budget: Budget;
  #count = 2;
  #known = new Map<number, Relation[]>();
  #composed = new Map<number, Relation>();
  #joined = new Map<string, Relation>();

  constructor(sizes: readonly number[], room: number, budget: Budget) {
    this.sizes = sizes;
    this.room = room;
    this.#budget = budget;
  }

  /** The relation with these arcs. It skips the level if they leave that alone. */
  node(level: number, given: Arc[]): Relation {
    this.#budget.spend(10 + 4 * given.length);
    const arcs = given
      .sort(byEnds)
      .filter((arc, i) => arc.below !== NONE && (i === 0 || byEnds(arc, given[i - 1]) !== 0));
    if (arcs.length === 0) return NONE;
    const { below } = arcs[0];
    if (arcs.length === this.sizes[level] && arcs.every((arc) => arc.from === arc.to && arc.below === below))
      return below;
    let hash = level;
    for (const { from, to, below } of arcs)
      hash = (Math.imul(hash, 0x9e3779b1) + from * 8191 + to * 131 + below.id * 524287) >> 1;
    const alike = this.#known.get(hash) ?? [];
    const known = alike.find(
      (each) =>
        each.level === level &&
        each.arcs.length === arcs.length &&
        arcs.every((arc, i) => byEnds(arc, each.arcs[i]) === 0),
    );
    if (known) return known;
    const isRoom = level === this.room;
    const first = isRoom ? arcs[0].from : below.stays;
    const relation = {
      id: this.#count++,
      level,
      arcs,
      rooms: arcs.reduce((bits, { from, below }) => bits | (isRoom ? 1 << from : below.rooms), 0),
      stays: arcs.every(({ from, to, below }) => (isRoom ? from === first && to === first : below.stays === first))
        ? first
        : -1,
      idle: arcs.every(isIdle),
      elsewhere: [],
    };
    this.#known.set(hash, [...alike, relation]);
    return relation;
  }

  /** A relation's arcs at a level, which it may skip. */
  arcsOf(relation: Relation, level: number): Arc[] {
    if (relation.level === level) return relation.arcs;
    return Array.from({ length: this.sizes[level] }, (_, value) => ({ from: value, to: value, below: relation }));
  }

  /** Makes one arc of all that have the same ends and, if `apart`, lead to the same level. */
  #gather(level: number, arcs: Arc[], apart: boolean): Relation {
    const differ = (a: Arc, b: Arc): number =>
      a.from - b.from || a.to - b.to || (apart ? a.below.level - b.below.level : 0);
    const gathered: Arc[] = [];
    arcs.sort(differ);
    for (let start = 0, end = 1; start < arcs.length; start = end++) {
      while (end < arcs.length && differ(arcs[start], arcs[end]) === 0) end++;
      const belows = arcs.slice(start, end).map(({ below }) => below);
      gathered.push(end === start + 1 ? arcs[start] : { ...arcs[start], below: this.union(belows, apart) });
    }
    return this.node(level, gathered);
  }

  /** Does whatever any of these does. With `apart`, parts that begin at different levels stay so, and can be shared. */
  union(given: readonly Relation[], apart = false): Relation {
    const parts = [...new Set(given)].filter((each) => each !== NONE);
    if (parts.length < 2) return parts[0] ?? NONE;
    const key = `${apart} ${parts.map(({ id }) => id).sort()}`;
    let result = this.#joined.get(key);
    if (!result) {
      const level = parts.reduce((most, each) => Math.max(most, each.level), -1);
      const arcs = parts.flatMap((each) => this.arcsOf(each, level));
      this.#joined.set(key, (result = this.#gather(level, arcs, apart)));
    }
    return result;
  }

  /** Does what both do. Neither may have been joined `apart`. */
  common(a: Relation, b: Relation): Relation {
    if (a === b || a === NONE || b === NONE) return a === b ? a : NONE;
    const key = `common ${a.id} ${b.id}`;
    let result = this.#joined.get(key);
    if (!result) {
      const level = Math.max(a.level, b.level);
      const ends = ({ from, to }: Arc): number => from * this.sizes[level] + to;
      const others = new Map(this.arcsOf(b, level).map((arc) => [ends(arc), arc.below]));
      const arcs = this.arcsOf(a, level).map((arc) => ({
        ...arc,
        below: this.common(arc.below, others.get(ends(arc)) ?? NONE),
      }));
      this.#joined.set(key, (result = this.node(level, arcs)));
    }
    return result;
  }

  /** Does one, and then the other. */
  compose(a: Relation, b: Relation): Relation {
    if (a === NONE || b === NONE) return NONE;
    if (a === SAME || b === SAME) return a === SAME ? b : a;
    const key = a.id * 2 ** 26 + b.id;
    let result = this.#composed.get(key);
    if (result) return result;
    if (a.level !== b.level) {
      const upper = a.level > b.level ? a : b;
      const arcs = upper.arcs.map(({ from, to, below }) => ({
        from,
        to,
        below: upper === a ? this.compose(below, b) : this.compose(a, below),
      }));
      result = this.node(upper.level, arcs);
    } else {
      const leaving: Arc[][] = [];
      for (const arc of b.arcs) (leaving[arc.from] ??= []).push(arc);
      const arcs = a.arcs.flatMap((first) =>
        (leaving[first.to] ?? []).map(({ to, below }) => ({
          from: first.from,
          to,
          below: this.compose(first.below, below),
        })),
      );
      result = this.#gather(a.level, arcs, false);
    }
    this.#composed.set(key, result);
    return result;
  }

  /** A relation that does not look at the room, done as the player goes from one to another. */
  between(relation: Relation, from: number, to: number): Relation {
    return this.compose(relation, this.node(this.room, [{ from, to, below: SAME }]));
  }

  /** Makes a function that gives relations, which may be another maker's, with the ends of each arc changed, or the arc left out. */
  mapper(
    change: (arc: Arc, level: number) => [from: number, to: number] | undefined,
    apart = true,
  ): (relation: Relation) => Relation {
    const done = new Map([SAME, NONE].map((each) => [each, each]));
    const visit = (relation: Relation): Relation => {
      let result = done.get(relation);
      if (!result) {
        const arcs = relation.arcs.flatMap((arc) => {
          const ends = change(arc, relation.level);
          return ends ? { from: ends[0], to: ends[1], below: visit(arc.below) } : [];
        });
        done.set(relation, (result = this.#gather(relation.level, arcs, apart)));
      }
      return result;
    };
    return visit;
  }

  inRoom(relation: Relation, room: number): Relation {
    return (relation.elsewhere[room] ??= this.mapper(({ from, to }, level) =>
      level === this.room ? [room, room] : [from, to],
    )(relation));
  }

  /** Joins relations by their top level. */
  join(relations: Roots): Roots {
    const groups = this.sizes.map((): Relation[] => []);
    const roots: Roots = [];
    for (const relation of relations) if (relation) groups[relation.level]?.push(relation);
    if (relations.includes(SAME)) roots[groups.length] = SAME;
    for (let level = groups.length - 1; level >= 0; level--) {
      const root = this.union(groups[level], true);
      // Together they may leave their level alone.
      if (root.level === level) roots[level] = root;
      else if (root === SAME) roots[groups.length] = SAME;
      else groups[root.level]?.push(root);
    }
    return roots;
  }
}
