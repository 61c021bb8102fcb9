import { BoxIndex } from "../kit/box-index.js";
import {
  type LayerData,
  type MapData,
  type Piece,
  type Scenery,
  type Shape,
  solidityOf,
  TILE_BITS,
} from "./map-data.js";

/** The solid scenery of a layer, if it has any. */
export function sceneryOf(layer: LayerData, tiles: MapData["tiles"]): Scenery | undefined {
  const piecesOf = (kind: keyof Shape): { pieces: Piece[]; index?: BoxIndex } => ({
    pieces: (layer.objects ?? []).flatMap((object): Piece[] => {
      const { type, properties, gid = 0, x, y, width, height } = object;
      const solid = !type && solidityOf({ properties, collision: tiles[gid & TILE_BITS]?.collision }, layer);
      const own: Piece[] = solid ? (layer.shapes?.get(object)?.[kind] ?? [{ x, y, width, height }]) : [];
      return own.map((piece) => ({ ...piece, solid: piece.solid ?? solid }));
    }),
  });
  const stepped = piecesOf("stepped");
  if (stepped.pieces.length === 0) return undefined;
  const kinds = { stepped, exact: layer.shapes ? piecesOf("exact") : stepped };
  return {
    pieces: stepped.pieces,
    near({ x, y, width, height }, kind) {
      const { pieces } = kinds[kind];
      const index = (kinds[kind].index ??= new BoxIndex().build(pieces));
      // A pixel more on each side, for the rounding in moving the area onto the map.
      return index.search({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }).map((id) => pieces[id]);
    },
  };
}
