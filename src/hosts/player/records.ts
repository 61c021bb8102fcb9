import type { HighScores } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { isRecord } from "../../state/envelope.js";
import { isScores } from "../../state/save.js";
import { packProfile, unpackProfile } from "../../state/start.js";
import { changesBetween } from "./profile-changes.js";
import { newId, type Store } from "./store.js";

/** What is remembered about a player from run to run. */
export interface PlayerData {
  formatVersion: 1;
  highScores: HighScores;
  /** Keys that the player has chosen for actions. */
  controls: Record<string, string[]>;
  /** The same for each of several who share the machine. It is checked where it is used. */
  seats?: unknown;
  /** From 0 to 1. */
  volume: number;
  /** Shares of that. */
  musicVolume: number;
  effectsVolume: number;
  muted: boolean;
  /** The keys of the game's profile that have been changed. The file holds it as a heap. */
  profile: object;
  /** The defaults that the game has deleted from it, by their paths. */
  removed: string[];
  /** The latest runs that were scored, so that none is scored twice. */
  scored: [run: string, table: string, points: number][];
  /** For the copies of the game that wrote last, the number of the newest of their changes that is here. */
  writers: [id: string, change: number][];
}

type Change = (data: PlayerData, copies: Set<unknown>) => Partial<PlayerData>;

export const VOLUMES = ["volume", "musicVolume", "effectsVolume"] as const;

const FILE = "profile";
const KEPT_SCORES = 10;
const REMEMBERED = 32;
/** How long after writing a change it is still looked for, in case another copy wrote at the same moment. */
const WATCHED_MS = 10_000;

const EMPTY: PlayerData = {
  formatVersion: 1,
  highScores: {},
  controls: {},
  volume: 0.7,
  musicVolume: 1,
  effectsVolume: 1,
  muted: false,
  profile: {},
  removed: [],
  scored: [],
  writers: [],
};

const isListOf = (list: unknown, fits: (item: unknown) => boolean): boolean => Array.isArray(list) && list.every(fits);

/** Throws if the stored data is damaged or from a newer release, so that nothing is written over it. */
function parse(game: AnyGame, text = "{}"): PlayerData {
  try {
    const { profile, ...rest } = JSON.parse(text);
    const data: PlayerData = { ...EMPTY, ...rest, profile: profile ? unpackProfile(game, profile) : {} };
    const { formatVersion, highScores, controls, scored, writers } = data;
    const keys =
      isRecord(controls) && Object.values(controls).every((each) => isListOf(each, (key) => key === `${key}`));
    const lists = isListOf([...scored, ...writers], Array.isArray) && Array.isArray(data.removed);
    const levels = VOLUMES.every((key) => data[key] >= 0 && data[key] <= 1);
    if (formatVersion === 1 && isScores(highScores) && keys && lists && levels) return data;
  } catch {
    // It is the same to the player however it is wrong.
  }
  return fail("their file is damaged, or newer.");
}

/** A run has one place among the scores, with the best that it has ended on. */
export const scoring =
  (run: string, table: string, points: number): Change =>
  ({ highScores, scored }) => {
    const earlier = scored.find((each) => each[0] === run && each[1] === table);
    if (earlier && earlier[2] >= points) return {};
    const others = Object.hasOwn(highScores, table) ? [...highScores[table]] : [];
    if (earlier && others.includes(earlier[2])) others.splice(others.indexOf(earlier[2]), 1);
    return {
      highScores: { ...highScores, [table]: [...others, points].sort((a, b) => b - a).slice(0, KEPT_SCORES) },
      scored: [
        [run, table, points] as PlayerData["scored"][number],
        ...scored.filter((each) => each !== earlier),
      ].slice(0, REMEMBERED),
    };
  };

/**
 * A player's scores, settings and profile. Other copies of the game may be changing them too, so this keeps its own
 * changes, and makes each on top of whatever is stored until it has seen it there.
 */
export class Records {
  /** As last read, with this copy's changes. To read, and never to change. */
  data = EMPTY;
  /** Goes up each time that another copy is found to have changed the profile. */
  foreignChanges = 0;
  #stored = EMPTY;
  #storedText: string | undefined;
  #game: AnyGame;
  #store: Store;
  #now: () => number;
  #id = newId();
  #count = 0;
  #changes = new Map<string, { make: Change; number: number; writtenAt: number }>();

  constructor(game: AnyGame, store: Store, now: () => number) {
    this.#game = game;
    this.#store = store;
    this.#now = now;
  }

  /** Notes a change, in place of any earlier one to the same `subject`. It takes effect on `sync`. */
  change(subject: string, make: Change): void {
    this.#changes.delete(subject);
    this.#changes.set(subject, { make, number: ++this.#count, writtenAt: Infinity });
  }

  /** Reads what is stored, and returns the changes that it lacks. `data` has them even if reading throws. */
  #read(): { writtenAt: number }[] {
    let missing: { make: Change; writtenAt: number }[];
    try {
      const text = this.#store.read(FILE);
      if (text !== this.#storedText) {
        const stored = parse(this.#game, text);
        if (changesBetween(this.#game, this.#stored.profile, stored.profile).length > 0) this.foreignChanges++;
        [this.#stored, this.#storedText] = [stored, text];
      }
    } finally {
      const arrived = this.#stored.writers.find(([id]) => id === this.#id)?.[1] ?? 0;
      missing = [...this.#changes.values()].filter(({ number }) => number > arrived);
      this.data = { ...this.#stored };
      const copies = new Set();
      for (const { make } of missing) Object.assign(this.data, make(this.data, copies));
    }
    return missing;
  }

  /** Brings `data` up to date, and stores this copy's changes. If that throws, they are kept for the next try. */
  sync(): void {
    for (const [subject, { writtenAt }] of this.#changes)
      if (this.#now() - writtenAt > WATCHED_MS) this.#changes.delete(subject);
    if (this.#read().length === 0) return;
    this.#store.exclusively(() => {
      const missing = this.#read();
      const others = this.data.writers.filter(([id]) => id !== this.#id).slice(0, REMEMBERED);
      const data: PlayerData = { ...this.data, writers: [[this.#id, this.#count], ...others] };
      const profile = Object.keys(data.profile).length > 0 ? packProfile(this.#game, data.profile) : undefined;
      const text = JSON.stringify({ ...data, profile });
      this.#store.write(FILE, text);
      [this.#stored, this.#storedText] = [data, text];
      for (const change of missing) change.writtenAt = this.#now();
    });
  }
}
