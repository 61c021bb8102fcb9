// How the tools tell of what they did, in a terminal and in a panel alike.
import type { AnyGame } from "../core/definition.js";
import { counted } from "../hosts/counted.js";

/** Less play than this is less than a person would give a game before calling it tested. */
const LITTLE = { seconds: 600, lines: 1000 };

export const SLIPPED =
  "It did get there, but the same input did not in a fresh game, so the game does not repeat exactly. Mend that first: `fuzz` says where.";

/** Some ticks, as the time that a person would take to play them. */
export function playTime(game: AnyGame, ticks: number): string {
  const seconds = ticks / game.tickRate;
  if (!game.screen) return counted(ticks, "line");
  if (seconds < 120) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 7200 ? counted(Math.round(seconds / 60), "minute") : counted(Math.round(seconds / 3600), "hour");
}

/** Whether so little was played that finding nothing says nothing. */
export const isLittlePlay = (game: AnyGame, ticks: number): boolean =>
  ticks < (game.screen ? LITTLE.seconds * game.tickRate : LITTLE.lines);
