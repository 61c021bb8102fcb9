import { Cooldown, clamp, Movable, type Screen } from "tickwright";
import { art } from "./art.js";
import * as M from "./messages.js";
import { laser } from "./things.js";
import { HEIGHT, type Rules, type Space, WIDTH } from "./types.js";

export class Hero extends Movable {
  width = 99;
  height = 75;
  layer = 1;
  speed = { x: 320, y: 80 };
  gun = new Cooldown(1000);
  laserSpeed = 150;
  barrels = 1;
  /** How much longer nothing can hurt it. */
  shieldMs = 0;
  /** Where the keys are pushing it on this tick. */
  push = { x: 0, y: 0 };

  update({ tickMs }: Space): void {
    const seconds = tickMs / 1000;
    // A hair inside the edge, so that rounding never takes it over.
    const towards = (at: number, step: number, most: number): number =>
      (clamp(at + step * seconds, 0.001, most - 0.001) - at) / seconds;
    this.vx = towards(this.x, this.push.x * this.speed.x, WIDTH - this.width);
    this.vy = towards(this.y, this.push.y * this.speed.y, HEIGHT - this.height);
    this.push = { x: 0, y: 0 };
    this.shieldMs = Math.max(0, this.shieldMs - tickMs);
  }

  draw(screen: Screen): void {
    screen.sprite(art.hero, 0, 0, this.width, this.height);
    if (this.shieldMs <= 0) return;
    const opacity = Math.min(1, this.shieldMs / 800);
    screen.group({ opacity }, () =>
      screen.circle(this.width / 2, this.height / 2, this.width * 0.66, { stroke: "#38b6ff", lineWidth: 4 }),
    );
  }
}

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
