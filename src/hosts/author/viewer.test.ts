import { defineAdventure } from "tickwright/adventure";
import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { develop, gameOf } from "../../../tests/helpers/bench.js";
import { replayWithNoInput } from "../../state/recorder.js";
import { searchHere } from "../../testing/search/here.js";

const CODE = `
const game = defineGame({
  name: "found", screen: { width: 320, height: 240 }, controls: { add: ["Space"], odd: ["KeyO"] },
  profile: { gold: 0 }, setup: () => ({ score: 0, ratio: 1 }),
});
game.onPress("add", ({ state, profile, emit, end }) => { profile.gold++; emit("added"); if (++state.score >= 3) end("won"); });
game.onPress("odd", ({ state }) => { state.ratio = 0 / 0; });
game.goal("two", ({ state }) => state.score === 2);`;

const taps = (...ticks) =>
  ticks.flatMap((tick) => [
    [tick, "press", "add"],
    [tick + 1, "release", "add"],
  ]);

/** Asks for a search, and answers it with this input, as a panel would. */
function land(author, events, { from = "start", ticks = events.at(-1)[0], ...more } = {}) {
  const { request, lead } = author.ask("search", { goal: "won", from });
  const origin = request.load ?? replayWithNoInput(gameOf(author.code), { ...request.start, highScores: {} }, 0);
  return author.do("showFound", { run: { kind: "win", replay: { ...origin, events, ticks } }, lead, ...more });
}
const win = (author, more) => land(author, taps(2, 5, 8).slice(0, -1), more);
const stored = ({ tab }) => [...tab.place.store.files];

describe("asking for a search", () => {
  test("Solve starts from the run's seed, Find bugs from any, and the run waits", () => {
    const author = develop(CODE).tap("Space");
    expect(author.ask("search", { goal: "two", from: "start" }).request).toEqual({
      goal: "two",
      start: { seed: 1, options: {} },
    });
    expect(author.ask("search", { from: "start" }).request).toEqual({});
    expect(author.report).toMatchObject({ paused: true, goals: ["two"] });
  });

  test("Solve has as many players as the run began with", () => {
    const author = develop(CODE.replace("profile: {", "players: 3, profile: {"));
    expect(author.ask("search", { goal: "two", from: "start" }).request.start.players).toBe(3);
  });

  test("this moment is the tick shown, with edits to the code and by hand", () => {
    const author = develop(CODE).ticks(2).edit(">= 3", ">= 9").ticks(5).seek(4);
    author.do("edit", { path: ["state", "score"], value: 8 });
    expect(author.ask("search", { from: "moment" }).request.load).toMatchObject({ ticks: 4, events: [] });
    land(author, [[5, "press", "add"]], { from: "moment" });
    expect([author.state.score, author.report.first, author.report.last]).toEqual([9, 4, 5]);
    // The author's own way to that moment is part of the test.
    const { replay } = author.ask("makeTest");
    expect(JSON.parse(replay)).toSatisfy(({ save, outcome }) => !save && outcome === "won");
    assertReplay(gameOf(author.code), replay);
  });

  test("a moment after the end is refused", () => {
    const author = develop(CODE).tap("Space", 3);
    expect(author.ask("search", { from: "moment" })).toEqual({ is: "noSearch", why: expect.stringContaining("ended") });
  });
});

describe("a found run", () => {
  test("is watched tick by tick as scrubbing shows it, whatever is pressed, and pauses at its end", () => {
    const author = win(develop(CODE));
    expect(author.report).toMatchObject({ tick: 8, paused: true, watchable: true });
    const shown = () => [author.report.tick, author.state.score, author.report.messages];
    const scrubbed = [1, 2, 3, 4, 5, 6, 7, 8].map((tick) => author.seek(tick) && shown());
    author.do("play").do("set", { settings: author.settings });
    expect(scrubbed.map(() => author.tap("Space") && shown())).toEqual(scrubbed);
    expect(author.report).toMatchObject({ last: 8, paused: true });
  });

  test("stores nothing when it is watched, edited, played on or left", () => {
    const author = develop(CODE).tap("Space");
    author.tab.close();
    const before = stored(author);
    win(author, { watch: true }).ticks(6).edit("ratio: 1", "ratio: 1 ").ticks(9);
    author.seek(6).do("takeControl").tap("Space");
    expect([author.tab.run.playing, author.report.last]).toEqual([false, 7]);
    author.tab.close();
    expect(stored(author)).toEqual(before);
    author.do("restart").tap("Space", 3);
    expect(author.game.highScores()).toEqual([]);
    expect(author.tab.session.score.points).toBe(3);
  });

  test("never comes between Undo and the author's run", () => {
    const author = develop(CODE).tap("Space").ticks(20);
    for (let i = 0; i < 5; i++) win(author);
    author.edit(">= 3", ">= 4").do("restart").do("goBack");
    expect([author.state.score, author.report.tick, author.report.watchable]).toEqual([1, 21, false]);
  });

  test("is remembered once the author has played on in it", () => {
    const author = win(develop(CODE).ticks(20)).seek(3).do("takeControl").tap("Space").do("goBack");
    expect([author.report.tick, author.do("goBack").state.score]).toEqual([20, 2]);
  });

  test("that no longer fits the code leaves the run alone", () => {
    const author = develop(CODE).ticks(3);
    const { load } = author.ask("search", { from: "moment" }).request;
    author.edit("ratio: 1", "ratio: 1, more: 2").do("showFound", { run: { replay: load }, outdated: true });
    expect(author.report).toMatchObject({ tick: 3, watchable: false, status: expect.stringContaining("does not fit") });
  });

  test("with a fault that only the search sees gives a test that fails until it is mended", () => {
    const [finding] = searchHere(gameOf(CODE), { ticks: 5000 }, 1, { stopAtFirst: true }).findings;
    const author = develop(CODE).do("showFound", { run: { ...finding, replay: JSON.parse(finding.replay) } });
    const { replay, fault } = author.ask("makeTest");
    expect([author.state.ratio, fault]).toEqual([NaN, expect.stringContaining("NaN")]);
    expect(() => assertReplay(gameOf(CODE), replay)).toThrow("NaN");
    assertReplay(gameOf(CODE.replace("0 / 0", "0")), replay);
  });

  test("to a crash says, after an edit, whether it still crashes", () => {
    const code = CODE.replace("0 / 0", "no.such");
    const [finding] = searchHere(gameOf(code), { ticks: 5000 }, 1, { stopAtFirst: true }).findings;
    const shown = { run: { ...finding, replay: JSON.parse(finding.replay) }, outdated: true };
    expect(develop(code).do("showFound", shown).report.status).toContain("still crashes");
    expect(develop(CODE).do("showFound", shown).report.status).toContain("plays to its end");
  });

  test("whose setup throws is shown, and undone", () => {
    const author = develop(
      CODE.replace(
        "setup: () => ({ score: 0",
        "options: { hard: false }, setup: ({ options }) => ({ score: options.hard ? no.such : 0",
      ),
    );
    const replay = replayWithNoInput(gameOf(author.code), { seed: 2, options: { hard: true }, highScores: {} }, 0);
    author.ticks(4).do("showFound", { run: { kind: "crash", replay }, watch: true });
    expect([author.report.tick, author.ask("makeTest").fault]).toEqual([0, "no is not defined"]);
    expect(author.do("play").do("goBack").report.tick).toBe(4);
  });

  test("of a text game goes on from the story so far, a line at a time, until the author types", () => {
    const rooms = { a: { exits: { north: "b" } }, b: { exits: { north: "c" } }, c: { exits: { north: "d" } }, d: {} };
    const author = develop(defineAdventure({ start: "a", rooms })).type("north");
    const lines = [2, 3].map((tick) => [tick, "line", "n"]);
    land(author, lines, { from: "moment", watch: true }).bench.wait(1000);
    expect([author.state.room, author.tab.said().match(/^> .*/gm)]).toEqual(["c", ["> north", "> n"]]);
    author.type("look").bench.wait(1000);
    expect([author.state.room, author.report.watchable]).toEqual(["c", false]);
  });
});
