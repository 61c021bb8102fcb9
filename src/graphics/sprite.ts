import { fail } from "../core/errors.js";
import { Asset } from "../core/kinds.js";
import type { Bitmap, CanvasMaker, Drawable, Screen } from "../core/screen.js";

/** The screen on which a tile is being drawn. Its sprite may be a frame of an animation, which passes on only a box. */
let tiling: Screen | undefined;

/** With so few pixels, one more or fewer as it moves would change its shape. But a tile must reach its neighbours. */
const whole = (screen: Screen, size: number): number =>
  screen === tiling ? size : Math.round(size * screen.scale) / screen.scale;

/** Draws a picture right up to the edges of a box, however few pixels that has, so that tiles leave no seams. */
export function drawFlush(
  screen: Screen,
  picture: Drawable,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  tiling = screen;
  try {
    screen.sprite(picture, x, y, width, height);
  } finally {
    tiling = undefined;
  }
}

/**
 * A picture drawn as text in the source.
 * @example const dot: Sprite = sprite(".w. www .w.", { w: "white" });
 */
export class Sprite extends Asset implements Drawable {
  readonly width: number;
  readonly height: number;
  #rows: string[][];
  #palette: Record<string, string>;
  #small: Drawable | undefined;
  #whole: number[];
  #canvas: HTMLCanvasElement | undefined;
  #bitmap: Bitmap = { pixels: (makeCanvas) => (this.#canvas ??= this.#render(makeCanvas)) };

  /** @internal */
  constructor(art: string, palette: Record<string, string>, small?: Drawable) {
    super();
    this.#rows = art
      .trim()
      .split(/\s+/)
      .map((row) => [...row]);
    this.#palette = palette;
    this.#small = small;
    this.width = this.#rows[0].length;
    this.height = this.#rows.length;
    this.#whole = [0, 0, this.width, this.height];
    if (this.width === 0) fail("A sprite needs at least one row of letters.");
    this.#rows.forEach((row, y) => {
      if (row.length !== this.width) {
        fail(`Row ${y + 1} of a sprite is ${row.length} wide, but the first is ${this.width}. Fill gaps with dots.`);
      }
      const stray = row.find((letter) => letter !== "." && !Object.hasOwn(palette, letter));
      if (stray)
        fail(
          `"${stray}" in row ${y + 1} of a sprite is not in its palette. Give it a colour there, or use a dot for nothing.`,
        );
    });
  }

  /** @internal */
  paint(screen: Screen, x: number, y: number, width: number, height: number): void {
    if (this.#small && width * screen.scale < 0.75 * this.width)
      this.#small.paint(screen, x, y, whole(screen, width), whole(screen, height));
    else screen.image(this.#bitmap, this.#whole, x, y, width, height);
  }

  /** @internal */
  override colors(): string[] {
    return Object.values(this.#palette);
  }

  #render(makeCanvas: CanvasMaker): HTMLCanvasElement {
    const canvas = makeCanvas(this.width, this.height);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const [y, row] of this.#rows.entries()) {
      for (const [x, letter] of row.entries()) {
        if (letter === ".") continue;
        context.fillStyle = this.#palette[letter];
        context.fillRect(x, y, 1, 1);
      }
    }
    return canvas;
  }
}

/**
 * Makes a picture from rows of letters, each a colour in `palette`, with dots for nothing.
 * `options.small` is a coarser picture to show where the display has too few pixels for this one, as a terminal does.
 * @example
 * const assets = { heart: sprite("rr.rr rrrrr .rrr. ..r..", { r: "crimson" }) };
 * hero.sprite = assets.heart;
 */
export function sprite(art: string, palette: Record<string, string>, options: { small?: Drawable } = {}): Sprite {
  return new Sprite(art, palette, options.small);
}
