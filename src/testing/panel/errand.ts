import type { AnyGame } from "../../core/definition.js";
import { resolveOptions } from "../../core/options.js";
import type { SearchRequest } from "../../hosts/author/search-messages.js";
import { checkReplayFits, parseReplay } from "../../state/playback.js";
import { FUZZ_SECONDS } from "../fuzz.js";
import type { Brief } from "../search/brief.js";
import { foresee } from "../search/foresight.js";
import { checkGoal } from "../search/hints.js";
import { SOLVE_SECONDS } from "../solve.js";

type Start = Pick<Brief, "seed" | "options" | "players">;

/** What to search for, when a panel has pressed Solve or Find bugs. `usual` is the start if it names none. */
export function errandFor(
  game: AnyGame,
  request: SearchRequest,
  usual: Start,
): Start & Pick<Brief, "load" | "lead" | "ms"> & { goal?: string } {
  const { goal, start: { seed, options, players } = usual } = request;
  const load = request.load && parseReplay(JSON.stringify(request.load));
  if (goal !== undefined) checkGoal(game, goal);
  if (load) checkReplayFits(load, game);
  resolveOptions(game, options);
  const { lead } = load ? {} : foresee(game, goal, SOLVE_SECONDS, undefined, seed);
  return { goal, seed, options, players, load, lead, ms: 1000 * (goal === undefined ? FUZZ_SECONDS : SOLVE_SECONDS) };
}
