import { assertReplay, simulate, simulateOnline } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

test.each([
  [0, "left", [0, 3]],
  [1, "right", [3, 0]],
] as const)("player %i loses by skating %s into the water", (index, way, points) => {
  const run = simulate(game);
  run.player(index).press(way).step(600);
  expect([run.outcome, run.state.points]).toEqual(["won", points]);
});

test("a dash barges the other player off, and the match replays", () => {
  const run = simulate(game, { options: { winningScore: 1 } });
  run.player(1).press("left").step(20).tap("dash").step(10).release("left").step(120);
  expect([run.outcome, run.state.points]).toEqual(["won", [0, 1]]);
  assertReplay(game, run.replay());
});

test("the floe does not melt while a player is away", () => {
  const run = simulate(game);
  run.player(1).leave().step(60);
  expect(run.state.radius).toBe(100);
  run.player(1).join().step(60);
  expect(run.state.radius).toBeLessThan(100);
});

// The real network code, over a pretend network.
test("over a slow connection, both players see the same match", () => {
  const match = simulateOnline(game, { latencyMs: 120, jitterMs: 40 });
  const [ada, ben] = match.peers;
  ben.press("right");
  match.step(90).settle();
  expect([ada.state.points, ada.hash()]).toEqual([[1, 0], ben.hash()]);
  expect(ada.rollbacks).toBeGreaterThan(0);
});
