import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PLANTED } from "../bench/games/planted.js";

// Otherwise the benchmark would look for a fault in a sound game, or for another one.
test.each(Object.entries(PLANTED))("the benchmark's fault %s has one place to be planted in", (_, { game, mend }) => {
  expect(readFileSync(new URL(`../bench/games/${game}`, import.meta.url), "utf8").split(mend)).toHaveLength(2);
});
