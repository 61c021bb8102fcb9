import { simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

test("a potion chosen in the bag heals the hero", () => {
  const run = simulate(game);
  run.state.hero.health = 5;
  run.tap("bag").step().tap("ok").step();
  expect([run.state.hero.health, run.state.bag, run.game.scenes.current]).toEqual([15, [], "game"]);
});

test("a scroll burns the monsters in sight, and no others", () => {
  const run = simulate(game);
  run.state.bag = ["scroll"];
  for (const [i, rat] of run.game.all("rat").entries()) rat.visible = i === 0;
  run.tap("bag").step().tap("ok").step();
  expect(run.said.filter((words) => words.startsWith("The rat"))).toHaveLength(1);
});

test("a blow and the reply to it are both shown", () => {
  const run = simulate(game);
  const { x, y } = run.state.hero;
  Object.assign(run.game.all("rat")[0], { x: x + 16, y, health: 9 });
  const { news } = run.tap("right").step().state;
  expect(news.map(({ text }) => text)).toEqual([expect.stringContaining("The rat is down"), "The hero is down to 19."]);
});

test("what has been seen is remembered", () => {
  const run = simulate(game);
  const first = [...run.state.floor.lit];
  for (const action of ["left", "right", "up", "down"] as const) run.press(action).step(60).release(action);
  expect(first.every((cell) => run.state.floor.seen.has(cell))).toBe(true);
  expect(run.state.floor.seen.size).toBeGreaterThan(run.state.floor.lit.size);
});

// The engine plays the game by itself. If this fails, `npm run solve` shows how far it gets.
test("the amulet can be found", { timeout: 300_000 }, () => {
  expect(solve(game, { seed: 3, ticks: 1_000_000 }).solved).toBe(true);
});
