import { createRandom } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

/** SFC32 in whole numbers of any size. Replays depend on every bit of this stream. */
function reference(seed) {
  const word = (value) => BigInt.asUintN(32, value);
  let [a, b, c, counter] = [0n, word(BigInt(seed)), word(BigInt(seed) >> 32n), 1n];
  const next = () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word((c << 21n) + (c >> 11n) + result)];
    return Number(result) / 2 ** 32;
  };
  for (let i = 0; i < 15; i++) next();
  return next;
}

const twenty = (draw) => Array.from({ length: 20 }, () => draw());

test.each([0, 1, -7, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER])("seed %d gives the SFC32 stream", (seed) => {
  expect(twenty(createRandom(seed).next)).toEqual(twenty(reference(seed)));
  expect(twenty(simulate(blank(), { seed }).game.random.next)).toEqual(twenty(reference(seed)));
});

test("int, range, chance and pick each spread one draw evenly", () => {
  const [random, next] = [createRandom(3), reference(3)];
  expect(twenty(() => random.int(-2, 5))).toEqual(twenty(() => Math.floor(next() * 8) - 2));
  expect(twenty(() => random.int(0.5, 3.5))).toEqual(twenty(() => Math.floor(next() * 3) + 1));
  expect(twenty(() => random.range(10, 14))).toEqual(twenty(() => 10 + next() * 4));
  expect(twenty(() => random.chance(0.3))).toEqual(twenty(() => next() < 0.3));
  expect(twenty(() => random.pick(["a", "b", "c"]))).toEqual(twenty(() => "abc"[Math.floor(next() * 3)]));
  expect([random.int(4, 4), random.chance(0), random.chance(1)]).toEqual([4, false, true]);
});

test("shuffle gives a copy, in any of the orders, for one draw fewer than there are items", () => {
  const random = createRandom(1);
  const items = Object.freeze(["a", "b", "c"]);
  const orders = new Set(Array.from({ length: 100 }, () => random.shuffle(items).join("")));
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  expect(random.next()).toBe(Array.from({ length: 201 }, reference(1)).at(-1));
  expect(random.shuffle([])).toEqual([]);
});

test("a restore takes the game's stream back, even through a destructured random", () => {
  const run = simulate(blank());
  const { next } = run.game.random;
  const snapshot = run.snapshot();
  next();
  run.restore(snapshot);
  expect(twenty(next)).toEqual(twenty(reference(1)));
});

test("a choice from nothing, and a seed that is not whole, are refused", () => {
  const { int, pick } = createRandom(1);
  expect(() => int(3, 2)).toThrow("random.int(3, 2) has no whole number to choose.");
  expect(() => int(0.2, 0.8)).toThrow("has no whole number");
  expect(() => int(5)).toThrow("has no whole number");
  expect(() => pick([])).toThrow("random.pick got an empty list.");
  for (const seed of [1.5, NaN, 2 ** 53])
    expect(() => createRandom(seed)).toThrow(`The seed must be a whole number, not ${seed}.`);
});
