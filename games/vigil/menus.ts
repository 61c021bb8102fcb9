import { BONE, DIM, PANEL } from "./art/palette.js";
import { sounds } from "./sounds.js";
import type { Vigil } from "./state.js";

/** What every menu in the game shares. */
export const MENU = {
  up: "up",
  down: "down",
  confirm: "choose",
  size: 8,
  color: DIM,
  selectedColor: BONE,
  panel: PANEL,
  onMove: (game: Vigil) => sounds.tick.play(game),
} as const;
