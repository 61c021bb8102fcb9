import type { AnyGame } from "../core/definition.js";
import type { Engine } from "../core/engine.js";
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

/** The frame that a run is on. */
export function drawingOf(engine: Engine, show: Show, scale: number): DrawList {
  const screen = new DrawList(screenOf(engine.definition), scale);
  show.draw(engine, screen);
  return screen;
}
