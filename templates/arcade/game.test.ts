import { simulate } from "tickwright/testing";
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
