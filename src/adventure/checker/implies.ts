import type { Guard } from "../rules/guards.js";
import { fileUnder } from "../world/names.js";

/** Whether something is in reach can be a very large guard. Past this many steps, the answer is that it is not known. */
const MOST_STEPS = 1000;

/** True if `then` is sure to hold whenever `given` does. False means only that this could not be seen. */
function implies(given: Guard, then: Guard): boolean {
  let steps = 0;
  const follows = (a: Guard, b: Guard): boolean => {
    if (a === b) return true;
    if (++steps > MOST_STEPS) return false;
    if (b.op === "all") return b.parts.every((part) => follows(a, part));
    if (a.op === "any") return a.parts.every((part) => follows(part, b));
    if (a.op === "all" && (a.parts.includes(b) || a.parts.some((part) => follows(part, b)))) return true;
    if (b.op === "any") return b.parts.some((part) => follows(a, part));
    if (b.op === "not" && a.op === "not") return follows(b.part, a.part);
    if (b.op === "not" && b.part.op === "any") return b.part.parts.every((part) => follows(a, { op: "not", part }));
    if (b.op === "not")
      return a.op === "is" && b.part.op === "is" && a.variable === b.part.variable && a.value !== b.part.value;
    if (a.op === "is" && b.op === "is") return a.variable === b.variable && a.value === b.value;
    if (a.op === "atLeast" && b.op === "atLeast") return a.variable === b.variable && a.value >= b.value;
    return a.op === "here" && b.op === "here" && a.variable === b.variable;
  };
  return follows(given, then);
}

/** The values that a guard plainly asks for. */
const demandsOf = (guard: Guard): string[] =>
  guard.op === "all" ? guard.parts.flatMap(demandsOf) : guard.op === "is" ? [`${guard.variable}=${guard.value}`] : [];

const MOST_COMPARED = 32;

/** The earlier entries of a list of which the first that fits is taken. A long list is not compared pair by pair. */
export class Earlier<Entry extends { guard: Guard }> {
  #byDemand = new Map<string, Entry[]>();

  add(entry: Entry): void {
    const sizeOf = (demand: string): number => this.#byDemand.get(demand)?.length ?? 0;
    const [rarest = ""] = demandsOf(entry.guard).sort((a, b) => sizeOf(a) - sizeOf(b));
    if (sizeOf(rarest) < MOST_COMPARED) fileUnder(this.#byDemand, rarest, entry);
  }

  /** One that fits whenever `guard` holds. */
  covering(guard: Guard): Entry | undefined {
    const candidates = ["", ...demandsOf(guard)].flatMap((demand) => this.#byDemand.get(demand) ?? []);
    return candidates.find((entry) => implies(guard, entry.guard));
  }
}
