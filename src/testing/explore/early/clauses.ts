import type { Guard } from "../../../adventure/rules/guards.js";

/** That a settled guard holds, or that it fails. */
export type Claim = readonly [guard: Guard, holds: boolean];

/** How far into a guard to look. Guards for things in things share their parts, and are far larger as trees. */
const DEPTH = 4;

/**
 * Some claims that must all be true, as lists of which each needs one. What any plain claim rules out is left out
 * of the others. Otherwise "not (carrying the vase, with no pillow here)" would seem no bar to dropping the vase.
 */
export function clausesOf(claims: Claim[]): Claim[][] {
  const truths = new Map<Guard, boolean>();
  const values = new Map<number, number>();
  const truthOf = (guard: Guard, depth: number): boolean | undefined => {
    if (guard.op === "is" && values.has(guard.variable)) return values.get(guard.variable) === guard.value;
    if (truths.has(guard) || depth === 0) return truths.get(guard);
    if (guard.op === "not") {
      const truth = truthOf(guard.part, depth);
      return truth === undefined ? undefined : !truth;
    }
    if (!("parts" in guard)) return undefined;
    const parts = guard.parts.map((part) => truthOf(part, depth - 1));
    const deciding = guard.op === "any";
    return parts.includes(deciding) ? deciding : parts.includes(undefined) ? undefined : !deciding;
  };
  const plain: Claim[][] = [];
  let open: Claim[][] = [];
  for (const sure = [...claims]; sure.length > 0; ) {
    for (const [guard, holds] of sure) {
      const truth = truthOf(guard, 0);
      if (truth === !holds) return [[]];
      if (truth === holds) continue;
      if (guard.op === "not") sure.push([guard.part, !holds]);
      else if ("parts" in guard) {
        const parts = guard.parts.map((part): Claim => [part, holds]);
        if ((guard.op === "all") === holds) sure.push(...parts);
        else open.push(parts);
      } else {
        truths.set(guard, holds);
        if (guard.op === "is" && holds) values.set(guard.variable, guard.value);
        plain.push([[guard, holds]]);
      }
    }
    sure.length = 0;
    open = open.flatMap((clause) => {
      if (clause.some(([guard, holds]) => truthOf(guard, DEPTH) === holds)) return [];
      const left = clause.filter(([guard]) => truthOf(guard, DEPTH) === undefined);
      if (left.length === 1) sure.push(left[0]);
      return left.length === 1 ? [] : [left];
    });
  }
  return [...plain, ...open];
}
