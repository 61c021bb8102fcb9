import * as exported from "tickwright";
import { expect, test } from "vitest";

const engine = { ...exported };
const RANGES = {
  sin: [-1000, 1000],
  cos: [-1000, 1000],
  tan: [-1.5, 1.5],
  atan: [-50, 50],
  asin: [-1, 1],
  acos: [-1, 1],
  exp: [-700, 700],
  log: [0, 1e6],
  atan2: [-9, 9],
  hypot: [-99, 99],
  pow: [0, 20],
};

test.each(Object.keys(RANGES))("%s agrees with the built-in one to thirteen places", (name) => {
  const random = engine.createRandom(1);
  for (let i = 0; i < 2000; i++) {
    const inputs = [random.range(...RANGES[name]), random.range(...RANGES[name])];
    const wanted = Math[name](...inputs);
    expect(Math.abs(engine[name](...inputs) - wanted) / Math.max(1, Math.abs(wanted))).toBeLessThan(1e-13);
  }
});

test("the edge cases are those of the built-in ones", () => {
  const edges = [0, -0, 1, -1, 2, Infinity, -Infinity, NaN];
  const round = (value) => (Number.isFinite(value) && value !== 0 ? +value.toPrecision(13) : value);
  for (const name of ["sin", "cos", "atan", "exp", "log", "atan2", "pow"]) {
    for (const a of edges)
      for (const b of edges)
        expect([name, a, b, round(engine[name](a, b))]).toEqual([name, a, b, round(Math[name](a, b))]);
  }
});
