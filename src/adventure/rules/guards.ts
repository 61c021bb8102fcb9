/** A position in a world: one whole number for each variable. */
export type Values = readonly number[];

/** The variable that holds the player's room. */
export const ROOM = 0;

/** A test of the variables, as data, so that play can run it and the explorer can analyse it. */
export type Guard =
  | { op: "is" | "atLeast"; variable: number; value: number }
  /** The variable holds the player's room. */
  | { op: "here"; variable: number }
  /** The player holds fewer things than the carry limit. */
  | { op: "roomToCarry"; variables: number[]; player: number; limit: number }
  | { op: "not"; part: Guard }
  | { op: "all" | "any"; parts: Guard[] };

/** A change to one variable. `here` gives it the player's room, and `add` stops at 0 and at `max`. */
export type Effect =
  | { op: "set"; variable: number; value: number }
  | { op: "add"; variable: number; value: number; max: number }
  | { op: "here"; variable: number };

export const ALWAYS: Guard = { op: "all", parts: [] };
export const NEVER: Guard = { op: "any", parts: [] };

export const is = (variable: number, value: number): Guard => ({ op: "is", variable, value });
export const set = (variable: number, value: number): Effect => ({ op: "set", variable, value });
export const not = (part: Guard): Guard => (part === ALWAYS ? NEVER : part === NEVER ? ALWAYS : { op: "not", part });

function join(op: "all" | "any", given: Guard[], neutral: Guard): Guard {
  const parts = given.filter((part) => part !== neutral);
  if (parts.includes(not(neutral))) return not(neutral);
  return parts.length > 1 ? { op, parts } : (parts[0] ?? neutral);
}

export const all = (parts: Guard[]): Guard => join("all", parts, ALWAYS);
export const any = (parts: Guard[]): Guard => join("any", parts, NEVER);

export function holds(guard: Guard, values: Values): boolean {
  switch (guard.op) {
    case "is":
      return values[guard.variable] === guard.value;
    case "atLeast":
      return values[guard.variable] >= guard.value;
    case "here":
      return values[guard.variable] === values[ROOM];
    case "roomToCarry":
      return guard.variables.filter((variable) => values[variable] === guard.player).length < guard.limit;
    case "not":
      return !holds(guard.part, values);
    case "all":
      return guard.parts.every((part) => holds(part, values));
    case "any":
      return guard.parts.some((part) => holds(part, values));
  }
}

/** What an effect makes of its variable's value, with the player in `room`. */
export function valueAfter(effect: Effect, value: number, room: number): number {
  if (effect.op === "add") return Math.max(0, Math.min(effect.max, value + effect.value));
  return effect.op === "set" ? effect.value : room;
}

export function applyEffects(effects: readonly Effect[], values: Values): number[] {
  const next = [...values];
  for (const effect of effects) next[effect.variable] = valueAfter(effect, values[effect.variable], values[ROOM]);
  return next;
}
