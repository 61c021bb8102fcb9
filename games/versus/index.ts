// Tetromino for two. Both get the same pieces, and the lines that one clears rise under the other's stack.
import { defineGame } from "tickwright";
import { COLUMNS, fits } from "../tetromino/board.js";
import { tunes } from "../tetromino/effects.js";
import { MODERN_SHAPES, ROWS } from "../tetromino/srs.js";
import { effects, sounds } from "./effects.js";
import { garbage } from "./garbage.js";
import { COUNTDOWN_MS, match } from "./match.js";
import type { Rules, State } from "./types.js";
import { SCREEN, view } from "./view.js";
import { newSides, wells } from "./wells.js";

const versus: Rules = defineGame({
  name: "versus",
  title: "Versus",
  screen: SCREEN,
  players: 2,
  controls: {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    down: ["ArrowDown", "KeyS"],
    rotate: ["ArrowUp", "KeyW", "KeyX"],
    drop: ["Space", "Enter"],
    unrotate: ["KeyZ", "KeyQ"],
    hold: ["KeyC", "KeyE", "ShiftLeft"],
  },
  seats: [
    {
      left: ["KeyA"],
      right: ["KeyD"],
      down: ["KeyS"],
      rotate: ["KeyW"],
      drop: ["Space"],
      unrotate: ["KeyQ"],
      hold: ["KeyE"],
    },
    { rotate: ["ArrowUp"], unrotate: ["KeyK"], hold: ["KeyL"] },
  ],
  touch: { buttons: ["unrotate", "hold", "drop"] },
  kinds: { MODERN_SHAPES },
  assets: { ...sounds, tunes },
  setup: (world): State => ({ sides: newSides(world), holes: [], countdownMs: COUNTDOWN_MS, winner: undefined }),
});

for (const part of [wells, garbage, match, effects, view]) part(versus);

versus.invariant("each piece is clear of its stack", ({ state }) =>
  state.sides.every(({ well: { board, piece } }) => !piece || fits(board, piece)),
);
versus.invariant("each board keeps its size, and no row is left full", ({ state }) =>
  state.sides.every(
    ({ well: { board } }) => board.length === ROWS && board.every((row) => row.length === COLUMNS && row.includes(0)),
  ),
);
versus.invariant("both are dealt the same pieces", ({ state }) => {
  const [shorter, longer] = state.sides.map(({ well }) => well.queue).sort((a, b) => a.length - b.length);
  return shorter.every(({ shape }, i) => shape === longer[longer.length - shorter.length + i].shape);
});

export default versus;
