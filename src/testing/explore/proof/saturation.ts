import { type Diagrams, EMPTY, FULL, type Node } from "./diagrams.js";
import type { DoorStates, Doors } from "./doors.js";
import { type Arc, isIdle, type Relation, type Relations, type Roots, SAME } from "./relations.js";

/** As a bound, it leaves nothing out. */
export const ANYWHERE = -1;
/** What closures are filed under in the cache. The id of their doors tells one saturation from another. */
const CLOSURE = -7;

/**
 * Finds all that some moves can reach, by saturation: each node is closed under the moves that touch only
 * its own level and those below, before anything above it is looked at. Sets then stay about as small as
 * the answer, where a search by distance goes through far larger ones.
 *
 * Walking through a door reads a flag far above the room that it changes. As an ordinary move it would
 * make the search redo everything between the two, for every door. So what is known of the doors is
 * carried down, and the walking is done at the bottom, where it costs next to nothing.
 */
export class Saturation {
  #sets: Diagrams;
  #relations: Relations;
  #doors: DoorStates;
  /** For each level and value, the arcs that leave it. */
  #leaving: Arc[][][];
  #waiting: Uint8Array[];
  /** For each open door, the set that last went through it. */
  #walked: Int32Array;

  constructor(sets: Diagrams, relations: Relations, roots: Roots, doors: DoorStates) {
    this.#sets = sets;
    this.#relations = relations;
    this.#doors = doors;
    this.#walked = new Int32Array(doors.first.rests.length);
    this.#leaving = sets.sizes.map((size) => Array.from({ length: size }, () => []));
    this.#waiting = sets.sizes.map((size) => new Uint8Array(size));
    for (const root of roots)
      for (const arc of root?.arcs ?? []) if (!isIdle(arc)) this.#leaving[(root as Relation).level][arc.from].push(arc);
  }

  /** With `within`, it goes only through states that are in that. */
  closure(node: Node, within: Node = ANYWHERE, doors: Doors = this.#doors.first): Node {
    if (node <= FULL || node === within) return node;
    const sets = this.#sets;
    const known = sets.recall(node, CLOSURE, within, doors.id);
    if (known >= 0) return known;
    const level = sets.pool[node];
    const row = sets.rows[level];
    for (let value = 0; value < row.length; value++) {
      const child = sets.child(node, value);
      row[value] =
        child &&
        this.closure(child, within < 0 ? within : sets.child(within, value), this.#doors.given(doors, level, value));
    }
    return sets.remember(node, CLOSURE, within, doors.id, this.#close(level, within, doors));
  }

  /** Applies this level's own moves to the row in hand until they add nothing. */
  #close(level: number, within: Node, doors: Doors): Node {
    const sets = this.#sets;
    const row = sets.rows[level];
    const leaving = this.#leaving[level];
    const waiting = this.#waiting[level].fill(1);
    // Neighbouring arcs mostly ask the same question, so the last answer is kept at hand.
    let lastNode = EMPTY;
    let lastRelation: Relation | undefined;
    let lastBound = EMPTY;
    let lastDoors = doors;
    let lastAnswer = EMPTY;
    if (level === sets.room) this.#walked.fill(EMPTY);
    // A counter may run either way, so passes do too.
    for (let again = true, upward = true; again; upward = !upward) {
      again = level === sets.room && this.#walk(row, within, doors);
      for (let at = 0; at < row.length; at++) {
        const from = upward ? at : row.length - 1 - at;
        if (waiting[from] === 0 || row[from] === EMPTY) continue;
        waiting[from] = 0;
        const arcs = leaving[from];
        for (let i = 0; i < arcs.length; i++) {
          const { to, below } = arcs[i];
          const bound = within < 0 ? within : sets.child(within, to);
          if (row[to] === bound || (sets.roomsIn(row[from]) & below.rooms) === 0) continue;
          const next = this.#doors.given(doors, level, to);
          // Something done in one room can be done from any room that is joined to it.
          const relation =
            doors.level < 0 && below.stays >= 0 ? this.#relations.inRoom(below, doors.leaders[below.stays]) : below;
          if (row[from] !== lastNode || relation !== lastRelation || bound !== lastBound || next !== lastDoors) {
            lastAnswer = this.#fire(
              (lastNode = row[from]),
              (lastRelation = relation),
              (lastBound = bound),
              (lastDoors = next),
            );
          }
          const grown = sets.union(row[to], lastAnswer);
          if (grown === row[to]) continue;
          row[to] = grown;
          waiting[to] = 1;
          again = true;
        }
      }
    }
    return sets.make(level);
  }

  /** Goes through each open door once. Returns true if that added anything. */
  #walk(row: Int32Array, within: Node, { open }: Doors): boolean {
    const sets = this.#sets;
    let grew = false;
    for (let i = 0; i < open.length; i++) {
      const { from, to, relation } = open[i];
      if (row[from] === EMPTY || row[to] === FULL || row[from] === this.#walked[i]) continue;
      this.#walked[i] = row[from];
      const arrived = this.#fire(row[from], relation, within < 0 ? within : sets.child(within, to), this.#doors.none);
      const grown = sets.union(row[to], arrived);
      if (grown === row[to]) continue;
      row[to] = grown;
      this.#waiting[sets.room][to] = 1;
      grew = true;
    }
    return grew;
  }

  /** Where the lower part of a move takes a set, closed in its turn. */
  #fire(node: Node, relation: Relation, within: Node, doors: Doors): Node {
    const sets = this.#sets;
    if (within === EMPTY || (sets.roomsIn(node) & relation.rooms) === 0) return EMPTY;
    if (node === FULL || (relation === SAME && within < 0 && doors === this.#doors.none)) return node;
    const known = sets.recall(node, relation.id, within, doors.id);
    if (known >= 0) return known;
    const level = sets.pool[node];
    const row = sets.rows[level];
    if (relation.level < level) {
      for (let value = 0, before = EMPTY, boundBefore = EMPTY; value < row.length; value++) {
        const child = sets.child(node, value);
        const bound = within < 0 ? within : sets.child(within, value);
        if (child === EMPTY) row[value] = EMPTY;
        else if (child === before && bound === boundBefore && doors.level !== level) row[value] = row[value - 1];
        else row[value] = this.#fire(child, relation, bound, this.#doors.given(doors, level, value));
        before = child;
        boundBefore = bound;
      }
    } else {
      row.fill(EMPTY);
      for (const { from, to, below } of relation.arcs) {
        const child = sets.child(node, from);
        if (child !== EMPTY)
          row[to] = sets.union(
            row[to],
            this.#fire(child, below, within < 0 ? within : sets.child(within, to), this.#doors.given(doors, level, to)),
          );
      }
    }
    // Many moves lead to the same unclosed node, and closing it is the costly part.
    const open = sets.make(level);
    let closed = open === EMPTY || open === within ? open : sets.recall(open, CLOSURE, within, doors.id);
    if (closed < 0) {
      closed = sets.remember(open, CLOSURE, within, doors.id, this.#close(level, within, doors));
      if (closed !== open) sets.remember(closed, CLOSURE, within, doors.id, closed);
    }
    return sets.remember(node, relation.id, within, doors.id, closed);
  }
}
