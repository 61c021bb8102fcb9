import { fail, shown } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Box, Point } from "../core/geometry.js";
import { clamp } from "../core/maths.js";

/** How one playing of a sound differs from the sound itself. */
export interface SoundOptions {
  /** From 0 to 1. */
  volume?: number;
  /** 2 is twice as fast and an octave higher. */
  pitch?: number;
  /** From -1, in the left ear only, to 1, in the right. */
  pan?: number;
  /** A place in the scene, or an object, to pan it to. It goes by where the camera shows that. */
  at?: Point;
}

/** The pan of what is at the edge of the screen. One ear alone would be tiring in headphones. */
const EDGE = 0.8;

function panAt({ camera, width }: World, at: Point): number {
  const x = at.x + ((at as Box).width ?? 0) / 2;
  if (!Number.isFinite(x))
    fail(`A sound's "at" must be a point or an object with a place, but its x is ${shown(at.x)}.`);
  return width && (EDGE * (camera ? (x - camera.x) * camera.zoom : x - width / 2)) / (width / 2);
}

/** Gives out a sound, for a host to play. */
export function play(game: World, sound: object, options?: SoundOptions): void {
  const { at, pan = at ? panAt(game, at) : undefined, ...rest } = options ?? {};
  if (pan !== undefined && (typeof pan !== "number" || Number.isNaN(pan)))
    fail(`A sound's pan must be a number from -1 to 1, not ${shown(pan)}.`);
  game.output({ type: "sound", sound, ...rest, pan: pan && clamp(pan, -1, 1) });
}
