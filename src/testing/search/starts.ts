// Where searches begin.
import type { AnyGame } from "../../core/definition.js";
import { type Options, resolveOptions } from "../../core/options.js";
import type { Random } from "../../core/random.js";
import { Playback } from "../../state/playback.js";
import { type ReplayFile, replayWithNoInput } from "../../state/recorder.js";
import { saveOf, shapeOf } from "../../state/save.js";
import type { RecordedProfile } from "../../state/start.js";
import { type Move, movesOf } from "./moves.js";

/** A replay with no input, and the moves of a recording from there, whose moments are all places to go on from. */
export interface Outset {
  origin: ReplayFile;
  moves: Move[];
}

export function freshOutset(game: AnyGame, seed: number, options: Partial<Options>, profile?: RecordedProfile): Outset {
  return {
    origin: replayWithNoInput(game, { seed, options: resolveOptions(game, options), highScores: {}, profile }, 0),
    moves: [],
  };
}

/** Any seed, and any of the choices for the options that are not `fixed`. */
export function someOutset(game: AnyGame, random: Random, fixed: Partial<Options>, profile?: RecordedProfile): Outset {
  const varied = Object.entries<Options[string]>(game.options).map(([key, value]) => {
    const choices = game.choices[key] ?? (typeof value === "boolean" ? [value, !value] : [value]);
    return [key, random.pick(choices)];
  });
  return freshOutset(game, random.int(1, 99_999), { ...Object.fromEntries(varied), ...fixed }, profile);
}

/** A search's paths hold only input, so a recording that was changed by hand is taken up after its last change. */
export function recordedOutset(game: AnyGame, replay: ReplayFile): Outset {
  const { seed, options, highScores, profile, edits, events, ticks } = replay;
  const playback = new Playback(game, replay);
  let { save } = replay;
  if (save || edits?.length) playback.begin();
  if (edits?.length) {
    const shape = save?.shape ?? shapeOf(playback.engine);
    playback.seek(Math.max(...edits.map(([tick]) => tick)));
    save = saveOf(game, playback.engine.flushed(), { shape, queued: [] });
  }
  const first = save ? playback.tick : 0;
  const origin = { ...replayWithNoInput(game, { seed, options, highScores, profile }, first), save };
  return { origin, moves: movesOf(events, first, ticks) };
}
