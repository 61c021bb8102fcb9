// The loop that both modes share: a piece enters, is steered, falls and locks.
import type { World } from "tickwright";
import { dropped, emptyBoard, fits, type Piece, shifted, turned } from "./board.js";
import { classic } from "./classic.js";
import { MARATHON_LINES, modern } from "./modern.js";
import { entered, levelUp, locked, lockNow, moved, over, type Play, type State, type WellRules } from "./types.js";

export const MODES = { classic, modern };

export const levelFor = (lines: number): number => Math.floor(lines / 10) + 1;

export function newState({ random }: World, mode: State["mode"]): State {
  return {
    ...{ mode, board: emptyBoard(MODES[mode].rows), piece: undefined, queue: MODES[mode].deal(random) },
    ...{ score: 0, lines: 0, level: 1, fallMs: 0, spent: [], tune: random.int(0, 1) },
    ...{ held: undefined, canHold: true, lock: { ms: 0, resets: 0, lowest: 0 }, kick: undefined },
    ...{ combo: 0, backToBack: false, praise: { lines: [], untilMs: 0 } },
  };
}

/** The piece in play. If there is none, the next one enters, so that no key is ever pressed at nothing. */
function pieceIn({ state, random, emit, outcome }: Play): Piece | undefined {
  if (state.piece || outcome !== "playing") return state.piece;
  const mode = MODES[state.mode];
  while (state.queue.length <= mode.previews) state.queue.push(...mode.deal(random));
  const [next] = state.queue.splice(0, 1);
  state.fallMs = 0;
  if (fits(state.board, next)) {
    state.piece = next;
    emit(entered);
  } else emit(over, "lost");
  return state.piece;
}

function steering(tetromino: WellRules): void {
  for (const [action, dx, dy] of [
    ["left", -1, 0],
    ["right", 1, 0],
    ["down", 0, 1],
  ] as const) {
    tetromino.onPress(action, ({ state }) => {
      state.spent = state.spent.filter((each) => each !== action);
    });
    for (const [name, mode] of Object.entries(MODES)) {
      tetromino.onRepeat(action, dy ? mode.downRepeat : mode.sideRepeat, (game) => {
        const { state, input } = game;
        if (state.mode !== name || state.spent.includes(action) || (dx && input.latest("left", "right") !== action))
          return;
        const piece = pieceIn(game);
        const next = piece && shifted(state.board, piece, dx, dy);
        if (!next) return;
        state.piece = next;
        game.emit(moved, dy ? { how: "soft drop", rows: 1 } : { how: "shift" });
      });
    }
  }

  for (const [action, way] of [
    ["rotate", 1],
    ["unrotate", -1],
  ] as const) {
    tetromino.onPress(action, (game) => {
      const { state } = game;
      const piece = pieceIn(game);
      const turn = piece && turned(state.board, piece, way, MODES[state.mode].kicks(piece, way));
      if (!turn) return;
      state.piece = turn.piece;
      game.emit(moved, { how: "turn", kick: turn.kick });
    });
  }

  tetromino.onPress("drop", (game) => {
    const { state } = game;
    const piece = pieceIn(game);
    if (!piece) return;
    state.piece = dropped(state.board, piece);
    if (state.mode === "classic") state.spent = ["left", "right", "down"];
    game.emit(moved, { how: "hard drop", rows: state.piece.y - piece.y });
  });
}

export function loop(tetromino: WellRules): void {
  steering(tetromino);
  tetromino.onPress("hold", pieceIn);

  tetromino.onUpdate((game) => {
    const piece = pieceIn(game);
    if (piece && MODES[game.state.mode].fall(game, piece)) game.emit(lockNow);
  });

  tetromino.on(lockNow, (game) => {
    const { state } = game;
    const { piece } = state;
    const mode = MODES[state.mode];
    if (!piece) return;
    if (mode.locksOut(piece)) return game.emit(over, "lost");
    state.piece = undefined;
    const clear = mode.lock(game, piece);
    state.lines += clear.cleared.length;
    game.emit(locked, { piece, ...clear });
    if (state.mode === "modern" && state.lines >= MARATHON_LINES) game.emit(over, "won");
    else if (levelFor(state.lines) > state.level) {
      state.level++;
      game.emit(levelUp);
    }
  });

  tetromino.on(over, (game, outcome) => game.end(outcome));
}
