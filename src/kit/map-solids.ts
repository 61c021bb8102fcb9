import { type MapData, type Piece, type Shape, solidityOf, TILE_BITS, type TileData } from "../assets/map-data.js";
import { floorOf, readSlope } from "../assets/slope.js";
import type { Box } from "../core/geometry.js";
import { BoxIndex } from "./box-index.js";

/** The solid scenery of one layer: its objects that have no class. */
interface Scenery {
  pieces: Piece[];
  index: BoxIndex;
}

/** What is known of a map's solids before any tile has been changed. */
interface MapSolids {
  /** A box around every cell and all solid scenery. */
  extent: Box;
  /** By layer, for those that have any. */
  scenery: (Record<keyof Shape, Scenery> | undefined)[];
  /** Whether any tile may be a slope. */
  hasSlopes: boolean;
}

const floors = new WeakMap<TileData, number[][][] | undefined>();

/** The corners of the floor of a tile that is a slope: as it is, and mirrored. */
export function floorsOf(tile: TileData): number[][][] | undefined {
  if (tile.properties.slope === undefined) return undefined;
  if (!floors.has(tile)) {
    const slope = readSlope(tile.properties.slope);
    floors.set(tile, slope && [slope, slope.toReversed()].map(floorOf));
  }
  return floors.get(tile);
}

const known = new WeakMap<MapData, MapSolids>();

const sloping = new WeakMap<MapData["tiles"], boolean>();

function hasSlopingTiles({ tiles, openEnded, shapeOf }: MapData): boolean {
  if (!sloping.has(tiles)) sloping.set(tiles, !!(openEnded || shapeOf) || Object.values(tiles).some(floorsOf));
  return sloping.get(tiles) as boolean;
}

function survey(data: MapData): MapSolids {
  const { layers, tiles, shapeReach: reach = 0 } = data;
  let [left, top, right, bottom] = [0, 0, 0, 0];
  const include = ({ x, y, width, height }: Box): void => {
    [left, right] = [Math.min(left, x, x + width), Math.max(right, x, x + width)];
    [top, bottom] = [Math.min(top, y, y + height), Math.max(bottom, y, y + height)];
  };
  const scenery = layers.map((layer) => {
    const { bounds, width, height } = layer.lattice ?? data.lattice;
    // A tile can be set in the row and the column just past the last.
    include({
      x: bounds.x + layer.offset.x - reach,
      y: bounds.y + layer.offset.y - reach,
      width: bounds.width + width + 2 * reach,
      height: bounds.height + height + 2 * reach,
    });
    const sceneryOf = (kind: keyof Shape): Scenery => {
      const pieces = (layer.objects ?? []).flatMap((object): Piece[] => {
        const { type, properties, gid = 0, x, y, width, height } = object;
        const solid = !type && solidityOf({ properties, collision: tiles[gid & TILE_BITS]?.collision }, layer);
        const own: Piece[] = solid ? (layer.shapes?.get(object)?.[kind] ?? [{ x, y, width, height }]) : [];
        return own.map((piece) => ({ ...piece, solid: piece.solid ?? solid }));
      });
      return { pieces, index: new BoxIndex().build(pieces) };
    };
    if (!layer.objects) return undefined;
    const stepped = sceneryOf("stepped");
    stepped.pieces.forEach(include);
    return stepped.pieces.length > 0 ? { stepped, exact: layer.shapes ? sceneryOf("exact") : stepped } : undefined;
  });
  const hasSlopes = hasSlopingTiles(data) || layers.some(({ shapes }) => shapes);
  return { extent: { x: left, y: top, width: right - left, height: bottom - top }, scenery, hasSlopes };
}

export function mapSolids(data: MapData): MapSolids {
  if (!known.has(data)) known.set(data, survey(data));
  return known.get(data) as MapSolids;
}
