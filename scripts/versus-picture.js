// Makes the README's picture of Versus, by playing both sides until one has garbage and more is on its way.
import { writeFileSync } from "node:fs";
import versus from "../dist/games/versus/index.js";
import { screenshotOf, simulate } from "../dist/src/testing/index.js";

const run = simulate(versus, { seed: 3 }).step(181);

/** Drops a player's piece, and says how untidy that leaves the stack. The last column is kept for a four. */
function place(index, turns, steps) {
  const player = run.player(index);
  for (let i = 0; i < turns; i++) player.tap("rotate");
  for (let i = 0; i < Math.abs(steps); i++) player.tap(steps < 0 ? "left" : "right");
  player.tap("drop").step();
  const { board } = run.state.sides[index].well;
  const cost = (square, x, y) =>
    square ? 40 - y + (x === 9 ? 9 - 3 * index : 0) : board.slice(0, y).some((row) => row[x]) ? 30 : 0;
  return board.flatMap((row, y) => row.map((square, x) => cost(square, x, y))).reduce((sum, each) => sum + each);
}

const isTense = ({ well, incoming }) => incoming[0]?.rows > 1 && well.board.at(-2).includes(8);
for (const index of [0, 1]) run.player(index).tap("hold").step();
for (let piece = 0; piece < 400 && !run.state.sides.some(isTense); piece++) {
  const before = run.step(25).snapshot();
  const tries = Array.from({ length: 44 }, (_, i) => [piece % 2, i % 4, (i >> 2) - 5]).map((move) => ({
    move,
    cost: run.restore(before) && place(...move),
  }));
  run.restore(before);
  place(...tries.sort((a, b) => a.cost - b.cost)[0].move);
}
writeFileSync(new URL("../docs/images/versus.png", import.meta.url), await screenshotOf(run.step(64), { scale: 2 }));
