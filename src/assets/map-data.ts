import type { Box, Point } from "../core/geometry.js";
import type { Solidity } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import type { Lattice, Line } from "./lattice.js";

/** The custom properties that a map's author gave something. */
// biome-ignore lint/suspicious/noExplicitAny: their types are known only to the map
export type Properties = Record<string, any>;

/** Something placed on a map, such as where the hero starts. Its box is by its top left, whatever Tiled anchors it by. */
export interface MapObject extends Box {
  id: number;
  name: string;
  /** Its class in Tiled, its entity's name in LDtk, or its letter in a map made of text. */
  type: string;
  /** The name of its layer. */
  layer: string;
  /**
   * It may also be "capsule": compare `String(object.shape)`. The type leaves that out, because a released game may list
   * every shape, and must still compile.
   */
  shape: "rectangle" | "ellipse" | "point" | "polygon" | "polyline" | "text" | "tile";
  /** Radians, clockwise. */
  rotation: number;
  visible: boolean;
  properties: Properties;
  /** Given if it is under 1. */
  opacity?: number;
  /** The corners of a polygon or polyline, or of any shape on an isometric map, from its x and y. */
  points?: Point[];
  text?: string;
  /** The tags of an entity from LDtk. */
  tags?: string[];
  /** @internal A tile object's tile with its flips, and the point that it turns about. */
  gid?: number;
  /** @internal */ anchor: Point;
}

export interface MapImage {
  url: string;
  /** A colour that stands for nothing, as six hex digits. */
  transparent?: string;
}

export interface TileData {
  image?: number;
  /** The part of the image that holds it: x, y, width and height. */
  from: number[];
  offset: Point;
  type: string;
  properties: Properties;
  frames?: [gid: number, durationMs: number][];
  /** True if it is drawn at the size of the map's cells, and not its own. */
  fitted?: boolean;
  /** True if it keeps its proportions when it is drawn at another size. */
  keepsAspect?: boolean;
  /** The name of the one layer that it belongs in, if it is a value of an int grid. */
  layer?: string;
  /** What it is filled with if it has no image. */
  color?: string;
  /** Its collision shapes, from the top left of its picture, if it has any and the game has asked for them. */
  collision?: MapObject[];
}

/** A part of a solid shape, with upright sides. */
export interface Piece extends Box {
  /** The y of its top and of its bottom at its left and right, if they are not level. */
  slope?: [left: number, right: number];
  under?: [left: number, right: number];
  /** Given if it is not as solid as the tile or object that it is part of. */
  solid?: Solidity;
}

/** A solid shape as it is, and as a body meets it, with no piece that slopes underneath. */
export interface Shape {
  exact: Piece[];
  stepped: Piece[];
}

/** The solid objects of a layer that have no class. */
export interface Scenery {
  /** As a body meets them. */
  pieces: Piece[];
  /** In their order, the pieces that may meet an area of the map. */
  near(area: Box, kind: keyof Shape): Piece[];
}

/** Pictures that belong to a layer's cells, and that are drawn in the place of its tiles. */
export interface Art {
  /** How far one can lie outside its cell. */
  reach: number;
  /** A cell that a game has changed is left to `drawCell`. */
  draw(
    screen: Screen,
    lines: Line[],
    gidAt: (column: number, row: number) => number,
    drawCell: (column: number, row: number) => void,
  ): void;
}

/** A rectangle of cells. Each is a tile's number, with its flips in the top bits, or 0 for nothing. */
export interface Chunk extends Box {
  gids: number[];
}

/** A layer, with all that it gets from the groups that it is in. */
export interface LayerData {
  name: string;
  visible: boolean;
  opacity: number;
  offset: Point;
  parallax: Point;
  /** What red, green and blue are multiplied by, from 0 to 1. */
  tint: number[];
  properties: Properties;
  chunks?: Chunk[];
  /** The chunks that may hold a cell, if there are too many to look through. */
  chunksAt?(column: number, row: number): Chunk[];
  objects?: MapObject[];
  color?: string;
  /** Given if its cells are not the map's. */
  lattice?: Lattice;
  /** How much it is grown about the origin of parallax. */
  scale?: number;
  art?: Art;
  /** Draws a layer that is one image. */
  picture?(screen: Screen): void;
  /** The shapes of those of its solid objects that are not plain boxes. */
  shapes?: Map<MapObject, Shape>;
  scenery?: Scenery;
}

/** A map, whatever it came from. */
export interface MapData {
  tileWidth: number;
  tileHeight: number;
  lattice: Lattice;
  /** `shown` is the game's own choice, if it has made one. */
  background?: { color: string; shown?: boolean };
  parallaxOrigin: Point;
  properties: Properties;
  images: MapImage[];
  tiles: Record<number, TileData>;
  layers: LayerData[];
  /** True if it has more tiles than those listed, which are worked out when they are asked for. */
  openEnded?: boolean;
  /** The solid part of a tile with its flips, from the top left of its cell's box, unless it fills that box. */
  shapeOf?(gid: number): Shape | undefined;
  /** How far such a shape can lie outside the box. */
  shapeReach?: number;
}

/** Over all of a map's layers. It is 4,000 by 4,000, or fifteen layers of 1,000 by 1,000. */
export const MOST_CELLS = 16_000_000;

/** A layer with nothing in it, and nothing out of the ordinary. */
export function plainLayer(name = ""): LayerData {
  const [offset, parallax] = [0, 1].map((both) => ({ x: both, y: both }));
  return { name, visible: true, opacity: 1, offset, parallax, tint: [1, 1, 1], properties: {} };
}

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** Only hexagonal maps use this one. */
export const TURN_120 = 0x10000000;
export const TILE_BITS = 0x0fffffff;

/**
 * A tile, or an object, is solid if it or its layer has the property `solid`: true, or "top" for a platform.
 * One with collision shapes is solid unless they say otherwise.
 */
export function solidityOf(own: Pick<TileData, "properties" | "collision">, layer?: LayerData): Solidity {
  const solid = own.properties.solid ?? layer?.properties.solid ?? !!own.collision;
  return solid === "top" ? "top" : solid === true || solid === "true";
}

export function gidAt({ chunks = [], chunksAt }: LayerData, column: number, row: number): number {
  for (const { x, y, width, height, gids } of chunksAt?.(column, row) ?? chunks) {
    if (column >= x && column < x + width && row >= y && row < y + height) return gids[(row - y) * width + column - x];
  }
  return 0;
}
