import { fail, shown } from "../core/errors.js";
import type { Tester } from "./tester.js";

/** A lesson's checks, by the titles of its steps. A check passes if it gets to its end. */
export type Checks = Record<string, (tester: Tester) => void>;

/**
 * Defines the checks of a lesson. Export the result as the default of checks.ts.
 *
 * @example
 * ```ts
 * import { defineChecks } from "tickwright/lessons";
 *
 * export default defineChecks({
 *   "Move the bat"(tester) {
 *     const before = tester.one("Bat").x;
 *     tester.hold("ArrowRight", 1000);
 *     tester.expect(tester.one("Bat").x > before, "the bat moved right", "the bat did not move right");
 *   },
 * });
 * ```
 */
export function defineChecks(checks: Checks): Checks {
  if (typeof checks !== "object" || checks === null || Array.isArray(checks))
    fail(`checks.ts must have "export default defineChecks({ … })", with a function for each step.`);
  for (const [title, check] of Object.entries(checks))
    if (typeof check !== "function") fail(`The check for "${title}" must be a function, not ${shown(check)}.`);
  return checks;
}
