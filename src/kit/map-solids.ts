import type { LayerData, MapData, Properties, TileData } from "../assets/map-data.js";
import { floorOf, readSlope } from "../assets/slope.js";
import type { Box } from "../core/geometry.js";
import type { Solidity } from "../core/objects.js";
import { BoxIndex } from "./box-index.js";

/** A tile, or an object, is solid if it or its layer has the property `solid`: true, or "top" for a platform. */
export function solidityOf(own: Properties, layer: LayerData): Solidity {
  const solid = own.solid ?? layer.properties.solid;
  return solid === "top" ? "top" : solid === true || solid === "true";
}

/** The solid scenery of one layer: its objects that have no class. */
interface Scenery {
  solids: (Box & { solid: Solidity })[];
  index: BoxIndex;
}

/** What is known of a map's solids before any tile has been changed. */
interface MapSolids {
  /** A box around every cell and all solid scenery. */
  extent: Box;
  /** By layer, for those that have any. */
  scenery: (Scenery | undefined)[];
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

function survey({ layers, area, tileWidth, tileHeight, tiles, openEnded }: MapData): MapSolids {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  const include = ({ x, y, width, height }: Box): void => {
    [left, right] = [Math.min(left, x, x + width), Math.max(right, x, x + width)];
    [top, bottom] = [Math.min(top, y, y + height), Math.max(bottom, y, y + height)];
  };
  const scenery = layers.map((layer) => {
    // A tile can be set in the row and the column just past the last.
    include({
      x: area.x * tileWidth + layer.offset.x,
      y: area.y * tileHeight + layer.offset.y,
      width: (area.width + 1) * tileWidth,
      height: (area.height + 1) * tileHeight,
    });
    const solids = (layer.objects ?? []).flatMap(({ type, properties, x, y, width, height }) => {
      const solid = !type && solidityOf(properties, layer);
      return solid ? { x, y, width, height, solid } : [];
    });
    solids.forEach(include);
    return solids.length > 0 ? { solids, index: new BoxIndex().build(solids) } : undefined;
  });
  const hasSlopes = openEnded || Object.values(tiles).some(floorsOf);
  return { extent: { x: left, y: top, width: right - left, height: bottom - top }, scenery, hasSlopes };
}

export function mapSolids(data: MapData): MapSolids {
  if (!known.has(data)) known.set(data, survey(data));
  return known.get(data) as MapSolids;
}
