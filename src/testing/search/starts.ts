// Where searches begin.
import type { AnyGame } from "../../core/definition.js";
import { type Options, resolveOptions } from "../../core/options.js";
import type { Random } from "../../core/random.js";
import { Playback } from "../../state/playback.js";
import { type ReplayFile, replayWithNoInput } from "../../state/recorder.js";
import { saveOf, shapeOf } from "../../state/save.js";
import { partyOf, type RecordedProfile, startIn } from "../../state/start.js";
import { type Job, work } from "../slices.js";
import { type Move, movesOf } from "./moves.js";

/** A replay with no input, and the moves of a recording from there, whose moments are all places to go on from. */
export interface Outset {
  origin: ReplayFile;
  moves: Move[];
}

/** What is settled about how a run begins. */
interface Given {
  options: Partial<Options>;
  players?: number;
  profile?: RecordedProfile;
}

/** The start of a new run. It has the fewest players unless it is given more. */
export function freshOutset(game: AnyGame, given: Given & { seed: number; online?: true }): Outset {
  const { seed, options, players, profile, online } = given;
  const party = game.players && { players: partyOf(game, players), online };
  const start = { seed, options: resolveOptions(game, options), highScores: {}, profile, ...party };
  return { origin: replayWithNoInput(game, start, 0), moves: [] };
}

/**
 * Any seed, and any of the choices for the options that are not `fixed`. Each `turn` has another number of players,
 * beginning with the most and the fewest, since the first searches are the longest.
 */
export function someOutset(game: AnyGame, random: Random, fixed: Given, turn: number): Outset {
  const varied = Object.entries<Options[string]>(game.options).map(([key, value]) => {
    const choices = game.choices[key] ?? (typeof value === "boolean" ? [value, !value] : [value]);
    return [key, random.pick(choices)];
  });
  const given = { ...fixed, seed: random.int(1, 99_999), options: { ...Object.fromEntries(varied), ...fixed.options } };
  if (!game.players) return freshOutset(game, given);
  const { min, max } = game.players;
  const players = fixed.players ?? min + ((turn + max - min) % (max - min + 1));
  return freshOutset(game, { ...given, players, ...(random.chance(0.3) && { online: true, profile: undefined }) });
}

/** The last tick on which a recording comes back from a loss, if it does. One that goes wrong is read as far as it goes. */
function lastComeback(game: AnyGame, replay: ReplayFile): number[] {
  let last: number[] = [];
  function* play(): Job {
    for (const playback = new Playback(game, replay).begin(); !playback.done; yield) {
      const wasOver = !playback.engine.playing;
      playback.step();
      if (wasOver) last = [playback.tick];
    }
  }
  try {
    if (game.guide?.comesBack) work(play(), 2000);
  } catch {
    // The search will meet the same fault, and tell of it.
  }
  return last;
}

/**
 * A search's paths hold only input and stop at a loss, so a recording that was changed by hand, or that came back from
 * a loss, is taken up after the last of those.
 */
export function recordedOutset(game: AnyGame, replay: ReplayFile): Outset {
  const { edits = [], events, ticks } = replay;
  const breaks = [...edits.map(([tick]) => tick), ...lastComeback(game, replay)];
  const playback = new Playback(game, replay);
  let { save } = replay;
  if (save || breaks.length > 0) playback.begin();
  if (breaks.length > 0) {
    const shape = save?.shape ?? shapeOf(playback.engine);
    playback.seek(Math.max(...breaks));
    save = saveOf(game, playback.engine.flushed(), { shape, queued: [] });
  }
  const first = save ? playback.tick : 0;
  const origin = { ...replayWithNoInput(game, startIn(replay), first), save };
  return { origin, moves: movesOf(events, first, ticks) };
}
