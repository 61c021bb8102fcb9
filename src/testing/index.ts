import type { Definition } from "../core/definition.js";
import type { Options } from "../core/options.js";
import { readAssets } from "../hosts/node/assets.js";
import { type Run, type SimulateOptions, simulate as simulateLoaded } from "./simulate.js";

export type { FaultKind } from "../state/recorder.js";
export { loadGame } from "../tooling/load.js";
export { explore } from "./explore/explore.js";
export type { Branch, ExploreOptions, ExploreReport } from "./explore/report.js";
export { type Finding, type FuzzOptions, type FuzzReport, fuzz } from "./fuzz/fuzz.js";
export { assertReplay } from "./replay.js";
export type { PlayedSound, Run, SimulateOptions, Snapshot } from "./simulate.js";

/** Starts a run with no screen and no clock, for a test to play. */
export function simulate<State, Action extends string, O extends Options>(
  game: Definition<State, Action, O>,
  options?: SimulateOptions<NoInfer<O>>,
): Run<State, Action, O> {
  if (game?.config) readAssets(game);
  return simulateLoaded(game, options);
}
