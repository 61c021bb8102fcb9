import type { Loader } from "../../core/kinds.js";
import type { Box } from "../../core/objects.js";
import type { Screen } from "../../core/screen.js";
import type { Painter } from "../../graphics/painter.js";
import { FileAsset, type ReadBytes, urlBeside } from "../file.js";
import type { LayerData, MapData } from "../map-data.js";
import { asMap, type TileMap } from "../tile-map.js";
import { readTiled } from "./read.js";

type Source = CanvasImageSource & Pick<Box, "width" | "height">;

export class TiledMap extends /* @__PURE__ */ asMap(FileAsset) implements TileMap {
  #data: MapData | undefined;
  #images: Source[] = [];
  #recoloured = new Map<string, Source>();

  get data(): MapData {
    return this.loaded(this.#data);
  }

  protected parse(bytes: ReadBytes): void {
    this.#data = readTiled(this.url, bytes);
  }

  #imageUrls(): string[] {
    return this.data.images.map(({ path }) => urlBeside(this.url, path));
  }

  protected async decode(loader: Loader): Promise<void> {
    this.#images = (await Promise.all(this.#imageUrls().map((url) => this.decodeImage(loader, url)))) as Source[];
  }

  /** The map goes in already read, so that a built game needs no XML parser and no decompressors. */
  override packed(): Map<string, Uint8Array> {
    const images = this.#imageUrls().map((url) => [url, this.sources.get(url) as Uint8Array] as const);
    return new Map([[this.url, new TextEncoder().encode(JSON.stringify(this.data))], ...images]);
  }

  /** An image with its transparent colour taken out and a layer's tint put in. */
  imageOf(screen: Screen, index: number, { tint }: LayerData): Source {
    const source = this.loaded(this.#images[index]);
    const { transparent } = this.data.images[index];
    if (!transparent && tint.every((part) => part === 1)) return source;
    let canvas = this.#recoloured.get(`${index} ${tint}`);
    if (canvas) return canvas;
    canvas = (screen as Painter).makeCanvas(source.width, source.height);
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
    this.#recoloured.set(`${index} ${tint}`, canvas);
    return canvas;
  }

  paintTile(screen: Screen, gid: number, layer: LayerData, { x, y, width, height }: Box): void {
    const { image, from } = this.data.tiles[gid];
    if (image !== undefined)
      (screen as Partial<Painter>).image?.(this.imageOf(screen, image, layer), from, x, y, width, height);
  }
}

/** An orthogonal map from Tiled, by its .tmx or .tmj file. List it in `assets`. */
export function tiledMap(url: URL | string): TileMap {
  return new TiledMap(url);
}
