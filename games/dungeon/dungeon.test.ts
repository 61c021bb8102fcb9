import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import vectors from "../../tests/fixtures/dungeon-vectors.json";

const dungeon = await loadGame(new URL("./world.yaml", import.meta.url));
const WALL = "You can't go that way";
const WALKS = { cavern: "look", armoury: "south", laboratory: "south. east" };
const TABLE = Object.entries({
  cavern: [WALL, "armoury", WALL, WALL],
  armoury: ["cavern", WALL, "laboratory", WALL],
  laboratory: [WALL, WALL, WALL, "armoury"],
}).flatMap(([room, results]) =>
  ["north", "south", "east", "west"].map((command, i) => ({ room, command, result: results[i] })),
);

const after = (line) => {
  const run = simulate(dungeon);
  run.type(line);
  return run;
};

test.each(TABLE)("$command from the $room: $result", ({ room, command, result }) => {
  const run = after(WALKS[room]);
  const said = run.type(command);
  expect(run.state.room).toBe(result === WALL ? room : result);
  if (result === WALL) expect(said).toBe(WALL);
  else expect(said).toContain(`You travel ${command}\nYou are in the ${result}`);
});

test.each(vectors.sequences)("vector $name", ({ steps }) => {
  const run = simulate(dungeon);
  for (const { cmd, weapon, room, backpack, outcome } of steps) {
    const said = run.type(cmd);
    if (weapon !== undefined) {
      expect(said).toBe("What will you fight with?");
      run.type(weapon);
    }
    const carried = Object.keys(run.state.items).filter((item) => run.state.items[item] === "player");
    expect([run.state.room, carried.sort(), run.outcome]).toEqual([room, backpack.toSorted(), outcome]);
  }
});

test("the tutorial's quirks are mended", () => {
  const friendly = after("take. south. east");
  expect([friendly.type("fight"), friendly.type("fight with sword"), friendly.type("hug")]).toEqual([
    ...new Array(2).fill("Nigel doesn't want to fight you"),
    "Nigel hugs you back.",
  ]);
  const cancelled = after("south. fight");
  cancelled.type("");
  expect([cancelled.outcome, cancelled.type("  NORTH ")]).toEqual(["playing", expect.stringContaining("cavern")]);
  expect(after("south. fight with sword").outcome).toBe("lost");
  expect(after("s. e. take. w. fight  with CHEESE").outcome).toBe("won");
  expect(simulate(dungeon).type("dance")).toMatch(/^I don't understand\./);
  const help = simulate(dungeon).type("help");
  for (const verb of ["look", "take", "drop", "backpack", "talk", "hug", "fight", "help", "quit"])
    expect(help).toContain(verb);
});

test("the explorer finds the twelve rows, and the five-command win", () => {
  const { table, win, states, deadStates, shortest } = explore(dungeon, { table: true });
  expect(table).toEqual(expect.arrayContaining(TABLE));
  expect([win.length, shortest.win, states, deadStates]).toEqual([5, true, `${3 * 4 * 4 * 4}`, "0"]);
});
