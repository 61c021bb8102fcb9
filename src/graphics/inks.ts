import type { Bitmap, CanvasMaker } from "../core/screen.js";

/** Red, green, blue and alpha, each from 0 to 255. */
export type Rgba = ArrayLike<number> & Iterable<number>;

/** The part of a placing that changes colours. */
export interface Tinting {
  tint: string | undefined;
  white: boolean;
}

const MOST_COLORS = 4096;
/** Tinted copies of pictures are forgotten when they have this many pixels in all. Each counts as 32 by 32 more. */
const MOST_PIXELS = 16e6;

/** Reads colours, and works out what a tint or a flash makes of them and of pictures. */
export class Inkwell {
  #makeCanvas: CanvasMaker;
  #swatch: CanvasRenderingContext2D | undefined;
  #colors = new Map<string, Rgba>();
  #copies = new WeakMap<Bitmap, Map<string, HTMLCanvasElement>>();
  #pixels = 0;

  constructor(makeCanvas: CanvasMaker) {
    this.#makeCanvas = makeCanvas;
  }

  #contextOf(width: number, height: number): CanvasRenderingContext2D {
    return this.#makeCanvas(width, height).getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  }

  /** Lets a canvas read a CSS colour. What is no colour is white, so that as a tint it changes nothing. */
  read(css: string): Rgba {
    let color = this.#colors.get(css);
    if (!color) {
      const swatch = (this.#swatch ??= this.#contextOf(1, 1));
      swatch.clearRect(0, 0, 1, 1);
      swatch.fillStyle = "#fff";
      swatch.fillStyle = css;
      swatch.fillRect(0, 0, 1, 1);
      if (this.#colors.size >= MOST_COLORS) this.#colors.clear();
      this.#colors.set(css, (color = swatch.getImageData(0, 0, 1, 1).data));
    }
    return color;
  }

  /** Changes some pixels, in place. A tint's alpha is its strength. */
  apply<T extends Uint8ClampedArray>(pixels: T, { tint, white }: Tinting): T {
    const tints = tint?.split("|").map((each) => this.read(each)) ?? [];
    for (let channel = 0; channel < 3; channel++) {
      const share = tints.reduce((all, each) => all * (1 - ((255 - each[channel]) * each[3]) / 65025), 1);
      for (let at = channel; at < pixels.length; at += 4) pixels[at] = (white ? 255 : pixels[at]) * share;
    }
    return pixels;
  }

  color(css: string, tinting: Tinting): string {
    if (!tinting.tint && !tinting.white) return css;
    const [red, green, blue, alpha] = this.apply(Uint8ClampedArray.from(this.read(css)), tinting);
    return `rgba(${red},${green},${blue},${alpha / 255})`;
  }

  /** A changed copy of a part of a bitmap. */
  picture(bitmap: Bitmap, from: readonly number[], tinting: Tinting): HTMLCanvasElement {
    const key = `${from} ${tinting.tint} ${tinting.white}`;
    let copy = this.#copies.get(bitmap)?.get(key);
    if (copy) return copy;
    const [width, height] = [from[2], from[3]].map((size) => Math.max(1, Math.ceil(size)));
    if ((this.#pixels += width * height + 1024) > MOST_PIXELS) [this.#copies, this.#pixels] = [new WeakMap(), 0];
    const context = this.#contextOf(width, height);
    context.drawImage(bitmap.pixels(this.#makeCanvas), -from[0], -from[1]);
    const image = context.getImageData(0, 0, width, height);
    this.apply(image.data, tinting);
    copy = this.#makeCanvas(width, height);
    copy.getContext("2d")?.putImageData(image, 0, 0);
    this.#copies.set(bitmap, (this.#copies.get(bitmap) ?? new Map()).set(key, copy));
    return copy;
  }
}
