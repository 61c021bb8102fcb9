import fc from "fast-check";
import { createRandom, distanceMap, fieldOfView, findPath, noise } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";

const SIDE = 13;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: i % SIDE, y: Math.floor(i / SIDE) }));
const nameOf = ({ x, y }) => `${x},${y}`;

/** A square with walls strewn over it, and nothing open outside. */
const caves = fc.tuple(fc.nat(), fc.constantFrom(0.1, 0.25, 0.4)).map(([seed, share]) => {
  const random = createRandom(seed);
  const open = new Set(CELLS.filter(() => !random.chance(share)).map(nameOf));
  return (x, y) => open.has(`${x},${y}`);
});

describe("fieldOfView", () => {
  test("a pillar casts a shadow, and walls are seen", () => {
    const rows = ["#########", "#.......#", "#@.#....#", "#.......#", "#########"];
    const seen = new Set(fieldOfView({ x: 1, y: 2 }, Infinity, (x, y) => rows[y][x] !== "#").map(nameOf));
    expect(rows.map((row, y) => row.replace(/./g, (letter, x) => (seen.has(`${x},${y}`) ? letter : " ")))).toEqual([
      "######## ",
      "#.....   ",
      "#@.#     ",
      "#.....   ",
      "######## ",
    ]);
  });

  test("sight is symmetric, has no cell twice, and a radius only crops it", () => {
    const holds = (isClear, radius) => {
      const floors = CELLS.filter(({ x, y }) => isClear(x, y));
      const views = new Map(floors.map((cell) => [nameOf(cell), fieldOfView(cell, radius, isClear).map(nameOf)]));
      return floors.every((cell) => {
        const view = views.get(nameOf(cell));
        const cropped = fieldOfView(cell, 99, isClear).filter(
          ({ x, y }) => (x - cell.x) ** 2 + (y - cell.y) ** 2 <= radius ** 2,
        );
        return (
          new Set(view).size === view.length &&
          `${view.toSorted()}` === `${cropped.map(nameOf).sort()}` &&
          view.every((other) => views.get(other)?.includes(nameOf(cell)) ?? true)
        );
      });
    };
    fc.assert(fc.property(caves, fc.constantFrom(2.5, 4, 7, 20), holds), { seed: 1, numRuns: 30 });
  });

  test("open ground gives the whole disc, and mistakes are named", () => {
    const count = (radius) => fieldOfView({ x: -3, y: 9 }, radius, () => true).length;
    expect([0, 1, 5, 10].map(count)).toEqual([1, 5, 81, 317]);
    expect(() => count(undefined)).toThrow("radius must be 0 or more cells, not undefined");
    expect(() => fieldOfView({ x: 1.5, y: 0 }, 3, () => true)).toThrow("tiles.cellAt(point) gives one");
  });
});

describe("distanceMap", () => {
  const lengthOf = (from, path) =>
    path?.reduce((sum, { x, y }, i) => sum + Math.hypot(x - (path[i - 1] ?? from).x, y - (path[i - 1] ?? from).y), 0);

  test("agrees with findPath about the nearest goal, and its steps lead there", () => {
    const holds = (isOpen, diagonal) => {
      const floors = CELLS.filter(({ x, y }) => isOpen(x, y));
      const goals = [floors[0], floors[70]];
      const ways = distanceMap(goals, isOpen, { diagonal });
      for (const cell of floors.filter((_, i) => i % 3 === 0)) {
        const lengths = goals.map((goal) => lengthOf(cell, findPath(cell, goal, isOpen, { diagonal })) ?? Infinity);
        const walked = [];
        for (let at = ways.toward(cell); at; at = ways.toward(at)) walked.push(at);
        expect(ways.get(cell.x, cell.y)).toBeCloseTo(Math.min(...lengths));
        expect(lengthOf(cell, walked)).toBeCloseTo(Math.min(...lengths) % Infinity || 0);
      }
    };
    fc.assert(fc.property(caves, fc.boolean(), holds), { seed: 2, numRuns: 25 });
  });

  test("a crowd steps round its own members, or flees", () => {
    const ways = distanceMap({ x: 0, y: 0 }, (x, y) => Math.abs(x) < 3 && Math.abs(y) < 3);
    expect(ways.toward({ x: -1, y: -1 })).toEqual({ x: 0, y: -1 });
    expect(ways.toward({ x: -1, y: -1 }, (x) => x !== 0)).toEqual({ x: -1, y: 0 });
    expect(ways.toward({ x: 0, y: -2 }, (_, y) => y !== -1)).toBeUndefined();
    expect(ways.toward({ x: 3, y: 0 })).toEqual({ x: 2, y: 0 });
    expect([ways.away({ x: 2, y: 1 }), ways.away({ x: 2, y: 2 })]).toEqual([{ x: 2, y: 2 }, undefined]);
  });

  test("stops on an endless grid, and a state can keep it", () => {
    let gaveUp = 0;
    const near = distanceMap({ x: 0, y: 0 }, () => true, { maxDistance: 20, onGiveUp: () => gaveUp++ });
    expect([near.get(-20, 0), near.get(-20, 1), gaveUp]).toEqual([20, Infinity, 0]);
    distanceMap({ x: 0, y: 0 }, () => true, { limit: 500, onGiveUp: () => gaveUp++ });
    expect(gaveUp).toBe(1);
    const game = blank({ setup: () => ({ near }) });
    expect(simulate(game, { save: simulate(game).save() }).state.near.get(7, -8)).toBe(15);
  });
});

describe("noise", () => {
  test("keeps its bits, which replays hold", () => {
    const values = [noise(0), noise(1.5, -2.25, { seed: 7 }), noise(300, 41, { seed: 2 ** 40, size: 16, octaves: 4 })];
    expect(values).toMatchInlineSnapshot(`
      [
        -0.2201554694340347,
        -0.4289344918582301,
        -0.356360559845725,
      ]
    `);
  });

  test("is smooth, fills its range evenly about 0, and differs by seed", () => {
    const random = createRandom(3);
    const points = Array.from({ length: 20_000 }, () => [random.range(-500, 500), random.range(-500, 500)]);
    const values = points.map(([x, y]) => noise(x, y));
    expect(Math.max(...values.map(Math.abs))).toSatisfy((most) => most > 0.9 && most <= 1);
    expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(0, 1);
    expect(Math.max(...points.map(([x, y], i) => Math.abs(noise(x + 0.001, y) - values[i])))).toBeLessThan(0.005);
    expect(new Set(CELLS.map((_, seed) => noise(0, 0, { seed }))).size).toBe(CELLS.length);
    expect(() => noise(1, { seed: 2 })).toThrow("write noise(x, 0, { seed })");
  });
});
