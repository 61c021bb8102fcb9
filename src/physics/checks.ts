import { fail, shown } from "../core/errors.js";
import type { Entity } from "../core/objects.js";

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
  fail(`${what} is ${shown(value)}. It must be a number from ${from} to ${to}.`);
}

/** What to call an object in a message, with its place if it has one, which tells it from others of its kind. */
export function nameOf({ constructor: kind, type, x, y }: Entity): string {
  const name = type && type[0] !== "@" ? `"${type}"` : kind.name || "RigidBody";
  return Number.isFinite(x) && Number.isFinite(y) ? `${name} at ${Math.round(x)}, ${Math.round(y)}` : name;
}

export function expectMass(body: Entity, mass: number): void {
  if (typeof mass !== "number" || !(mass > 0 && mass < Infinity))
    fail(
      `The mass of ${nameOf(body)} is ${shown(mass)}. Give a number above 0. For a body that nothing moves, set fixed = true.`,
    );
}
