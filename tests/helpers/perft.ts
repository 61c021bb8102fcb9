import {
  type Board,
  cellsOf,
  fits,
  type Piece,
  type Shape,
  settle,
  shifted,
  turned,
} from "../../games/tetromino/board.js";
import { kicksFor, spawn } from "../../games/tetromino/srs.js";

/** Every place where a piece can come to rest, by the game's own moves. Those that cover the same cells count once. */
function placements(board: Board, start: Piece): Piece[] {
  const seen = new Uint8Array(64 * 16 * 4);
  const resting = new Map<string, Piece>();
  const waiting = fits(board, start) ? [start] : [];
  for (const piece of waiting) {
    const below = shifted(board, piece, 0, 1);
    if (!below) resting.set(`${cellsOf(piece).sort()}`, piece);
    const turns = ([1, -1] as const).map((way) => turned(board, piece, way, kicksFor(piece, way))?.piece);
    for (const next of [below, shifted(board, piece, -1, 0), shifted(board, piece, 1, 0), ...turns]) {
      const key = next ? ((next.y + 20) * 16 + next.x + 3) * 4 + next.rotation : 0;
      if (next && !seen[key]) waiting.push(next);
      seen[key] = 1;
    }
  }
  return [...resting.values()];
}

/** How many ways there are to place a queue of pieces. Other programs publish these counts, so they check the kicks. */
export function perft(board: Board, queue: readonly Shape[], known = new Map<string, number>()): number {
  const key = `${queue.length} ${board.map((row) => row.reduce((bits, square) => bits * 2 + square, 0))}`;
  if (!known.has(key)) {
    const places = placements(board, { ...spawn(queue[0]), y: spawn(queue[0]).y + 1, color: 1 });
    const onward = (piece: Piece): number => {
      const next = board.map((row) => [...row]);
      settle(next, piece);
      return perft(next, queue.slice(1), known);
    };
    known.set(key, queue.length === 1 ? places.length : places.reduce((sum, piece) => sum + onward(piece), 0));
  }
  return known.get(key) as number;
}
