import type { Chunk, LayerData } from "../map-data.js";

/** The side of the blocks of cells by which chunks are looked up. It is the size of Tiled's own. */
const BLOCK = 16;
const blockAt = (column: number, row: number): number => Math.floor(row / BLOCK) * 2 ** 26 + Math.floor(column / BLOCK);

function byBlock(chunks: Chunk[]): Map<number, Chunk[]> {
  const blocks = new Map<number, Chunk[]>();
  for (const chunk of chunks) {
    for (let y = Math.floor(chunk.y / BLOCK) * BLOCK; y < chunk.y + chunk.height; y += BLOCK) {
      for (let x = Math.floor(chunk.x / BLOCK) * BLOCK; x < chunk.x + chunk.width; x += BLOCK)
        blocks.set(blockAt(x, y), [...(blocks.get(blockAt(x, y)) ?? []), chunk]);
    }
  }
  return blocks;
}

/** A layer's chunks, with an index if there are many. An infinite map has thousands. */
export function indexed(chunks: Chunk[]): Pick<LayerData, "chunks" | "chunksAt"> {
  if (chunks.length <= 4) return { chunks };
  let blocks: Map<number, Chunk[]> | undefined;
  return { chunks, chunksAt: (column, row) => (blocks ??= byBlock(chunks)).get(blockAt(column, row)) ?? [] };
}
