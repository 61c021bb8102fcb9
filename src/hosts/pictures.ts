import { platform } from "#platform";
import type { AnyGame } from "../core/definition.js";
import { fail, TickwrightError } from "../core/errors.js";
import type { CanvasMaker } from "../core/screen.js";
import { CanvasPainter } from "../graphics/canvas-painter.js";
import type { DrawList } from "../graphics/draw-list.js";
import { located } from "./located.js";

const MOST_PIXELS = 250_000_000;

/** Refuses a picture that is too large to make. */
export function checkPictureSize([width, height]: readonly number[]): void {
  if (width * height > MOST_PIXELS)
    fail(
      `A picture of ${width}x${height} is over the limit of ${MOST_PIXELS / 1e6} million pixels. Use a smaller scale.`,
    );
}

/** A painter on a canvas of its own. */
export function offscreenPainter([width, height]: readonly number[], makeCanvas: CanvasMaker): CanvasPainter {
  checkPictureSize([width, height]);
  return new CanvasPainter(makeCanvas(width, height).getContext("2d") as CanvasRenderingContext2D, makeCanvas);
}

/** A frame as the bytes of a PNG file. */
export async function pngOf(drawing: DrawList, { smooth = true } = {}): Promise<Uint8Array> {
  const canvases = await platform.canvases();
  const painter = offscreenPainter(drawing.display, canvases.makeCanvas);
  painter.smoothsWhenShrinking = smooth;
  painter.paint(drawing);
  return canvases.pngOf(painter.context.canvas);
}

/** Loads all that it takes to draw a game, and names the author's line that asked for a file that fails. */
export async function loadAssets(game: AnyGame): Promise<void> {
  try {
    for (const asset of game.kinds.assets) await asset.load?.((await platform.canvases()).loader);
  } catch (error) {
    throw new TickwrightError(located(error));
  }
}
