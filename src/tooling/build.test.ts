import fc from "fast-check";
import { expect, test } from "vitest";
import { squeeze } from "./build.js";

/** What some code gives `report`. */
function reported(code, ...values) {
  let result: unknown;
  new Function("report", "a", "b", "c", code)((value) => (result = value), ...values);
  return result;
}

test("the second pass keeps arithmetic to the last bit", async () => {
  const { sum } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("a", "b", "c", "+a", "-b", "0", "1", "3", "0.1", "1e-7"),
      tie("sum"),
    ),
    sum: fc.tuple(tie("term"), fc.constantFrom(..."+-*/%"), tie("term")).map((parts) => `(${parts.join(" ")})`),
  }));
  const code = `report([${fc.sample(sum, { seed: 1, numRuns: 3000 })}])`;
  const squeezed = await squeeze(code);
  expect(squeezed.length).toBeLessThan(code.length);
  for (const values of [
    [0.1, 0.7, 1 / 3],
    [-0, 1e17, -2.3],
  ])
    expect(reported(squeezed, ...values)).toEqual(reported(code, ...values));
});

test("the second pass keeps the names and the order of fields", async () => {
  const code = "class Hero { lives = 3; unused; speed = a; } report(Object.keys(new Hero()))";
  expect(reported(await squeeze(code))).toEqual(["lives", "unused", "speed"]);
});
