import type { HighScores } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import { isRecord } from "../state/envelope.js";
import { isScores } from "../state/save.js";
import { withGamepad } from "./bindings.js";

/** Where a host keeps one game's files. Any of these may throw, as when storage is blocked or full. */
export interface Store {
  read(name: string): string | undefined;
  write(name: string, text: string): void;
  remove(name: string): void;
}

/** What is remembered about a player from run to run. */
export interface PlayerData {
  formatVersion: 1;
  highScores: HighScores;
  /** Keys that the player has chosen for actions. */
  controls: Record<string, string[]>;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
}

const KEPT_SCORES = 10;

export const newPlayerData = (): PlayerData => ({
  formatVersion: 1,
  highScores: {},
  controls: {},
  volume: 0.7,
  muted: false,
});

/** Throws if the stored data is damaged or from a newer release, so that nothing is written over it. */
export function readPlayerData(store: Store): PlayerData {
  const player: PlayerData = { ...newPlayerData(), ...JSON.parse(store.read("profile") ?? "{}") };
  const { formatVersion, highScores, controls, volume } = player;
  const keys =
    isRecord(controls) &&
    Object.values(controls).every((each) => Array.isArray(each) && each.every((key) => key === `${key}`));
  if (formatVersion !== 1 || !isScores(highScores) || !keys || !(volume >= 0 && volume <= 1))
    throw new Error("its file is damaged, or newer");
  return player;
}

export function withScore(tables: HighScores, table: string, points: number): HighScores {
  const scores = [...(Object.hasOwn(tables, table) ? tables[table] : []), points];
  return { ...tables, [table]: scores.sort((a, b) => b - a).slice(0, KEPT_SCORES) };
}

/** The game's controls, with the player's choices for the actions that it still has. */
export function chosenControls({ controls }: AnyGame, player: PlayerData): Record<string, readonly string[]> {
  const chosen = Object.entries(player.controls).filter(([action]) => Object.hasOwn(controls, action));
  return { ...withGamepad(controls), ...Object.fromEntries(chosen) };
}
