// How many may play a game, and which keys each has when they share a keyboard.
import { fail, shown } from "./errors.js";
import type { Controls } from "./keys.js";

/** How many play: exactly so many, or any number from `min` to `max`. The most is eight. */
export type PlayerCount = number | { min: number; max: number };

export interface PlayerRange {
  min: number;
  max: number;
}

export const MOST_PLAYERS = 8;

export function rangeOf(players: PlayerCount): PlayerRange {
  const { min, max } = typeof players === "number" ? { min: players, max: players } : Object(players);
  if (!(Number.isInteger(min) && Number.isInteger(max) && min >= 1 && min <= max && max <= MOST_PLAYERS))
    fail(`players must be a number from 1 to ${MOST_PLAYERS}, or a range such as { min: 2, max: 4 }.`);
  return { min, max };
}

/** Refuses a number of players that a game is not for. */
export function expectCount({ name, players }: { name: string; players?: PlayerRange }, count: unknown): void {
  const { min, max } = players ?? { min: 1, max: 1 };
  if (Number.isInteger(count) && (count as number) >= min && (count as number) <= max) return;
  const takes = `${min < max ? `${min} to ` : ""}${max} player${max > 1 ? "s" : ""}`;
  fail(`${name} is for ${takes}, not ${shown(count)}.${players ? "" : " Give defineGame players: 2 for more."}`);
}

/**
 * The keys and buttons of the player at an index. Each has a pad of their own, but a key belongs to one seat: that which
 * names it, or else the first that has it from `controls`. With no `seats`, the keyboard is the first player's.
 */
export function seatControls(
  { controls = {}, seats = [{}] }: { controls?: Controls; seats?: readonly Partial<Controls>[] },
  index: number,
): Controls {
  const named = seats.flatMap((seat) => Object.values(seat).flat());
  const earlier = Object.keys(controls).filter((action) => seats.slice(0, index).some((seat) => !seat[action]));
  const taken = [...named, ...earlier.flatMap((action) => controls[action])];
  const isPad = (key: string): boolean => key.startsWith("Pad");
  const keysOf = (action: string): string[] => {
    const own = seats[index]?.[action];
    const isKept = (key: string): boolean =>
      isPad(key) ? !own?.some(isPad) : !own && index < seats.length && !taken.includes(key);
    return [...(own ?? []), ...controls[action].filter(isKept)];
  };
  return Object.fromEntries(Object.keys(controls).map((action) => [action, keysOf(action)]));
}
