import type { MapData, TileData } from "../assets/map-data.js";
import { floorOf, readSlope } from "../assets/slope.js";
import type { Box } from "../core/geometry.js";

/** What is known of a map's solids before any tile has been changed. */
interface MapSolids {
  /** A box around every cell and all solid scenery. */
  extent: Box;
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
  const { layers, shapeReach: reach = 0 } = data;
  let [left, top, right, bottom] = [0, 0, 0, 0];
  const include = ({ x, y, width, height }: Box): void => {
    [left, right] = [Math.min(left, x, x + width), Math.max(right, x, x + width)];
    [top, bottom] = [Math.min(top, y, y + height), Math.max(bottom, y, y + height)];
  };
  for (const layer of layers) {
    const { bounds, width, height } = layer.lattice ?? data.lattice;
    // A tile can be set in the row and the column just past the last.
    include({
      x: bounds.x + layer.offset.x - reach,
      y: bounds.y + layer.offset.y - reach,
      width: bounds.width + width + 2 * reach,
      height: bounds.height + height + 2 * reach,
    });
    layer.scenery?.pieces.forEach(include);
  }
  const hasSlopes = hasSlopingTiles(data) || layers.some(({ shapes }) => shapes);
  return { extent: { x: left, y: top, width: right - left, height: bottom - top }, hasSlopes };
}

export function mapSolids(data: MapData): MapSolids {
  if (!known.has(data)) known.set(data, survey(data));
  return known.get(data) as MapSolids;
}
