import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineAdventure } from "tickwright/adventure";
import { assertReplay, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { Playback, parseReplay } from "../src/state/playback.js";
import { recordedOutset } from "../src/testing/search/starts.js";
import game, { cliff } from "./fixtures/cliff/game.js";
import { develop } from "./helpers/bench.js";
import { CHROMIUM, open } from "./helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "./helpers/cli.js";
import { pty, terminal } from "./helpers/terminal.js";
import { visit } from "./helpers/visit.js";

const LINES = ["climb", "jump", "undo", "climb"];
const OUTCOMES = ["playing", "playing", "lost", "playing", "playing"];

function played(...lines) {
  const run = simulate(game);
  for (const line of lines) run.type(line);
  return run;
}

describe("a run", () => {
  test("is lost at once, and then takes a way back and nothing else", () => {
    const run = played("jump");
    const hash = run.hash();
    expect([run.type("climb"), run.step(3).outcome, run.hash()]).toEqual(["", "lost", hash]);
    expect([run.type("undo"), run.outcome, run.tick]).toEqual(["You undo, at 0.", "playing", 2]);
  });

  test("that is won stays won", () => {
    expect(played("fly", "undo")).toMatchObject({ outcome: "won", tick: 1 });
  });

  test("that was saved as it was lost can come back", () => {
    const run = simulate(game, { save: played("jump").save() });
    run.type("undo");
    expect(JSON.parse(run.replay())).toMatchObject({ outcome: "playing", ticks: 2 });
  });
});

describe("a replay", () => {
  const text = played("climb", "jump", "look", "undo", "climb").replay();
  const replay = parseReplay(text);

  test("holds the loss and the way back, and can be sought across them", () => {
    assertReplay(game, text);
    expect(replay.events.map((event) => event[2])).toEqual(LINES);
    const playback = new Playback(game, replay, true).begin();
    for (const tick of [4, 2, 3, 1, 4]) {
      playback.seek(tick);
      expect([playback.tick, playback.engine.data.outcome]).toEqual([tick, OUTCOMES[tick]]);
    }
  });

  test("of version 1 ends at its loss", () => {
    const playback = new Playback(game, { ...replay, formatVersion: 1 }).begin();
    playback.seek(4);
    expect([playback.tick, playback.engine.data.outcome]).toEqual([2, "lost"]);
  });

  test("is taken up by a search after it has come back", () => {
    expect(recordedOutset(game, replay)).toMatchObject({ origin: { ticks: 3 }, moves: { length: 1 } });
  });
});

describe("a session", () => {
  test("has nothing to resume after a loss, and keeps the run again once it has come back", () => {
    const tab = visit(game).type("climb", "jump");
    expect([tab.front.showing, tab.session.left, tab.session.score.points]).toEqual(["ended", undefined, 1]);
    tab.type("look", "undo");
    expect([tab.front.showing, tab.session.score]).toEqual(["playing", undefined]);
    expect(tab.run.replay()).toBe(played("climb", "jump", "undo").replay());
    expect(tab.reload().choose("Continue").game.state.score).toBe(1);
  });

  test("scores a run once however often it is lost, and a restart as another", () => {
    const tab = visit(game).type(...LINES, "jump");
    expect(tab.session.player.data.highScores).toEqual({ "": [2] });
    expect(tab.type("restart", "climb", "jump").session.player.data.highScores).toEqual({ "": [2, 1] });
  });

  test.each([true, false])("sets no lost game aside on a restart, with saves: %s", (saves) => {
    const tab = visit(cliff({ saves })).type("climb", "jump", "restart");
    expect([tab.game.outcome, tab.session.left, tab.notices]).toEqual(["playing", undefined, []]);
  });
});

describe("an adventure", () => {
  const pit = defineAdventure({
    start: "hall",
    rooms: { hall: { exits: { east: "brink" } }, brink: { exits: { west: "hall", down: { end: "lost" } } } },
  });

  test.each([
    ["undo", "brink"],
    ["restore", "brink"],
    ["restart", "hall"],
  ])("that is lost takes %s, and its replay is exact", (line, room) => {
    const tab = visit(pit).type("e", "save", "w", "e", "d", line);
    expect([tab.game.outcome, tab.game.state.room, tab.session.left]).toEqual(["playing", room, undefined]);
    assertReplay(pit, tab.run.replay());
  });

  test("restores a save from another visit, and with none stays lost and can still be undone", () => {
    const first = visit(pit).type("e", "d", "restore");
    expect([first.game.outcome, first.type("undo", "save").game.state.room]).toEqual(["lost", "brink"]);
    const { game } = first.reload().choose("New game").type("e", "w", "e", "d", "restore");
    expect([game.outcome, game.state.turns]).toEqual(["playing", 1]);
  });
});

test("dev winds back across a loss, goes on from it, and plays it all again for a test or after an edit", () => {
  const author = develop(game).type(...LINES);
  expect([2, 3, 1, 4].map((tick) => author.seek(tick).game.outcome)).toEqual(["lost", "playing", "playing", "playing"]);
  expect(author.ask("makeTest").replay).toBe(played(...LINES).replay());
  expect(author.edit(cliff()).do("playBack").game).toMatchObject({ tick: 4, state: { score: 2 } });
  author.seek(2).type("restart");
  expect(author.ask("makeTest").replay).toBe(played("climb", "jump", "restart").replay());
});

describe("a player", () => {
  const source = readFileSync(join(ROOT, "tests/fixtures/cliff/game.js"), "utf8");
  const cwd = () =>
    folderWith({ "game.js": source, "bare.js": source.replace("cliff();", "cliff({ ending: false });") });

  test("in a pipe is offered a way back, and any other line ends the game", () => {
    const { stdout, status } = cli("play game.js", { cwd: cwd(), input: "jump\nundo\njump\nclimb\nundo\n" });
    const loss = "\n> jump\nYou jump, at 0.\nUndo, or restart?\n";
    expect([status, stdout]).toEqual([0, `${loss}\n> undo\nYou undo, at 0.\n${loss}`]);
  });

  test.runIf(pty)("in a terminal is asked until they come back or quit", async () => {
    const term = terminal("play game.js", { cwd: cwd() });
    await term.sees(">");
    term.type("jump\rclimb\rundo\r");
    await term.sees("You undo");
    expect([term.text().match(/Undo, or restart/g).length, term.text().includes("You climb")]).toEqual([2, false]);
    term.type("jump\rquit\r");
    await term.ends(0);
  });

  async function inPage(file) {
    const page = await open(await serve(`play ${file} --web`, cwd()));
    const type = async (line) => {
      await page.getByLabel("Command").fill(line);
      await page.keyboard.press("Enter");
    };
    await type("climb");
    await type("jump");
    return { page, type, log: () => page.getByRole("log").textContent() };
  }

  test.runIf(CHROMIUM)("in a page can press a way back or type one", async () => {
    const { page, type, log } = await inPage("game.js");
    const banner = page.getByRole("alert");
    expect(await banner.getByRole("button").allTextContents()).toEqual(["Undo", "Restart"]);
    await type("climb");
    expect(await page.getByRole("status").textContent()).toBe("Undo, or restart?");
    await banner.getByRole("button", { name: "Undo" }).click();
    expect([await log(), await banner.count()]).toEqual([expect.stringMatching(/You undo, at 1\.$/), 0]);
    await type("jump");
    await type("restart");
    expect(await log()).toMatch(/You restart, at 0\.$/);
  });

  test.runIf(CHROMIUM)("in a page with no ending can type one, or start again with Enter alone", async () => {
    const { page, type, log } = await inPage("bare.js");
    expect(await page.getByRole("alert").count()).toBe(0);
    await type("undo");
    expect(await log()).toMatch(/You undo, at 1\.$/);
    await type("jump");
    await type("");
    expect(await log()).toBe("");
  });
});
