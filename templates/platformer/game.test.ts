import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

test("the hero stops at a wall", () => {
  const { hero } = simulate(game).press("left").step(60).state;
  expect(hero.x).toBe(16);
  expect(hero.blocked).toMatchObject({ left: true, down: true });
});

test("the hero can jump, but not in the air", () => {
  const run = simulate(game).step(30).tap("jump").step(10);
  const { vy } = run.state.hero;
  expect(vy).toBeLessThan(0);
  expect(run.tap("jump").step().state.hero.vy).toBeGreaterThan(vy);
});
