// How a run's start is kept: in a form that nothing changes, from which any number of runs can begin.
import type { Party, RunData, Start } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import type { Engine } from "../core/engine.js";
import { luggage, type ProfileOwner } from "../core/players.js";
import { isPlainObject } from "../core/profile.js";
import { expectCount } from "../core/seats.js";
import { parseFile } from "./envelope.js";
import type { Fields } from "./forms.js";
import { decode, encode, type Heap } from "./heap.js";

export interface RecordedProfile extends Heap {
  /** The defaults that the game had deleted from it, by their paths. */
  removed?: string[];
}

/** A start as a replay records it. Without `profile`, a game that has one begins with its defaults. */
export interface RecordedStart extends Start, Party {
  profile?: RecordedProfile;
  /** The replay format that its run is played under, if that may not be the newest. */
  formatVersion?: number;
}

/** A profile is stored as a save's state is, so that it keeps the same things, such as a `Set` or `Infinity`. */
export const packProfile = (game: AnyGame, profile: object): Heap => encode({ profile }, game.kinds);

/** Makes a new copy. It throws if the heap does not hold a profile. */
export function unpackProfile(game: ProfileOwner, heap: Heap): object {
  const { profile } = decode(heap, game.kinds) as RunData;
  if (!isPlainObject(profile)) throw new TypeError();
  return profile;
}

/** A place in a profile, such as "profile.quests.rats". */
export const profilePath = (keys: string[]): string => ["profile", ...keys].join(".");

/** The defaults, in their order, with a profile laid over them. Those that were `removed` stay away. */
function withDefaults(profile: Fields, defaults: Fields, removed: string[], keys: string[] = []): Fields {
  const fields = Object.keys({ ...defaults, ...profile }).flatMap((key) => {
    const [own, usual, path] = [profile[key], defaults[key], [...keys, key]];
    if (!Object.hasOwn(profile, key)) return removed.includes(profilePath(path)) ? [] : [[key, structuredClone(usual)]];
    const goesDeeper = Object.hasOwn(defaults, key) && isPlainObject(own) && isPlainObject(usual);
    return [[key, goesDeeper ? withDefaults(own, usual, removed, path) : own]];
  });
  return Object.fromEntries(fields);
}

/** A profile as it enters a run. It has its defaults, so that a replay does not depend on what they become. */
export function recordProfile(game: AnyGame, profile: object, removed: string[] = []): RecordedProfile | undefined {
  const defaults = game.config.profile;
  const heap = defaults && packProfile(game, withDefaults(profile as Fields, defaults, removed));
  return removed.length > 0 ? heap && { ...heap, removed } : heap;
}

/** A new copy of a recorded profile, with any defaults that the game has gained since. */
export function openProfile(game: ProfileOwner, recorded: RecordedProfile): object {
  return withDefaults(unpackProfile(game, recorded) as Fields, (game.config.profile ?? {}) as Fields, [
    ...(recorded.removed ?? []),
  ]);
}

/** A profile as it travels with a player. It is empty for a game that has none. */
export const packLuggage = (game: AnyGame, profile: object, removed?: string[]): string =>
  JSON.stringify(recordProfile(game, profile, removed)) ?? "";

/** Puts back each default that is a number or a container, where a profile has something of another sort. */
function keepSorts(profile: Fields, defaults: Fields): void {
  const sortOf = (value: unknown): unknown => value !== null && value !== undefined && Object.getPrototypeOf(value);
  for (const [key, usual] of Object.entries(defaults)) {
    if (!Object.hasOwn(profile, key) || (typeof usual !== "number" && Object(usual) !== usual)) continue;
    if (sortOf(profile[key]) !== sortOf(usual)) profile[key] = structuredClone(usual);
    else if (isPlainObject(usual)) keepSorts(profile[key] as Fields, usual);
  }
}

/** A profile that has travelled, and may be a stranger's. It gives nothing for one that makes no sense. */
export function openLuggage(game: ProfileOwner, text: string): object | undefined {
  try {
    const recorded = parseFile("save", text) as RecordedProfile;
    // A list's own field called "buffer" or "includes" would hide the real one.
    if (recorded.heap.some(({ items, fields }) => items && fields)) return undefined;
    const profile = openProfile(game, recorded);
    keepSorts(profile as Fields, game.config.profile as Fields);
    return profile;
  } catch {
    return undefined;
  }
}

WITH_PLAYERS: luggage.open = openLuggage;

/** Begins a run from copies of what it is given, since a game may change them. This runs `setup`, which may throw. */
export function startFrom(engine: Engine, start: RecordedStart): Engine {
  const { highScores, profile } = start;
  const opened = profile && openProfile(engine.definition, profile);
  return engine.start({ ...start, highScores: structuredClone(highScores) }, opened);
}

/** So many players with no names, for a start. A game that has not asked for players records none. */
export function partyOf(game: AnyGame, count = game.players?.min ?? 1): Party["players"] {
  expectCount(game.owner, count);
  return game.players && Array.from({ length: count }, () => ({}));
}

/** What a replay that begins from a save says of its start. The profile is in the save. */
export const startOf = ({ seed, options, highScores, luck }: Start): RecordedStart => ({
  seed,
  options,
  highScores: structuredClone(highScores),
  luck: luck && [...luck],
});

/** The start that a replay records, without the rest of it. */
export function startIn(start: RecordedStart): RecordedStart {
  const { seed, options, highScores, luck, profile, players, online, formatVersion } = start;
  return { seed, options: { ...options }, highScores, luck, profile, players, online, formatVersion };
}
