import type { AnyGame } from "../core/definition.js";
import type { Engine } from "../core/engine.js";
import { fail } from "../core/errors.js";
import type { InputEvent } from "../core/input.js";
import type { ScreenConfig } from "../core/screen.js";
import { Director } from "./director.js";
import { DrawList } from "./draw-list.js";
import { Transcript } from "./transcript.js";

/** Follows a run tick by tick, and can draw it at any of them, whether or not the game has a screen. */
export interface Show {
  afterTick(engine: Engine, input?: readonly InputEvent[]): void;
  copy(): Show;
  draw(engine: Engine, screen: DrawList): void;
}

export const screenOf = (game: AnyGame): ScreenConfig => game.screen ?? Transcript.SCREEN;

/** A show that begins where a run is now. */
export function showOf(engine: Engine): Show {
  const show = engine.definition.screen ? new Director() : new Transcript();
  show.afterTick(engine);
  return show;
}

/** The longest time after its end at which a run can be pictured. */
const MOST_AFTER_MS = 60_000;

/** A show as it is some time after its run has ended. It is the same one if the run has not. */
export function showAfterEnd(engine: Engine, show: Show, ms: number): Show {
  if (!(ms >= 0 && ms <= MOST_AFTER_MS))
    fail(`The time after the end must be from 0 to ${MOST_AFTER_MS} ms, not ${ms}.`);
  if (engine.playing || ms === 0) return show;
  const later = show.copy();
  // This plays nothing now, and only clears away the last tick's outputs, which the show has had.
  engine.step([]);
  for (let ticks = Math.round(ms / engine.game.tickMs); ticks > 0; ticks--) later.afterTick(engine);
  return later;
}

/** The frame that a run is on. */
export function drawingOf(engine: Engine, show: Show, scale: number): DrawList {
  const screen = new DrawList(screenOf(engine.definition), scale);
  show.draw(engine, screen);
  return screen;
}
