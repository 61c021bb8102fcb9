import { expect, test } from "vitest";
import { Kinds } from "../core/kinds.js";
import { firstDifference } from "./difference.js";
import { canonicalEntries } from "./heap.js";

test.each([
  [["ada", "bo"], "state.bo.x"],
  [[10, 20], "state[20].x"],
  [[{}, {}], "state[1].x"],
])("a value of a map with the keys %j is found at %s", (keys, path) => {
  const [one, other] = [1, 2].map((x) =>
    canonicalEntries({ state: new Map(keys.map((key, i) => [key, { x: i * x }])) }, new Kinds({})),
  );
  expect(firstDifference(one, other)).toEqual({ path, one: "1", other: "2" });
});
