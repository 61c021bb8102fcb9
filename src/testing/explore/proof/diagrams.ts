import type { Budget } from "../budget.js";

/** A set of states, as the number of its diagram's root. */
export type Node = number;

export const EMPTY: Node = 0;
/** What lies below the last level of any state that is in the set. */
export const FULL: Node = 2;

const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
const ENTRY = 5;
const LARGEST_CACHE = 1 << 22;
const [UNION, BOTH, MINUS] = [-1, -2, -3];

/**
 * Sets of states as multi-valued decision diagrams. Every path passes through every level, and equal sets
 * are the same node. A node is an offset into one array, which holds its level, its rooms and then its children.
 */
export class Diagrams {
  readonly sizes: readonly number[];
  /** The level of the player's room. */
  readonly room: number;
  readonly budget: Budget;
  pool = new Int32Array(1 << 12);
  /** A row to build a node in, for each level. Work on a node only ever recurses to lower levels. */
  readonly rows: Int32Array[];
  #used = 4;
  #count = 0;
  #table = new Int32Array(1 << 10);
  /** Remembers results, each after the four numbers that it is filed under. A clash overwrites, which costs only time. */
  #cache = new Int32Array(ENTRY << 10);
  #cacheMask = (1 << 10) - 1;
  #stored = 0;
  #bytes = 0;
  #lastTag = 0;

  constructor(sizes: readonly number[], room: number, budget: Budget) {
    this.sizes = sizes;
    this.room = room;
    this.budget = budget;
    this.rows = sizes.map((size) => new Int32Array(size));
    this.pool.set([-1, 0, -1, -1]);
  }

  #allocate(length: number, old: Int32Array): Int32Array<ArrayBuffer> {
    this.budget.hold(length * 4);
    this.budget.bytes -= old.byteLength;
    this.#bytes += length * 4 - old.byteLength;
    return new Int32Array(length);
  }

  /** Tells the budget that these diagrams are no longer wanted. */
  release(): void {
    this.budget.bytes -= this.#bytes;
  }

  child(node: Node, value: number): Node {
    return this.pool[node + 2 + value];
  }

  /** A bit for each room that the player can be in. Past 32 they share bits, so it only ever rules rooms out. */
  roomsIn(node: Node): number {
    return this.pool[node + 1];
  }

  /** The node whose children are in `rows[level]`. */
  make(level: number): Node {
    const row = this.rows[level];
    const size = row.length;
    let hash = level;
    let any = 0;
    for (let i = 0; i < size; i++) {
      hash = mix(hash, row[i]);
      any |= row[i];
    }
    this.budget.spend(size + 8);
    if (any === 0) return EMPTY;
    const { pool } = this;
    const table = this.#table;
    let slot = mix(hash, 0) & (table.length - 1);
    for (let node = table[slot]; node !== 0; node = table[(slot = (slot + 1) & (table.length - 1))]) {
      let same = 0;
      if (pool[node] === level) while (same < size && pool[node + 2 + same] === row[same]) same++;
      if (same === size) return node;
    }
    const node = this.#used;
    if (node + size + 2 > pool.length) {
      this.pool = this.#allocate(Math.ceil(1.5 * (node + size + 2)), pool);
      this.pool.set(pool);
    }
    const grown = this.pool;
    let rooms = 0;
    for (let i = 0, last = EMPTY; i < size; i++) {
      const child = (grown[node + 2 + i] = row[i]);
      if (level === this.room) rooms |= child === EMPTY ? 0 : 1 << i;
      else if (child !== last && level > this.room) rooms |= grown[(last = child) + 1];
    }
    grown[node] = level;
    grown[node + 1] = level < this.room ? -1 : rooms;
    this.#used += size + 2;
    table[slot] = node;
    if (++this.#count * 2 > table.length) this.#growTable();
    return node;
  }

  #growTable(): void {
    const { pool, sizes } = this;
    const table = (this.#table = this.#allocate(this.#table.length * 2, this.#table));
    for (let node = 4; node < this.#used; node += sizes[pool[node]] + 2) {
      let hash = pool[node];
      for (let i = 0; i < sizes[pool[node]]; i++) hash = mix(hash, pool[node + 2 + i]);
      let slot = mix(hash, 0) & (table.length - 1);
      while (table[slot] !== 0) slot = (slot + 1) & (table.length - 1);
      table[slot] = node;
    }
  }

  /** A number that tells one user of the cache from another. */
  newTag(): number {
    return ++this.#lastTag;
  }

  #slotFor(a: Node, b: number, c: number, d: number): number {
    return (mix(mix(mix(mix(mix(a, 1), b), c), d), 0) & this.#cacheMask) * ENTRY;
  }

  /** A remembered result, or -1. `a` is never empty. */
  recall(a: Node, b: number, c: number, d: number): Node {
    const cache = this.#cache;
    const at = this.#slotFor(a, b, c, d);
    return cache[at] === a && cache[at + 1] === b && cache[at + 2] === c && cache[at + 3] === d ? cache[at + 4] : -1;
  }

  remember(a: Node, b: number, c: number, d: number, result: Node): Node {
    if (++this.#stored > this.#cacheMask && this.#cacheMask + 1 < LARGEST_CACHE) this.#growCache();
    const cache = this.#cache;
    const at = this.#slotFor(a, b, c, d);
    cache[at] = a;
    cache[at + 1] = b;
    cache[at + 2] = c;
    cache[at + 3] = d;
    cache[at + 4] = result;
    return result;
  }

  #growCache(): void {
    const old = this.#cache;
    this.#cache = this.#allocate(old.length * 4, old);
    this.#cacheMask = this.#cache.length / ENTRY - 1;
    this.#stored = 0;
    for (let at = 0; at < old.length; at += ENTRY)
      if (old[at] !== 0) this.remember(old[at], old[at + 1], old[at + 2], old[at + 3], old[at + 4]);
  }

  #combine(operation: number, a: Node, b: Node): Node {
    if (a === b) return operation === MINUS ? EMPTY : a;
    if (a === EMPTY) return operation === UNION ? b : EMPTY;
    if (b === EMPTY) return operation === BOTH ? EMPTY : a;
    if (a > b && operation !== MINUS) return this.#combine(operation, b, a);
    const known = this.recall(a, operation, b, 0);
    if (known >= 0) return known;
    const level = this.pool[a];
    const row = this.rows[level];
    let isA = true;
    let isB = true;
    // Neighbouring values mostly lead to the same children, and the result is often one of the two as it is.
    for (let i = 0, lastA = EMPTY, lastB = EMPTY, last = EMPTY; i < row.length; i++) {
      const childA = this.pool[a + 2 + i];
      const childB = this.pool[b + 2 + i];
      if (childA !== lastA || childB !== lastB) {
        last = this.#combine(operation, (lastA = childA), (lastB = childB));
        isA &&= last === childA;
        isB &&= last === childB;
      }
      row[i] = last;
    }
    if (isA || isB) this.budget.spend(row.length);
    return this.remember(a, operation, b, 0, isA ? a : isB ? b : this.make(level));
  }

  union(a: Node, b: Node): Node {
    return this.#combine(UNION, a, b);
  }

  both(a: Node, b: Node): Node {
    return this.#combine(BOTH, a, b);
  }

  minus(a: Node, b: Node): Node {
    return this.#combine(MINUS, a, b);
  }

  /** The set of one state. */
  only(state: readonly number[]): Node {
    return state.reduce((below, value, level) => {
      this.rows[level].fill(EMPTY)[value] = below;
      return this.make(level);
    }, FULL);
  }

  /** The set of all states. */
  everything(): Node {
    return this.rows.reduce((below, row, level) => {
      row.fill(below);
      return this.make(level);
    }, FULL);
  }

  /** A set with any value at all at some levels. */
  whatever(root: Node, levels: ReadonlySet<number>): Node {
    return this.fold(root, EMPTY, FULL, (children, level) => {
      if (levels.has(level)) this.rows[level].fill(children.reduce((a, b) => this.union(a, b)));
      else this.rows[level].set(children);
      return this.make(level);
    });
  }

  /** Folds a set from the bottom up, visiting each node once. */
  fold<T>(root: Node, empty: T, full: T, combine: (children: T[], level: number) => T): T {
    const results = new Map<Node, T>([[FULL, full]]);
    const visit = (node: Node): T => {
      let result = results.get(node);
      if (result !== undefined) return result;
      const level = this.pool[node];
      const children: T[] = [];
      this.budget.spend(this.sizes[level]);
      for (let value = 0, before = EMPTY, last = empty; value < this.sizes[level]; value++) {
        const child = this.child(node, value);
        if (child !== before) last = child === EMPTY ? empty : visit(child);
        before = child;
        children.push(last);
      }
      results.set(node, (result = combine(children, level)));
      return result;
    };
    return root === EMPTY ? empty : visit(root);
  }
}
