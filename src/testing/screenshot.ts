import { expectKnown, fail } from "../core/errors.js";
import type { Options } from "../core/options.js";
import { drawingOf, showAfterEnd } from "../graphics/show.js";
import { loadAssets, pngOf } from "../hosts/pictures.js";
import { colorCheckOf } from "./hints.js";
import type { Run } from "./simulate.js";

/** How to picture a run. */
export interface ScreenshotOptions {
  /** The picture's pixels for each of the game's. The default is 1. */
  scale?: number;
  /** For a run that has ended: how long after that, so that its ending has had time to show. */
  sinceEndMs?: number;
}

/**
 * The frame that a run is on, as the bytes of a PNG file. A text game shows the end of its transcript.
 * @example const png = await screenshotOf(simulate(definition).step(90), { scale: 2 });
 */
export async function screenshotOf<State, Action extends string, O extends Options>(
  run: Run<State, Action, O>,
  options: ScreenshotOptions = {},
): Promise<Uint8Array> {
  if (!run?.engine) fail("screenshotOf() needs a run: what simulate returned.");
  for (const key of Object.keys(options)) expectKnown(key, ["scale", "sinceEndMs"], "a setting of screenshotOf");
  const { scale = 1, sinceEndMs = 0 } = options;
  if (typeof scale !== "number" || !(scale > 0 && scale < Infinity))
    fail(`scale must be a number above 0, not ${scale}.`);
  const { engine, show } = run;
  // Drawn before anything is awaited, so that the test may play on at once.
  const drawing = drawingOf(engine, showAfterEnd(engine, show, sinceEndMs), scale);
  colorCheckOf(engine.definition).inDrawing(drawing);
  await loadAssets(engine.definition);
  return pngOf(drawing);
}
