import { type Definition, type Game, type Message, message, type Random, type Repeat } from "tickwright";
import type { Board, Cell, Piece } from "./board.js";
import type { Spin } from "./srs.js";

export const controls = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  down: ["ArrowDown", "KeyS"],
  rotate: ["ArrowUp", "KeyW", "KeyX"],
  drop: ["Space"],
  unrotate: ["KeyQ", "KeyZ"],
  hold: ["KeyC", "ShiftLeft"],
  pause: ["KeyP", "Enter"],
};

export type Action = keyof typeof controls;

export interface State {
  mode: "classic" | "modern";
  board: Board;
  piece: Piece | undefined;
  queue: Piece[];
  score: number;
  lines: number;
  level: number;
  /** The time toward the next step of gravity. */
  fallMs: number;
  /** Directions that were down at a hard drop, and so do nothing until they are pressed again. */
  spent: Action[];
  tune: number;

  // The rest is for the modern mode.
  held: Piece | undefined;
  canHold: boolean;
  /** How long the piece has been resting, how often that wait has been restarted, and the lowest row it has reached. */
  lock: { ms: number; resets: number; lowest: number };
  /** The kick that the last move used, if that move was a turn. */
  kick: number | undefined;
  combo: number;
  backToBack: boolean;
  praise: { lines: string[]; untilMs: number };
}

export type Tetromino = Game<State, Action>;
export type Rules = Definition<State, Action, { mode: string }>;

/** As much of a game as one well's rules need, so that a game can have several wells. */
export type Play = Pick<Tetromino, "state" | "input" | "random" | "outcome" | "tickMs" | "timeMs" | "emit" | "end">;

/** Where one well's rules subscribe. */
export interface WellRules {
  onPress(action: Exclude<Action, "pause">, handler: (game: Play) => void): unknown;
  onRepeat(action: Exclude<Action, "pause">, repeat: Repeat, handler: (game: Play) => void): unknown;
  onUpdate(handler: (game: Play) => void): unknown;
  on<Payload>(name: Message<Payload>, handler: (game: Play, payload: Payload) => void): unknown;
}

/** What came of putting a piece in the board. */
export interface Clear {
  /** The rows that it filled. */
  cleared: number[];
  /** What only the modern mode rewards: a T-spin, a second hard clear in a row, and an empty board. */
  feats?: { spin: Spin; chained: boolean; empty: boolean };
}

/** What differs between the two games. The loop does the rest. */
export interface Mode {
  rows: number;
  previews: number;
  sideRepeat: Repeat;
  downRepeat: Repeat;
  /** Some more pieces for the queue. */
  deal(random: Random): Piece[];
  kicks(piece: Piece, way: 1 | -1): readonly Cell[];
  /** Lets gravity act for one tick. Returns true when the piece should lock. */
  fall(game: Play, piece: Piece): boolean;
  /** Whether locking here ends the game. */
  locksOut(piece: Piece): boolean;
  /** Puts the piece in the board and scores it. */
  lock(game: Play, piece: Piece): Clear;
}

export const entered = message("entered");
export const moved = message<{ how: "shift" | "turn" | "soft drop" | "hard drop"; rows?: number; kick?: number }>(
  "moved",
);
export const lockNow = message("lockNow");
export const locked = message<Clear & { piece: Piece }>("locked");
export const swapped = message("swapped");
export const levelUp = message("levelUp");
export const over = message<"won" | "lost">("over");
