import { type LayerData, type MapData, MOST_CELLS, plainLayer, type TileData } from "../../assets/map-data.js";
import { asMap, type StripMaker, type TileMap } from "../../assets/tile-map.js";
import { fail, shown } from "../../core/errors.js";
import type { Box } from "../../core/geometry.js";
import { engineKind } from "../../core/kinds.js";
import type { Screen } from "../../core/screen.js";

const known = new WeakMap<BlankMap, MapData>();

/** Another map's tiles and tile layers, at a size of its own and with nothing in them. It is state, and not an asset. */
export class BlankMap extends /* @__PURE__ */ asMap(class {}) implements TileMap {
  static readonly registered: unknown = /* @__PURE__ */ engineKind("BlankMap", this, "source columns rows");
  source: TileMap;
  columns: number;
  rows: number;

  constructor(source: TileMap, columns: number, rows: number) {
    super();
    if (!source?.data) fail(`Tiles.blank needs a map whose tiles it can use, such as tileMap("", 16, legend).`);
    if (![columns, rows].every((count) => Number.isInteger(count) && count > 0))
      fail(`Tiles.blank needs whole numbers of columns and rows, above 0, not ${shown(columns)} and ${shown(rows)}.`);
    if (columns * rows > MOST_CELLS)
      fail(`A map of ${columns} by ${rows} is over the limit of ${MOST_CELLS / 1e6} million tiles.`);
    this.source = source instanceof BlankMap ? source.source : source;
    this.columns = columns;
    this.rows = rows;
  }

  get data(): MapData {
    let data = known.get(this);
    if (data) return data;
    const whole = this.source.data;
    const layers = whole.layers
      .filter(({ chunks, lattice }) => chunks && !lattice)
      .map((layer): LayerData => ({ ...layer, chunks: [], art: undefined }));
    data = {
      ...whole,
      lattice: whole.lattice.resized(this.columns, this.rows),
      layers: layers.length > 0 ? layers : [{ ...plainLayer(), chunks: [] }],
    };
    known.set(this, data);
    return data;
  }

  /** A cell's place in reading order, or -1 if there is no such cell. */
  indexOf(column: number, row: number): number {
    const isCell = column === column >>> 0 && row === row >>> 0 && column < this.columns && row < this.rows;
    return isCell ? row * this.columns + column : -1;
  }

  override tileOf(gid: number): TileData {
    return this.source.tileOf(gid);
  }

  override gidOf(tile: string | number): number | undefined {
    return this.source.gidOf(tile);
  }

  get stripsOf(): StripMaker {
    return this.source.stripsOf;
  }

  paintTile(screen: Screen, gid: number, layer: LayerData, box: Box): void {
    this.source.paintTile(screen, gid, layer, box);
  }
}
