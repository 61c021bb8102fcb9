import { type Definition, type Game, message, type Random, type Repeat } from "tickwright";
import type { Board, Cell, Piece } from "./board.js";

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
  fall(game: Tetromino, piece: Piece): boolean;
  /** Whether locking here ends the game. */
  locksOut(piece: Piece): boolean;
  /** Puts the piece in the board and scores it. Returns the rows that it cleared. */
  lock(game: Tetromino, piece: Piece): number[];
}

export const entered = message("entered");
export const moved = message<{ how: "shift" | "turn" | "soft drop" | "hard drop"; rows?: number; kick?: number }>(
  "moved",
);
export const lockNow = message("lockNow");
export const locked = message<{ piece: Piece; cleared: number[] }>("locked");
export const swapped = message("swapped");
export const levelUp = message("levelUp");
export const over = message<"won" | "lost">("over");
