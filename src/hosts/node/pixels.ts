import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Loader } from "../../core/kinds.js";
import type { ScreenConfig } from "../../core/screen.js";
import { type CanvasMaker, Painter } from "../../graphics/painter.js";
import { readUrl } from "./assets.js";

const MOST_PIXELS = 250_000_000;

export const makeCanvas: CanvasMaker = (width, height) => createCanvas(width, height) as unknown as HTMLCanvasElement;

export const contextOf = (width: number, height: number): CanvasRenderingContext2D =>
  makeCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height))).getContext(
    "2d",
  ) as CanvasRenderingContext2D;

/** A painter on a canvas of its own, `scale` times the screen's size. */
export function offscreenPainter(screen: ScreenConfig, scale: number): Painter {
  const [width, height] = [screen.width, screen.height].map((size) => Math.round(size * scale));
  if (width * height > MOST_PIXELS)
    fail(
      `A picture of ${width}x${height} is over the limit of ${MOST_PIXELS / 1e6} million pixels. Use a smaller --scale.`,
    );
  return new Painter(contextOf(width, height), screen, makeCanvas);
}

export function pngOf({ context }: Painter): Uint8Array {
  return (context.canvas as unknown as ReturnType<typeof createCanvas> & { toBuffer(type: string): Buffer }).toBuffer(
    "image/png",
  );
}

export const nodeLoader: Loader = {
  bytes: async (url) => readUrl(url),
  decodeImage: async (bytes) => (await loadImage(Buffer.from(bytes))) as unknown as CanvasImageSource,
};

/** Loads everything that it takes to draw a game. */
export async function loadAssets(definition: AnyGame, loader = nodeLoader): Promise<void> {
  for (const asset of definition.kinds.assets) await asset.load?.(loader);
}
