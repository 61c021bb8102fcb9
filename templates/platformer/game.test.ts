import { simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

const start = () => simulate(game).step(30);

test("the hero stops at a wall", () => {
  const { hero } = start().press("left").step(60).state;
  expect(hero.x).toBe(16);
  expect(hero.blocked).toMatchObject({ left: true, down: true });
});

test("the hero jumps higher when the button is held", () => {
  const riseAfter = (run: ReturnType<typeof start>) => start().state.hero.y - run.step(20).state.hero.y;
  expect(riseAfter(start().press("jump"))).toBeCloseTo(56, 0);
  expect(riseAfter(start().tap("jump"))).toBeLessThan(20);
});

// The engine plays the game by itself. If this fails, `npm run solve` shows how far it gets.
test("every coin can be collected", { timeout: 120_000 }, () => {
  expect(solve(game, { seed: 1, ticks: 1_000_000 }).solved).toBe(true);
});
