import { defineGame } from "tickwright";
import { defineAdventure } from "tickwright/adventure";
import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { lockAndKey } from "../../../bench/worlds.js";
import riddle from "../../../examples/riddle/game.js";
import { mapOf } from "./describe.js";
import { checkTable, parseTable } from "./table.js";

const VAULT = (rule = {}) => ({
  title: "<img onerror=x>",
  start: "hall",
  rooms: { hall: { exits: { down: "pit" } }, pit: { exits: { east: "<b>\x1b[2J" } }, "<b>\x1b[2J": {}, attic: {} },
  items: { key: { in: "hall" }, ghost: {} },
  rules: [
    { command: "melt key", if: { carrying: "key", in: "hall" }, move: { key: "nowhere" }, ...rule },
    { command: "go down", if: { not: { carrying: "key" } }, say: "Not without the key." },
    { command: "drop key", say: "Better not." },
    { command: "unlock door", if: { carrying: "key" }, end: "won" },
    { command: "haunt", if: { in: "attic" } },
  ],
});

test("a rule that destroys a needed item is a dead end, and that move is named", () => {
  expect(explore(defineAdventure(VAULT()))).toMatchObject({
    ok: false,
    deadEnd: ["take key", "melt key"],
    deadStates: "1",
    unreachedRooms: ["attic"],
    unusedRules: ["rules[4] (haunt)"],
    unheldItems: ["ghost"],
    noWayBack: [{ from: "hall", command: "down", to: "pit" }, expect.anything()],
  });
});

test("marking it as meant changes the verdict, and not the counts", () => {
  expect(explore(defineAdventure(VAULT({ noReturn: true })))).toMatchObject({
    ok: true,
    deadStates: "1",
    deadEnd: ["take key", "melt key"],
  });
});

test("the map shows names as text, one-way exits and the dead end", () => {
  const game = defineAdventure(VAULT());
  const svg = mapOf(game, explore(game));
  expect(svg).not.toMatch(/<img|<b>|\p{Cc}(?<!\n)/u);
  for (const part of ["&#60;img onerror=x&#62;", 'marker-end="url(#arrow)"', "dead end: melt key"])
    expect(svg).toContain(part);
});

test("the map has north up, and no two rooms in one place", async () => {
  const game = await loadGame("games/lighthouse/world.yaml");
  const svg = mapOf(game, { deadEnd: null, unreachedRooms: [] });
  const places = new Map(
    [...svg.matchAll(/<title>(.*?)<\/title><rect x="(\S+)" y="(\S+)"/g)].map(([, name, x, y]) => [name, [+x, +y]]),
  );
  expect(new Set([...places.values()].map(String)).size).toBe(21);
  expect(places.get("Shingle Shore")[1]).toBeLessThan(places.get("Jetty")[1]);
  expect(places.get("Boathouse")[0]).toBeLessThan(places.get("Rock Pools")[0]);
});

test("Cloak of Darkness has a five-command win and a two-command dead end", async () => {
  const game = await loadGame("examples/cloak-of-darkness/world.yaml");
  const { win, deadEnd, shortest } = explore(game);
  expect([win.length, deadEnd.length, shortest]).toEqual([5, 2, { win: true, deadEnd: true }]);
  for (const [opening, outcome] of [
    ["z", "won"],
    ["s. e. n", "lost"],
  ]) {
    const run = simulate(game);
    run.type(`${opening}. w. hang the cloak on the hook. e. s. read message`);
    expect(run.outcome).toBe(outcome);
  }
});

test("expected results are checked, from a list or from a grid", async () => {
  const game = await loadGame("games/dungeon/world.yaml");
  const { table } = explore(game, { table: true });
  const check = (text) => checkTable(game, table, parseTable(text)).map(({ ok }) => ok);
  expect(
    check(
      "| Room | Command | Expected |\r\n|--|--|--|\r\n| Cavern | s | Armoury |\r\n| cavern | n | armoury |\r\n| cavern | hug | There is no one here to hug |",
    ),
  ).toEqual([true, false, true]);
  expect(check("From | north | east\n---|---|---\narmoury | cavern | wall")).toEqual([true, false]);
  expect(() => check("| Room | Command | Result |\n| cavren | n | wall |")).toThrow(
    'line 2: "cavren" is not a room. Did you mean "cavern"?',
  );
});

test("a game in code is searched plainly, and one without end is not proven", () => {
  expect(explore(riddle)).toMatchObject({
    complete: true,
    states: "9",
    deadStates: "0",
    win: expect.objectContaining({ length: 7 }),
  });
  const counter = (limit) =>
    defineGame({ name: "count", commands: ["up"], setup: () => ({ n: 0 }) }).onLine(
      ({ state }) => ++state.n === limit && state.no.such,
    );
  expect(explore(counter(-1), { seconds: 0.2 })).toMatchObject({
    complete: false,
    ranOutOf: "time",
    states: null,
    winnable: null,
  });
  expect(explore(counter(2)).fault).toMatchObject({
    commands: ["up", "up"],
    message: expect.stringContaining("TypeError"),
  });
});

test("out of memory, it says so and does not guess", () => {
  const game = defineAdventure(lockAndKey({ rooms: 60, items: 20, bushy: true }));
  expect(explore(game, { megabytes: 4 })).toMatchObject({
    complete: false,
    ok: false,
    ranOutOf: "memory",
    states: null,
  });
});
