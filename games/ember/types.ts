import type { Definition, Game, Tiles } from "tickwright";
import type { Hero } from "./hero.js";
import type { ThemeName } from "./palette.js";
import type { Key } from "./things.js";

export const CELL = 16;
export const WIDTH = 320;
export const HEIGHT = 192;

/** Resetting takes a long press, because on a phone its button is beside the one for jumping. */
export const RESET_MS = 500;

export const controls = {
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  down: ["ArrowDown", "KeyS", "PadDown"],
  jump: ["Space", "KeyZ", "KeyW", "ArrowUp", "PadA"],
  reset: ["KeyR", "PadY"],
};
export type Action = keyof typeof controls;

export type Cell = readonly [column: number, row: number];

export interface LiftPlan {
  from: Cell;
  to: Cell;
  cells: number;
  travelMs: number;
  /** Solid from every side, and it waits at each end to be loaded. */
  heavy?: boolean;
}

export interface Plan {
  name: string;
  theme: ThemeName;
  column: number;
  row: number;
  /** How many of its top rows are in the open air. */
  skyRows?: number;
  /** What its signs say, with actions in braces. */
  hints: readonly string[];
  lifts?: readonly LiftPlan[];
  stamps?: readonly { at: Cell; delayMs: number }[];
  cells: string;
}

export interface State {
  hero: Hero;
  tiles: Tiles;
  room: number;
  enteredAtMs: number;
  checkpoint: { x: number; y: number };
  key: Key | undefined;
  hint: { text: string; untilMs: number } | undefined;
  resetHeldMs: number;
  gems: number;
  deaths: number;
  score: number;
  /** When the beacon was lit, once it has been. */
  litAtMs: number | undefined;
}

export type Ember = Game<State, Action>;
export type Rules = Definition<State, Action>;
