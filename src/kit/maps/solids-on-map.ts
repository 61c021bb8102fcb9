import { eachCell } from "../../assets/lattice.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Piece, solidityOf, TILE_BITS } from "../../assets/map-data.js";
import type { MapView } from "../../assets/map-view.js";
import type { TileMap } from "../../assets/tile-map.js";
import { type Box, overlaps, type Point } from "../../core/geometry.js";
import type { Entity, Solidity } from "../../core/objects.js";
import { floorsOf } from "../map-solids.js";
import { addSlopes, type Solid } from "../solids.js";

/** The solids in an area of a map that is where `object` is. Released replays depend on their order and their every bit. */
export function solidsOnMap(object: Entity, map: TileMap, view: MapView, area: Box, exact: boolean): Solid[] {
  const { data } = map;
  const { layers, shapeReach: reach = 0 } = data;
  const kind = exact ? "exact" : "stepped";
  const solids: Solid[] = [];
  const addPiece = (piece: Piece, left: number, top: number, solid: Solidity | undefined, cell?: Point): void => {
    const { width, height, slope, under } = piece;
    const box: Solid = {
      x: left + piece.x,
      y: top + piece.y,
      width,
      height,
      solid: solid ?? false,
      object,
      cell,
      slope,
    };
    if (!solid || !overlaps(box, area)) return;
    if (slope) box.slope = [top + slope[0], top + slope[1]];
    if (under) box.under = [top + under[0], top + under[1]];
    solids.push(box);
  };
  for (const layer of layers) {
    if (!view.shows(layer)) continue;
    if (layer.scenery) {
      const onMap = { x: area.x - object.x, y: area.y - object.y, width: area.width, height: area.height };
      for (const piece of layer.scenery.near(onMap, kind)) addPiece(piece, object.x, object.y, piece.solid);
    }
    if (!layer.chunks) continue;
    const lattice = layer.lattice ?? data.lattice;
    const { width, height, area: cells } = lattice;
    const addCell = (column: number, row: number): void => {
      const gid = view.gidAt(layer, column, row);
      if (!(gid & TILE_BITS)) return;
      const tile = map.tileOf(gid & TILE_BITS);
      const solid = solidityOf(tile, layer);
      if (!solid) return;
      const x = object.x + (lattice.leftOf(column, row) + layer.offset.x);
      const y = object.y + (lattice.topOf(column, row) + layer.offset.y);
      const cell = { x: column, y: row };
      const shape = data.shapeOf?.(gid);
      if (shape) {
        for (const piece of shape[kind]) addPiece(piece, x, y, piece.solid ?? solid, cell);
        return;
      }
      const box = { x, y, width, height, solid, object, cell, slope: undefined };
      if (!overlaps(box, area)) return;
      // One that is upside down or on its side is no floor, and fills its cell.
      const floors = gid & (FLIP_Y | FLIP_DIAGONAL) ? undefined : floorsOf(tile);
      if (floors) addSlopes(solids, box, floors[gid & FLIP_X ? 1 : 0], area);
      else solids.push(box);
    };
    const [left, top] = [area.x - object.x - layer.offset.x - reach, area.y - object.y - layer.offset.y - reach];
    const [across, down] = [area.width + 2 * reach, area.height + 2 * reach];
    if (lattice.outline) {
      eachCell(lattice.linesIn({ x: left - 1, y: top - 1, width: across + 2, height: down + 2 }), addCell);
      continue;
    }
    const right = Math.min(left + across, (cells.x + cells.width) * width);
    const bottom = Math.min(top + down, (cells.y + cells.height) * height);
    for (let row = Math.max(cells.y, Math.floor(top / height)); row * height <= bottom; row++)
      for (let column = Math.max(cells.x, Math.floor(left / width)); column * width <= right; column++)
        addCell(column, row);
  }
  return solids;
}
