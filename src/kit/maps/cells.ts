import { fail } from "../../core/errors.js";

/**
 * What is in the cells of a map that was made at run time. A cell is a letter in a short piece of text. Text never
 * changes, so snapshots share every piece that has not been written to, and a save has a byte or so for each cell.
 */
export interface Cells {
  /** The tile that each letter stands for, from `FIRST` on. The first is nothing. */
  gids: number[];
  /** By layer. A piece that has never been written to is empty. */
  pieces: string[][];
  /** A sum over the cells, which changes when they do. */
  stamp: number;
}

const PIECE = 256;
/** A dot. */
const FIRST = 46;
const MOST_KINDS = 50_000;

export const emptyCells = (): Cells => ({ gids: [0], pieces: [], stamp: 0 });

export function readCell({ gids, pieces }: Cells, layer: number, index: number): number {
  const piece = pieces[layer]?.[Math.floor(index / PIECE)];
  return piece ? gids[piece.charCodeAt(index % PIECE) - FIRST] : 0;
}

function stampOf(layer: number, index: number, gid: number): number {
  const bits = Math.imul(Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(gid, 0x85ebca77) ^ layer, 0xc2b2ae3d);
  return Math.imul(bits ^ (bits >>> 15), 0x27d4eb2f);
}

export function writeCell(cells: Cells, layer: number, index: number, gid: number): void {
  const { gids, pieces } = cells;
  const old = readCell(cells, layer, index);
  if (old === gid) return;
  let kind = gids.indexOf(gid);
  if (kind < 0 && gids.length > MOST_KINDS) fail(`A blank map can hold at most ${MOST_KINDS} different tiles.`);
  if (kind < 0) kind = gids.push(gid) - 1;
  const [at, place] = [Math.floor(index / PIECE), index % PIECE];
  while (pieces.length <= layer) pieces.push([]);
  while (pieces[layer].length <= at) pieces[layer].push("");
  const piece = pieces[layer][at] || ".".repeat(PIECE);
  pieces[layer][at] = piece.slice(0, place) + String.fromCharCode(FIRST + kind) + piece.slice(place + 1);
  cells.stamp = (cells.stamp + stampOf(layer, index, gid) - stampOf(layer, index, old)) | 0;
}
