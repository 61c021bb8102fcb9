import { fail } from "../core/errors.js";
import type { FontInstaller, Loader } from "../core/kinds.js";
import type { Font, Lettering, Pen } from "../core/screen.js";
import { about, FileAsset, type ReadBytes } from "./file.js";

const MOST_BYTES = 50_000_000;
/** How wide a letter is taken to be, as a share of its size, where there is no canvas to ask. */
const GUESS = 0.55;

/** A name that other bytes would not have, since a host keeps every font that it has been given. */
const familyOf = (bytes: Uint8Array): string =>
  `tw${bytes.length}x${bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 0x811c9dc5) >>> 0}`;

async function installInBrowser(family: string, bytes: Uint8Array): Promise<CanvasRenderingContext2D> {
  const face = await new FontFace(family, bytes as BufferSource).load();
  // A worker has its own fonts, and no document.
  const { fonts } = globalThis.document ?? (globalThis as unknown as Document);
  (fonts as unknown as Set<FontFace>).add(face);
  return new OffscreenCanvas(1, 1).getContext("2d") as unknown as CanvasRenderingContext2D;
}

class FontFile extends FileAsset implements Font {
  #file: { family: string; bytes: Uint8Array } | undefined;
  #install: FontInstaller | undefined;
  #ruler: CanvasRenderingContext2D | undefined;

  override read(bytes: ReadBytes, install?: FontInstaller): void {
    super.read(bytes);
    this.#install ??= install;
  }

  protected parse(read: ReadBytes): void {
    const bytes = read(this.url);
    if (bytes.length > MOST_BYTES)
      fail(`a font may be up to ${MOST_BYTES / 1e6} MB. Keep only the letters that you use`);
    if (!["\0\x01\0\0", "true", "OTTO", "wOFF", "wOF2"].includes(String.fromCharCode(...bytes.subarray(0, 4))))
      fail("it is not a TTF, OTF, WOFF or WOFF2 font. For letters in a picture, use bitmapFont");
    this.#file = { family: familyOf(bytes), bytes };
  }

  #damaged(): never {
    return about(this.url, undefined, () => fail("the font is damaged"));
  }

  protected async decode({ installFont = this.#install }: Loader): Promise<void> {
    const { family, bytes } = this.loaded(this.#file);
    this.#ruler ??= installFont
      ? installFont(family, bytes)
      : await installInBrowser(family, bytes).catch(() => undefined);
    if (!this.#ruler) this.#damaged();
  }

  get #families(): string {
    return `${this.loaded(this.#file).family}, sans-serif`;
  }

  widthOf(line: string, size: number): number {
    const { family, bytes } = this.loaded(this.#file);
    // A test loads no pictures, and this waits until it first measures something.
    const ruler = (this.#ruler ??= this.#install && (this.#install(family, bytes) ?? this.#damaged()));
    if (!ruler) return line.length * size * GUESS;
    // At one large size, so that a line wraps in the same place on every display.
    ruler.font = `100px ${this.#families}`;
    return (ruler.measureText(line).width * size) / 100;
  }

  write(pen: Pen, text: string, x: number, y: number, { size }: Lettering): void {
    pen.run({ text, family: this.#families, x, y: y + (7 * size) / 8, align: "left" });
  }
}

/**
 * A TTF, OTF, WOFF or WOFF2 file, as in `font(new URL("./title.ttf", import.meta.url))`. List it in `assets`.
 * @example
 * const assets = { title: font(new URL("./title.woff2", import.meta.url)) };
 * screen.text("Hello", 8, 8, { font: assets.title, size: 20 });
 */
export function font(url: URL | string): Font {
  return new FontFile(url);
}
