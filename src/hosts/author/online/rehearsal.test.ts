import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { develop } from "../../../../tests/helpers/bench.js";
import { blank } from "../../../../tests/helpers/games.js";
import { DrawList } from "../../../graphics/draw-list.js";
import { canRehearse, Rehearsal } from "./rehearsal.js";

const SEATS = [{ left: ["KeyJ"], right: ["KeyL"], fire: ["KeyF"] }, {}];

/** Each press of right is counted, and fire wins. */
function race(config = {}) {
  const game = blank({ players: 2, setup: ({ players }) => ({ x: players.map(() => 0) }), ...config });
  return game.onPress("right", ({ state }, { index }) => state.x[index]++).onPress("fire", ({ end }) => end("won"));
}

/** An author with two sides before them. As in a page, a key comes to the side with the focus, and its release to both. */
function rehearse(game, options = {}, lagMs = 100) {
  const settings = { speed: 1, halted: false, online: { shown: true, lagMs, jitterMs: 0 } };
  const rehearsal = new Rehearsal(game, { seed: 1, ...options }, settings);
  const sides = [0, 1].map(() => rehearsal.addSide());
  const author = {
    ...{ rehearsal, sides },
    ticks(count = 40) {
      for (let i = 0; i < count; i++) for (const side of sides) side.tick();
      return author;
    },
    tap(key) {
      sides[rehearsal.chosen].press(key, "keys");
      for (const { session } of sides) session.seat.release(key);
      return author;
    },
    do: (name, more) => rehearsal.take({ do: name, ...more }) ?? author,
    setLag: (ms) => author.do("set", { settings: { ...settings, online: { ...settings.online, lagMs: ms } } }),
    states: () => sides.map(({ session }) => session.run.engine.game.state.x.join()),
    each: (figure) => sides.map(({ standing }) => standing[figure]),
  };
  rehearsal.start();
  return author.ticks();
}

test("only a game for two or more has an online view", () => {
  const counts = [undefined, 1, { min: 1, max: 2 }];
  expect(counts.map((players) => canRehearse(blank({ players })))).toEqual([false, false, true]);
});

test.each([
  [{ min: 1, max: 4 }, undefined, 2],
  [{ min: 3, max: 4 }, undefined, 3],
  [{ min: 2, max: 4 }, 4, 4],
])("a game for %j, with %s asked for, is under way with %i", (players, asked, count) => {
  const author = rehearse(race({ players }), { players: asked }).tap("ArrowRight").ticks(200);
  expect(author.states()).toEqual([0, 1].map(() => `1${",0".repeat(count - 1)}`));
  expect(author.each("tick")).toEqual([240, 240]);
  expect(author.rehearsal.report().unseen).toBe(count - 2);
});

test("the lag changes in the middle of a match, and shows in what is guessed and rolled back", () => {
  const author = rehearse(race(), {}, 0).tap("ArrowRight").ticks();
  expect([...author.each("guessing"), ...author.each("rollbacks")]).toEqual([0, 0, 0, 0]);
  author.setLag(200).ticks(120).tap("ArrowRight").ticks(5);
  expect(author.states()).toEqual(["2,0", "1,0"]);
  for (const guessing of author.ticks().each("guessing")) expect(guessing).toBeGreaterThanOrEqual(10);
  expect(author.states()).toEqual(["2,0", "2,0"]);
  expect(author.each("rollbacks")).toEqual([0, 1]);
});

describe("one keyboard", () => {
  test("with seats, each seat's keys go to its side, whichever was clicked", () => {
    const author = rehearse(race({ seats: SEATS }));
    author.tap("KeyL").tap("ArrowRight").ticks().rehearsal.choose(1);
    expect(author.tap("KeyL").ticks().states()).toEqual(["2,1", "2,1"]);
    expect([0, 1].map((index) => author.rehearsal.keysOf(index))).toEqual(["J L F", "← → Space"]);
  });

  test.each([[undefined], [[{}]]])("with seats %j, the side that is clicked has it, and the other lets go", (seats) => {
    const author = rehearse(race({ seats }));
    const { rehearsal, sides } = author;
    sides[0].press("ArrowRight", "keys");
    rehearsal.choose(1);
    expect(author.tap("ArrowRight").ticks().tap("ArrowRight").ticks().states()).toEqual(["1,2", "1,2"]);
    expect(sides[0].session.run.engine.game.input.held("right")).toBe(false);
    expect([0, 1].map((index) => rehearsal.keysOf(index))).toEqual(["Click for the keys", "Has the keys"]);
  });

  test("a pad is the second player's, and each side has its own pointer", () => {
    const controls = { right: ["ArrowRight", "PadRight", "PointerPrimary"], fire: ["Space"] };
    const author = rehearse(race({ controls, seats: [{ right: ["KeyL"] }, {}] }));
    for (const side of author.sides) side.press("PadRight", "pad") ?? side.session.seat.release("PadRight");
    expect(author.ticks().states()[0]).toBe("0,1");
    for (const side of author.sides) side.click("PointerPrimary", "keys");
    expect(author.ticks().states()[0]).toBe("1,2");
  });
});

test("only the first side is heard, at the author's volume", () => {
  const { rehearsal, sides } = rehearse(race());
  rehearsal.soundAs({ muted: false, volume: 0.3, musicVolume: 1, effectsVolume: 1 });
  expect(sides.map(({ session }) => session.player.data)).toMatchObject([
    { muted: false, volume: 0.3 },
    { muted: true },
  ]);
});

test("a pause stops the network too, a step is one tick of each, and a restart is a new match", () => {
  const author = rehearse(race()).tap("ArrowRight").ticks(3).do("pause").ticks(600);
  expect(author.states()).toEqual(["1,0", "0,0"]);
  expect(author.do("step").ticks().each("tick")).toEqual([44, 44]);
  expect(author.do("restart").ticks(10).each("tick")).toEqual([10, 10]);
  expect(author.states()).toEqual(["0,0", "0,0"]);
});

test.each([60, 8000])("one who is dropped for %i ticks comes back to their seat", (ticks) => {
  const author = rehearse(race({ seats: SEATS }));
  author.rehearsal.setDropped(1, true);
  expect(author.tap("KeyL").ticks(ticks).each("line")).toEqual(["connected", "dropped"]);
  expect(author.states()).toEqual(["1,0", "0,0"]);
  author.rehearsal.setDropped(1, false);
  expect(author.ticks(400).tap("ArrowRight").ticks().states()).toEqual(["1,1", "1,1"]);
});

test.each([false, true])("one press is a rematch for all, with the first side dropped: %s", (dropped) => {
  const author = rehearse(race({ players: { min: 1, max: 4 }, seats: SEATS }), { players: 3 });
  author.rehearsal.setDropped(0, dropped);
  author.tap("ArrowRight").tap("Space").ticks(100).rehearsal.choose(1);
  expect(author.sides[1].showing).toBe("ended");
  expect(author.tap("Enter").ticks().tap("KeyL").ticks().states()).toEqual(["1,0,0", "1,0,0"]);
});

test("a mismatch is reported with its tick and its path, until the rematch", () => {
  const game = race().onPress("left", ({ state }) => (state.x[0] = Math.random()));
  const author = rehearse(game).tap("ArrowLeft").ticks(120);
  expect(author.rehearsal.report().mismatch).toMatch(/^Player 1 says: .* differ on tick 61.* state\.x\[0\] is 0\./);
  const { menu } = author.sides[0];
  menu.choose(menu.page.items.findIndex(({ label }) => /rematch/.test(label)));
  expect(author.ticks().rehearsal.report().mismatch).toBeUndefined();
});

describe("the match on the timeline", () => {
  test("is its confirmed part, can be wound back, and leaves the author's run to Undo", () => {
    const game = race({ seats: SEATS });
    const own = develop(game).tap("KeyL", 5);
    const replay = rehearse(game).tap("ArrowRight").ticks().rehearsal.replay();
    assertReplay(game, JSON.stringify(replay));
    own.bench.showMatch(replay);
    expect(own.report).toMatchObject({ paused: true, tick: replay.ticks, previous: { replacedBy: "the match" } });
    expect(own.state.x).toEqual([0, 1]);
    assertReplay(game, own.ask("makeTest").replay);
    expect(own.seek(10).state.x).toEqual([0, 0]);
    expect(own.do("goBack").state.x).toEqual([5, 0]);
  });

  test("ends on the tick of a crash, and crashes there again", () => {
    const game = race().onPress("left", () => {
      throw new Error("no way left");
    });
    const own = develop(game);
    own.bench.showMatch(rehearse(game).tap("ArrowLeft").ticks().rehearsal.replay());
    expect([own.report.tick, own.tab.session.run.crash.error.message]).toEqual([42, "no way left"]);
  });

  test("goes on past its confirmed part to a guess that could not be drawn", () => {
    const game = race().onDraw(({ state }) => state.x[0] > 0 && state.no.such);
    const { rehearsal, sides } = rehearse(game, {}, 200).tap("ArrowRight").ticks(3);
    const { run, match } = sides[0].session;
    run.attempt(() => run.director.draw(run.engine, new DrawList(game.screen, 1)));
    expect(match.rollback.sure.game.state.x).toEqual([0, 0]);
    const own = develop(game);
    own.bench.showMatch(rehearsal.replay());
    expect([own.report.tick, own.state.x]).toEqual([43, [1, 0]]);
  });
});
