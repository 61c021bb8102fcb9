import type { Model, Thing } from "../world/model.js";
import { ALWAYS, all, any, type Guard, is, NEVER, not, ROOM } from "./guards.js";

/** Guards for what the player can see and reach. The built-in verbs, conditions and the parser share them. */
export class Scope {
  /** When the player holds as much as they can. */
  readonly handsFull: Guard;
  #model: Model;
  #holders: Thing[];
  #memo = new Map<string, Guard>();
  #depth: number;
  #lit: Guard | undefined;

  /** `isMoved` says whether an author's rule may move a thing. */
  constructor(model: Model, isMoved: (thing: Thing) => boolean) {
    const { player, carryLimit: limit, things } = model;
    this.#model = model;
    this.#holders = things.filter((thing) => thing.inside !== undefined);
    const nests = (thing: Thing): boolean =>
      thing.portable || isMoved(thing) || model.variables[thing.variable].start > model.nowhere;
    this.#depth = Math.min(this.#holders.length, 1 + this.#holders.filter(nests).length);
    const variables = things.map(({ variable }) => variable);
    this.handsFull = limit === undefined ? NEVER : not({ op: "roomToCarry", variables, player, limit });
  }

  /** When the player can see. The model must have its dark rooms and its lights by the time that this is read. */
  get lit(): Guard {
    const { rooms, things } = this.#model;
    this.#lit ??= any([
      not(any(rooms.map((room, i) => all([is(ROOM, i), room.dark])))),
      ...things.filter(({ light }) => light !== NEVER).map((thing) => all([thing.light, this.present(thing)])),
    ]);
    return this.#lit;
  }

  /** It is in the player's hands. */
  carried(thing: Thing): Guard {
    return is(thing.variable, this.#model.player);
  }

  worn(thing: Thing): Guard {
    return thing.wearable ? is(thing.variable, this.#model.worn as number) : NEVER;
  }

  /** It is carried or worn. */
  held(thing: Thing): Guard {
    return any([this.carried(thing), this.worn(thing)]);
  }

  /** It is open, or has no lid. */
  open(thing: Thing): Guard {
    return thing.lid ? is(thing.lid.open, 1) : ALWAYS;
  }

  /** True of a thing if `test` is true of it, or of a holder that it is in, however deep, through those that `pass`. */
  #throughHolders(
    name: string,
    thing: Thing,
    test: (thing: Thing) => Guard,
    pass: (holder: Thing) => Guard,
    depth = this.#depth,
  ): Guard {
    const key = `${name} ${thing.variable} ${depth}`;
    let guard = this.#memo.get(key);
    if (!guard) {
      const outer = depth === 0 ? [] : this.#holders.filter((holder) => holder !== thing);
      const inside = outer.map((holder) =>
        all([
          is(thing.variable, holder.inside as number),
          pass(holder),
          this.#throughHolders(name, holder, test, pass, depth - 1),
        ]),
      );
      guard = any([test(thing), ...inside]);
      this.#memo.set(key, guard);
    }
    return guard;
  }

  #near(name: string, thing: Thing, lit: Guard): Guard {
    // A door can be felt for, or nobody could leave a dark room by one.
    if (thing.sides) return any(thing.sides.map((room) => is(ROOM, room)));
    const test = (each: Thing): Guard => any([this.held(each), all([{ op: "here", variable: each.variable }, lit])]);
    return this.#throughHolders(name, thing, test, (holder) => this.open(holder));
  }

  /** It is with the player, whether or not there is light to see it by. */
  present(thing: Thing): Guard {
    return this.#near("present", thing, ALWAYS);
  }

  reachable(thing: Thing): Guard {
    return this.#near("reach", thing, this.lit);
  }

  within(thing: Thing, holder: Thing): Guard {
    const { inside } = holder;
    if (inside === undefined) return NEVER;
    const test = (each: Thing): Guard => is(each.variable, inside);
    return this.#throughHolders(`in ${inside}`, thing, test, () => ALWAYS);
  }
}
