import { fail } from "../core/errors.js";
import { engineKind } from "../core/kinds.js";
import type { Drawable, Screen } from "../core/screen.js";

/** How an animation plays. */
export interface AnimationOptions {
  /** The scene's `timeMs` at which it shows its first frame. The default is 0. */
  startMs?: number;
  /** False to stop on the last frame. */
  loop?: boolean;
}

/** The index of the frame that shows after some time. */
export function frameAt(
  durations: readonly number[],
  timeMs: number,
  { startMs = 0, loop = true }: AnimationOptions,
): number {
  const total = durations.reduce((sum, each) => sum + each, 0);
  let left = Math.max(0, timeMs - startMs) + 1e-6;
  if (loop) left %= total;
  const index = durations.findIndex((duration) => (left -= duration) < 0);
  return index < 0 ? durations.length - 1 : index;
}

/**
 * Pictures shown one after another, by the scene's clock. It is plain data, and changes nothing as it plays.
 * @example const spin: Animation = animation([sprite("yy", { y: "gold" }), sprite("y.", { y: "gold" })], 200);
 */
export class Animation implements Drawable {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("Animation", this, "frames frameMs options");
  /** @internal */ frames: readonly Drawable[];
  /** @internal */ frameMs: number;
  /** @internal */ options: AnimationOptions;

  /** @internal */
  constructor(frames: readonly Drawable[], frameMs: number, options: AnimationOptions) {
    this.frames = frames;
    this.frameMs = frameMs;
    this.options = options;
  }

  get width(): number {
    return this.frames[0].width;
  }

  get height(): number {
    return this.frames[0].height;
  }

  /** @internal */
  paint(screen: Screen, x: number, y: number, width: number, height: number): void {
    const index = frameAt(
      this.frames.map(() => this.frameMs),
      screen.timeMs,
      this.options,
    );
    this.frames[index].paint(screen, x, y, width, height);
  }
}

/**
 * Makes a picture that shows each of `frames` in turn, for `frameMs` each.
 * @example const blink = animation([sprite("yy", { y: "gold" }), sprite("yy", { y: "white" })], 200);
 */
export function animation(frames: readonly Drawable[], frameMs: number, options: AnimationOptions = {}): Animation {
  if (frames.length === 0 || !(frameMs > 0))
    fail("An animation needs at least one frame, and a time for each of more than 0.");
  return new Animation(frames, frameMs, options);
}
