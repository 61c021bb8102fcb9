import type { Meeting } from "../core/mover.js";
import type { CollisionRule } from "../core/rules.js";
import { fits } from "../kit/solids.js";
import type { Link } from "./links.js";
import type { Collider, SolverWorld } from "./rapier.js";
import { hostOf, touchedAt } from "./seams.js";
import { type Touch, touchesOf } from "./touches.js";

/** A rule, and the links that fit its first kind and its second. */
interface Wanted {
  rule: CollisionRule;
  index: number;
  sides: Set<Link>[];
}

const collidersIn = (links: Set<Link>): number => [...links].reduce((sum, link) => sum + (link.pieces?.size ?? 1), 0);

/** The contacts of a tick that some rule wants. It asks the solver only about those objects. */
export class Contacts {
  #wanted: Wanted[];
  #ages = new Map<Link, number>();
  #byHandle = new Map<number, Link>();
  /** By a number that puts older objects first, and then earlier rules. */
  #found = new Map<number, Meeting>();

  /** `links` are oldest first. */
  constructor(links: Link[], rules: readonly CollisionRule[]) {
    this.#wanted = rules.map((rule, index) => {
      const sides = rule.kinds.map((kind) => new Set(links.filter(({ object }) => fits(object, kind))));
      return { rule, index, sides };
    });
    if (rules.length === 0) return;
    for (const [age, link] of links.entries()) {
      this.#ages.set(link, age);
      this.#byHandle.set(link.handle, link);
    }
  }

  #ageOf(link: Link): number {
    return this.#ages.get(link) as number;
  }

  /** Adds those of the step just taken. Call it while the objects still have the velocities that they came with. */
  gather(world: SolverWorld): void {
    for (const wanted of this.#wanted) {
      const hosts = wanted.sides.map((side) => new Set([...side].flatMap((link) => [link, hostOf(link)])));
      const [asked, rest] = collidersIn(hosts[0]) <= collidersIn(hosts[1]) ? hosts : hosts.toReversed();
      for (const link of asked) {
        const partnerOf = (collider: Collider): Link | undefined => {
          const other = this.#byHandle.get(collider.parent()?.handle as number);
          if (!other || !rest.has(other) || !(link.free || other.free)) return undefined;
          // Of two that would each find the other, the older does.
          return asked.has(other) && rest.has(link) && this.#ageOf(other) < this.#ageOf(link) ? undefined : other;
        };
        for (const [other, touch] of touchesOf(world, link, partnerOf)) {
          const [ones, others] = [link, other].map((each) =>
            each.slab && touch.places ? touchedAt(each.slab, touch.places) : [each],
          );
          for (const one of ones) for (const each of others) this.#note(wanted, one, each, touch);
        }
      }
    }
  }

  #note({ rule, index, sides }: Wanted, one: Link, other: Link, { normal, depth }: Touch): void {
    const ages = [this.#ageOf(one), this.#ageOf(other)];
    const forward = sides[0].has(one) && sides[1].has(other);
    const backward = sides[0].has(other) && sides[1].has(one);
    const key = (Math.min(...ages) * this.#ages.size + Math.max(...ages)) * this.#wanted.length + index;
    if (!(forward || backward) || this.#found.has(key)) return;
    // A pair that fits both ways round is taken with the older object first.
    const swapped = forward && backward ? ages[0] > ages[1] : backward;
    const [a, b] = swapped ? [other, one] : [one, other];
    const [x, y] = swapped ? [0 - normal.x, 0 - normal.y] : [normal.x, normal.y];
    // A link has its object's velocity, and also that of ground which is moved in any other way.
    const speed = Math.max(0, (b.vx - a.vx) * x + (b.vy - a.vy) * y);
    this.#found.set(key, [rule, a.object, b.object, { time: 0, normal: { x, y }, depth: Math.max(0, depth), speed }]);
  }

  meetings(): Meeting[] {
    return [...this.#found].sort(([a], [b]) => a - b).map(([, meeting]) => meeting);
  }
}
