// Playing and drawing a game that may throw. A search is often run because it does, and a map is wanted all the more.
import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import { attempt } from "../../core/errors.js";
import type { InputEvent } from "../../core/input.js";
import { Director } from "../../graphics/director.js";
import { DrawList } from "../../graphics/draw-list.js";
import { type Show, screenOf } from "../../graphics/show.js";
import { Playback } from "../../state/playback.js";
import { cutsTickShort, type ReplayFile } from "../../state/recorder.js";

/** Plays as much of a replay as will play. `look` sees the start and each tick, and stops it by returning false. */
export function play(
  game: AnyGame,
  replay: ReplayFile,
  look?: (engine: Engine, input: readonly InputEvent[]) => unknown,
): Engine | undefined {
  const playback = attempt(() => new Playback(game, replay).begin());
  if (!playback) return undefined;
  const { engine } = playback;
  const end = replay.ticks - (cutsTickShort(replay.fault?.kind) ? 1 : 0);
  attempt(() => {
    let input: readonly InputEvent[] = [];
    while (look?.(engine, input) !== false && !playback.done && playback.tick < end) input = playback.step();
  });
  return engine;
}

/** As much of a frame as is drawn before anything throws. With no `show` it has no sparks, shake or darkness. */
export function frameOf(engine: Engine, show?: Show): DrawList {
  const screen = new DrawList(screenOf(engine.definition), 1);
  screen.plain = !show;
  attempt(() => (show ?? new Director()).draw(engine, screen));
  return screen;
}
