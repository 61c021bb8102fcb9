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

const error = (got, wanted) => Math.abs(got / wanted - 1);

test("sin and cos keep their precision next to a zero, where the answer is tiny", () => {
  for (const turns of [1, 2, 7, 100, 12345]) {
    const [whole, half] = [turns * Math.PI, (turns + 0.5) * Math.PI];
    expect(error(engine.sin(whole), Math.sin(whole))).toBeLessThan(1e-13);
    expect(error(engine.cos(half), Math.cos(half))).toBeLessThan(1e-13);
  }
});

test("a huge angle is as good as its own last bit, and always gives a point on the circle", () => {
  for (const angle of [3e9, -7e10, 1e12])
    expect(Math.abs(engine.sin(angle) - Math.sin(angle))).toBeLessThan(Math.abs(angle) * Number.EPSILON);
  for (const angle of [1e18, -1e100, Number.MAX_VALUE])
    expect(engine.hypot(engine.sin(angle), engine.cos(angle))).toBeCloseTo(1, 13);
});

test("exp and log reach both ends of the range of numbers", () => {
  for (const x of [709.7, -700, 1e-9]) expect(error(engine.exp(x), Math.exp(x))).toBeLessThan(1e-13);
  expect([710, 1e6, -745, -746, -1e6].map(engine.exp)).toEqual([Infinity, Infinity, Number.MIN_VALUE, 0, 0]);
  for (const x of [Number.MIN_VALUE, 1e-300, 0.1, 0.74, 0.999999, 1.000001, Number.MAX_VALUE])
    expect(error(engine.log(x), Math.log(x))).toBeLessThan(1e-13);
});

test("whole powers and square roots are exact", () => {
  const { pow } = engine;
  expect([pow(3, 5), pow(-2, 3), pow(2, -3), pow(10, 15)]).toEqual([243, -8, 0.125, 1e15]);
  for (let root = 0; root < 50; root++) expect(pow(root * root, 0.5)).toBe(root);
  expect([pow(-0, 0.5), pow(-Infinity, 0.5), pow(-4, 0.5), pow(-8, 1.5)]).toEqual([0, Infinity, NaN, NaN]);
});

test("clamp keeps a value between two others, and lerp goes from one to the other and beyond", () => {
  expect([-5, 2, 3, 9].map((value) => engine.clamp(value, 2, 4))).toEqual([2, 2, 3, 4]);
  expect([0, 0.25, 1, 2].map((share) => engine.lerp(10, 30, share))).toEqual([10, 15, 30, 50]);
});
