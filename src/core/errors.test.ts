import { expect, test } from "vitest";
import { shown } from "./errors.js";

test("a wrong value is named in a few words, and text keeps its quotes", () => {
  class Hero {}
  const names = ["5", 5, NaN, undefined, null, [Hero], { x: 1 }, Hero, () => {}].map(shown);
  expect(names).toEqual(['"5"', "5", "NaN", "undefined", "null", "a list", "an object", Hero.name, "a function"]);
});
