import { art } from "./art.js";
import { Invader } from "./enemies.js";
import * as M from "./messages.js";
import type { Rules } from "./types.js";

/** One block of 25 enemies, and the game is won when they have gone. */
export function classic(space: Rules): void {
  space.on(M.GAME_START, (game) => {
    if (game.state.mode !== "classic") return;
    for (let column = 0; column < 5; column++) {
      for (let row = 0; row < 5; row++) game.add(new Invader(267 + 98 * column, 50 * row)).sprite = art.saucers[row];
    }
  });

  space.on(M.FIELD_CLEAR, ({ state, emit }) => {
    if (state.mode === "classic") emit(M.GAME_END_WIN);
  });
}
