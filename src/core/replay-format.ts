// What each `formatVersion` of a replay means. A replay is played by the rules of the one that it was made under.
//   1: adventures have their first grammar, and a loss is final.
//   2: a run may have `luck` and `players`, adventures have the fuller grammar, and a guide may let a lost run come back.
import type { Start } from "./data.js";
import type { AnyGame } from "./definition.js";

/** The format under which every new run is played, even one that goes on from an old save. */
export const NEWEST_REPLAY_FORMAT = 2;

/** Whether a run that is played under this format can come back from a loss. */
export const hasComebacks = (format: number): boolean => format > 1;

/** What to write in the replay of a run that was played under `format`. One that it made no difference to stays 1, which any release can open. */
export const formatToWrite = (game: AnyGame, { luck }: Start, format = NEWEST_REPLAY_FORMAT): number =>
  game.guide || game.players || luck ? format : 1;
