// An adventure's rules can be gone through in full, which may settle a search for a win before it begins.
import { rulebookOf } from "../../adventure/define.js";
import type { AnyGame } from "../../core/definition.js";
import { exploreUntil } from "../explore/explore.js";

const MOST_SECONDS = 8;
/** How long a shorter win is waited for, once there is one. */
const PATIENCE_SECONDS = 1.5;

export interface Foresight {
  /** Whether it is proven that the game cannot be won. */
  isHopeless: boolean;
  /** Lines that win, for the search to begin with. */
  lead?: string[];
}

/**
 * Gives the explorer a tenth of a search's time. Whether that is enough depends on the machine, so a search that must
 * repeat, with a budget in `ticks`, gets no lead.
 */
export function foresee(game: AnyGame, goal: unknown, seconds: number, ticks?: number): Foresight {
  if (!rulebookOf(game) || goal !== "won" || game.goals.has(goal)) return { isHopeless: false };
  const options = { seconds: Math.min(MOST_SECONDS, seconds / 5), megabytes: 500 };
  const { winnable, win } = exploreUntil(game, options, (known) =>
    known.winnable === null ? Infinity : known.winnable ? PATIENCE_SECONDS : 0,
  );
  return { isHopeless: winnable === false, lead: (ticks === undefined && win) || undefined };
}
