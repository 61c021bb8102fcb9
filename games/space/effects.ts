// Sound, sparks and shakes. They listen to the game, and it would play just the same without them.
import { burst, centerOf, flash, shake, sound, tune } from "tickwright";
import { WAVES } from "./arcade.js";
import * as M from "./messages.js";
import type { Rules } from "./types.js";

const drums = { wave: "noise", volume: 0.1, notes: "C6 . C9 . C8 . C9 C9" } as const;

export const sounds = {
  laser: sound({ wave: "pulse", hz: 1400, toHz: 260, durationMs: 130, volume: 0.2 }),
  enemyShot: sound({ wave: "triangle", hz: 300, toHz: 140, durationMs: 140, volume: 0.3 }),
  clank: sound({ wave: "noise", hz: 7000, durationMs: 45, volume: 0.2 }),
  explosion: sound(
    { wave: "noise", hz: 2600, toHz: 200, durationMs: 380 },
    { wave: "sine", hz: 110, toHz: 40, durationMs: 250 },
  ),
  hurt: sound(
    { wave: "saw", hz: 420, toHz: 50, durationMs: 650 },
    { wave: "noise", hz: 1200, toHz: 90, durationMs: 700 },
  ),
  powerUp: sound({ wave: "triangle", hz: [523, 784, 1047, 1568], durationMs: 280, sustain: 0.5 }),
  victory: sound({ hz: [392, 523, 659, 784, 659, 784, 1047, 1047], durationMs: 1200, volume: 0.35, sustain: 0.6 }),
  theme: tune(
    138,
    {
      wave: "saw",
      volume: 0.16,
      sustain: 0.4,
      notes: `E4 - - B4 - - A4 G4 | F#4 - G4 - D4 - - . | E4 - - C5 - - B4 A4 | B4 - - - F#4 - - . |
              E4 - - B4 - - D5 E5 | F#5 - E5 - D5 - A4 . | C5 - B4 A4 G4 - A4 F#4 | E4 - - - - - . .`,
    },
    {
      wave: "triangle",
      volume: 0.42,
      notes: `E2 E2 E3 E2 E2 E3 E2 E3 | D2 D2 D3 D2 D2 D3 D2 D3 | C2 C2 C3 C2 C2 C3 C2 C3 | B1 B1 B2 B1 B1 B2 B1 B2 |
              E2 E2 E3 E2 E2 E3 E2 E3 | D2 D2 D3 D2 D2 D3 D2 D3 | C2 C2 C3 C2 D2 D3 D2 D3 | E2 E2 E3 E2 B2 E2 G2 F#2`,
    },
    drums,
  ),
  bossTheme: tune(
    168,
    {
      wave: "square",
      volume: 0.13,
      sustain: 0.3,
      notes: "E4 . F4 . E4 Bb4 - A4 | E4 . F4 . G4 F4 E4 D4 | E5 . F5 . E5 Bb4 - B4 | C5 B4 Bb4 A4 G4 F4 E4 .",
    },
    { wave: "triangle", volume: 0.45, notes: "E2 E2 E2 F2 E2 E2 Bb2 A2" },
    drums,
  ),
};

const FIRE = ["#fff2a0", "#ffb03a", "#ff5d3a"];

export function effects(space: Rules): void {
  space.music(({ state }) => (state.wave === WAVES.length ? sounds.bossTheme : sounds.theme), { fadeMs: 1000 });
  space.on(M.HERO_FIRED, (game) => sounds.laser.play(game, { at: game.state.hero }));
  space.on(M.ENEMY_FIRED, (game, enemy) => sounds.enemyShot.play(game, { at: enemy }));
  space.on(M.POWER_UP, (game) => sounds.powerUp.play(game, { at: game.state.hero }));
  space.on(M.GAME_END_WIN, (game) => sounds.victory.play(game));
  space.on(M.ENEMY_HURT, (game, { enemy, laser: { x, y } }) => {
    sounds.clank.play(game, { at: enemy });
    flash(game, enemy, 50);
    burst(game, { x, y }, { count: 5, colors: ["#fff"], size: 7, speed: 300, durationMs: 200 });
  });
  space.on(M.ENEMY_DESTROYED, (game, { enemy }) => {
    const size = enemy.width / 98;
    sounds.explosion.play(game, { pitch: 1 / size, at: enemy });
    burst(game, centerOf(enemy), {
      count: 24 * size,
      colors: FIRE,
      size: 12,
      speed: 380 * size,
      durationMs: 600 * size,
    });
  });
  space.on(M.HERO_HURT, (game) => {
    sounds.hurt.play(game, { at: game.state.hero });
    flash(game, game.state.hero, 150);
    shake(game, 14, 400);
    burst(game, centerOf(game.state.hero), {
      count: 30,
      colors: ["#fff", "#38b6ff"],
      size: 12,
      speed: 460,
      durationMs: 700,
    });
    game.say(`Hit. Lives left: ${game.state.lives}.`);
  });
}
