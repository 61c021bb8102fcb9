import { pow } from "tickwright";
import { cellsOf, fits, type Piece, settle, shifted, VISIBLE_ROWS } from "./board.js";
import { kicksFor, MODERN_SHAPES, ROWS, spawn, spinOf } from "./srs.js";
import { entered, lockNow, type Mode, moved, over, type State, swapped, type WellRules } from "./types.js";

const LOCK_DELAY_MS = 500;
const MOST_RESETS = 15;
export const MARATHON_LINES = 150;

const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400, 1600], full: [400, 800, 1200, 1600] };
const EMPTY_FIELD_POINTS = [0, 800, 1200, 1800, 2000];
const CLEAR_NAMES = ["", "SINGLE", "DOUBLE", "TRIPLE", "QUAD"];

export const modernFallMs = (level: number): number => 1000 * pow(0.8 - 0.007 * (level - 1), level - 1);

const bottomOf = (piece: Piece): number => Math.max(...cellsOf(piece).map(([, y]) => y));

/** A new lowest row gives the piece its whole allowance back. */
function noteDepth(state: State): void {
  if (state.piece && bottomOf(state.piece) > state.lock.lowest)
    state.lock = { ms: 0, resets: 0, lowest: bottomOf(state.piece) };
}

export const modern: Mode = {
  rows: ROWS,
  previews: 5,
  sideRepeat: { delayMs: 170, everyMs: 33 },
  downRepeat: { delayMs: 100, everyMs: 33 },
  deal: (random) => random.shuffle(Object.values(MODERN_SHAPES)).map(spawn),
  kicks: kicksFor,

  fall({ state, tickMs }, start) {
    const interval = modernFallMs(state.level);
    let piece = start;
    for (state.fallMs += tickMs; state.fallMs >= interval - 0.001; state.fallMs -= interval) {
      piece = shifted(state.board, piece, 0, 1) ?? piece;
    }
    if (piece !== start) {
      state.piece = piece;
      state.kick = undefined;
      noteDepth(state);
    }
    if (shifted(state.board, piece, 0, 1)) return false;
    state.lock.ms += tickMs;
    return state.lock.ms > LOCK_DELAY_MS - 0.001 || state.lock.resets >= MOST_RESETS;
  },

  locksOut: (piece) => bottomOf(piece) < ROWS - VISIBLE_ROWS,

  lock({ state, timeMs }, piece) {
    const spin = spinOf(state.board, piece, state.kick);
    const cleared = settle(state.board, piece);
    const rows = cleared.length;
    const difficult = rows === 4 || (rows > 0 && spin !== "none");
    const chained = difficult && state.backToBack;
    const empty = state.board.every((row) => row.every((square) => square === 0));
    const bonus =
      (rows > 0 ? 50 * state.combo : 0) + (empty ? (rows === 4 && chained ? 3200 : EMPTY_FIELD_POINTS[rows]) : 0);
    state.score += (POINTS[spin][rows] * (chained ? 1.5 : 1) + bonus) * state.level;
    const lines = [
      chained ? "B2B" : "",
      { none: "", mini: "MINI SPIN", full: "T-SPIN" }[spin],
      CLEAR_NAMES[rows],
      rows > 0 && state.combo > 0 ? `COMBO ${state.combo}` : "",
      empty ? "ALL CLEAR" : "",
    ].filter(Boolean);
    if (lines.length > 0) state.praise = { lines, untilMs: timeMs + 1500 };
    if (rows > 0) state.backToBack = difficult;
    state.combo = rows > 0 ? state.combo + 1 : 0;
    state.canHold = true;
    return { cleared, feats: { spin, chained, empty } };
  },
};

/** The rules that only the modern mode has: hold, the lock delay's resets, drop points and the marathon's end. */
export function modernRules(tetromino: WellRules): void {
  tetromino.on(entered, ({ state }) => {
    if (state.mode !== "modern" || !state.piece) return;
    state.piece = shifted(state.board, state.piece, 0, 1) ?? state.piece;
    state.lock = { ms: 0, resets: 0, lowest: bottomOf(state.piece) };
    state.kick = undefined;
  });

  tetromino.on(moved, ({ state, emit }, { how, rows = 0, kick }) => {
    if (state.mode !== "modern") return;
    if (how !== "hard drop" || rows > 0) state.kick = kick;
    // Moves in the air are free, until the piece has first touched down.
    if ((how === "shift" || how === "turn") && (state.lock.ms > 0 || state.lock.resets > 0)) {
      state.lock = { ...state.lock, ms: 0, resets: state.lock.resets + 1 };
    }
    noteDepth(state);
    state.score += rows * (how === "hard drop" ? 2 : 1);
    if (how === "hard drop") emit(lockNow);
  });

  tetromino.onPress("hold", ({ state, emit }) => {
    if (state.mode !== "modern" || !state.piece || !state.canHold) return;
    const incoming = state.held;
    state.held = spawn(state.piece.shape);
    state.canHold = false;
    // With no piece in play, the loop brings on the next.
    state.piece = incoming && fits(state.board, incoming) ? incoming : undefined;
    state.fallMs = 0;
    emit(swapped);
    if (state.piece) emit(entered);
    else if (incoming) emit(over, "lost");
  });
}
