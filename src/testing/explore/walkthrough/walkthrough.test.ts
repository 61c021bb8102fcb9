import { defineGame } from "tickwright";
import { defineAdventure } from "tickwright/adventure";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { cli, folderWith } from "../../../../tests/helpers/cli.js";
import { playWalkthrough } from "./play.js";
import { readWalkthrough } from "./read.js";

const WORLD = {
  title: "Well",
  start: "hall",
  rooms: {
    hall: { exits: { north: { to: "yard", chance: 0.1, else: "You slip." }, down: { end: "lost", say: "Splash." } } },
    yard: {},
  },
  items: { coin: { in: "hall" } },
  everyTurn: Array.from({ length: 20 }, () => ({ chance: 0.3, say: "Drip." })),
  rules: [{ command: "wish", if: { in: "yard", carrying: "coin" }, end: "won" }],
};
const game = defineAdventure(WORLD);
const play = (text) => playWalkthrough(game, readWalkthrough(text));
const mishapsIn = (text) => play(text).mishaps.map(({ line, kind, said }) => [line, kind, said.split("\n")[0]]);

test.each([
  ["# To win\r\n\r\n> take coin # the gold one\r\n  north\r\n", [3, 4]],
  ['["take coin", "", "north"]', [1, 3]],
  ['{ "win": ["take coin", "north"] }', [1, 2]],
  ["take coin\rnorth", [1, 2]],
  ['```json\n// The short way\n["take coin", "north"]\n```', [1, 2]],
])("%j is read, with its line numbers", (text, [first, second]) => {
  expect(readWalkthrough(text)).toEqual([
    { line: first, command: "take coin" },
    { line: second, command: "north" },
  ]);
});

test.each([
  ["# nothing", "There are no commands here."],
  ['["north", 3]', "Entry 2 of the list is 3."],
  ['["north",', "This looks like JSON, but is not"],
  ['{ "win": null }', "not a list of commands"],
])("%j is refused", (text, message) => expect(() => readWalkthrough(text)).toThrow(message));

test("it passes if some luck wins, and gives that luck", () => {
  const { ok, luck, played, everyLuck } = play("take coin. n\nwish\nlook");
  expect([ok, played, everyLuck, luck.length]).toEqual([true, 2, true, 41]);
  const run = simulate(game, { luck });
  run.type("take coin. n. wish");
  expect(run.outcome).toBe("won");
});

test("it names the line that went wrong, and what the game said", () => {
  expect(mishapsIn("look\ntake cion\nwait\nn\nwish")).toEqual([
    [2, "refused", expect.stringContaining("cion")],
    [4, "stuck", expect.any(String)],
    [5, "unfinished", expect.any(String)],
  ]);
  expect(mishapsIn("take coin\nsouth\ndown\nwish")).toEqual([
    [2, "refused", "You can't go that way"],
    [3, "lost", "Splash."],
  ]);
});

test("a game in code can have one, and what it throws is told", () => {
  const coded = defineGame({ name: "coin", setup: () => ({}) }).onLine((run, line) => {
    if (line === "break") run.state.no.such;
    if (run.random.chance(0.001)) run.end("won");
  });
  expect(playWalkthrough(coded, readWalkthrough("toss"))).toMatchObject({ ok: true, luck: [true] });
  expect(playWalkthrough(coded, readWalkthrough("\nbreak")).mishaps).toMatchObject([{ line: 2, kind: "fault" }]);
});

test("the command exits 0 or 1, and reads a file that Windows saved", () => {
  const cwd = folderWith({
    "well.json": JSON.stringify(WORLD),
    "good.txt": Buffer.from("\ufefftake coin\r\nnorth\r\nwish\r\n", "utf16le"),
    "bad.txt": "down\n",
  });
  const run = (args) => cli(`explore well.json --walkthrough ${args}`, { cwd });
  expect(run("good.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("good.txt wins Well, in 3 commands."),
  });
  expect(run("bad.txt")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Line 1, "down", lost the game. The game said:\n  Splash.'),
  });
  expect(run("none.txt")).toMatchObject({ status: 2, stderr: expect.stringContaining("there is no such file") });
});

test("a line is blamed only if it leaves no win with any luck, in a world that had one", () => {
  const rules = [
    { command: "pray", if: { not: { flag: "tried" } }, chance: 0.5, set: { tried: true, blessed: true } },
    { command: "pray", set: { tried: true }, say: "Refused." },
    { command: "dig", if: { flag: "blessed" }, end: "won" },
  ];
  const kinds = (some) => {
    const world = { start: "a", rooms: { a: {} }, flags: { tried: false, blessed: false }, rules: some };
    return playWalkthrough(defineAdventure(world), readWalkthrough("pray\nwest\nwait")).mishaps.map(({ kind }) => kind);
  };
  expect([kinds(rules), kinds(rules.slice(0, 2))]).toEqual(new Array(2).fill(["refused", "unfinished"]));
});
