import { assertReplay, fuzz, simulate, simulateOnline } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { DrawList } from "../../src/graphics/draw-list.js";
import { MODERN_SHAPES, spawn } from "../tetromino/srs.js";
import { attackOf, GARBAGE } from "./garbage.js";
import versus from "./index.js";

const start = (seed = 1) => simulate(versus, { seed }).step(181);
const coming = (run) => run.state.sides.map(({ incoming }) => incoming.reduce((sum, { rows }) => sum + rows, 0));
const garbageIn = (run, index) => run.state.sides[index].well.board.filter((row) => row.includes(GARBAGE));

/** Has a player clear some rows with an upright I on the next tick. A stray square keeps it from being an all clear. */
function clear(run, index, rows) {
  const { well } = run.state.sides[index];
  for (const [y, row] of well.board.entries()) row.fill(y >= 40 - rows ? 1 : 0).fill(0, 0, 1);
  well.board[39 - rows][9] = 1;
  Object.assign(well, { piece: { ...spawn(MODERN_SHAPES.I), rotation: 1, x: -2 }, combo: 0, backToBack: false });
  return run.player(index).tap("drop");
}

function words(run, viewer) {
  const screen = Object.assign(new DrawList(versus.screen, 1), { viewer });
  run.show.draw(run.engine, screen);
  return screen.commands.flatMap(({ text }) => text ?? []).join("|");
}

test("nothing moves until the countdown is over", () => {
  const run = simulate(versus).step(170).tap("drop").step(10);
  expect(run.state.sides.map(({ well }) => [well.piece, well.score])).toEqual([
    [undefined, 0],
    [undefined, 0],
  ]);
  expect(
    run
      .tap("drop")
      .step()
      .state.sides.map(({ well }) => well.score > 0),
  ).toEqual([true, false]);
});

test("both get the same pieces, though one is far ahead", () => {
  const run = start();
  const [first, second] = run.state.sides.map(({ well }, index) =>
    Array.from({ length: 30 }, () => {
      const { color } = well.piece;
      for (const row of well.board) row.fill(0);
      run.player(index).tap("drop").step();
      return color;
    }),
  );
  expect([second, new Set(first).size]).toEqual([first, 7]);
});

describe.each([0, 1])("garbage from player %i", (index) => {
  const other = 1 - index;

  test.each([
    [1, 0],
    [2, 1],
    [3, 2],
    [4, 4],
  ])("%i rows send %i", (rows, sent) => {
    const run = start();
    clear(run, index, rows).step();
    expect([coming(run)[index], coming(run)[other]]).toEqual([0, sent]);
  });

  test("waits out its warning, and then rises with one hole under a piece that clears nothing", () => {
    const run = start();
    clear(run, index, 4).step();
    run.player(other).tap("drop").step(61);
    expect(garbageIn(run, other)).toEqual([]);
    run.player(other).tap("drop").step();
    const rows = garbageIn(run, other);
    expect(rows).toEqual(run.state.sides[other].well.board.slice(-4));
    expect([new Set(rows.map(String)).size, rows[0].filter(Boolean).length, coming(run)]).toEqual([1, 9, [0, 0]]);
  });

  test("is cancelled by a clear, and what is left over goes back", () => {
    const run = start();
    clear(run, index, 3).step(70);
    clear(run, other, 2).step();
    expect([coming(run)[index], coming(run)[other], garbageIn(run, other)]).toEqual([0, 1, []]);
    clear(run, other, 4).step();
    expect([coming(run)[index], coming(run)[other]]).toEqual([3, 0]);
  });

  test("meets what the other sends on the same tick", () => {
    const run = start();
    clear(run, index, 4);
    clear(run, other, 3).step();
    expect([coming(run)[index], coming(run)[other]]).toEqual([0, 2]);
  });
});

test.each([
  [2, { spin: "full" }, 1, 4],
  [1, { spin: "mini" }, 1, 0],
  [4, { chained: true }, 1, 5],
  [1, {}, 3, 1],
  [1, {}, 30, 4],
  [2, { empty: true }, 1, 7],
])("%i rows with %o, as clear number %i in a row, are worth %i", (rows, feats, combo, worth) => {
  expect(attackOf({ cleared: Array(rows), feats }, combo)).toBe(worth);
});

describe("the end", () => {
  test.each([0, 1])("player %i tops out, and the other is named", (index) => {
    const run = start();
    for (let i = 0; i < 30 && run.outcome === "playing"; i++) run.player(index).tap("drop").step();
    expect([run.outcome, run.state.winner]).toEqual(["won", 1 - index]);
    expect(words(run)).toContain(`Player ${2 - index}|wins!`);
    assertReplay(versus, run.replay());
  });

  test.each([1, 2, 3])("two who play alike draw, whoever's input comes first: seed %i", (seed) => {
    const run = start(seed);
    const actions = ["left", "rotate", "drop", "hold", "right", "right", "drop", "left", "unrotate", "left", "left"];
    for (let i = 0; run.outcome === "playing"; i++) {
      for (const index of i % 2 ? [0, 1] : [1, 0]) run.player(index).tap(actions[(i * seed) % actions.length]);
      run.step(3);
    }
    expect(run.state.sides[1].well.board).toEqual(run.state.sides[0].well.board);
    expect([run.state.winner, words(run)]).toEqual([undefined, expect.stringContaining("A draw!")]);
  });

  test("play waits for one who has left, and goes on after a countdown", () => {
    const run = start();
    const heights = () => run.state.sides.map(({ well }) => well.piece.y);
    const before = heights();
    run.player(1).leave().step(600);
    expect(words(run)).toMatch(/Waiting for\|Player 2.*Forfeit in 10/);
    run.player(1).join().step(180);
    expect(heights()).toEqual(before);
    run.step(70);
    expect(heights()).toEqual(before.map((y) => y + 1));
  });

  test("twenty seconds away, in all, is a forfeit", () => {
    const run = start();
    run.player(0).leave().step(600).join().step(300).leave().step(590);
    expect(run.outcome).toBe("playing");
    expect([run.step(20).outcome, run.state.winner]).toEqual(["won", 1]);
  });
});

test("online, a display marks its own player and shows only their keys", () => {
  const run = simulate(versus).step();
  expect([words(run).match(/move/g).length, words(run, 1).match(/move/g).length]).toEqual([2, 1]);
  expect(words(run, 1).match(/[^|]*\(you\)/g)).toEqual(["Player 2 (you)"]);
});

test("fuzz finds nothing", { timeout: 120_000 }, () => {
  expect(fuzz(versus, { ticks: 60_000 }).findings).toEqual([]);
});

test("a match over a slow connection has one winner, and replays", () => {
  const match = simulateOnline(versus, { latencyMs: 120, jitterMs: 40 }).step(190);
  for (let i = 0; i < 20; i++) {
    match.peers[0].tap("drop");
    match.peers[1].tap(i % 2 ? "rotate" : "left");
    match.step(5);
  }
  expect(match.settle().peers.map(({ state }) => state.winner)).toEqual([1, 1]);
  assertReplay(versus, match.replay());
});
