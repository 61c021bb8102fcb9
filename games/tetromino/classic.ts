import { cells, cellsOf, type Shape, settle, shifted } from "./board.js";
import type { Mode } from "./types.js";

const shape = (...rotations: string[]): Shape => rotations.map(cells);

export const CLASSIC_SHAPES = {
  S: shape("2,2 3,2 1,3 2,3", "2,1 2,2 3,2 3,3"),
  Z: shape("1,2 2,2 2,3 3,3", "2,1 1,2 2,2 1,3"),
  J: shape("1,1 1,2 2,2 3,2", "2,1 3,1 2,2 2,3", "1,2 2,2 3,2 3,3", "2,1 2,2 1,3 2,3"),
  L: shape("3,1 1,2 2,2 3,2", "2,1 2,2 2,3 3,3", "1,2 2,2 3,2 1,3", "1,1 2,1 2,2 2,3"),
  I: shape("2,0 2,1 2,2 2,3", "0,2 1,2 2,2 3,2"),
  O: shape("1,2 2,2 1,3 2,3"),
  T: shape("2,1 1,2 2,2 3,2", "2,1 2,2 3,2 2,3", "1,2 2,2 3,2 2,3", "2,1 1,2 2,2 2,3"),
};

const NO_KICKS = cells("0,0");
/** The original fell at most a row a frame, at 25 frames a second. */
const FASTEST_MS = 40;

export const classicFallMs = (level: number): number => 270 - 20 * level;

export const classic: Mode = {
  rows: 20,
  previews: 1,
  sideRepeat: { delayMs: 150, everyMs: 150 },
  downRepeat: { delayMs: 100, everyMs: 100 },

  deal(random) {
    const shape = random.pick(Object.values(CLASSIC_SHAPES));
    return [{ shape, rotation: random.int(0, shape.length - 1), x: 3, y: -2, color: random.int(1, 4) }];
  },

  kicks: () => NO_KICKS,

  fall({ state, tickMs }, piece) {
    const interval = Math.max(FASTEST_MS, classicFallMs(state.level));
    state.fallMs += tickMs;
    if (state.fallMs < interval - 0.001) return false;
    state.fallMs -= interval;
    const lower = shifted(state.board, piece, 0, 1);
    state.piece = lower ?? piece;
    return !lower;
  },

  locksOut: (piece) => cellsOf(piece).some(([, y]) => y < 0),

  lock({ state }, piece) {
    const cleared = settle(state.board, piece);
    state.score += cleared.length;
    return { cleared };
  },
};
