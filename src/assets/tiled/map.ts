import type { Box } from "../../core/geometry.js";
import type { Loader } from "../../core/kinds.js";
import type { Bitmap, CanvasMaker, Screen } from "../../core/screen.js";
import { FileAsset, NotYet, type ReadBytes } from "../file.js";
import { sizeOfImage } from "../image-size.js";
import type { LayerData, MapData } from "../map-data.js";
import { asMap, type TileMap } from "../tile-map.js";
import { readTiled } from "./read.js";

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

export class TiledMap extends /* @__PURE__ */ asMap(FileAsset) implements TileMap {
  #data: MapData | undefined;
  #images: Decoded[] = [];
  /** Of the images of image layers, which can then be drawn before they have been decoded. */
  #sizes = new Map<number, Pick<Box, "width" | "height">>();
  #bitmaps = new Map<string, Bitmap>();

  get data(): MapData {
    return this.loaded(this.#data);
  }

  protected parse(bytes: ReadBytes): void {
    const data = readTiled(this.url, bytes);
    for (const { image } of data.layers) {
      try {
        if (image) this.#sizes.set(image.index, sizeOfImage(bytes(data.images[image.index].url)));
      } catch (error) {
        // A test may do without the pictures, so a bad one is told of only when they are loaded.
        if (error instanceof NotYet) throw error;
      }
    }
    this.#data = data;
  }

  protected async decode(loader: Loader): Promise<void> {
    this.#images = (await Promise.all(this.data.images.map(({ url }) => this.decodeImage(loader, url)))) as Decoded[];
  }

  /** An image with its transparent colour taken out and a layer's tint put in. */
  #bitmapOf(index: number, { tint }: LayerData): Bitmap {
    let bitmap = this.#bitmaps.get(`${index} ${tint}`);
    if (bitmap) return bitmap;
    const { transparent } = this.data.images[index];
    let pixels: CanvasImageSource | undefined;
    bitmap = {
      pixels: (makeCanvas) => (pixels ??= recoloured(this.loaded(this.#images[index]), transparent, tint, makeCanvas)),
    };
    this.#bitmaps.set(`${index} ${tint}`, bitmap);
    return bitmap;
  }

  imageOf(index: number, layer: LayerData): { bitmap: Bitmap; width: number; height: number } | undefined {
    const size = this.#images[index] ?? this.#sizes.get(index);
    return size && { bitmap: this.#bitmapOf(index, layer), width: size.width, height: size.height };
  }

  paintTile(screen: Screen, gid: number, layer: LayerData, { x, y, width, height }: Box): void {
    const { image, from } = this.data.tiles[gid];
    if (image !== undefined) screen.image(this.#bitmapOf(image, layer), from, x, y, width, height);
  }
}

/** An orthogonal map from Tiled, by its .tmx or .tmj file. List it in `assets`. */
export function tiledMap(url: URL | string): TileMap {
  return new TiledMap(url);
}
