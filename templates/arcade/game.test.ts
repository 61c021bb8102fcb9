import { simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

test("the ship stops at the edge", () => {
  const run = simulate(game).press("left").step(120);
  expect(run.state.ship.x).toBe(0);
});

test("holding fire scores", () => {
  const run = simulate(game, { seed: 1 }).press("fire").step(3600);
  expect(run.state.score).toBeGreaterThan(0);
});

// The engine plays the game by itself. If this fails, `npm run solve` shows how far it gets.
test("100 points can be scored", { timeout: 120_000 }, () => {
  expect(solve(game, { seed: 1, ticks: 1_000_000 }).solved).toBe(true);
});
