// An adventure's rules can be gone through in full, which may settle a search for a win before it begins.
import { rulebookOf } from "../../adventure/define.js";
import type { AnyGame } from "../../core/definition.js";
import { exploreUntil } from "../explore/explore.js";
import { winOnSeed } from "../explore/seeded.js";

const MOST_SECONDS = 10;
/** How long a shorter win is waited for, once there is one. */
const PATIENCE_SECONDS = 1;

export interface Foresight {
  /** Whether it is proven that the game cannot be won. */
  isHopeless: boolean;
  /** Lines that win, for the search to begin with. Where the seed's luck is too bad for that, they go part of the way. */
  lead?: string[];
}

/**
 * Gives the explorer up to a fifth of a search's time. Whether that is enough depends on the machine, so a search that
 * must repeat, with a budget in `ticks`, gets no lead.
 */
export function foresee(game: AnyGame, goal: unknown, seconds: number, ticks?: number, seed = 1): Foresight {
  const book = rulebookOf(game);
  if (!book || goal !== "won" || game.goals.has(goal)) return { isHopeless: false };
  const share = Math.min(MOST_SECONDS, seconds / 5);
  const { winnable, win, luck } = exploreUntil(game, { seconds: share, megabytes: 500 }, (known) =>
    known.winnable === null ? Infinity : known.winnable && ticks === undefined ? PATIENCE_SECONDS : 0,
  );
  if (!win || ticks !== undefined) return { isHopeless: winnable === false };
  return { isHopeless: false, lead: luck.win.length > 0 ? winOnSeed(game, book, win, seed, share) : win };
}
