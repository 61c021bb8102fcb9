export const COLUMNS = 10;
export const VISIBLE_ROWS = 20;

/** Rows from the top. A square is 0 when it is empty, and otherwise a colour. */
export type Board = number[][];
export type Cell = readonly [x: number, y: number];

/** The cells of one shape in each of its rotations, clockwise, from the top left of its box. */
export type Shape = readonly (readonly Cell[])[];

export interface Piece {
  shape: Shape;
  rotation: number;
  x: number;
  y: number;
  color: number;
}

/** Reads cells written as "x,y x,y". */
export function cells(text: string): Cell[] {
  return text.split(" ").map((pair) => [Number(pair.split(",")[0]), Number(pair.split(",")[1])]);
}

export function emptyBoard(rows: number): Board {
  return Array.from({ length: rows }, () => new Array(COLUMNS).fill(0));
}

export function cellsOf(piece: Piece): Cell[] {
  return piece.shape[piece.rotation].map(([x, y]) => [piece.x + x, piece.y + y]);
}

/** There is open air above the board, but the walls go up for ever. */
export function isFree(board: Board, x: number, y: number): boolean {
  return x >= 0 && x < COLUMNS && y < board.length && (y < 0 || board[y][x] === 0);
}

export function fits(board: Board, piece: Piece): boolean {
  return piece.shape[piece.rotation].every((cell) => isFree(board, piece.x + cell[0], piece.y + cell[1]));
}

/** The piece a step away, if it fits there. */
export function shifted(
  board: Board,
  piece: Piece,
  dx: number,
  dy: number,
  rotation = piece.rotation,
): Piece | undefined {
  const moved = { shape: piece.shape, rotation, x: piece.x + dx, y: piece.y + dy, color: piece.color };
  return fits(board, moved) ? moved : undefined;
}

/** The piece after a quarter turn, at the first of `kicks` where it fits, and which one that was. */
export function turned(
  board: Board,
  piece: Piece,
  way: 1 | -1,
  kicks: readonly Cell[],
): { piece: Piece; kick: number } | undefined {
  const rotation = (piece.rotation + way + piece.shape.length) % piece.shape.length;
  for (const [kick, [dx, dy]] of kicks.entries()) {
    const moved = shifted(board, piece, dx, dy, rotation);
    if (moved) return { piece: moved, kick };
  }
  return undefined;
}

/** Where the piece would land. */
export function dropped(board: Board, piece: Piece): Piece {
  const lower = shifted(board, piece, 0, 1);
  return lower ? dropped(board, lower) : piece;
}

/** Writes a piece into the board, and removes the full rows. Returns which rows those were. */
export function settle(board: Board, piece: Piece): number[] {
  for (const [x, y] of cellsOf(piece)) if (y >= 0) board[y][x] = piece.color;
  const full = [...board.keys()].filter((y) => !board[y].includes(0));
  for (const y of full) {
    board.splice(y, 1);
    board.unshift(new Array(COLUMNS).fill(0));
  }
  return full;
}
