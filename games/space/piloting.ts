import * as M from "./messages.js";
import { laser } from "./things.js";
import type { Rules } from "./types.js";

/** Keys become messages, and the hero listens to those. */
export function piloting(space: Rules): void {
  const moves = [
    ["left", M.KEY_EVENT_LEFT, "x", -1],
    ["right", M.KEY_EVENT_RIGHT, "x", 1],
    ["up", M.KEY_EVENT_UP, "y", -1],
    ["down", M.KEY_EVENT_DOWN, "y", 1],
  ] as const;
  space.onUpdate(({ input, emit }) => {
    for (const [action, key] of moves) if (input.held(action) || input.pressed(action)) emit(key);
    if (input.held("fire") || input.pressed("fire")) emit(M.KEY_EVENT_SPACE);
  });
  for (const [, key, axis, sign] of moves) {
    space.on(key, ({ state }) => {
      state.hero.push[axis] += sign;
    });
  }

  space.on(M.KEY_EVENT_SPACE, (game) => {
    const { hero } = game.state;
    if (!hero.gun.use(game)) return;
    for (let barrel = 0; barrel < hero.barrels; barrel++) {
      const side = barrel - (hero.barrels - 1) / 2;
      game.add(laser(hero.x + (hero.width - 9) / 2 + 20 * side, hero.y - 10, 110 * side, -hero.laserSpeed));
    }
    game.emit(M.HERO_FIRED);
  });
}
