import { fail } from "../core/errors.js";

/** The solver's numbers have 24 bits, and beyond these its arithmetic overflows or divides by nothing. */
export const RANGES = {
  place: [-1e9, 1e9],
  speed: [-1e9, 1e9],
  size: [0.1, 1e6],
  density: [1e-4, 1e6],
  share: [0, 1000],
  scale: [-1000, 1000],
  length: [0, 1e6],
} as const;

/** Refuses a number that the solver must never see. `what` reads like "A RigidBody's width". */
export function expectIn(value: unknown, [least, most]: readonly [number, number], what: string): void {
  if (typeof value === "number" && value >= least && value <= most) return;
  const [from, to] = [least, most].map((each) => each.toLocaleString("en-US", { maximumFractionDigits: 4 }));
  fail(`${what} is ${typeof value === "string" ? `"${value}"` : value}. It must be a number from ${from} to ${to}.`);
}

/** What to call an object in a message. */
export function nameOf({ constructor: kind, type }: { constructor: { name: string }; type: string }): string {
  return type && type[0] !== "@" ? `"${type}"` : kind.name || "RigidBody";
}
