import { explore, fuzz, loadGame, simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";

const game = await loadGame("world.yaml");

test("the door needs the key, and is worth a point", () => {
  const run = simulate(game);
  expect(run.type("east")).toContain("It is locked.");
  expect(run.type("south. take key. north. unlock door")).toContain("You unlock the heavy door");
  expect(run.state.counters.score).toBe(1);
});

test("the alarm catches a player who dawdles", () => {
  const run = simulate(game);
  run.type("south. take key. north. unlock door. east. wait. wait. wait");
  expect(run.outcome).toBe("lost");
});

test("the vault can be reached", () => {
  expect(solve(game, { goal: ({ state }) => state.room === "vault", seed: 1, ticks: 10_000 }).solved).toBe(true);
});

test("it can be won, and nobody can get stuck", () => {
  expect(explore(game)).toMatchObject({ winnable: true, deadEnd: null });
});

test("nothing that a player types gets them in without unlocking the door", () => {
  game.invariant(
    "the vault stays shut until it is unlocked",
    ({ state }) => state.room !== "vault" || state.counters.score > 0,
  );
  expect(fuzz(game, { ticks: 2000 }).findings).toEqual([]);
});
