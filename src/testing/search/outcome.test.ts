import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { outcomeOf } from "./outcome.js";

const lane = (index, rest) => ({
  ...{ index, ticks: 1000, settled: false, found: [], win: undefined, survey: undefined, misspeltColors: [] },
  reached: { handlers: [], scenes: [], endings: [], branches: [] },
  ...rest,
});
const survey = (rest) => ({ ranges: {}, words: {}, telling: [], suspicions: [], chart: undefined, ...rest });

test("of two wins, the one with fewer inputs stands, unless the answer must be repeatable", () => {
  const [rough, polished] = [90, 20].map((inputs) => ({ events: Array(inputs) }));
  const lanes = [
    lane(0, { settled: true, ticks: 400, win: rough }),
    lane(1, { settled: true, ticks: 500, win: polished }),
  ];
  expect(outcomeOf(blank(), lanes, false).win).toBe(polished);
  expect(outcomeOf(blank(), lanes, true).win).toBe(rough);
});

test("the deepest search that made a chart gives the map, and every search widens the ranges", () => {
  const lanes = [
    survey({ depth: 9, ranges: { x: [-4, 6] } }),
    survey({ depth: 1, ranges: { x: [0, 20] }, chart: "small" }),
    survey({ depth: 2, ranges: { x: [0, 100] }, chart: "large" }),
  ].map((each, i) => lane(i, { survey: each }));
  expect(outcomeOf(blank(), lanes, true).survey).toMatchObject({ chart: "large", ranges: { x: [-4, 100] } });
});
