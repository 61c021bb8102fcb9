// What is known of a world that is too large to count, and of time and luck.
import { defineAdventure } from "tickwright/adventure";
import { explore, simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";
import { treasureHunt } from "../../../bench/worlds.js";
import { Engine } from "../../core/engine.js";
import { Typist } from "../search/players/typist.js";
import { describeReport } from "./describe.js";
import { exploreUntil } from "./explore.js";
import { emptyReport, hasFault } from "./report.js";

/** Too little memory to count, which unlike too little time ends the same way on any machine. */
const CRAMPED = { megabytes: 60, seconds: 600 };

function outcomeOf(game, lines, options) {
  const run = simulate(game, options);
  for (const line of lines) run.type(line);
  return run.outcome;
}

test("a world that cannot be counted still has a win that plays and a proven dead end, and tells of each as it is found", () => {
  const game = defineAdventure(treasureHunt({ walker: true }));
  const heard = [];
  const report = explore(game, {
    ...CRAMPED,
    onVerdict: ({ win, deadEnd }) => heard.push([win !== null, deadEnd !== null]),
  });
  expect(report).toMatchObject({ complete: false, ok: false, ranOutOf: "memory", states: null, winnable: true });
  expect([report.deadEnd.at(-1), report.deadEndExact, hasFault(report)]).toEqual(["drop lamp", true, true]);
  expect(heard).toEqual([
    [true, false],
    [true, true],
  ]);
  for (const seed of [1, 2, 3]) expect(outcomeOf(game, report.win, { seed, luck: report.luck.win })).toBe("won");
  expect(describeReport("Treasure", report)).toMatch(
    /^Treasure can be won, and a player can get stuck\. .* ran out of memory/,
  );
});

test("a dead end that is meant is no fault, though the rest is not proven", () => {
  const world = treasureHunt({ oil: 10 });
  for (const room of Object.values(world.rooms)) room.dark = undefined;
  for (const door of Object.values(world.doors)) Object.assign(door, { locked: false, key: undefined });
  world.rules.push({ command: "eat gem0", if: { carrying: "gem0" }, move: { gem0: "nowhere" }, noReturn: true });
  const report = explore(defineAdventure(world), { ...CRAMPED, megabytes: 12 });
  expect(report).toMatchObject({ complete: false, winnable: true, deadEndMeant: true });
  expect([report.deadEnd.at(-1), hasFault(report)]).toEqual(["eat gem0", false]);
});

test("a projection proves that a clock is too short, where the relaxed world cannot", () => {
  const world = treasureHunt({ clock: 15, things: 30, treasures: 2, doors: 0 });
  const report = exploreUntil(defineAdventure(world), { seconds: 600 }, ({ winnable }) =>
    winnable === null ? 600 : 0,
  );
  expect(report).toMatchObject({ states: null, winnable: false, deadEnd: [] });
});

test("where the oil will not last, the win keeps the lamp out until it is needed", () => {
  const { win } = explore(defineAdventure(treasureHunt({ oil: 20, treasures: 13 })), CRAMPED);
  expect(win.filter((line) => line === "extinguish lamp").length).toBeGreaterThan(2);
});

test("a dead end whose fatal move is not known says so", () => {
  const report = {
    ...emptyReport(),
    ranOutOf: "time",
    deadEnd: ["north", "wait"],
    deadEndExact: false,
    deadEndMeant: false,
  };
  expect(describeReport("It", report)).toContain('No win is left after "wait". None is known from before it either');
});

const TIMED = (turns) => ({
  start: "hall",
  rooms: { hall: { exits: { north: "yard" } }, yard: { exits: { south: "hall" } } },
  counters: { time: { max: turns } },
  everyTurn: [{ add: { time: 1 } }, { if: { atLeast: { time: turns } }, end: "lost" }],
  rules: [{ command: "pray", if: { in: "yard", atLeast: { time: 3 } }, end: "won" }],
});

test("a long clock is counted exactly, and the wait that is one too many is found", () => {
  const report = explore(defineAdventure(TIMED(2000)));
  // The yard cannot be reached at time 0, and from the hall at 1,999 it is too late.
  expect(report).toMatchObject({ complete: true, states: "3999", deadStates: "1", deadEndExact: true });
  expect([report.win.length, report.deadEnd.length]).toEqual([4, 1999]);
  expect(describeReport("It", report).length).toBeLessThan(20_000);
});

const DICE = {
  start: "hall",
  rooms: { hall: { exits: { north: { to: "yard", chance: 0.2, else: "You slip." } } }, yard: {} },
  flags: { rich: false },
  everyTurn: [{ chance: 0.5, say: "Thunder." }],
  rules: [
    { command: "dig", if: { in: "yard" }, chance: 0.7, say: "Mud." },
    { command: "dig", if: { in: "yard" }, set: { rich: true } },
    { command: "retire", if: { flag: "rich" }, end: "won" },
  ],
};

test("a route's luck has every roll, and wins on any seed", () => {
  const game = defineAdventure(DICE);
  const report = explore(game, { table: true });
  expect(report).toMatchObject({
    ok: true,
    win: ["north", "dig", "retire"],
    luck: { win: [true, false, false, false] },
  });
  for (let seed = 0; seed < 20; seed++)
    expect(outcomeOf(game, report.win, { seed, luck: report.luck.win })).toBe("won");
  expect(describeReport("It", report)).toContain("with a chance happens: yes, no (3 times).");
  expect(
    report.table.filter(({ room, command }) => `${room} ${command}` === "hall north").map(({ result }) => result),
  ).toEqual(["yard", "You slip."]);
});

test("solve makes the explorer's win fit its own seed", () => {
  const game = defineAdventure(treasureHunt({ rooms: 12, things: 8, treasures: 3, doors: 1, walker: true }));
  for (const seed of [2]) {
    const { solved, inputs, searched } = solve(game, { seed, seconds: 600 });
    expect([solved, searched < 60 * inputs]).toEqual([true, true]);
  }
});

test("the typist tries what may work only by luck, and waits where time passes", () => {
  const choices = (world, room) => {
    const engine = new Engine(defineAdventure(world)).start();
    engine.data.state.room = room;
    return JSON.stringify(new Typist(engine, "").choices());
  };
  expect(choices(DICE, "yard")).toContain('"dig"');
  expect(choices(DICE, "yard")).not.toContain('"wait"');
  expect(choices(TIMED(9), "yard")).toContain('"wait"');
});

test("the table follows a command through a door that it opens, and the rules after it", () => {
  const world = {
    start: "hall",
    rooms: { hall: { exits: { north: { to: "yard", door: "gate" } } }, yard: {} },
    doors: { gate: {} },
    counters: { score: { max: 1 } },
    rules: [{ after: "north", add: { score: 1 }, say: "Well done." }],
  };
  const { table } = explore(defineAdventure(world), { table: true });
  const results = table
    .filter(({ room, command }) => `${room} ${command}` === "hall north")
    .map(({ result }) => result);
  expect(results).toEqual([
    "yard Well done. (score +1)",
    expect.stringMatching(/^yard .*gate.* Well done\. \(score \+1\)$/),
  ]);
});
