import { createRandom, TickwrightError } from "tickwright";
import { expect, test } from "vitest";
import { messageOf } from "./errors.js";
import { closest, hint } from "./hints.js";

test.each([
  ["a letter left out", "celar"],
  ["a letter too many", "cellaar"],
  ["a wrong letter", "cullar"],
  ["two letters swapped", "ecllar"],
  ["capitals", "CELLAR"],
  ["the start alone", "cel"],
  ["the end alone", "lar"],
])("a slip is recognised: %s", (_, word) => {
  expect(closest(word, ["attic", "Cellar", "hall"])).toBe("Cellar");
});

test("two letters, or the middle of a name, are too little to go on", () => {
  expect(["ce", "ar", "ell"].map((word) => closest(word, ["cellar"]))).toEqual([undefined, undefined, undefined]);
});

test("the nearest name wins, and the first of equals", () => {
  expect(closest("hall", ["hallway", "ball", "Hall"])).toBe("Hall");
  expect(closest("hall", ["hallway", "ball", "wall"])).toBe("ball");
  expect(closest("hall", ["bell", "hallway"])).toBe("hallway");
});

test("a longer word may have more slips, up to three", () => {
  const forgiven = (name) =>
    [1, 2, 3, 4].filter((slips) => closest("?".repeat(slips) + name.slice(slips), [name]) === name).length;
  expect(["abc", "abcd", "abcdefg", "abcdefgh", "abcdefghijklmnop"].map(forgiven)).toEqual([1, 2, 2, 3, 3]);
});

test("slips are counted as the definition of edit distance counts them", () => {
  const edits = (a, b) => {
    if (!a || !b) return a.length + b.length;
    if (a[0] === b[0]) return edits(a.slice(1), b.slice(1));
    const swap = a[0] === b[1] && a[1] === b[0] ? edits(a.slice(2), b.slice(2)) : Infinity;
    return 1 + Math.min(edits(a.slice(1), b), edits(a, b.slice(1)), edits(a.slice(1), b.slice(1)), swap);
  };
  const random = createRandom(1);
  const word = (length) => Array.from({ length }, () => random.pick(["a", "b", "c"])).join("");
  for (let i = 0; i < 200; i++) {
    const [typed, name] = [word(random.int(4, 5)), word(random.int(1, 5))];
    expect(`${typed} ${closest(typed, [name])}`).toBe(`${typed} ${edits(typed, name) <= 2 ? name : undefined}`);
  }
});

test("a hint is a guess, or else the choices when there are up to sixteen", () => {
  const letters = [..."abcdefghijklmnopq"];
  expect(hint("celar", new Set(["cellar"]))).toBe(' Did you mean "cellar"?');
  expect(hint("zzzz", ["attic", "hall"])).toBe(" Choose from: attic, hall.");
  expect(hint("zzzz", letters.slice(1))).toBe(" Choose from: b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q.");
  expect([hint("zzzz", letters), hint("zzzz", [])]).toEqual(["", ""]);
});

test("anything that is thrown has a message", () => {
  const thrown = [new Error("a"), { message: 5 }, "b", undefined, null];
  expect(thrown.map(messageOf)).toEqual(["a", "5", "b", "undefined", "null"]);
  expect(String(new TickwrightError("No."))).toBe("TickwrightError: No.");
});
