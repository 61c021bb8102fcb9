import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import vectors from "../../tests/fixtures/tetromino-vectors.json";
import { perft } from "../../tests/helpers/perft.js";
import { cellsOf, dropped, emptyBoard, fits, settle } from "./board.js";
import { CLASSIC_SHAPES, classicFallMs } from "./classic.js";
import tetromino from "./index.js";
import { levelFor } from "./loop.js";
import { modernFallMs } from "./modern.js";
import { MODERN_SHAPES, spawn } from "./srs.js";

const start = (mode, seed = 1) => simulate(tetromino, { seed, options: { mode } }).step();
const boardOf = (rows, height = 20) => [
  ...emptyBoard(height - rows.length),
  ...rows.map((row) => [...row].map((square) => (square === "." ? 0 : Number(square) + 1))),
];
const pieceOf = ({ shape, rotation, x, y, color = 0 }) => ({
  shape: CLASSIC_SHAPES[shape],
  rotation,
  x,
  y,
  color: color + 1,
});

/** Puts the piece where it leaves the stack lowest and with the fewest holes. */
function playPiece(run) {
  const { board, piece } = run.state;
  const options = [...piece.shape.keys()].flatMap((rotation) =>
    [...new Array(12).keys()].map((x) => ({ ...piece, rotation, x: x - 2 })),
  );
  const cost = (option) => {
    const after = board.map((row) => [...row]);
    settle(after, dropped(board, option));
    const tops = after[0].map((_, x) => after.length - [...after, after[0].map(() => 1)].findIndex((row) => row[x]));
    const holes = tops.reduce((sum, top) => sum + top, 0) - after.flat().filter(Boolean).length;
    return tops.reduce((sum, top, x) => sum + top * 0.5 + Math.abs(top - (tops[x - 1] ?? top)) * 0.25, holes * 1.5);
  };
  const [best] = options.filter((option) => fits(board, option)).sort((a, b) => cost(a) - cost(b));
  for (let i = (best.rotation - piece.rotation + piece.shape.length) % piece.shape.length; i > 0; i--)
    run.tap("rotate");
  for (let i = Math.abs(best.x - piece.x); i > 0; i--) run.tap(best.x < piece.x ? "left" : "right");
  const [next] = run.state.queue;
  run.tap("drop");
  while (run.state.queue[0] === next && run.outcome === "playing") run.step();
}

describe("classic", () => {
  test("vectors: shapes, spawn and levels", () => {
    expect(CLASSIC_SHAPES).toEqual(vectors.shapes);
    expect(start("classic").state.piece).toMatchObject(vectors.spawn);
    for (const { score, level, fallMs } of vectors.levels)
      expect([levelFor(score), classicFallMs(level)]).toEqual([level, fallMs]);
  });

  test("vectors: validity, with the walls holding above the board too", () => {
    for (const each of vectors.validity)
      expect(fits(boardOf(each.board), pieceOf(each))).toBe(each.quirk ? false : each.valid);
  });

  test("vectors: locks, of which those above the board lose", () => {
    for (const each of vectors.locks) {
      const run = start("classic");
      Object.assign(run.state, { board: boardOf(each.board), piece: pieceOf(each) });
      run.game.emit("lockNow");
      if (each.quirk) expect(run.outcome).toBe("lost");
      else expect([run.state.board, run.state.score]).toEqual([boardOf(each.after), each.lines]);
    }
  });

  test("vectors: a hard drop reaches the floor, even for the four that stopped short", () => {
    for (const [shape, rows] of Object.entries(vectors.hardDropFromSpawn)) {
      for (const [rotation, y] of rows.entries()) {
        const run = start("classic");
        run.state.piece = pieceOf({ shape, rotation, ...vectors.spawn });
        expect(run.tap("drop").step().state.piece.y).toBe(y + +["J0", "L0", "T0", "I1"].includes(shape + rotation));
      }
    }
  });

  test("a piece falls a row every 250 ms, and a held key repeats every 150 ms", () => {
    const { x, y } = start("classic").press("left").step(14).state.piece;
    expect([x, y]).toEqual([1, -1]);
  });

  test("holding left and tapping right goes back to left", () => {
    expect(start("classic").press("left").step(2).tap("right").step(9).state.piece.x).toBe(2);
  });

  test("pause stops the game until any key", () => {
    const run = start("classic").tap("pause").step(600);
    expect([run.state.piece.y, run.tap("left").step(20).state.piece.y]).toEqual([-2, -1]);
  });
});

test.each(["classic", "modern"])("%s: a scripted player clears lines, goes up a level, and then loses", (mode) => {
  const run = start(mode);
  while (run.state.lines < 12 && run.outcome === "playing") playPiece(run);
  expect([run.state.level, run.outcome]).toEqual([2, "playing"]);
  expect(run.sounds.map(({ name }) => name)).toEqual(expect.arrayContaining(["lock", "clear", "levelUp"]));
  expect(run.step(60_000).outcome).toBe("lost");
});

test("the title screen starts either mode, and the option skips it", () => {
  expect(simulate(tetromino).game.scenes.current).toBe("title");
  expect(simulate(tetromino).tap("down").tap("drop").step(2).state).toMatchObject({ mode: "modern", piece: { y: 19 } });
  expect(start("classic").game.scenes.current).toBe("game");
});

describe("modern", () => {
  const withStack = (rows, letter, place = {}) => {
    const run = start("modern");
    Object.assign(run.state, { board: boardOf(rows, 40), piece: { ...spawn(MODERN_SHAPES[letter]), ...place } });
    return run;
  };

  test.each([
    ["III", 17, 289, 5069],
    ["IOL", 17, 153, 5266],
    ["TIO", 34, 600, 5578],
    ["ZTI", 17, 591, 10601],
    ["SZT", 17, 296, 10620],
    ["JSZ", 34, 585, 10599],
    ["LJS", 34, 1176, 21200],
    ["OLJ", 9, 306, 10722],
    ["TTT", 34, 1182, 42348],
  ])("placement counts for %s", (letters, ...counts) => {
    const queue = [...letters].map((letter) => MODERN_SHAPES[letter]);
    expect([1, 2, 3].map((depth) => perft(emptyBoard(40), queue.slice(0, depth)))).toEqual(counts);
  });

  test("pieces come in bags of seven, with five in view", () => {
    const run = start("modern");
    const colors = Array.from({ length: 21 }, () => {
      const { color } = run.state.piece;
      expect(run.state.queue.length).toBeGreaterThanOrEqual(5);
      playPiece(run);
      return color;
    });
    for (const from of [0, 7, 14]) expect(new Set(colors.slice(from, from + 7)).size).toBe(7);
  });

  test("hold swaps once for each piece", () => {
    const run = start("modern");
    const [first, second, third] = [run.state.piece, ...run.state.queue].map(({ color }) => color);
    const now = () => [run.state.piece.color, run.state.held.color];
    run.tap("hold").step().tap("hold").step();
    expect(now()).toEqual([second, first]);
    run.tap("drop").step().tap("hold").step();
    expect(now()).toEqual([first, third]);
  });

  test("hold works on the very tick after a drop", () => {
    expect(start("modern").tap("drop").tap("hold").step().state.held).toBeDefined();
  });

  test("a grounded piece locks after 500 ms, and can put that off only fifteen times", () => {
    const locked = (run) => run.state.board[39].some(Boolean);
    const idle = withStack([], "O", { y: 38 });
    expect([locked(idle.step(29)), locked(idle.step())]).toEqual([false, true]);
    const busy = withStack([], "O", { y: 38 });
    busy.state.lock.lowest = 39;
    let moves = 0;
    while (!locked(busy.step(20))) busy.tap(moves++ % 2 ? "left" : "right");
    expect(moves).toBe(15);
  });

  test("two quads in a row, the second emptying the field, score 800 and then 1200 + 50 + 3200", () => {
    const run = withStack(new Array(8).fill("000000000."), "I", { rotation: 1, x: 7, y: 36 });
    expect(run.tap("drop").step().state.score).toBe(800);
    run.state.piece = { ...spawn(MODERN_SHAPES.I), rotation: 1, x: 7, y: 36 };
    expect(run.tap("drop").step().state.score).toBe(800 + 1200 + 50 + 3200);
  });

  test("T-spins are told from minis, and from a piece that merely landed there", () => {
    const slot = ["0000......", "000...0000", "0000.00000"];
    expect(withStack(slot, "T", { rotation: 1, x: 3, y: 37 }).tap("rotate").tap("drop").step().state.score).toBe(1200);
    expect(withStack(slot, "T", { rotation: 2, x: 3, y: 37 }).tap("drop").step().state.score).toBe(300);
    const mini = withStack(["..........", ".000000000"], "T", { x: 0, y: 37 }).tap("rotate").step();
    expect(cellsOf(mini.state.piece)).toContainEqual([0, 39]);
    expect(mini.tap("drop").step().state.score).toBe(200);
  });

  test("gravity follows the guideline", () => {
    expect([1, 2, 10, 15].map((level) => modernFallMs(level).toFixed(2))).toEqual([
      "1000.00",
      "793.00",
      "64.15",
      "7.06",
    ]);
  });

  test("150 lines win the marathon", () => {
    const run = withStack(["0.........", "000....000"], "I");
    Object.assign(run.state, { lines: 149, level: 15 });
    expect(run.tap("drop").step().outcome).toBe("won");
  });
});
