import type { Box } from "../core/geometry.js";
import type { Loader } from "../core/kinds.js";
import type { Bitmap, CanvasMaker, Screen } from "../core/screen.js";
import { stripsOf } from "./draw-map.js";
import { FileAsset, type ReadBytes } from "./file.js";
import type { LayerData, MapData } from "./map-data.js";
import { sceneryOf } from "./scenery.js";
import { asMap, type StripMaker, type TileMap } from "./tile-map.js";

type Decoded = CanvasImageSource & Pick<Box, "width" | "height">;

function recoloured(
  source: Decoded,
  transparent: string | undefined,
  tint: number[],
  makeCanvas: CanvasMaker,
): Decoded {
  if (!transparent && tint.every((part) => part === 1)) return source;
  const canvas = makeCanvas(source.width, source.height);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.drawImage(source, 0, 0);
  const pixels = context.getImageData(0, 0, source.width, source.height);
  const { data } = pixels;
  const key = Number.parseInt(transparent ?? "", 16);
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
    for (let part = 0; part < 3; part++) data[at + part] *= tint[part];
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}

/** A map from an editor's file, with the images that its tiles are cut from. */
export abstract class MapFile extends /* @__PURE__ */ asMap(FileAsset) implements TileMap {
  readonly stripsOf: StripMaker = stripsOf;
  #data: MapData | undefined;
  #images: Decoded[] = [];
  #bitmaps = new WeakMap<LayerData["tint"], Bitmap[]>();
  #tints = new Map<string, Bitmap[]>();

  get data(): MapData {
    return this.loaded(this.#data);
  }

  protected abstract describe(bytes: ReadBytes): MapData;

  protected parse(bytes: ReadBytes): void {
    const data = this.describe(bytes);
    for (const layer of data.layers) layer.scenery = sceneryOf(layer, data.tiles);
    this.#data = data;
  }

  protected async decode(loader: Loader): Promise<void> {
    this.#images = (await Promise.all(this.data.images.map(({ url }) => this.decodeImage(loader, url)))) as Decoded[];
  }

  /** An image with its transparent colour taken out and a layer's tint put in. Layers of one tint share it. */
  bitmapOf(index: number, { tint }: LayerData): Bitmap {
    let bitmaps = this.#bitmaps.get(tint);
    if (!bitmaps) {
      bitmaps = this.#tints.get(`${tint}`) ?? [];
      this.#tints.set(`${tint}`, bitmaps);
      this.#bitmaps.set(tint, bitmaps);
    }
    if (bitmaps[index]) return bitmaps[index];
    const { transparent } = this.data.images[index];
    let pixels: CanvasImageSource | undefined;
    return (bitmaps[index] = {
      pixels: (makeCanvas) => (pixels ??= recoloured(this.loaded(this.#images[index]), transparent, tint, makeCanvas)),
    });
  }

  paintTile(screen: Screen, gid: number, layer: LayerData, { x, y, width, height }: Box): void {
    const { image, from, color } = this.data.tiles[gid];
    if (image !== undefined) screen.image(this.bitmapOf(image, layer), from, x, y, width, height);
    else if (color) screen.rect(x, y, width, height, color);
  }
}
