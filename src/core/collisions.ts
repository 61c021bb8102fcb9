import { Grid, withRoom } from "./grid.js";
import { type Entity, hasEngineType, isOfKind, type Kind } from "./objects.js";
import type { CollisionRule } from "./rules.js";
import { PATH, sweepBoxes } from "./sweep.js";
import { sweepRound } from "./sweep-round.js";

/** The objects of one kind on this tick, by their place in the scene. */
export interface Group {
  kind: Kind;
  ids: Int32Array;
  count: number;
  grid: Grid;
  indexed: boolean;
}

/** Which groups the objects of one class and type belong to. */
export interface Membership {
  type: string;
  groups: Group[];
}

/** A contact is a row of numbers: time, first object, second object, rule, and the normal's x and y. */
export const CONTACT = 6;

/** Finds a tick's contacts for one scene's collision rules, and puts them in firing order. */
export class Collisions {
  /** Those whose handlers are running, in whichever game that is. `separate` has no other way to ask. */
  static firing: Collisions | undefined;
  /** The offset into `contacts` of the one whose handlers are running. */
  firingAt = 0;
  contacts = new Float64Array(0);
  /** Indexes of contacts: by time, then by the older object, then the younger, then the rule. */
  order = new Int32Array(0);
  /** The box that each object swept on this tick. */
  bounds = new Float64Array(0);
  readonly ruleCount: number;
  #count = 0;
  #groups: Group[] = [];
  #pairs: [Group, Group][];
  /** For each rule, whether some object has been of both its kinds. */
  #mixed: boolean[] = [];
  #memberships = new Map<unknown, Map<string, Membership>>();
  #normal = new Float64Array(2);
  #buckets = new Int32Array(0);
  #keys = new Int32Array(0);
  /** For each rule that has been asked about on this tick, how many contacts each object has. */
  #tallies: Int32Array[] = [];

  constructor(rules: readonly CollisionRule[]) {
    const groupOf = (kind: Kind): Group => {
      const known = this.#groups.find((group) => group.kind === kind);
      if (!known) this.#groups.push({ kind, ids: new Int32Array(0), count: 0, grid: new Grid(), indexed: false });
      return known ?? (this.#groups.at(-1) as Group);
    };
    this.#pairs = rules.map(({ kinds }) => [groupOf(kinds[0]), groupOf(kinds[1])]);
    this.ruleCount = rules.length;
  }

  membershipOf(object: Entity): Membership {
    const prototype = Object.getPrototypeOf(object);
    let byType = this.#memberships.get(prototype);
    if (!byType) this.#memberships.set(prototype, (byType = new Map()));
    // One of the engine's objects may have the same class and type as one of the game's, and be of no kind of its.
    const shared = hasEngineType(object) ? undefined : byType;
    let membership = shared?.get(object.type);
    if (!membership) {
      const groups = this.#groups.filter((group) => isOfKind(object, group.kind));
      membership = { type: object.type, groups };
      this.#mixed = this.#pairs.map((pair, rule) => this.#mixed[rule] || pair.every((group) => groups.includes(group)));
      // A game may give every object a type of its own, and must not leak for it.
      if (byType.size < 1000) shared?.set(object.type, membership);
    }
    return membership;
  }

  /** Empties the groups, with room for a scene of `size` objects. */
  begin(size: number): void {
    this.bounds = withRoom(this.bounds, size * 4);
    for (const group of this.#groups) {
      group.ids = withRoom(group.ids, size);
      group.count = 0;
      group.indexed = false;
    }
  }

  /** Enters an object whose path for this tick is known. One that is nowhere, such as at NaN, touches nothing. */
  enter(id: number, paths: Float64Array, groups: Group[], round: boolean): void {
    const at = id * PATH;
    const width = paths[at + 4];
    const height = paths[at + 5];
    // A circle is as tall as it is wide, whatever its box.
    const bulge = round && width > height ? (width - height) / 2 : 0;
    // Half the way travelled either side of the middle, and a hair more for rounding. Taking the lesser end
    // would be a branch on the direction of travel, which the processor cannot predict.
    const x = (paths[at] + paths[at + 2]) / 2;
    const y = (paths[at + 1] + paths[at + 3]) / 2;
    const reachX = Math.abs(paths[at] - x) * (1 + 1e-15) + Math.abs(x) * 1e-15;
    const reachY = Math.abs(paths[at + 1] - y) * (1 + 1e-15) + Math.abs(y) * 1e-15 + bulge;
    const left = x - reachX;
    const top = y - reachY;
    const right = x + reachX + width;
    const bottom = y + reachY + height;
    if (!(width >= 0 && height >= 0 && right - left + bottom - top < Infinity)) return;
    const bounds = this.bounds;
    bounds[id * 4] = left;
    bounds[id * 4 + 1] = top;
    bounds[id * 4 + 2] = right;
    bounds[id * 4 + 3] = bottom;
    for (let i = 0; i < groups.length; i++) groups[i].ids[groups[i].count++] = id;
  }

  /** Finds and orders the contacts, and returns how many there are. `objects` is needed only if some are round. */
  find(paths: Float64Array, memberships: (Membership | undefined)[], objects: Entity[] | undefined): number {
    this.#count = 0;
    this.#tallies.length = 0;
    for (let rule = 0; rule < this.#pairs.length; rule++) {
      const [first, second] = this.#pairs[rule];
      if (first.count > 0 && second.count > 0) this.#findFor(rule, paths, memberships, objects);
    }
    if (this.#count > 0) this.#sort(memberships.length);
    return this.#count;
  }

  #findFor(
    rule: number,
    paths: Float64Array,
    memberships: (Membership | undefined)[],
    objects: Entity[] | undefined,
  ): void {
    const [first, second] = this.#pairs[rule];
    // Indexing a box is cheaper than searching for one, so the smaller group searches.
    const swapped = first.count > second.count;
    const { ids, count } = swapped ? second : first;
    const target = swapped ? first : second;
    const { grid } = target;
    const { bounds } = this;
    const normal = this.#normal;
    const mixed = this.#mixed[rule];
    if (!target.indexed) grid.build(bounds, target.ids, target.count);
    target.indexed = true;
    const found = grid.search(bounds, ids, count);
    const { pairs } = grid;
    for (let i = 0; i < found; i++) {
      const a = pairs[2 * i + +swapped];
      const b = pairs[2 * i + +!swapped];
      // A pair that fits both ways round is taken once, with the older object first.
      if (mixed && a >= b && memberships[a]?.groups.includes(second) && memberships[b]?.groups.includes(first))
        continue;
      const aRound = objects?.[a].hitbox === "circle";
      const bRound = objects?.[b].hitbox === "circle";
      const time =
        aRound || bRound
          ? sweepRound(paths, [a * PATH, b * PATH], [aRound, bRound], normal)
          : sweepBoxes(paths, a * PATH, b * PATH, normal);
      if (time < 0) continue;
      const at = this.#count++ * CONTACT;
      if (at + CONTACT > this.contacts.length) this.contacts = withRoom(this.contacts, at + CONTACT);
      const { contacts } = this;
      contacts[at] = time;
      contacts[at + 1] = a;
      contacts[at + 2] = b;
      contacts[at + 3] = rule;
      contacts[at + 4] = normal[0];
      contacts[at + 5] = normal[1];
    }
  }

  /** Whether either object of the contact that is firing has another, by the same rule, on this tick. */
  isCrowded(): boolean {
    const { contacts, firingAt } = this;
    const rule = contacts[firingAt + 3];
    let tally = this.#tallies[rule];
    if (!tally) {
      tally = this.#tallies[rule] = new Int32Array(this.bounds.length >> 2);
      for (let at = 0; at < this.#count * CONTACT; at += CONTACT)
        if (contacts[at + 3] === rule) for (const side of [1, 2]) tally[contacts[at + side]]++;
    }
    return tally[contacts[firingAt + 1]] + tally[contacts[firingAt + 2]] > 2;
  }

  /** A number for the pair that is firing, which is the same in a replay. */
  pairNumber(): number {
    return this.contacts[this.firingAt + 1] * 7 + this.contacts[this.firingAt + 2] * 17;
  }

  /** Whether two objects that met on this tick still overlapped when its motion ended. */
  lasts(paths: Float64Array, a: number, b: number, objects: Entity[]): boolean {
    const end = (id: number): number[] => [2, 3, 2, 3, 4, 5].map((n) => paths[id * PATH + n]);
    const ends = Float64Array.from([...end(a), ...end(b)]);
    const round = [a, b].map((id) => objects[id].hitbox === "circle") as [boolean, boolean];
    const normal = this.#normal;
    return (round.includes(true) ? sweepRound(ends, [0, PATH], round, normal) : sweepBoxes(ends, 0, PATH, normal)) >= 0;
  }

  /** Deals contacts into buckets that are already in order, so that only the few in each need comparing. */
  #sort(objectCount: number): void {
    const count = this.#count;
    const { contacts } = this;
    const order = (this.order = withRoom(this.order, count));
    const keys = (this.#keys = withRoom(this.#keys, count));
    const buckets = (this.#buckets = withRoom(this.#buckets, 2 * count + 2)).fill(0, 0, 2 * count + 2);
    const older = (at: number): number => Math.min(contacts[at + 1], contacts[at + 2]);
    const compare = (i: number, j: number): number => {
      const p = i * CONTACT;
      const q = j * CONTACT;
      const sums = contacts[p + 1] + contacts[p + 2] - contacts[q + 1] - contacts[q + 2];
      return contacts[p] - contacts[q] || older(p) - older(q) || sums || contacts[p + 3] - contacts[q + 3];
    };
    for (let i = 0; i < count; i++) {
      const time = contacts[i * CONTACT];
      keys[i] = time > 0 ? count + time * count : (older(i * CONTACT) * count) / objectCount;
      buckets[keys[i]]++;
    }
    for (let key = 1; key < 2 * count + 2; key++) buckets[key] += buckets[key - 1];
    for (let i = count - 1; i >= 0; i--) order[--buckets[keys[i]]] = i;
    for (let key = 0; key <= 2 * count; key++) {
      const start = buckets[key];
      const end = buckets[key + 1];
      if (end - start > 16) order.subarray(start, end).sort(compare);
      else {
        for (let i = start + 1; i < end; i++) {
          const moving = order[i];
          let j = i;
          for (; j > start && compare(order[j - 1], moving) > 0; j--) order[j] = order[j - 1];
          order[j] = moving;
        }
      }
    }
  }
}
