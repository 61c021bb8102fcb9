import { centerOf } from "tickwright";
import { art } from "./art.js";
import { Boss, Dart, Fighter, Gunship } from "./enemies.js";
import { Hero } from "./hero.js";
import * as M from "./messages.js";
import { PowerUp, powerUp } from "./things.js";
import type { Rules } from "./types.js";

/** Each letter is an enemy's place in the formation. */
export const WAVES = [
  [".sssss.", "..sss.."],
  ["d.sss.d", "sssssss"],
  [".g...g.", "sssssss", ".d...d."],
  ["ddd.ddd", ".s.g.s.", "s.s.s.s"],
  ["g..g..g", "sssssss", "d.sss.d"],
  ["..B....", ".......", "d.....d"],
];
const FIGHTERS: Record<string, typeof Fighter> = { s: Fighter, d: Dart, g: Gunship, B: Boss };

export const MOST_LIVES = 5;
const SLOWEST_GUN_MS = 300;
const FASTEST_GUN_MS = 150;

export function arcade(space: Rules): void {
  space.on(M.GAME_START, ({ state, emit }) => {
    if (state.mode !== "arcade") return;
    Object.assign(state.hero, {
      x: 474,
      y: 650,
      width: 76,
      height: 62,
      hitbox: "circle",
      speed: { x: 460, y: 340 },
      laserSpeed: 900,
    });
    state.hero.gun.durationMs = SLOWEST_GUN_MS;
    emit(M.FIELD_CLEAR);
  });

  space.on(M.FIELD_CLEAR, (game) => {
    const { state } = game;
    if (state.mode !== "arcade") return;
    if (state.wave === WAVES.length) {
      state.score += 1000 * state.lives;
      return game.emit(M.GAME_END_WIN);
    }
    state.wave++;
    state.waveAtMs = game.timeMs;
    game.say(`Wave ${state.wave}.`);
    game.after(1600, M.WAVE_START);
  });

  space.on(M.WAVE_START, (game) => {
    for (const [row, letters] of WAVES[game.state.wave - 1].entries()) {
      for (const [column, letter] of [...letters].entries()) {
        if (letter === ".") continue;
        const enemy = game.add(new FIGHTERS[letter](127 + 112 * column, 70 + 72 * row));
        if (letter === "s") enemy.sprite = art.saucers[(game.state.wave + row) % art.saucers.length];
      }
    }
  });

  space.on(M.ENEMY_DESTROYED, ({ state, random, add }, { enemy, points }) => {
    if (state.mode !== "arcade" || !random.chance(Math.min(0.6, points / 700))) return;
    add(powerUp(centerOf(enemy), random.pick(["spread", "spread", "rapid", "rapid", "shield", "life"] as const)));
  });

  space.onCollide(PowerUp, Hero, ({ emit }, bonus) => {
    bonus.dead = true;
    emit(M.POWER_UP, bonus.power);
  });

  space.on(M.POWER_UP, ({ state }, power) => {
    const { hero } = state;
    state.score += 50;
    if (power === "spread") hero.barrels = Math.min(3, hero.barrels + 1);
    if (power === "rapid") hero.gun.durationMs = Math.max(FASTEST_GUN_MS, hero.gun.durationMs - 50);
    if (power === "shield") hero.shieldMs = 7000;
    if (power === "life") state.lives = Math.min(MOST_LIVES, state.lives + 1);
  });

  space.on(M.HERO_HURT, ({ state: { mode, hero } }) => {
    if (mode !== "arcade") return;
    hero.shieldMs = 2000;
    hero.barrels = Math.max(1, hero.barrels - 1);
  });
}
