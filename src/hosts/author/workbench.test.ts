import { defineAdventure } from "tickwright/adventure";
import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { develop, gameOf } from "../../../tests/helpers/bench.js";
import { miner, visit } from "../../../tests/helpers/visit.js";

const CODE = `
class Crate extends Movable {}
const game = defineGame({
  name: "bench", screen: { width: 320, height: 240 }, kinds: { Crate }, controls: { add: ["Space"], cut: ["KeyC"] },
  setup(world) {
    for (const x of [100, 200]) world.add(new Crate(x, 100));
    return { n: 0, step: 1 };
  },
});
game.onPress("add", ({ state, emit }) => { state.n += state.step; emit("added", state.n); });
game.onPress("cut", ({ state, all }) => { state.n = 0; all(Crate)[0].dead = true; });
game.invariant("n stays under 3", ({ state }) => state.n < 3);`;
const MEND = ["state.n += state.step", "state.n = Math.min(2, state.n + state.step)"];

const linesOf = (rows) =>
  rows.flatMap(({ label, summary, rows: inside = [] }) => [`${label}: ${summary}`, ...linesOf(inside)]);
const messagesOf = ({ report }) => report.messages.filter((line) => line.includes("added"));

describe("all that is shown is true of the tick shown", () => {
  test("an invariant pauses the game as it breaks, and is shown as it was on each tick", () => {
    const author = develop(CODE).tap("Space", 5);
    expect(author.report).toMatchObject({ paused: true, tick: 3 });
    author.do("play").ticks().tap("KeyC");
    expect(
      [2, 4, 5, 0, 3]
        .map((tick) => author.seek(tick).report.invariants[0])
        .map(({ state, brokeOn }) => [state, brokeOn]),
    ).toEqual([
      ["holds", undefined],
      ["broken", 3],
      ["holds", 3],
      ["holds", undefined],
      ["broken", 3],
    ]);
  });

  test("an invariant that an edit breaks pauses the game too, and one that throws says so", () => {
    const author = develop(CODE).tap("Space").edit("state.n < 3", "state.boss.health > 0");
    expect(author.report).toMatchObject({
      paused: true,
      invariants: [{ state: "broken", threw: expect.stringContaining("health") }],
    });
    expect(messagesOf(author)).toEqual(["1  added 1"]);
  });

  test("a change by hand that an adventure cannot hold is refused", () => {
    const author = develop(defineAdventure({ start: "a", rooms: { a: {} } })).do("edit", {
      path: ["state", "room"],
      value: "valut",
    });
    expect([author.state.room, author.report.status]).toEqual(["a", expect.stringContaining('"valut"')]);
  });

  test("messages neither vanish nor come from the future, or from another run", () => {
    const author = develop(CODE).tap("Space", 2);
    expect([1, 0, 2].map((tick) => messagesOf(author.seek(tick)))).toEqual([
      ["1  added 1"],
      [],
      ["2  added 2", "1  added 1"],
    ]);
    expect(messagesOf(author.seek(1).do("play").ticks(3).tap("Space"))).toEqual(["5  added 2", "1  added 1"]);
    expect(messagesOf(visitMenu(author, "New game"))).toEqual([]);
  });
  const visitMenu = (author, label) => author.tab.choose(label) && author;

  test("an adventure's transcript is that of the tick", () => {
    const author = develop(
      defineAdventure({ start: "a", rooms: { a: { exits: { north: "b" } }, b: { exits: { south: "a" } } } }),
    );
    const said = [author.tab.said(), ...["n", "s", "look"].map((line) => author.type(line).tab.said())];
    expect([2, 0, 3, 1].map((tick) => author.seek(tick).tab.said())).toEqual([2, 0, 3, 1].map((tick) => said[tick]));
    expect([author.type("wait").report.last, author.seek(1).tab.said()]).toEqual([2, said[1]]);
  });

  test("a class that is missing from kinds is named, and the run can still be wound back and forth", () => {
    const author = develop(CODE.replace("kinds: { Crate },", "")).tap("Space", 2).seek(1);
    expect([author.state.n, author.report.hints]).toEqual([
      1,
      [expect.stringContaining("objects[0] is an unlisted Crate")],
    ]);
    expect([author.seek(0).state.n, author.seek(2).state.n]).toEqual([0, 2]);
  });

  test("a past that cannot be played again is owned up to, and the present is not lost to it", () => {
    const author = develop(`let outside = 0; ${CODE.replace("+= state.step", "-= ++outside")}`)
      .tap("Space", 3)
      .seek(2);
    expect([author.report.hints, author.seek(3).state.n]).toEqual([
      [expect.stringContaining("keeps something outside its state")],
      -6,
    ]);
  });

  test("the tree says what things are, and how many of a long list it leaves out", () => {
    const state =
      "snake: { length: 5, speed: 2 }, list: new Array(150).fill(0), none: new Map(), tiny: 0.00012, bytes: new Uint8Array(3)";
    const author = develop(CODE.replace("n: 0, step: 1", state));
    expect(linesOf(author.report.tree[0].rows)).toEqual([
      "snake: {length: 5, speed: 2}",
      "list: Array(150)",
      "none: Map(0)",
      "tiny: 0.00012",
      "bytes: Uint8Array(3)",
    ]);
    const shown = [100, 200].map((count) => {
      author.settings.open[author.report.tree[0].rows[1].id] = count;
      const { size, rows } = author.do("set", { settings: author.settings }).report.tree[0].rows[1];
      return [size, rows.length];
    });
    expect(shown).toEqual([
      [150, 100],
      [150, 150],
    ]);
  });

  test("a clicked object is followed as others die, and through an edit", () => {
    const author = develop(CODE);
    author.bench.pickAt({ x: 205, y: 105 });
    const picked = () => linesOf(author.report.picked).filter((line) => /^(objects|x:)/.test(line));
    expect(picked()).toEqual(["objects[1]: Crate", "x: 200"]);
    author.tap("KeyC");
    expect(picked()).toEqual(["objects[0]: Crate", "x: 200"]);
    author.edit(...MEND);
    expect(picked()).toEqual(["objects[0]: Crate", "x: 200"]);
    author.tap("KeyC");
    expect(picked()).toEqual([]);
  });
});

describe("winding back", () => {
  const game = miner();

  test("stores nothing, and a run that ends again after it is scored once", () => {
    const author = develop(game).tap("Space", 4).tap("KeyX");
    const { files } = author.tab.place.store;
    const before = new Map(files);
    author.seek(1).seek(5).seek(2).tab.close();
    expect([author.game.profile.gold, files]).toEqual([2, before]);
    author.do("play").tap("KeyX");
    expect(visit(game, author.tab.place).game).toMatchObject({ profile: { gold: 4 } });
    expect(visit(game, author.tab.place).game.highScores()).toEqual([4]);
  });

  test("playing the input back stores nothing either", () => {
    const author = develop(game).tap("Space", 4).edit(miner()).do("pause").do("playBack");
    expect([author.report.first, visit(game, author.tab.place).game.profile.gold]).toEqual([0, 4]);
  });

  test.each([
    ["playing on from the past", (author) => author.seek(1).do("play").ticks()],
    ["Restart", (author) => author.do("restart").ticks()],
    ["a change by hand in the past", (author) => author.seek(1).do("edit", { path: ["state", "score"], value: 9 })],
  ])("%s can be undone", (_, replace) => {
    const author = replace(develop(game).tap("Space", 4));
    expect([author.report.previous.ticks, author.do("goBack").state.score, author.report.tick]).toEqual([4, 4, 4]);
  });

  test("from a crash shows the ticks before it, and the crash again at the end", () => {
    const author = develop(game).tap("Space", 2).tap("KeyB");
    expect([2, 3].map((tick) => author.seek(tick).tab.front.showing)).toEqual(["playing", "crashed"]);
  });
});

describe("a run saved as a test", () => {
  const mended = gameOf(CODE.replace(...MEND));

  test.each([
    ["as it breaks", (author) => author.tap("Space", 3)],
    ["after playing on", (author) => author.tap("Space", 3).do("play").tap("KeyC").ticks(90)],
    ["after an edit", (author) => author.tap("Space", 2).edit("[100, 200]", "[100]").tap("Space")],
    [
      "after an edit that did not mend it",
      (author) => author.tap("Space", 3).edit("[100, 200]", "[100]").do("play").ticks(5),
    ],
    ["with a change by hand", (author) => author.do("edit", { path: ["state", "step"], value: 7 }).tap("Space")],
  ])("fails on a broken invariant before the mend, and passes after: %s", (_, play) => {
    const { replay, fault } = play(develop(CODE)).ask("makeTest");
    expect(fault).toContain("n stays under 3");
    expect(() => assertReplay(gameOf(CODE), replay)).toThrow("n stays under 3");
    assertReplay(mended, replay);
  });

  test("has the tick after a change by hand that breaks an invariant, on which a test would notice", () => {
    const author = develop(CODE)
      .ticks(5)
      .do("edit", { path: ["state", "n"], value: 50 });
    expect(author.ask("makeTest").fault).toContain("broke on tick 6");
  });

  test("says so if it must begin from a save", () => {
    const author = develop(CODE).tap("Space").edit("+= state.step", "+= 0").tap("Space");
    expect(author.ask("makeTest").note).toContain("It begins from the state on tick 1");
    expect(author.do("playBack").ask("makeTest").note).toBe("");
  });

  test("is exact with changes by hand, which stay on the timeline and are played back", () => {
    const author = develop(CODE)
      .ticks(61)
      .do("edit", { path: ["scenes", 0, "objects", 0, "vx"], value: 60 })
      .ticks(60);
    author
      .do("edit", { path: ["state", "step"], value: -5 })
      .tap("Space")
      .edit("n < 3", "n < 4")
      .do("edit", { path: ["state", "n"], value: 1 });
    const { replay, fault } = author.ask("makeTest");
    expect([fault, JSON.parse(replay).edits.length]).toEqual([undefined, 3]);
    assertReplay(gameOf(CODE), replay);
    expect(() => assertReplay(gameOf(CODE.replace("+= state.step", "+= 1; state.step++")), replay)).toThrow("drifts");
    author.do("playBack");
    expect([60, 61, 122].map((tick) => Math.round(author.seek(tick).game.all()[0].vx))).toEqual([0, 60, 60]);
    expect([author.state, author.report.hints]).toEqual([{ n: 1, step: -5 }, []]);
  });

  test("cannot be made to change anything but a game's own values", () => {
    const author = develop(CODE).ticks();
    for (const path of [["tick"], ["state", "__proto__", "n"], ["state", "fresh"], ["scenes", 0, "objects", "length"]])
      author.do("edit", { path, value: 0 });
    expect(JSON.parse(author.ask("makeTest").replay).edits).toBeUndefined();
  });
});

test("a setup that throws breaks no invariant", () => {
  const author =
    develop(`const game = defineGame({ name: "broken", screen: { width: 9, height: 9 }, setup() { throw new Error("No."); } });
    game.invariant("there is a hero", ({ state }) => !!state.hero);`);
  expect(author.report.invariants).toEqual([]);
});
