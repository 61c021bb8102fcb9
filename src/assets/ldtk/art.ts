import type { Box } from "../../core/geometry.js";
import type { Screen } from "../../core/screen.js";
import { eachCell, type Lattice } from "../lattice.js";
import type { Art } from "../map-data.js";

/** One of the tiles that LDtk has laid. Several may share a cell, and each may lie anywhere near it. */
export interface Laid extends Box {
  /** With its flips. */
  gid: number;
  opacity: number;
  /** Its cell's place in reading order. */
  cell: number;
}

/**
 * A layer's tiles, which are drawn in LDtk's order. `gids` is what its cells held at first: in one that a game has changed,
 * the new tile takes their place.
 */
export function artOf(
  laid: Laid[],
  { area, width, height }: Lattice,
  gids: number[] | undefined,
  paint: (screen: Screen, tile: Laid) => void,
): Art {
  // The tiles of each cell are a chain, by their places in the list, counted from 1.
  const lastIn = new Int32Array(area.width * area.height);
  const before = new Int32Array(laid.length + 1);
  let reach = 0;
  for (const [i, tile] of laid.entries()) {
    before[i + 1] = lastIn[tile.cell];
    lastIn[tile.cell] = i + 1;
    const [x, y] = [tile.x - (tile.cell % area.width) * width, tile.y - Math.floor(tile.cell / area.width) * height];
    reach = Math.max(reach, -x, -y, x + tile.width - width, y + tile.height - height);
  }
  return {
    reach,
    draw(screen, lines, gidAt, drawCell) {
      const shown: number[] = [];
      const changed: [column: number, row: number][] = [];
      eachCell(lines, (column, row) => {
        const cell = row * area.width + column;
        if (gids && gidAt(column, row) !== gids[cell]) changed.push([column, row]);
        else for (let at = lastIn[cell]; at > 0; at = before[at]) shown.push(at - 1);
      });
      for (const i of Int32Array.from(shown).sort()) paint(screen, laid[i]);
      for (const cell of changed) drawCell(...cell);
    },
  };
}
