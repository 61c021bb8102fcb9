import { fail, shown } from "./errors.js";
import type { World } from "./game.js";
import { engineKind } from "./kinds.js";

/** Forgives the rounding in sums of sixtieths, so that 250 ms is 15 ticks and never 16. */
export const EPSILON = 1e-6;

/** A duration, rounded up to whole ticks. */
export function ticksIn(ms: number, tickRate: number): number {
  return Math.ceil((ms * tickRate) / 1000 - EPSILON);
}

export function expectDuration(ms: number, what: string): void {
  if (typeof ms !== "number" || !(ms >= 0)) fail(`${what} needs a time of 0 or more milliseconds, not ${shown(ms)}.`);
}

/**
 * Lets something happen at most once in a while, such as a shot. It pauses with its scene.
 * @example
 * const gun = new Cooldown(250); // keep it in the state
 * if (gun.use(game)) game.add(new Movable(hero.x, hero.y, "laser"));
 */
export class Cooldown {
  /** How long it takes to be ready again. */
  durationMs: number;
  private usedAtMs = -Infinity;
  private sceneId = 0;

  constructor(durationMs: number) {
    expectDuration(durationMs, "A Cooldown");
    this.durationMs = durationMs;
  }

  /** How long until it is ready, or 0 if it is. */
  remainingMs(game: World): number {
    const left = this.usedAtMs + this.durationMs - game.timeMs;
    return game.sceneId === this.sceneId && left > EPSILON ? left : 0;
  }

  /** Whether `use` would succeed now. */
  ready(game: World): boolean {
    return this.remainingMs(game) === 0;
  }

  /** Starts the wait and returns true if it was ready. Otherwise returns false and changes nothing. */
  use(game: World): boolean {
    if (!this.ready(game)) return false;
    this.restart(game);
    return true;
  }

  /** Starts the wait afresh, ready or not. */
  restart(game: World): void {
    this.usedAtMs = game.timeMs;
    this.sceneId = game.sceneId;
  }

  /** Ends the wait, so that it is ready now. */
  finish(): void {
    this.usedAtMs = -Infinity;
  }
}
engineKind("Cooldown", Cooldown, "durationMs usedAtMs sceneId");
