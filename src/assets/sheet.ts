import { fail } from "../core/errors.js";
import { hint } from "../core/hints.js";
import type { Loader } from "../core/kinds.js";
import { engineKind } from "../core/kinds.js";
import type { Bitmap, Drawable, Screen } from "../core/screen.js";
import { type AnimationOptions, frameAt } from "../graphics/animation.js";
import { FileAsset, nameOfUrl, type ReadBytes } from "./file.js";
import { sizeOfImage } from "./image-size.js";

export interface SheetFrame {
  name: string;
  /** The part of the image that holds it: x, y, width and height. */
  from: number[];
  /** Its size before any trimming, and where the trimmed part lies in that. */
  width: number;
  height: number;
  left: number;
  top: number;
  durationMs: number;
}

export interface SheetData {
  image: string;
  frames: SheetFrame[];
  /** The frames of each animation in playing order, and whether it goes round again. */
  tags: Map<string, { frames: SheetFrame[]; loop: boolean }>;
}

/** A frame or an animation of a sheet. It holds only names, so a state can keep it, and it can be made before loading. */
class SheetPart implements Drawable {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("SheetPart", this, "sheet key options");
  /** @internal */ sheet: Sheet;
  /** @internal */ key: string | number;
  /** @internal Given for an animation. */
  options: AnimationOptions | undefined;

  /** @internal */
  constructor(sheet: Sheet, key: string | number, options?: AnimationOptions) {
    this.sheet = sheet;
    this.key = key;
    this.options = options;
  }

  /** @internal */
  frameAt(timeMs: number): SheetFrame {
    const { frames, tags } = this.sheet.data;
    const { key, options } = this;
    const file = nameOfUrl(this.sheet.url);
    if (!options) {
      const frame = typeof key === "number" ? frames[key] : frames.find(({ name }) => name === key);
      return (
        frame ??
        fail(
          `${file} has no frame ${JSON.stringify(key)}.${
            hint(
              `${key}`,
              frames.map(({ name }) => name),
            ) || ` It has ${frames.length}, from 0.`
          }`,
        )
      );
    }
    const { frames: order, loop } =
      tags.get(`${key}`) ?? fail(`${file} has no animation "${key}".${hint(`${key}`, tags.keys())}`);
    const durations = order.map(({ durationMs }) => durationMs);
    return order[frameAt(durations, timeMs, { loop, ...options })];
  }

  get width(): number {
    return this.frameAt(0).width;
  }

  get height(): number {
    return this.frameAt(0).height;
  }

  /** @internal */
  paint(screen: Screen, x: number, y: number, width: number, height: number): void {
    const frame = this.frameAt(screen.timeMs);
    if (frame.from[2] === 0) return;
    const [across, down] = [width / frame.width, height / frame.height];
    screen.image(
      this.sheet.bitmap,
      frame.from,
      x + frame.left * across,
      y + frame.top * down,
      frame.from[2] * across,
      frame.from[3] * down,
    );
  }
}

/**
 * Many pictures in one image.
 * @example
 * const sheet: Sheet = aseprite(new URL("./hero.json", import.meta.url));
 * hero.sprite = sheet.animation("run");
 */
export class Sheet extends FileAsset {
  #describe: (url: string, bytes: ReadBytes) => SheetData;
  #data: SheetData | undefined;
  #source: CanvasImageSource | undefined;
  /** @internal */ readonly bitmap: Bitmap = { pixels: () => this.loaded(this.#source) };

  /** @internal */
  constructor(url: URL | string, describe: (url: string, bytes: ReadBytes) => SheetData) {
    super(url);
    this.#describe = describe;
  }

  /** @internal */
  get data(): SheetData {
    return this.loaded(this.#data);
  }

  /** How many frames it has. */
  get frameCount(): number {
    return this.data.frames.length;
  }

  /** One picture, by its number from 0 or by its name. */
  frame(key: number | string): Drawable {
    return new SheetPart(this, key);
  }

  /** An animation, by the name of its tag. */
  animation(tag: string, options: AnimationOptions = {}): Drawable {
    return new SheetPart(this, tag, options);
  }

  /** @internal */
  protected parse(bytes: ReadBytes): void {
    this.#data = this.#describe(this.url, bytes);
  }

  /** @internal */
  protected async decode(loader: Loader): Promise<void> {
    this.#source = await this.decodeImage(loader, this.data.image);
  }
}

/** How an image is cut into equal frames, which are numbered from 0 in reading order. */
export interface SheetOptions {
  frameWidth: number;
  frameHeight: number;
  /** The frames of each animation, by name. */
  animations?: Record<string, readonly number[]>;
  /** How long an animation shows each frame. The default is 100. */
  frameMs?: number;
}

/**
 * An image that is a grid of frames. List it in `assets`.
 * @example
 * const url = new URL("./slime.png", import.meta.url);
 * const slime = spriteSheet(url, { frameWidth: 16, frameHeight: 16, animations: { hop: [0, 1, 2] } });
 */
export function spriteSheet(
  url: URL | string,
  { frameWidth: width, frameHeight: height, animations = {}, frameMs = 100 }: SheetOptions,
): Sheet {
  return new Sheet(url, (image, bytes) => {
    const size = sizeOfImage(bytes(image));
    const [columns, rows] = [Math.floor(size.width / width), Math.floor(size.height / height)];
    if (!(width >= 1 && height >= 1 && columns * rows >= 1))
      fail(`it is ${size.width}x${size.height}, which holds no frames of ${width}x${height}`);
    const frames = Array.from({ length: columns * rows }, (_, i) => {
      const from = [(i % columns) * width, Math.floor(i / columns) * height, width, height];
      return { name: `${i}`, from, width, height, left: 0, top: 0, durationMs: frameMs };
    });
    const tags = Object.entries(animations).map(([name, order]): [string, { frames: SheetFrame[]; loop: boolean }] => {
      if (order.length === 0 || order.some((index) => !frames[index]))
        fail(`the animation "${name}" needs frames from 0 to ${frames.length - 1}`);
      return [name, { frames: order.map((index) => frames[index]), loop: true }];
    });
    return { image, frames, tags: new Map(tags) };
  });
}
