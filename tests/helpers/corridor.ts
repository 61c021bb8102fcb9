import { folderWith } from "./cli.js";

/** A folder with a game in which each press is a step, from 0 to 10. `rules` begin on line 5 of its game.ts. */
export const corridorWith = (rules = "", files = {}) =>
  folderWith({
    "game.ts": `import { defineGame } from "tickwright";
const game = defineGame({ name: "corridor", screen: { width: 64, height: 64 }, controls: { left: ["ArrowLeft"], right: ["ArrowRight"], use: ["Space"] }, setup: () => ({ x: 0 }) });
game.onPress("left", ({ state }) => (state.x = Math.max(0, state.x - 1)));
game.onPress("right", ({ state }) => (state.x = Math.min(10, state.x + 1)));
${rules}
export default game;`,
    ...files,
  });

export const WINS_AT_THE_END = 'game.onUpdate(({ state, end }) => state.x === 10 && end("won"));';
export const CRASHES_HALFWAY = "game.onUpdate(({ state }) => state.x === 5 && state.no.such);";
