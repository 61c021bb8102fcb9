// `fuzz` and `solve` on games for several players.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { defineGame } from "tickwright";
import { assertReplay, fuzz, simulate, solve } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { parseReplay } from "../src/state/playback.js";
import { mapOf, sheetOf } from "../src/testing/map/map.js";
import { searchHere } from "../src/testing/search/here.js";
import { eventsOfAll } from "../src/testing/search/holds.js";
import { cli, folderWith } from "./helpers/cli.js";
import { airlock, bare, grid, plates, switches } from "./helpers/teams.js";

const LONG = { timeout: 120_000 };
const UP_TO_EIGHT = { min: 1, max: 8 };

function boom(when) {
  if (when) throw new Error("planted");
}

/** The first fault that is found, which must replay, with its events in words and without their ticks. */
function found(game, options = {}) {
  const [finding] = fuzz(game, { ticks: 400_000, stopAtFirst: true, ...options }).findings;
  expect(finding?.message).toContain("planted");
  const replay = JSON.parse(finding.replay);
  if (!replay.online) expect(() => assertReplay(game, finding.replay)).toThrow("planted");
  return { ...finding, online: replay.online, events: replay.events.map(([, ...event]) => event.join(" ").trim()) };
}

describe("fuzz finds, and cuts down, a fault that takes", LONG, () => {
  test.each([
    [2, 1],
    [UP_TO_EIGHT, 7],
  ])("of %o players, a press by the one at index %i", (players, who) => {
    const { events, inputsByPlayer } = found(bare(players).onPress("fire", (_, { index }) => boom(index === who)));
    expect([events, inputsByPlayer]).toEqual([[`player ${who} press fire`], [...Array(who).fill(0), 1]]);
  });

  test("two players' presses on one tick", () => {
    const game = bare(4).onUpdate(({ players }) =>
      boom(players[1].input.pressed("up") && players[3].input.pressed("fire")),
    );
    expect(found(game).events.sort()).toEqual(["player 1 press up", "player 3 press fire"]);
  });

  test("any two players, and no more are left in the run", () => {
    const game = bare(UP_TO_EIGHT).onUpdate(({ players }) =>
      boom(players.filter(({ input }) => input.held("up")).length > 1),
    );
    expect(found(game, { players: 8 }).inputsByPlayer).toEqual([1, 1]);
  });

  test("the second player's pointer", () => {
    const game = bare(2).onClick((_, { x, y }, { index }) => boom(index === 1 && x < 40 && y < 40));
    expect(found(game).events).toEqual([expect.stringMatching(/^player 1 point/), "player 1 click"]);
  });

  test("the second player's line of text", () => {
    const game = defineGame({ name: "chat", players: 2, commands: ["wave", "bow"], setup: () => ({}) });
    game.onLine((_, line, { index }) => boom(index === 1 && line === "bow"));
    expect(found(game, { ticks: 5000 }).events).toEqual(["player 1 line bow"]);
  });

  test("just five players", () => {
    const game = bare(UP_TO_EIGHT, ({ players }) => boom(players.length === 5));
    expect(found(game).inputsByPlayer).toEqual([0, 0, 0, 0, 0]);
    expect(fuzz(game, { ticks: 20_000, players: 4 }).findings).toEqual([]);
  });

  test("the leaving of a player whom the state holds", () => {
    const game = bare(3, () => ({ carrier: undefined, alone: 0 }));
    game.onPress("fire", ({ state }, player) => (state.carrier = player));
    game.onUpdate(({ state }) => boom(state.carrier?.index === 2 && !state.carrier.present && ++state.alone > 90));
    expect(found(game)).toMatchObject({ events: ["player 2 press fire", "player 2 leave"], leavers: [2] });
  });

  test("coming back", () => {
    const game = bare(2, () => ({ joins: [0, 0] })).onPlayerJoin(({ state }, { index }) =>
      boom(++state.joins[index] > 1 && index === 1),
    );
    expect(found(game).events).toEqual(["player 1 leave", "player 1 join"]);
  });

  test("a newcomer's press", () => {
    const game = bare({ min: 2, max: 4 }, ({ players }) => ({ first: players.length })).onPlayerJoin(() => {});
    game.onPress("fire", ({ state }, { index }) => boom(index > state.first));
    expect(found(game).events).toEqual(["player 2 join", "player 3 join", "player 3 press fire"]);
  });

  test("the second player's display, online", () => {
    const { online, events } = found(bare(2).onDraw((_, screen) => boom(screen.viewer === 1)));
    expect([online, events]).toEqual([true, []]);
  });
});

test("fuzz lets no newcomer into a game that does not hear of them, and leaves no seat empty", LONG, () => {
  const closed = bare(UP_TO_EIGHT, ({ players }) => ({ count: players.length }));
  closed.onUpdate(({ state, players }) => boom(players.length !== state.count));
  const open = bare(UP_TO_EIGHT, () => ({ met: new Set() }));
  open.onPlayerJoin(({ state }, { index }) => boom(state.met.add(index).size <= index));
  expect([closed, open].flatMap((game) => fuzz(game, { ticks: 60_000 }).findings)).toEqual([]);
});

describe("solve wins together", LONG, () => {
  test.each([
    ["two plates", plates(2)],
    ["two plates on a split screen", plates(2, { split: true })],
    ["four plates", plates(4)],
    ["a door that each must hold for the other", airlock()],
    ["two switches that are pressed at once", switches()],
    ["two places on a grid", grid()],
  ])("%s", (_, game) => {
    const { solved, replay, inputsByPlayer } = solve(game, { ticks: 2_000_000 });
    expect([solved, inputsByPlayer.length, inputsByPlayer.includes(0)]).toEqual([true, game.players.min, false]);
    expect(replay).not.toMatch(/"leave"/);
    assertReplay(game, replay);
  });

  test("a game of turns, by clicks", () => {
    const game = bare(2, () => ({ marks: Array(9).fill(-1), turn: 0 }));
    game.onDraw((_, screen) => {
      for (let i = 0; i < 9; i++) screen.rect(80 * (i % 3), 80 * Math.floor(i / 3), 70, 70, "gray");
    });
    game.onClick(({ state, end }, { x, y }, { index }) => {
      const at = Math.floor(x / 80) + 3 * Math.floor(y / 80);
      if (index !== state.turn || x >= 240 || state.marks[at] !== -1) return;
      [state.marks[at], state.turn] = [index, 1 - index];
      if ([0, 4, 8].every((each) => state.marks[each] === 1)) end("won");
    });
    expect(solve(game, { ticks: 500_000 }).solved).toBe(true);
  });

  test("with the fewest players, unless it is given more", () => {
    const game = bare({ min: 2, max: 4 }).onPress("fire", ({ end }, { index }) => index === 2 && end("won"));
    expect([undefined, 3].map((players) => solve(game, { ticks: 20_000, players }).solved)).toEqual([false, true]);
    expect(() => solve(game, { players: 5 })).toThrow("bare is for 2 to 4 players, not 5");
  });
});

test("a map shows the level of a game with a camera for each player", LONG, async () => {
  const game = plates(2, { split: true });
  const { survey } = searchHere(game, { ticks: 30_000 }, 0, { goal: () => false });
  const sheet = sheetOf(game, survey);
  const picture = await loadImage(Buffer.from(await mapOf(game, survey)));
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { x, y } = sheet.pixelOf({ x: 272, y: 202 });
  const [red, green] = context.getImageData(x, y, 1, 1).data;
  expect(survey.chart.axes.join()).toMatch(/^Hero\[(\d)\]\.x,Hero\[\1\]\.y$/);
  // The far plate is out of sight of both cameras at the start.
  expect(red - green).toBeGreaterThan(80);
});

test("a path that has been cut sends nothing that could not happen", () => {
  const holds = [new Set(["up"]), undefined, new Set(["fire"])];
  const joins = [0, 4, 3].map((by) => ({ by, events: [["join", "", ""]] }));
  expect(eventsOfAll({ by: 1, hold: ["left"], others: joins, ticks: 1 }, holds)).toEqual([
    ["player", 3, "join", "", ""],
    ["player", 2, "release", "fire"],
  ]);
});

describe("the commands", LONG, () => {
  const code = `import { defineGame } from "tickwright";
export default defineGame({ name: "trio", screen: { width: 30, height: 10 }, players: { min: 2, max: 4 }, controls: { a: ["KeyA"], b: ["KeyB"] }, setup: () => ({}) })
  .onPress("a", ({ end }, { index }) => index === 2 && end("won"))
  .onPress("b", (_, { index }) => index === 3 && null.such)
  .onDraw(({ players }, screen) => screen.rect(0, 0, players.length, 5, "red"));`;
  const run = (args, cwd = folderWith({ "game.ts": code })) => cli(args, { cwd });

  test("say whose input it was", () => {
    expect(run("fuzz --ticks 50000 --first --threads 1").stdout).toContain("With 4 players: 1 input by Player 4.");
    expect(run("solve --ticks 50000 --players 3 --threads 1").stdout).toMatch(/With 3 players: .*by Player 3\./);
  });

  test("go on from a replay or a save with its players", () => {
    const played = simulate(bare({ min: 2, max: 4 }), { players: 3 });
    played.player(2).press("left").step(5).leave().step(5).join().step(5);
    const source = `import { defineGame } from "tickwright";
export default defineGame({ name: "bare", screen: { width: 320, height: 240 }, players: { min: 2, max: 4 }, controls: { left: ["KeyA"] }, setup: () => ({}) })
  .onPress("left", ({ end, tick }, { index }) => tick > 15 && index === 2 && end("won"));`;
    const cwd = folderWith({ "game.ts": source, "a.json": played.replay(), "b.json": played.save() });
    for (const file of ["a.json", "b.json"]) {
      const { replay, inputsByPlayer } = run(`solve --ticks 50000 --threads 1 --json --load ${file}`, cwd).json();
      expect([parseReplay(readFileSync(join(cwd, replay), "utf8")).outcome, inputsByPlayer.length]).toEqual(["won", 3]);
    }
  });

  test("take a number of players", () => {
    const cwd = folderWith({ "game.ts": code });
    const pictures = [2, 4].map(
      (count) => run(`screenshot --out a.png --players ${count}`, cwd) && readFileSync(join(cwd, "a.png")),
    );
    expect(pictures[0]).not.toEqual(pictures[1]);
    expect(run("fuzz --ticks 5000 --threads 1 --players 3").status).toBe(0);
    for (const command of ["fuzz", "solve", "screenshot --out a.png"])
      expect(run(`${command} --players 5`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("2 to 4 players, not 5"),
      });
  });
});
