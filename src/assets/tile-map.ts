import { fail } from "../core/errors.js";
import type { Box } from "../core/geometry.js";
import { hint } from "../core/hints.js";
import { Asset } from "../core/kinds.js";
import type { Solidity } from "../core/objects.js";
import type { Drawable, Screen, SharpFill } from "../core/screen.js";
import { drawFlush } from "../graphics/sprite.js";
import { eachCell, squareLattice } from "./lattice.js";
import {
  type LayerData,
  type MapData,
  type MapObject,
  type Properties,
  plainLayer,
  type TileData,
} from "./map-data.js";
import type { MapView, Strip } from "./map-view.js";
import { outlineOf, readSlope } from "./slope.js";

/** A level made of tiles. It never changes: add `new Tiles(map)` to a scene to show it and to stand on it. */
export interface TileMap extends Asset, Readonly<Box> {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly properties: Properties;
  /** The colour that its editor shows behind it, as in CSS, if it has one. */
  readonly background: string | undefined;
  /** The things placed on it, all or of one type. Each call gives fresh copies, which a state may keep. */
  objects(type?: string): MapObject[];
  /** @internal */ readonly data: MapData;
  /** @internal The tile with a number, without flips. */
  tileOf(gid: number): TileData;
  /** @internal The number of the first tile with a type or a number, if there is one. */
  gidOf(tile: string | number): number | undefined;
  /** @internal Draws a tile, without flips. */
  paintTile(screen: Screen, gid: number, layer: LayerData, box: Box): void;
  /** @internal Each kind of map brings its own, so that a game ships only the drawing that its maps need. */
  readonly stripsOf: StripMaker;
}

/** The parts of a map that show in `seen`, from back to front. With `apart`, no strip has more than one line of cells. */
export type StripMaker = (screen: Screen, map: TileMap, view: MapView, seen: Box, apart: boolean) => Strip[];

/** What `asMap` gives. The two methods are written out, because a subclass cannot override what `Omit` has made a field. */
export interface MapBase extends Omit<TileMap, "data" | "paintTile" | "stripsOf"> {
  tileOf(gid: number): TileData;
  gidOf(tile: string | number): number | undefined;
}

// biome-ignore lint/suspicious/noExplicitAny: a mixin's constructor must take any arguments
type ClassOf<T> = abstract new (...values: any[]) => T;

const gidsByType = new WeakMap<MapData, Map<string, number>>();

/** Gives a kind of asset the rest of what a map has, from its data. */
export function asMap<Base extends ClassOf<Asset>>(base: Base): Base & ClassOf<MapBase> {
  abstract class MapParts extends base {
    abstract readonly data: MapData;
    get tileWidth(): number {
      return this.data.tileWidth;
    }
    get tileHeight(): number {
      return this.data.tileHeight;
    }
    get x(): number {
      return this.data.lattice.bounds.x;
    }
    get y(): number {
      return this.data.lattice.bounds.y;
    }
    get width(): number {
      return this.data.lattice.bounds.width;
    }
    get height(): number {
      return this.data.lattice.bounds.height;
    }
    get properties(): Properties {
      return structuredClone(this.data.properties);
    }
    get background(): string | undefined {
      return this.data.background?.color;
    }
    tileOf(gid: number): TileData {
      return this.data.tiles[gid];
    }
    gidOf(tile: string | number): number | undefined {
      const { data } = this;
      if (typeof tile === "number") return this.tileOf(tile) && tile;
      if (!gidsByType.has(data)) {
        const pairs = Object.entries(data.tiles).map(([gid, { type }]): [string, number] => [type, Number(gid)]);
        gidsByType.set(data, new Map(pairs.reverse()));
      }
      return gidsByType.get(data)?.get(tile);
    }
    objects(type?: string): MapObject[] {
      return structuredClone(
        this.data.layers.flatMap(({ objects = [] }) =>
          objects.filter((object) => (type ?? object.type) === object.type),
        ),
      );
    }
  }
  return MapParts;
}

/** What a letter of a map stands for. One with neither a sprite nor a colour is unseen. */
export interface TileSpec {
  sprite?: Drawable;
  color?: string;
  solid?: Solidity;
  /** The heights of its floor at its left and right, as shares of the tile: [0, 1] climbs to the right. It is solid. */
  // Not a pair, because TypeScript takes [0, 1] in a legend that is kept in a constant for a list.
  slope?: readonly number[];
  /** True to make it one of the map's `objects`, with the letter as its type, and not a tile. */
  object?: boolean;
}

/** What the letters of a map stand for. A function is asked about every cell, dots too, so that a tile can suit its neighbours. */
export type TileLegend =
  Record<string, TileSpec> | ((letter: string, column: number, row: number) => TileSpec | undefined);

function propertiesOf(letter: string, { solid, slope }: TileSpec): Properties {
  if (slope === undefined) return { solid: solid ?? false };
  const heights = readSlope(slope);
  if (!heights || !(Math.max(...heights) > 0))
    fail(`The slope of "${letter}" must be its left and right heights, such as [0, 1], not ${JSON.stringify(slope)}.`);
  return { solid: solid ?? true, slope: heights };
}

function tileFor(letter: string, spec: TileSpec, size: number): TileData {
  return { from: [0, 0, size, size], offset: { x: 0, y: 0 }, type: letter, properties: propertiesOf(letter, spec) };
}

/** Gives the number of a tile in a list of them, from 1, and adds it if it is new. */
function numberer(kinds: [letter: string, spec: TileSpec][]): (letter: string, spec: TileSpec) => number {
  const known = new Map(kinds.map(([letter, spec], i) => [letter, new Map([[spec, i + 1]])]));
  return (letter, spec) => {
    const gids = known.get(letter) ?? new Map<TileSpec, number>();
    if (!gids.has(spec)) known.set(letter, gids.set(spec, kinds.push([letter, spec])));
    return gids.get(spec) as number;
  };
}

/** A map made of text has one layer of tiles, and each fills its cell. */
const rowsOf: StripMaker = (screen, map, view, seen) => {
  const { lattice, layers } = map.data;
  const [layer] = layers;
  const { width, height } = lattice;
  const drawCell = (column: number, row: number): void => {
    const gid = view.gidAt(layer, column, row);
    if (gid !== 0) map.paintTile(screen, gid, layer, { x: column * width, y: row * height, width, height });
  };
  const lines = view.shows(layer) ? lattice.linesIn(seen) : [];
  return lines.map((line) => ({ bottom: line.bottom, draw: () => eachCell([line], drawCell) }));
};

/** A letter that a legend's function was never asked about is numbered by its code, so that a save can name it. */
const LATE = 0x1000000;

class TextMap extends /* @__PURE__ */ asMap(Asset) implements TileMap {
  readonly data: MapData;
  readonly stripsOf = rowsOf;
  #specs: Map<number, TileSpec>;
  #legend: TileLegend;
  #late = new Map<number, TileData>();

  constructor(text: string, size: number, legend: TileLegend) {
    super();
    const rows = text
      .trim()
      .split(/\s+/)
      .map((row) => [...row]);
    const kinds = typeof legend === "function" ? [] : Object.entries(legend);
    const letters = kinds.map(([letter]) => letter);
    const gidOf = numberer(kinds);
    const area = { x: 0, y: 0, width: rows[0].length, height: rows.length };
    const objects: MapObject[] = [];
    if (!(size > 0)) fail(`A map's tile size must be above 0, not ${size}.`);
    const gids = rows.flatMap((row, y) => {
      if (row.length !== area.width)
        fail(`Row ${y + 1} of a map is ${row.length} wide, but the first is ${area.width}. Fill gaps with dots.`);
      return row.map((letter, x) => {
        if (typeof legend !== "function" && letter !== "." && !letters.includes(letter))
          fail(`"${letter}" in row ${y + 1} of a map is not in its legend.${hint(letter.repeat(9), letters)}`);
        const spec = typeof legend === "function" ? legend(letter, x, y) : legend[letter];
        if (!spec?.object) return spec ? gidOf(letter, spec) : 0;
        const anchor = { x: x * size, y: y * size };
        const plain = { name: "", layer: "", shape: "rectangle", rotation: 0, visible: true, properties: {} } as const;
        objects.push({ ...plain, ...anchor, anchor, id: objects.length + 1, type: letter, width: size, height: size });
        return 0;
      });
    });
    const origin = { x: 0, y: 0 };
    const layer = plainLayer();
    const tiles = kinds.map(([letter, spec], i) => [i + 1, tileFor(letter, spec, size)]);
    const layers = [
      { ...layer, chunks: [{ ...area, gids }] },
      { ...layer, objects },
    ];
    this.data = {
      tileWidth: size,
      tileHeight: size,
      lattice: squareLattice(size, size, area),
      parallaxOrigin: origin,
      properties: {},
      images: [],
      tiles: Object.fromEntries(tiles),
      layers,
      openEnded: typeof legend === "function",
    };
    this.#specs = new Map(kinds.map(([, spec], i) => [i + 1, spec]));
    this.#legend = legend;
  }

  override tileOf(gid: number): TileData {
    const known = this.data.tiles[gid] ?? this.#late.get(gid);
    if (known || typeof this.#legend !== "function" || !(gid > LATE && gid < LATE + 0x110000)) return known;
    const letter = String.fromCodePoint(gid - LATE);
    const spec = this.#legend(letter, 0, 0);
    if (spec) this.#late.set(gid, tileFor(letter, spec, this.tileWidth));
    if (spec) this.#specs.set(gid, spec);
    return this.#late.get(gid) as TileData;
  }

  override gidOf(tile: string | number): number | undefined {
    const isLetter = typeof tile === "string" && [...tile].length === 1;
    return super.gidOf(tile) ?? (isLetter ? super.gidOf(LATE + (tile.codePointAt(0) as number)) : undefined);
  }

  override colors = (): string[] => [...this.#specs.values()].flatMap(({ color }) => color ?? []);

  paintTile(screen: Screen, gid: number, _: LayerData, { x, y, width, height }: Box): void {
    const { sprite, color } = this.#specs.get(gid) as TileSpec;
    const { slope } = this.tileOf(gid).properties;
    if (color && slope) {
      const paint: SharpFill = { fill: color, sharp: true };
      screen.polygon(outlineOf(slope, { x, y, width, height }), paint);
    } else if (color) screen.rect(x, y, width, height, color);
    if (sprite) drawFlush(screen, sprite, x, y, width, height);
  }
}

/**
 * Makes a map from rows of letters, each explained in `legend`, with dots for nothing. List it in `assets`.
 * @example
 * const level = tileMap("#....# #.@..# ######", 16, { "#": { color: "peru", solid: true }, "@": { object: true } });
 */
export function tileMap(rows: string, tileSize: number, legend: TileLegend): TileMap {
  return new TextMap(rows, tileSize, legend);
}
