import type { Screen } from "../../core/screen.js";
import type { ReadBytes } from "../file.js";
import { type LayerData, type MapData, solidityOf } from "../map-data.js";
import { MapFile } from "../map-file.js";
import type { TileMap } from "../tile-map.js";
import { type LayerImage, readTiled, type TiledOptions } from "./read.js";

/** Tells of a `solid` that was meant as true and is not. Released games play on such maps, so it is no error. */
function warnOfFalseSolids(url: string, { layers, tiles }: MapData): void {
  const slip = [...Object.values(tiles), ...layers, ...layers.flatMap(({ objects = [] }) => objects)].find(
    ({ properties }) => /^\s*(true|top|yes|1)\s*$/i.test(`${properties.solid}`) && !solidityOf({ properties }),
  );
  if (!slip) return;
  const value = JSON.stringify(slip.properties.solid);
  console.warn(
    `${url.split("/").at(-1)}: a property "solid" is ${value}, which is not solid. In Tiled, make it a bool and tick it, or write top for a platform.`,
  );
}

export class TiledMap extends MapFile {
  #options: TiledOptions;

  constructor(url: URL | string, options: TiledOptions = {}) {
    super(url);
    this.#options = options;
  }

  protected describe(bytes: ReadBytes): MapData {
    const data = readTiled(this.url, bytes, this.#options);
    warnOfFalseSolids(this.url, data);
    for (const layer of data.layers) {
      const { image } = layer;
      if (image) layer.picture = (screen) => this.#drawImage(screen, layer, image);
    }
    return data;
  }

  #drawImage(screen: Screen, layer: LayerData, { index, width, height, repeatX, repeatY }: LayerImage): void {
    const seen = screen.visible;
    const starts = (repeats: boolean, from: number, across: number, size: number): number[] =>
      repeats
        ? Array.from({ length: Math.ceil(across / size) + 1 }, (_, i) => (Math.floor(from / size) + i) * size)
        : [0];
    for (const y of starts(repeatY, seen.y, seen.height, height)) {
      for (const x of starts(repeatX, seen.x, seen.width, width))
        screen.image(this.bitmapOf(index, layer), [0, 0, width, height], x, y, width, height);
    }
  }
}

/**
 * A map from Tiled, by its .tmx or .tmj file. List it in `assets`.
 * @example
 * const assets = { town: tiledMap(new URL("./town.tmx", import.meta.url)) };
 * game.add(new Tiles(assets.town));
 */
export function tiledMap(url: URL | string, options?: TiledOptions): TileMap;
/** The same with no options, which suits `urls.map(tiledMap)`. */
export function tiledMap(url: URL | string): TileMap;
export function tiledMap(url: URL | string, options: TiledOptions = {}): TileMap {
  return new TiledMap(url, options);
}
