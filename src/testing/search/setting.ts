import type { AnyGame } from "../../core/definition.js";
import type { Random } from "../../core/random.js";
import type { Handler } from "../../core/rules.js";
import type { Meter } from "../../instrument/meter.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Job } from "../slices.js";

/** What a search needs of whoever runs it. */
export interface Setting {
  game: AnyGame;
  /** The game's source, if that is known. */
  code: string;
  meter: Meter | undefined;
  /** It adds each handler that runs. */
  handlers: Set<Handler>;
  /** Where it starts: a replay with no input. */
  origin: ReplayFile;
  random: Random;
  /** True to also play as no one would who wanted to win. */
  wild: boolean;
  /** The paths of fields that must not fall, for a search that is to play without a slip. */
  spares?: readonly string[];
  /** Called after each look. `notable` is true if that saw something rare. It may give work to be done then. */
  check(notable: boolean): Job | undefined;
}
