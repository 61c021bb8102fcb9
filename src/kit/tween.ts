import { expectKnown, fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import { engineKind } from "../core/kinds.js";
import { lerp, pow, sin } from "../core/maths.js";
import { type Entity, engineType, gameObject } from "../core/objects.js";
import { EPSILON, expectDuration } from "../core/time.js";

function bounce(share: number): number {
  // A fall, and then three hops, each half as long as the last.
  const time = share * 2.75;
  const [middle, half] = time < 1 ? [0, 1] : time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 - half * half + (time - middle) * (time - middle);
}

const CURVES: Record<Easing, (share: number) => number> = {
  linear: (t) => t,
  in: (t) => t * t * t,
  out: (t) => 1 - (1 - t) * (1 - t) * (1 - t),
  inOut: (t) => t * t * (3 - 2 * t),
  back: (t) => 1 + (t - 1) * (t - 1) * (2.7 * t - 1),
  elastic: (t) => 1 - pow(2, -10 * t) * sin((t * 3 + 0.25) * 2 * Math.PI),
  bounce,
};

/** The shape of a change: steady, slow at the start, the end or both, or overshooting at the end in one of three ways. */
export type Easing = "linear" | "in" | "out" | "inOut" | "back" | "elastic" | "bounce";

/**
 * How far along a change is when `share` of its time has passed.
 * @example hero.x = lerp(0, 100, ease("out", 0.5));
 */
export function ease(easing: Easing, share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : CURVES[easing](share);
}

/** How a tween runs. */
export interface TweenOptions {
  durationMs: number;
  /** The default is "linear". */
  easing?: Easing;
  delayMs?: number;
  /** How many times it runs, which may be Infinity. The default is 1. */
  times?: number;
  /** True to run every second time backward. */
  yoyo?: boolean;
  /** How long it waits between one time and the next, as a lift does at each end. */
  restMs?: number;
  /** A message to send when it has finished, with the target as its payload. */
  done?: string;
  /** True to take these fields away from any tween that is changing them already. */
  replace?: boolean;
}

/**
 * A change in progress. It is an unseen object of its scene, so it pauses and saves with it. Kill it to stop it.
 * @example
 * const fade: Tween = tween(game, hero, { x: 0 }, { durationMs: 500 });
 * fade.dead = true; // stops it
 */
export class Tween {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Tween",
    this,
    "target to from options ageMs dead width height lifetimeMs livedMs x y type visible",
  );
  /** @internal */
  static readonly typed: unknown = /* @__PURE__ */ engineType("tween", (object) => object instanceof this);
  /** @internal */ target: Record<string, number> & { dead?: boolean };
  /** @internal */ to: Record<string, number>;
  /** @internal */ from: Record<string, number> | undefined = undefined;
  /** @internal */ options: TweenOptions;
  /** @internal */ ageMs = 0;
  dead = false;

  /** @internal */
  constructor(target: object, to: object, options: TweenOptions) {
    Object.assign(this, gameObject, { type: "tween", width: 0, height: 0, visible: false });
    this.target = target as Tween["target"];
    this.to = { ...to };
    this.options = { ...options };
  }

  /** @internal */
  update(world: World): void {
    const { target, to } = this;
    const { durationMs, easing = "linear", delayMs = 0, times = 1, yoyo, restMs, done } = this.options;
    this.ageMs += world.tickMs;
    if (target.dead) this.dead = true;
    if (this.dead || this.ageMs < delayMs + EPSILON) return;
    // An object with no opacity or scale has them at 1.
    const from = (this.from ??= Object.fromEntries(
      Object.keys(to).map((key) => [key, target[key] ?? +(key === "opacity" || key === "scale")]),
    ));
    let movingMs = this.ageMs - delayMs;
    if (restMs) {
      const past = Math.floor(movingMs / (durationMs + restMs));
      movingMs = past * durationMs + Math.min(durationMs, movingMs - past * (durationMs + restMs));
    }
    const runs = movingMs / durationMs;
    const over = runs > times - EPSILON;
    const run = Math.ceil(over ? times : runs - EPSILON) - 1;
    const share = over ? 1 : runs - run;
    const along = ease(easing, yoyo && run % 2 === 1 ? 1 - share : share);
    const { x, y } = target;
    for (const key of Object.keys(to)) target[key] = along === 1 ? to[key] : lerp(from[key], to[key], along);
    // Going back to the start for another run is a jump.
    const jumps = durationMs === 0 || (!yoyo && run > 0 && runs - world.tickMs / durationMs < run + EPSILON);
    if (("x" in to || "y" in to) && !jumps) world.glide(target, target.x - x || 0, target.y - y || 0);
    this.dead = over;
    if (over && done !== undefined) world.emit(done, target);
  }

  /** @internal Shows it as it would be some time after the run has ended, and returns what puts the state back. */
  "@linger"(ms: number): () => void {
    const { target } = this;
    const before = Object.keys(this.to).map((key) => [key, target[key], key in target] as const);
    const ghost: Tween = Object.assign(Object.create(Tween.prototype), this);
    ghost.update({ tickMs: ms, glide() {}, emit() {} } as unknown as World);
    return () => {
      for (const [key, value, had] of before) {
        if (had) target[key] = value;
        else delete target[key];
      }
    };
  }
}

/** Values for any of the numbers that an object has. */
export type NumericFields<T> = { [Key in keyof T as NonNullable<T[Key]> extends number ? Key : never]?: number };

/**
 * Changes some of an object's numbers smoothly, from what they are to what `to` says.
 * @example tween(game, enemy, { x: 200 }, { durationMs: 1500, yoyo: true, times: Infinity });
 */
export function tween<T extends object>(
  world: World,
  target: T,
  to: NoInfer<NumericFields<T>>,
  options: TweenOptions,
): Tween {
  expectDuration(options.durationMs, "A tween's durationMs");
  expectDuration(options.restMs ?? 0, "A tween's restMs");
  expectKnown(options.easing ?? "linear", Object.keys(CURVES), "an easing");
  for (const [key, value] of Object.entries(to))
    if (!Number.isFinite(value)) fail(`A tween cannot take ${key} to ${value}. It needs a number.`);
  for (const older of options.replace ? world.all(Tween) : []) {
    if (older.target !== target) continue;
    for (const key of Object.keys(to)) delete older.to[key];
    if (Object.keys(older.to).length === 0) older.dead = true;
  }
  return world.add(new Tween(target, to, options) as Tween & Entity);
}
