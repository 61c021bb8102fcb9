import type { Model, Thing } from "../world/model.js";
import { all, any, type Guard, is, NEVER, not, ROOM } from "./guards.js";

/** Guards for what the player can see and reach. The built-in verbs and the parser share them. */
export class Scope {
  readonly lit: Guard;
  #model: Model;
  #holders: Thing[];
  #memo = new Map<string, Guard>();
  #depth: number;

  /** `moved` are the things that an author's rule moves. */
  constructor(model: Model, moved: Set<number>) {
    this.#model = model;
    this.#holders = model.things.filter((thing) => thing.inside !== undefined);
    this.lit = not(any(model.rooms.map((room, i) => all([is(ROOM, i), room.dark]))));
    const nests = ({ portable, variable }: Thing): boolean =>
      portable || moved.has(variable) || model.variables[variable].start > model.nowhere;
    this.#depth = Math.min(this.#holders.length, 1 + this.#holders.filter(nests).length);
  }

  carried(thing: Thing): Guard {
    return is(thing.variable, this.#model.player);
  }

  /** True of a thing if `test` is true of it, or of a holder that it is in, however deep. */
  #throughHolders(name: string, thing: Thing, test: (thing: Thing) => Guard, depth = this.#depth): Guard {
    const key = `${name} ${thing.variable} ${depth}`;
    let guard = this.#memo.get(key);
    if (!guard) {
      const outer = depth === 0 ? [] : this.#holders.filter((holder) => holder !== thing);
      const inside = outer.map((holder) =>
        all([is(thing.variable, holder.inside as number), this.#throughHolders(name, holder, test, depth - 1)]),
      );
      guard = any([test(thing), ...inside]);
      this.#memo.set(key, guard);
    }
    return guard;
  }

  reachable(thing: Thing): Guard {
    return this.#throughHolders("reach", thing, (each) =>
      any([this.carried(each), all([{ op: "here", variable: each.variable }, this.lit])]),
    );
  }

  within(thing: Thing, holder: Thing): Guard {
    const { inside } = holder;
    return inside === undefined
      ? NEVER
      : this.#throughHolders(`in ${inside}`, thing, (each) => is(each.variable, inside));
  }
}
