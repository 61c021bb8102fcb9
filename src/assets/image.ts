import type { Loader } from "../core/kinds.js";
import type { Bitmap, Drawable, Screen } from "../core/screen.js";
import { FileAsset, type ReadBytes } from "./file.js";
import { sizeOfImage } from "./image-size.js";

/**
 * A picture from a file.
 * @example const sky: Picture = image(new URL("./sky.png", import.meta.url));
 */
export class Picture extends FileAsset implements Drawable {
  #whole: number[] | undefined;
  #source: CanvasImageSource | undefined;
  #bitmap: Bitmap = { pixels: () => this.loaded(this.#source) };

  get width(): number {
    return this.loaded(this.#whole)[2];
  }

  get height(): number {
    return this.loaded(this.#whole)[3];
  }

  /** @internal */
  protected parse(bytes: ReadBytes): void {
    const { width, height } = sizeOfImage(bytes(this.url));
    this.#whole = [0, 0, width, height];
  }

  /** @internal */
  protected async decode(loader: Loader): Promise<void> {
    this.#source = await this.decodeImage(loader, this.url);
  }

  /** @internal */
  paint(screen: Screen, x: number, y: number, width: number, height: number): void {
    screen.image(this.#bitmap, this.loaded(this.#whole), x, y, width, height);
  }
}

/**
 * A PNG, JPEG, GIF, WebP or BMP file, as in `image(new URL("./hero.png", import.meta.url))`. List it in `assets`.
 * @example
 * const assets = { sky: image(new URL("./sky.png", import.meta.url)) };
 * screen.sprite(assets.sky, 0, 0);
 */
export function image(url: URL | string): Picture {
  return new Picture(url);
}
