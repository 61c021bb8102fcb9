import { valueAfter } from "../../adventure/rules/guards.js";
import type { Move } from "./moves.js";
import { branch, FAIL, type Test } from "./tests.js";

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

/** Some moves, as one relation for each level that is the highest any of them touches. */
export type Roots = (Relation | undefined)[];

/** Makes relations, so that equal ones are one object, and work done for one move serves the others. */
export class Relations {
  #known = new Map<string, Relation>();
  #merged = new Map<string, Relation>();

  node(level: number, arcs: Arc[]): Relation {
    const byKey = new Map(arcs.map((arc) => [`${arc.from}>${arc.to}:${arc.below.id}`, arc]));
    const key = `${level} ${[...byKey.keys()].sort()}`;
    if (!this.#known.has(key)) {
      const rooms = arcs.reduce((bits, { from, below }) => bits | (level === 0 ? 1 << from : below.rooms), 0);
      const places = new Set(arcs.flatMap(({ from, to, below }) => (level === 0 ? [from, to] : below.stays)));
      const stays = places.size === 1 ? [...places][0] : -1;
      this.#known.set(key, {
        id: this.#known.size + 1,
        level,
        arcs: [...byKey.values()],
        rooms,
        stays,
        idle: arcs.every(isIdle),
        elsewhere: [],
      });
    }
    return this.#known.get(key) as Relation;
  }

  inRoom(relation: Relation, room: number): Relation {
    relation.elsewhere[room] ??= this.map([relation], ({ from, to }, level) =>
      level === 0 ? [room, room] : [from, to],
    )[0] as Relation;
    return relation.elsewhere[room];
  }

  /** `roomOf` gives the value at level 0 for a room. With `still`, the move only tests and changes nothing. */
  #ofMove(move: Move, sizes: readonly number[], roomOf: readonly number[], still: boolean): Relation {
    const changed = still ? [] : [...move.changes.keys()];
    const made = new Map<string, Relation>();
    const build = (test: Test, under: number): Relation => {
      const level = Math.max(0, test.level, ...changed.filter((each) => each < under));
      if (level === 0)
        return this.node(0, [{ from: roomOf[move.room], to: roomOf[still ? move.room : move.toRoom], below: SAME }]);
      let relation = made.get(`${test.id} ${level}`);
      if (relation) return relation;
      const effect = still ? undefined : move.changes.get(level);
      const values =
        test.level === level && test.otherwise === FAIL ? [...test.cases.keys()] : [...new Array(sizes[level]).keys()];
      const arcs = values
        .filter((from) => branch(test, level, from) !== FAIL)
        .map((from) => ({
          from,
          to: effect ? valueAfter(effect, from, move.room) : from,
          below: build(branch(test, level, from), level),
        }));
      made.set(`${test.id} ${level}`, (relation = this.node(level, arcs)));
      return relation;
    };
    return build(move.test, Infinity);
  }

  /** One relation that does whatever any of these, which are all of one level, does. */
  #merge(given: Relation[]): Relation {
    const relations = [...new Set(given)];
    if (relations.length === 1) return relations[0];
    const key = `${relations.map(({ id }) => id).sort()}`;
    if (!this.#merged.has(key)) {
      const groups = new Map<string, Arc[]>();
      for (const arc of relations.flatMap(({ arcs }) => arcs)) {
        const name = `${arc.from} ${arc.to} ${arc.below.level}`;
        if (!groups.has(name)) groups.set(name, []);
        groups.get(name)?.push(arc);
      }
      const arcs = [...groups.values()].map((group) => ({
        ...group[0],
        below: this.#merge(group.map(({ below }) => below)),
      }));
      this.#merged.set(key, this.node(relations[0].level, arcs));
    }
    return this.#merged.get(key) as Relation;
  }

  /** Joins relations by their top level. */
  join(relations: Roots, levels: number): Roots {
    const groups = Array.from({ length: levels }, (): Relation[] => []);
    for (const relation of relations) if (relation) groups[relation.level].push(relation);
    return groups.map((group) => (group.length > 0 ? this.#merge(group) : undefined));
  }

  ofMoves(moves: Move[], sizes: readonly number[], roomOf: readonly number[], still = false): Roots {
    return this.join(
      moves.map((move) => this.#ofMove(move, sizes, roomOf, still)),
      sizes.length,
    );
  }

  /** The same relations, with each arc changed. */
  map(roots: Roots, change: (arc: Arc, level: number) => [from: number, to: number]): Roots {
    const done = new Map([[SAME, SAME]]);
    const visit = (relation: Relation): Relation => {
      if (!done.has(relation)) {
        const arcs = relation.arcs.map((arc) => {
          const [from, to] = change(arc, relation.level);
          return { from, to, below: visit(arc.below) };
        });
        done.set(relation, this.node(relation.level, arcs));
      }
      return done.get(relation) as Relation;
    };
    return roots.map((root) => root && visit(root));
  }
}
