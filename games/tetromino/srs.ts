// The Super Rotation System: the modern shapes, and the kicks that a turn tries.
import { type Board, type Cell, cells, isFree, type Piece, type Shape } from "./board.js";

/** All four rotations of a shape that turns in a box of this size. */
function spun(size: number, first: string): Shape {
  const rotations = [cells(first)];
  for (let i = 0; i < 3; i++) rotations.push(rotations[i].map(([x, y]) => [size - 1 - y, x]));
  return rotations;
}

/** In the order of their colours. */
export const MODERN_SHAPES = {
  J: spun(3, "0,0 0,1 1,1 2,1"),
  S: spun(3, "1,0 2,0 0,1 1,1"),
  Z: spun(3, "0,0 1,0 1,1 2,1"),
  O: spun(2, "0,0 1,0 0,1 1,1"),
  I: spun(4, "0,1 1,1 2,1 3,1"),
  T: spun(3, "1,0 0,1 1,1 2,1"),
  L: spun(3, "2,0 0,1 1,1 2,1"),
};

export const ROWS = 40;

/** A piece as it enters, with its lowest cells just above the visible rows. */
export function spawn(shape: Shape): Piece {
  return {
    shape,
    rotation: 0,
    x: shape === MODERN_SHAPES.O ? 4 : 3,
    y: 18,
    color: Object.values(MODERN_SHAPES).indexOf(shape) + 1,
  };
}

/** Clockwise from each rotation, with y downward. The turn back tries the same shifts the other way. */
const KICKS = [
  "0,0 -1,0 -1,-1 0,2 -1,2",
  "0,0 1,0 1,1 0,-2 1,-2",
  "0,0 1,0 1,-1 0,2 1,2",
  "0,0 -1,0 -1,1 0,-2 -1,-2",
].map(cells);
const I_KICKS = [
  "0,0 -2,0 1,0 -2,1 1,-2",
  "0,0 -1,0 2,0 -1,-2 2,1",
  "0,0 2,0 -1,0 2,-1 -1,2",
  "0,0 1,0 -2,0 1,2 -2,-1",
].map(cells);

export function kicksFor({ shape, rotation }: Piece, way: 1 | -1): readonly Cell[] {
  const table = shape === MODERN_SHAPES.I ? I_KICKS : KICKS;
  return way === 1 ? table[rotation] : table[(rotation + 3) % 4].map(([x, y]) => [-x, -y]);
}

export type Spin = "none" | "mini" | "full";

/** Clockwise from the top left, so that the two beside a T's point are at its rotation and the next. */
const CORNERS = cells("0,0 2,0 2,2 0,2");

/** Whether a piece is about to lock as a T-spin. `kick` is the one that its last move used, if that was a turn. */
export function spinOf(board: Board, piece: Piece, kick: number | undefined): Spin {
  if (piece.shape !== MODERN_SHAPES.T || kick === undefined) return "none";
  const filled = CORNERS.map(([x, y]) => !isFree(board, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return "none";
  return kick === 4 || (filled[piece.rotation] && filled[(piece.rotation + 1) % 4]) ? "full" : "mini";
}
