import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";

test("The Last Lamp can be won, has no dead ends, and has nothing in it that is never used", async () => {
  const game = await loadGame(new URL("./world.yaml", import.meta.url));
  const report = explore(game);
  expect(report).toMatchObject({
    complete: true,
    deadStates: "0",
    unreachedRooms: [],
    unusedRules: [],
    unheldItems: [],
    noWayBack: [],
  });
  expect(simulate(game).type("n. w. take net. e. e. catch the fish. take it")).toContain("You take the herring.");
  const run = simulate(game);
  run.type(report.win.join(". "));
  expect([run.outcome, run.state.visited.length > 17]).toEqual(["won", true]);
});
