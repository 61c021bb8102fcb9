import type { Lattice } from "../assets/lattice.js";
import { gidAt, type LayerData, type Properties, solidityOf, TILE_BITS } from "../assets/map-data.js";
import type { MapView, Strip } from "../assets/map-view.js";
import type { TileMap } from "../assets/tile-map.js";
import { expectKnown, fail } from "../core/errors.js";
import type { Box, Point } from "../core/geometry.js";
import { hint } from "../core/hints.js";
import { engineKind } from "../core/kinds.js";
import { engineType, GameObject, type Solidity } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import { mapSolids } from "./map-solids.js";
import { BlankMap } from "./maps/blank-map.js";
import { type Cells, emptyCells, readCell, writeCell } from "./maps/cells.js";
import { solidsOnMap } from "./maps/solids-on-map.js";
import { isIn, type Solid } from "./solids.js";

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
  /** True for walls and trees that things walk behind: `sortByY` then sorts its rows and its scenery in among them. */
  standing?: boolean;
}

function expectLayer(name: string, layers: readonly LayerData[], what: string): void {
  if (layers.some((layer) => layer.name === name)) return;
  const names = layers.flatMap((layer) => layer.name || []);
  if (names.length === 0) fail(`"${name}" is not ${what}, which has none with a name. Leave the name out.`);
  expectKnown(name, names, what);
}

/**
 * A map in a scene: it draws what can be seen of it, stops bodies at its solid tiles, and remembers changes to it.
 * @example
 * const ground = game.add(new Tiles(tileMap("#..# ####", 16, { "#": { solid: true, color: "peru" } })));
 * ground.set(1, 0, "#");
 */
export class Tiles extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Tiles",
    this,
    "map layers changes @cells? @standing?",
  );
  /** @internal */
  static readonly typed: unknown = /* @__PURE__ */ engineType("tiles", (object) => object instanceof this);
  readonly map: TileMap;
  private layers: readonly string[] | undefined;
  private changes = new Map<string, number>();
  /** @internal A blank map keeps its tiles here, and has no `changes`. */
  declare "@cells"?: Cells;
  /** @internal */
  declare "@standing"?: true;

  constructor(map: TileMap, options: TilesOptions = {}) {
    super(0, 0, "tiles");
    for (const name of options.layers ?? []) expectLayer(name, map.data.layers, "a layer of this map");
    this.map = map;
    this.layers = options.layers;
    if (map instanceof BlankMap) this["@cells"] = emptyCells();
    if (options.standing) this["@standing"] = true;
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

  /** The tile layers with a name, or else all that share the cells that `get` and `set` count in. */
  private tileLayers(name?: string): LayerData[] {
    const layers = this.map.data.layers.filter((layer) => layer.chunks && this.shows(layer));
    if (name === undefined) {
      if (!layers.some(({ lattice }) => lattice)) return layers;
      const { lattice } = layers.find((layer) => !layer.lattice) ?? layers[layers.length - 1];
      return layers.filter((layer) => layer.lattice === lattice);
    }
    expectLayer(name, layers, "a tile layer of this map");
    return layers.filter((layer) => name === layer.name);
  }

  /** @internal Where a layer's cells are, and the place in the scene that they are measured from. */
  private "@grid"(name: string | undefined): Point & { lattice: Lattice } {
    const layer = this.tileLayers(name).at(-1);
    const { x = 0, y = 0 } = (name !== undefined && layer?.offset) || {};
    return { x: this.x + x, y: this.y + y, lattice: layer?.lattice ?? this.map.data.lattice };
  }

  /** The column and row that a point of the scene is in. Name a layer that is shifted, or that has a grid of its own. */
  cellAt(point: Point, layerName?: string): Point {
    const { x, y, lattice } = this["@grid"](layerName);
    return lattice.cellAt(point.x - x, point.y - y);
  }

  /** The middle of a cell, in the scene. */
  centerOfCell(column: number, row: number, layerName?: string): Point {
    const { x, y, lattice } = this["@grid"](layerName);
    return {
      x: x + lattice.leftOf(column, row) + lattice.width / 2,
      y: y + lattice.topOf(column, row) + lattice.height / 2,
    };
  }

  /** The topmost tile in a cell, or the one in the named layer. */
  get(column: number, row: number, layerName?: string): Tile | undefined {
    const layer = this.tileLayers(layerName).findLast((each) => this.gidAt(each, column, row) !== 0);
    if (!layer) return undefined;
    const id = this.gidAt(layer, column, row) & TILE_BITS;
    const tile = this.map.tileOf(id);
    return { id, type: tile.type, properties: tile.properties, solid: solidityOf(tile, layer) };
  }

  /** Puts a tile, by its type or id, in a cell, or with undefined empties it. It changes the layer that `get` reads. */
  set(column: number, row: number, tile: string | number | undefined, layerName?: string): void {
    const { map, "@cells": cells } = this;
    const gid = tile === undefined ? 0 : map.gidOf(tile);
    if (gid === undefined) {
      const types = Object.values(map.data.tiles).flatMap(({ type }) => type || []);
      fail(`This map has no tile "${tile}".${hint(`${tile}`, types)}`);
    }
    const candidates = this.tileLayers(layerName ?? map.tileOf(gid)?.layer);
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
  solidsIn(area: Box, exact = false): Solid[] {
    return solidsOnMap(this, this.map, this["@view"](), area, exact);
  }

  /** @internal */
  private "@view"(): MapView {
    return { gidAt: (layer, column, row) => this.gidAt(layer, column, row), shows: (layer) => this.shows(layer) };
  }

  /** @internal If it is standing: the rows and scenery that can be seen, each to be drawn in the scene's coordinates. */
  "@strips"(screen: Screen): Strip[] | undefined {
    if (!this["@standing"]) return undefined;
    const { x, y, map } = this;
    const { visible } = screen;
    const seen = { ...visible, x: visible.x - x, y: visible.y - y };
    return map.stripsOf(screen, map, this["@view"](), seen, true).map(({ bottom, draw }) => ({
      bottom: y + bottom,
      draw: () => screen.group({ x, y }, draw),
    }));
  }

  /** Draws the tiles that can be seen. */
  draw(screen: Screen): void {
    for (const { draw } of this.map.stripsOf(screen, this.map, this["@view"](), screen.visible, false)) draw();
  }
}
