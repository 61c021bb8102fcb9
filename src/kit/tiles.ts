import { drawMap } from "../assets/draw-map.js";
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  gidAt,
  type LayerData,
  type Properties,
  TILE_BITS,
} from "../assets/map-data.js";
import type { TileMap } from "../assets/tile-map.js";
import { expectKnown, fail } from "../core/errors.js";
import { type Box, overlaps, type Point } from "../core/geometry.js";
import { hint } from "../core/hints.js";
import { engineKind } from "../core/kinds.js";
import { engineType, GameObject, type Solidity } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import { floorsOf, mapSolids, solidityOf } from "./map-solids.js";
import { BlankMap } from "./maps/blank-map.js";
import { type Cells, emptyCells, readCell, writeCell } from "./maps/cells.js";
import { addSlopes, isIn, type Solid } from "./solids.js";

/** What is in a cell of a map. */
export interface Tile {
  /** Its number in Tiled, counted across the map's tilesets. */
  id: number;
  /** Its class in Tiled, or its letter in a map made of text. */
  type: string;
  solid: Solidity;
  properties: Readonly<Properties>;
}

/** Which parts of a map a `Tiles` has, and how it treats them. */
export interface TilesOptions {
  /** It has only these layers, so that a second `Tiles` can put the rest in front of the hero. */
  layers?: readonly string[];
}

/** A map in a scene: it draws what can be seen of it, stops bodies at its solid tiles, and remembers changes to it. */
export class Tiles extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("Tiles", this, "map layers changes @cells?");
  /** @internal */
  static readonly typed: unknown = /* @__PURE__ */ engineType("tiles", (object) => object instanceof this);
  readonly map: TileMap;
  private layers: readonly string[] | undefined;
  private changes = new Map<string, number>();
  /** @internal A blank map keeps its tiles here, and has no `changes`. */
  declare "@cells"?: Cells;

  constructor(map: TileMap, options: TilesOptions = {}) {
    super(0, 0, "tiles");
    for (const name of options.layers ?? [])
      expectKnown(
        name,
        map.data.layers.map((layer) => layer.name),
        "a layer of this map",
      );
    this.map = map;
    this.layers = options.layers;
    if (map instanceof BlankMap) this["@cells"] = emptyCells();
    // No box of its own, so that it is in no collisions.
    this.width = this.height = -1;
  }

  private shows(layer: LayerData): boolean {
    return this.layers?.includes(layer.name) ?? true;
  }

  /** A map that is filled in at run time, with `set`. It has another's tiles and tile layers, and starts empty. */
  static blank(map: TileMap, columns: number, rows: number, options: TilesOptions = {}): Tiles {
    return new Tiles(new BlankMap(map, columns, rows), options);
  }

  private gidAt(layer: LayerData, column: number, row: number): number {
    const cells = this["@cells"];
    if (cells) {
      const index = (this.map as BlankMap).indexOf(column, row);
      return index < 0 ? 0 : readCell(cells, this.map.data.layers.indexOf(layer), index);
    }
    const changed =
      this.changes.size > 0 ? this.changes.get(`${this.map.data.layers.indexOf(layer)} ${column} ${row}`) : undefined;
    return changed ?? gidAt(layer, column, row);
  }

  private tileLayers(name?: string): LayerData[] {
    const layers = this.map.data.layers.filter((layer) => layer.chunks && this.shows(layer));
    if (name === undefined) return layers;
    expectKnown(
      name,
      layers.map((layer) => layer.name),
      "a tile layer of this map",
    );
    return layers.filter((layer) => name === layer.name);
  }

  /** The column and row that a point of the scene is in. */
  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.x) / this.map.tileWidth), y: Math.floor((y - this.y) / this.map.tileHeight) };
  }

  /** The middle of a cell, in the scene. */
  centerOfCell(column: number, row: number): Point {
    return { x: this.x + (column + 0.5) * this.map.tileWidth, y: this.y + (row + 0.5) * this.map.tileHeight };
  }

  /** The topmost tile in a cell, or the one in the named layer. */
  get(column: number, row: number, layerName?: string): Tile | undefined {
    const layer = this.tileLayers(layerName).findLast((each) => this.gidAt(each, column, row) !== 0);
    if (!layer) return undefined;
    const id = this.gidAt(layer, column, row) & TILE_BITS;
    const { type, properties } = this.map.tileOf(id);
    return { id, type, properties, solid: solidityOf(properties, layer) };
  }

  /** Puts a tile, by its type or id, in a cell, or with undefined empties it. It changes the layer that `get` reads. */
  set(column: number, row: number, tile: string | number | undefined, layerName?: string): void {
    const { map, "@cells": cells } = this;
    const gid = tile === undefined ? 0 : map.gidOf(tile);
    if (gid === undefined) {
      const types = Object.values(map.data.tiles).flatMap(({ type }) => type || []);
      fail(`This map has no tile "${tile}".${hint(`${tile}`, types)}`);
    }
    const candidates = this.tileLayers(layerName);
    const layer = map.data.layers.indexOf(
      candidates.findLast((each) => this.gidAt(each, column, row) !== 0) ?? candidates[0],
    );
    if (!cells) return void this.changes.set(`${layer} ${column} ${row}`, gid);
    const { columns, rows } = map as BlankMap;
    const index = (map as BlankMap).indexOf(column, row);
    if (index < 0) fail(`There is no cell ${column}, ${row}: this map's go from 0, 0 to ${columns - 1}, ${rows - 1}.`);
    writeCell(cells, layer, index, gid);
  }

  /** Whether a box overlaps a tile that is solid from every side, or the solid part of a slope. */
  blocks(box: Box): boolean {
    return this.solidsIn(box).some((each) => each.solid === true && isIn(box, each));
  }

  /** @internal */
  solidExtent(): Box {
    const { x, y, width, height } = mapSolids(this.map.data).extent;
    return { x: this.x + x, y: this.y + y, width, height };
  }

  /** @internal */
  get solidGrain(): number {
    return 4 * Math.min(this.map.tileWidth, this.map.tileHeight);
  }

  /** @internal */
  get solidSlopes(): boolean {
    return mapSolids(this.map.data).hasSlopes;
  }

  /** @internal */
  solidStamp(): number {
    // A cell keeps its place in the list once it has been changed.
    let stamp = this["@cells"]?.stamp ?? this.changes.size;
    for (const gid of this.changes.values()) stamp = (Math.imul(stamp, 1_000_003) + gid + 1) | 0;
    return stamp;
  }

  /** @internal */
  solidsIn(area: Box): Solid[] {
    const { tileWidth: width, tileHeight: height, layers, area: cells } = this.map.data;
    const solids: Solid[] = [];
    const { scenery } = mapSolids(this.map.data);
    const add = (
      x: number,
      y: number,
      size: Pick<Box, "width" | "height">,
      solid: Solidity,
      cell?: Point,
      gid = 0,
    ): void => {
      const box = {
        x: this.x + x,
        y: this.y + y,
        width: size.width,
        height: size.height,
        solid,
        object: this,
        cell,
        slope: undefined,
      };
      if (!solid || !overlaps(box, area)) return;
      // One that is upside down or on its side is no floor, and fills its cell.
      const slope = gid & (FLIP_Y | FLIP_DIAGONAL) ? undefined : gid && floorsOf(this.map.tileOf(gid & TILE_BITS));
      if (slope) addSlopes(solids, box, slope[gid & FLIP_X ? 1 : 0], area);
      else solids.push(box);
    };
    for (let i = 0; i < layers.length; i++) {
      const [layer, placed] = [layers[i], scenery[i]];
      if (!this.shows(layer)) continue;
      if (placed) {
        // A pixel more on each side, for the rounding in moving the area onto the map.
        const near = { x: area.x - this.x - 1, y: area.y - this.y - 1, width: area.width + 2, height: area.height + 2 };
        for (const solid of placed.index.search(near).map((id) => placed.solids[id]))
          add(solid.x, solid.y, solid, solid.solid);
      }
      if (!layer.chunks) continue;
      const [left, top] = [area.x - this.x - layer.offset.x, area.y - this.y - layer.offset.y];
      const [right, bottom] = [
        Math.min(left + area.width, (cells.x + cells.width) * width),
        Math.min(top + area.height, (cells.y + cells.height) * height),
      ];
      for (let row = Math.max(cells.y, Math.floor(top / height)); row * height <= bottom; row++) {
        for (let column = Math.max(cells.x, Math.floor(left / width)); column * width <= right; column++) {
          const gid = this.gidAt(layer, column, row);
          if (gid & TILE_BITS)
            add(
              column * width + layer.offset.x,
              row * height + layer.offset.y,
              { width, height },
              solidityOf(this.map.tileOf(gid & TILE_BITS).properties, layer),
              { x: column, y: row },
              gid,
            );
        }
      }
    }
    return solids;
  }

  /** Draws the tiles that can be seen. */
  draw(screen: Screen): void {
    drawMap(screen, this.map, { gidAt: (...cell) => this.gidAt(...cell), shows: (layer) => this.shows(layer) });
  }
}
