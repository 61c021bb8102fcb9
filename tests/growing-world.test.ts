// A player's save survives its author adding to the world.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineAdventure } from "tickwright/adventure";
import { assertReplay, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { develop } from "./helpers/bench.js";
import { cli, folderWith } from "./helpers/cli.js";
import { visit } from "./helpers/visit.js";

const RING = { command: "ring bell", once: true, add: { score: 1 }, say: "Dong." };
const OLD = {
  title: "House",
  start: "hall",
  rooms: { hall: { exits: { east: "den" } }, den: { exits: { west: "hall" } } },
  items: { bell: { in: "den" }, bag: { in: "hall", holds: true } },
  flags: { awake: false },
  counters: { score: { max: 1 } },
  rules: [RING, { command: "yawn", set: { awake: true }, say: "Aah." }],
};
/** All that is new comes first, so that nothing keeps its number. */
const NEW = {
  ...OLD,
  rooms: {
    attic: { exits: { down: { to: "den", door: "hatch" } } },
    ...OLD.rooms,
    den: { exits: { up: { to: "attic", door: "hatch" }, west: "hall" } },
  },
  doors: { hatch: { locked: true, key: "key" } },
  items: { tin: { in: "den", holds: true, open: false }, key: { in: "tin" }, hat: { worn: true }, ...OLD.items },
  characters: { cat: { route: ["hall", "den"] } },
  flags: { raining: true, ...OLD.flags },
  counters: { oil: { start: 9, max: 9 }, score: { max: 5 } },
  rules: [
    { command: "sing", once: true, set: { raining: false }, say: "La." },
    {
      command: "sit",
      if: { in: "attic", flag: ["raining", "awake"], atLeast: { oil: 1 }, wearing: "hat" },
      end: "won",
    },
    ...OLD.rules,
  ],
  everyTurn: [{ add: { oil: -1 } }],
};
const [before, after] = [OLD, NEW].map(defineAdventure);
const PLAYED = "take bag. e. take bell. put bell in bag. yawn. ring bell";
const WINS = "ring bell. open tin. take key. unlock hatch. up. sit";
const WON = { outcome: "won", state: { items: { bell: "bag", bag: "player" }, counters: { score: 1 } } };

function oldRun() {
  const run = simulate(before);
  run.type(`${PLAYED}. save`);
  return run;
}

test("in a test it plays on with all that is new, and remembers what has happened once", () => {
  const run = simulate(after, { save: oldRun().save() });
  run.type(WINS);
  expect(run).toMatchObject(WON);
  assertReplay(after, run.replay());
});

test("what it has kept for undo and restore still works", () => {
  const run = simulate(after, { save: oldRun().save() });
  run.type("undo. undo. undo");
  expect(run.state).toMatchObject({ items: { bell: "player", key: "tin" }, flags: { awake: false, raining: true } });
  run.type(`restore. ${WINS}`);
  expect(run).toMatchObject(WON);
});

test.each([
  ["the run that was left", ["Continue"]],
  ["a slot", ["New game", "Load", "Slot 1"]],
])("a page takes up %s", (_, labels) => {
  const old = visit(before).type(PLAYED, "save");
  old.close();
  const tab = visit(after, old.place);
  for (const label of labels) tab.choose(label);
  expect(after.guide.map(tab.game)).toContain("hatch");
  expect(tab.type(WINS).game).toMatchObject(WON);
  expect(tab.notices).toEqual([]);
});

test("a terminal restores it", () => {
  const cwd = folderWith({ "world.json": JSON.stringify(OLD) });
  cli("play world.json", { cwd, input: `${PLAYED}\nsave\n` });
  writeFileSync(join(cwd, "world.json"), JSON.stringify(NEW));
  const { stdout, stderr } = cli("play world.json", { cwd, input: `restore\n${WINS}\n` });
  expect([stdout, stderr]).toEqual([expect.stringMatching(/Restored.*You have won/s), ""]);
});

test("dev carries the run on", () => {
  const author = develop(before).type(PLAYED).edit(after);
  expect(author.report.status).toMatch(/^Reloaded, and carried on/);
  expect(author.type(WINS).game).toMatchObject(WON);
});

test("it is refused if the player is in a room that is gone", () => {
  const smaller = defineAdventure({ title: "House", start: "hall", rooms: { hall: {} } });
  expect(() => simulate(smaller, { save: oldRun().save() })).toThrow('a place that "House" no longer has');
});
