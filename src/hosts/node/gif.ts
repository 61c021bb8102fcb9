import { GifEncoder } from "@napi-rs/canvas";
import { fail } from "../../core/errors.js";
import { displaySize } from "../../graphics/draw-list.js";
import { drawingOf, type Show, screenOf, showAfterEnd, showOf } from "../../graphics/show.js";
import type { Playback } from "../../state/playback.js";
import { offscreenPainter } from "../pictures.js";
import { canvases } from "./pixels.js";

/** About how long a frame lasts. */
const FRAME_MS = 50;
const LINE_MS = 1500;
/** A longer replay is sped up to fit, so that the file stays small enough to share. */
const MOST_FRAMES = 600;
const WIDEST = 512;
/** An ending is shown for as long as it moves, up to this. */
const ENDING_MS = 3000;

/** Makes an animated picture of a replay, between two ticks. */
export async function gifOf(
  playback: Playback,
  { from = 0, to, scale }: { from?: number; to: number; scale?: number },
): Promise<Uint8Array> {
  const { engine } = playback;
  const { tickRate } = engine.definition;
  const screen = screenOf(engine.definition);
  const text = !engine.definition.screen;
  const first = Math.max(from, playback.firstTick);
  if (first > to)
    fail(
      `There is nothing from tick ${from} to tick ${to}. This replay runs from tick ${playback.firstTick} to tick ${playback.replay.ticks}.`,
    );
  const zoom =
    scale ??
    (text
      ? 1
      : screen.width > WIDEST
        ? WIDEST / screen.width
        : Math.floor(Math.min(640 / screen.width, 640 / screen.height)) || 1);
  const painter = offscreenPainter(displaySize(screen, zoom), canvases.makeCanvas);
  const { width, height } = painter.context.canvas;
  const encoder = new GifEncoder(width, height, { repeat: 0, quality: 10 });
  const show = showOf(engine);
  const usual = text ? 1 : Math.max(1, Math.round((tickRate * FRAME_MS) / 1000));
  const stride = Math.max(usual, Math.ceil((to - first) / MOST_FRAMES));
  // A GIF counts in hundredths of a second. Rounding the moments, and not the gaps, keeps the whole the right length.
  const hundredthsAt = (tick: number): number => Math.round((((tick - first) / stride) * usual * 100) / tickRate);
  const pixelsOf = (shown: Show): Buffer => {
    painter.paint(drawingOf(engine, shown, zoom));
    return Buffer.from(painter.context.getImageData(0, 0, width, height).data.buffer);
  };
  const add = async (pixels: Buffer, delay: number): Promise<void> => {
    encoder.addFrame(pixels, width, height, { delay });
    // The canvas library frees a frame's memory only when the event loop turns.
    await new Promise(setImmediate);
  };
  for (let tick = playback.tick; tick <= to; tick++) {
    if (tick > playback.tick) show.afterTick(engine, playback.step());
    if (tick < first || tick === to || (tick - first) % stride !== 0) continue;
    // Browsers stretch a frame of under two hundredths to ten.
    const hundredths = Math.max(2, hundredthsAt(Math.min(to, tick + stride)) - hundredthsAt(tick));
    await add(pixelsOf(show), text ? LINE_MS : 10 * hundredths);
  }
  let [last, lastMs] = [pixelsOf(show), 0];
  for (let ms = FRAME_MS; ms <= ENDING_MS && !text && !engine.playing; ms += FRAME_MS) {
    const next = pixelsOf(showAfterEnd(engine, show, ms));
    if (next.equals(last)) await new Promise(setImmediate);
    else {
      await add(last, ms - lastMs);
      [last, lastMs] = [next, ms];
    }
  }
  await add(last, LINE_MS);
  return encoder.finish();
}
