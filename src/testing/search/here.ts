import { platform } from "#platform";
import type { AnyGame } from "../../core/definition.js";
import { expectKnown, fail, shown } from "../../core/errors.js";
import { type Options, resolveOptions } from "../../core/options.js";
import { expectCount } from "../../core/seats.js";
import { withTraps } from "../traps.js";
import type { Brief } from "./brief.js";
import { Lane } from "./lane.js";
import { type Outcome, outcomeOf } from "./outcome.js";

/** How long a search goes on, and how its runs begin. */
export interface Bounds {
  seconds?: number;
  ticks?: number;
  seed?: number;
  options?: Partial<Options>;
  players?: number;
}

/** Refuses settings that `what`, such as "fuzz", cannot go by. */
export function checkBounds(what: string, game: AnyGame, settings: Bounds, others: string[]): void {
  if (!game?.config) fail(`${what}() needs a game: what defineGame or defineAdventure returned.`);
  for (const key of Object.keys(settings))
    expectKnown(key, ["seconds", "ticks", "seed", "options", "players", ...others], `a setting of ${what}`);
  for (const key of ["seconds", "ticks"] as const)
    if (settings[key] !== undefined && !(settings[key] >= 0))
      fail(`${key} must be a number, 0 or more, not ${shown(settings[key])}.`);
  resolveOptions(game, settings.options);
  if (settings.players !== undefined) expectCount(game.owner, settings.players);
}

/** The seconds that a search has. A budget in ticks alone has no limit in time. */
export const secondsFor = ({ seconds, ticks }: Bounds, usual: number): number =>
  seconds ?? (ticks === undefined ? usual : Infinity);

/** Searches on this thread, with no meter. */
export function searchHere(
  game: AnyGame,
  bounds: Bounds,
  usualSeconds: number,
  aim: Pick<Brief, "goal" | "lead" | "stopAtFirst">,
): Outcome {
  const { seed = 1, options = {}, players, ticks = Infinity } = bounds;
  const brief = { ...aim, index: 0, seed, options, players, ticks, ms: 1000 * secondsFor(bounds, usualSeconds) };
  platform.readAssets(game);
  const result = withTraps(() =>
    new Lane({ code: "", fresh: () => game }, brief, { limit: () => Infinity, tell() {} }).run(),
  );
  return outcomeOf(game, [result], true);
}
