import { defineGame } from "tickwright";
import { COLUMNS, cellsOf, fits } from "./board.js";
import { CLASSIC_SHAPES } from "./classic.js";
import { effects, sounds, tunes } from "./effects.js";
import { levelFor, loop, newState } from "./loop.js";
import { modernRules } from "./modern.js";
import { screens } from "./screens.js";
import { MODERN_SHAPES } from "./srs.js";
import { controls, type Rules } from "./types.js";
import { SCREEN, view } from "./view.js";

const tetromino: Rules = defineGame({
  name: "tetromino",
  title: "Tetromino",
  screen: SCREEN,
  controls,
  touch: { buttons: ["unrotate", "hold", "drop"] },
  page: { ending: false },
  kinds: { CLASSIC_SHAPES, MODERN_SHAPES },
  assets: { ...sounds, tunes },
  options: { mode: "menu" },
  choices: { mode: ["menu", "classic", "modern"] },
  setup(world) {
    if (world.options.mode === "menu") world.scenes.push("title");
    return newState(world, world.options.mode === "modern" ? "modern" : "classic");
  },
});

for (const part of [loop, modernRules, effects, view, screens]) part(tetromino);

tetromino.highScore(
  ({ state }) => state.score,
  ({ state }) => state.mode,
);

tetromino.goal("level 2", ({ state }) => state.level >= 2);

tetromino.invariant(
  "the piece is between the walls",
  ({ state }) => !state.piece || cellsOf(state.piece).every(([x]) => x >= 0 && x < COLUMNS),
);
tetromino.invariant("the piece is clear of the stack", ({ state }) => !state.piece || fits(state.board, state.piece));
tetromino.invariant("every row is ten wide, and none is left full", ({ state }) =>
  state.board.every((row) => row.length === COLUMNS && row.includes(0)),
);
tetromino.invariant(
  "the level follows the lines",
  ({ state, outcome }) => outcome === "won" || state.level === levelFor(state.lines),
);

export default tetromino;
