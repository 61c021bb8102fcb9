import { assertReplay, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import game from "./game.js";

const shoot = (run, ticks) => run.press("fire").step(ticks).release("fire").step(130);

test("the tower stands by itself, and five weak throws lose", () => {
  const run = simulate(game).step(600);
  expect(run.state.score).toBe(0);
  for (let stone = 0; stone < 5; stone++) shoot(run, 1);
  expect([run.step(300).outcome, run.state.score]).toEqual(["lost", 0]);
});

test("it can be won by trying each throw from a snapshot, and that win replays", () => {
  const run = simulate(game).step(30);
  while (run.outcome === "playing" && run.state.stones > 0) {
    const before = run.snapshot();
    const scores = Array.from({ length: 18 }, (_, i) => shoot(run.restore(before), 4 * i + 4).state.score);
    shoot(run.restore(before), 4 * scores.indexOf(Math.max(...scores)) + 4);
  }
  expect(run.step(300).outcome).toBe("won");
  assertReplay(game, run.replay());
});
