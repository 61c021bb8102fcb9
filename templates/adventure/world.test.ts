import { explore, fuzz, loadGame, simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";

const game = await loadGame("world.yaml");

test("the door needs the key", () => {
  const run = simulate(game);
  expect(run.type("east")).toBe("The door is locked.");
  expect(run.type("south. take key. north. unlock door")).toContain("The lock gives.");
});

test("the door can be unlocked", () => {
  expect(solve(game, { goal: ({ state }) => state.flags.unlocked, seed: 1, ticks: 10_000 }).solved).toBe(true);
});

test("it can be won, and nobody can get stuck", () => {
  expect(explore(game)).toMatchObject({ winnable: true, deadEnd: null });
});

test("nothing that a player types gets them in without unlocking the door", () => {
  game.invariant(
    "the vault stays shut until it is unlocked",
    ({ state }) => state.room !== "vault" || state.flags.unlocked,
  );
  expect(fuzz(game, { ticks: 2000 }).findings).toEqual([]);
});
