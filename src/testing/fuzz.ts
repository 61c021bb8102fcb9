import type { AnyGame } from "../core/definition.js";
import type { Options } from "../core/options.js";
import { checkBounds, searchHere } from "./search/here.js";
import type { Finding } from "./search/outcome.js";
import { type Reached, reachedIn, type Suspicion } from "./search/survey.js";

/** How long and where `fuzz` looks. */
export interface FuzzOptions {
  /** The default is 10, unless `ticks` is given. */
  seconds?: number;
  /** A budget in ticks. With the same seed it gives the same findings, on any machine. */
  ticks?: number;
  /** The default is 1. */
  seed?: number;
  /** Options to hold fixed. The rest vary over the game's `choices`. */
  options?: Partial<Options>;
  /** How many players each run begins with. Without it, that varies from the fewest to the most. */
  players?: number;
  /** True to stop at the first finding. */
  stopAtFirst?: boolean;
}

/** What `fuzz` found, and what it did not get to. */
export interface FuzzReport {
  /** How many ticks it played. */
  ticks: number;
  findings: Finding[];
  unreached: { scenes: string[]; handlers: string[]; endings: string[] };
  /** How far each field went. `fuzz` always gives it. */
  reached?: Reached;
  /** What may be wrong, and may as well be meant. `fuzz` always gives it. */
  suspicions?: Suspicion[];
}

export const FUZZ_SECONDS = 10;

/**
 * Plays a game by itself to find what breaks. It runs on this thread; the command uses every core.
 * @example const { findings } = fuzz(definition, { ticks: 100_000, seed: 1 });
 */
export function fuzz(game: AnyGame, options: FuzzOptions = {}): Required<FuzzReport> {
  checkBounds("fuzz", game, options, ["stopAtFirst"]);
  const { ticks, findings, unreached, survey } = searchHere(game, options, FUZZ_SECONDS, {
    stopAtFirst: options.stopAtFirst,
  });
  return { ticks, findings, unreached, reached: reachedIn(survey), suspicions: survey?.suspicions ?? [] };
}
