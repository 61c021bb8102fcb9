import { ALWAYS, all, any, type Guard, is, NEVER, not, ROOM, type Values } from "../../../adventure/rules/guards.js";

/** Works out as much of a guard as the player's room and the unchanging variables decide. Equal results are one object. */
export class SettledGuards {
  #start: Values;
  #changing: ReadonlySet<number>;
  #byRoom: Map<Guard, Guard>[] = [];
  #known = new Map<string, Guard>();
  #ids = new Map<Guard, number>([
    [NEVER, 0],
    [ALWAYS, 1],
  ]);

  constructor(start: Values, changing: ReadonlySet<number>) {
    this.#start = start;
    this.#changing = changing;
  }

  /** A number that only this settled guard has. */
  idOf(guard: Guard): number {
    return this.#ids.get(guard) as number;
  }

  /** The guard as it is in one room. What is left never looks at the room, and so has no `here`. */
  settle(guard: Guard, room: number): Guard {
    if (guard.op === "here") return this.settle(is(guard.variable, room), room);
    if (guard.op === "is" || guard.op === "atLeast") {
      const { op, variable, value } = guard;
      if (op === "atLeast" && value <= 0) return ALWAYS;
      if (variable !== ROOM && this.#changing.has(variable)) return this.#share(`${op} ${variable} ${value}`, guard);
      const actual = variable === ROOM ? room : this.#start[variable];
      return (op === "is" ? actual === value : actual >= value) ? ALWAYS : NEVER;
    }
    const done = (this.#byRoom[room] ??= new Map());
    let settled = done.get(guard);
    if (!settled) done.set(guard, (settled = this.#settleParts(guard, room)));
    return settled;
  }

  #settleParts(guard: Guard, room: number): Guard {
    if (guard.op === "roomToCarry") {
      const variables = guard.variables.filter((variable) => this.#changing.has(variable));
      const stuck = guard.variables.filter((each) => !this.#changing.has(each) && this.#start[each] === guard.player);
      const limit = guard.limit - stuck.length;
      if (limit <= 0 || limit > variables.length) return limit <= 0 ? NEVER : ALWAYS;
      return this.#share(`carry ${limit} ${variables}`, { ...guard, variables, limit });
    }
    if (guard.op === "not") {
      const part = this.settle(guard.part, room);
      return part.op === "not" ? part.part : this.#share(`not ${this.idOf(part)}`, not(part));
    }
    if (!("parts" in guard)) return guard;
    const decided = guard.op === "all" ? NEVER : ALWAYS;
    const parts = new Set<Guard>();
    for (const part of guard.parts) if (parts.add(this.settle(part, room)).has(decided)) return decided;
    const joined = (guard.op === "all" ? all : any)([...parts]);
    return "parts" in joined
      ? this.#share(`${joined.op} ${joined.parts.map((part) => this.idOf(part))}`, joined)
      : joined;
  }

  #share(key: string, guard: Guard): Guard {
    if (this.#ids.has(guard)) return guard;
    const known = this.#known.get(key);
    if (known) return known;
    this.#known.set(key, guard);
    this.#ids.set(guard, this.#ids.size);
    return guard;
  }
}

/** Every part of some guards, themselves included, once each. */
export function partsOf(guards: Iterable<Guard>): Set<Guard> {
  const found = new Set(guards);
  for (const guard of found) {
    if (guard.op === "not") found.add(guard.part);
    else if ("parts" in guard) for (const part of guard.parts) found.add(part);
  }
  return found;
}

/** The variables that some guards name, leaving out those that are only counted toward the carry limit. */
export const variablesIn = (guards: Iterable<Guard>): Set<number> =>
  new Set([...partsOf(guards)].flatMap((guard) => ("variable" in guard ? guard.variable : [])));
