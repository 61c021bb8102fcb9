// Sound, sparks and speech. They listen to the game, and it would play the same without them.
import { burst, centerOf, distance, flash, Movable, type Screen, shake } from "tickwright";
import { digits } from "./art/icons.js";
import { BONE, COLORS, FIRE, GOLD, INK } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import type { Breed } from "./foes.js";
import { gemsToLeave } from "./loot.js";
import * as M from "./messages.js";
import { musicOf, sounds } from "./sounds.js";
import type { Rules } from "./state.js";
import { LAYERS } from "./types.js";

const MOST_NUMBERS = 14;

/** The damage of a blow, rising from where it fell. */
export class Tally extends Movable {
  override layer = LAYERS.numbers;
  override lifetimeMs = 520;
  override vy = -26;
  damage = 0;

  draw(screen: Screen): void {
    if (isCoarse(screen)) return;
    screen.text(this.damage, 0, 0, {
      font: digits,
      align: "center",
      color: this.damage < 25 ? BONE : GOLD,
      outline: INK,
    });
  }
}

const REMAINS: Record<Breed, string[]> = {
  bat: [COLORS.p, COLORS.q],
  skeleton: [COLORS.w, COLORS.v],
  ghoul: [COLORS.G, COLORS.H],
  ghost: [COLORS.e, COLORS.t],
  hound: [COLORS.r, COLORS.R],
  gourd: FIRE,
  snuffer: [COLORS.q, COLORS.p, COLORS.Y, COLORS.w],
};

function fighting(vigil: Rules): void {
  vigil.on(M.FIRED, (game, { weapon, at }) => sounds[weapon].play(game, { at }));
  vigil.on(M.STRUCK, (game, { foe, damage }) => {
    // The boss is struck so often that he would never be anything but white.
    if (foe !== game.state.boss || game.tick % 4 === 0) flash(game, foe, 70);
    // No number may hide the hero.
    if (game.all(Tally).length < MOST_NUMBERS && distance(foe, game.state.hero) > 28)
      game.add(Object.assign(new Tally(centerOf(foe).x, foe.y - 7), { damage }));
    if (game.state.hush.use(game)) (foe.health > 0 ? sounds.hit : sounds.crumble).play(game, { at: foe });
  });
  vigil.on(M.SLAIN, (game, foe) => {
    const isGreat = foe.mass > 10;
    const colors = game.state.dawnAtMs === undefined || isGreat ? REMAINS[foe.breed] : FIRE;
    if (isGreat) shake(game, 4, 350);
    burst(
      game,
      centerOf(foe),
      isGreat
        ? { count: 70, colors, speed: 150, durationMs: 1000 }
        : { count: 6, colors, speed: 55, size: 2, durationMs: 380 },
    );
  });
  vigil.on(M.BITTEN, (game) => {
    sounds.bitten.play(game);
    flash(game, game.state.hero, 110);
    shake(game, 2, 160);
    burst(game, centerOf(game.state.hero), { count: 10, colors: FIRE, speed: 80, size: 2, durationMs: 350 });
  });
  vigil.on(M.BOSS_CAST, (game, at) => sounds.cast.play(game, { at }));
  vigil.on(M.BOSS_CHARGED, (game, at) => sounds.roar.play(game, { at }));
  vigil.on(M.BOSS_DUE, (game) => shake(game, 3, 1200));
}

export function effects(vigil: Rules): void {
  fighting(vigil);
  vigil.music(musicOf, { fadeMs: 1500 });
  vigil.on(M.TAKEN, (game, { loot }) => {
    const { gems, level, hush } = game.state;
    if (loot !== "gem") sounds[loot].play(game);
    else if (hush.use(game)) sounds.gem.play(game, { pitch: 1 + gems / gemsToLeave(level) });
  });
  vigil.on(M.LAMP_LIT, (game, lamp) => {
    sounds.kindle.play(game, { at: lamp });
    burst(game, centerOf(lamp), { count: 30, colors: FIRE, speed: 90, size: 2, durationMs: 700 });
    game.say(`Lamp lit. The flame is at ${Math.ceil(game.state.hero.flame)}.`);
  });
  vigil.on(M.ANNOUNCED, (game, text) => {
    game.state.banner = { text, atMs: game.timeMs };
    sounds.hour.play(game);
    game.say(text);
  });
  vigil.on(M.SNUFFED, (game) => {
    sounds.snuffed.play(game);
    burst(game, centerOf(game.state.hero), {
      count: 24,
      colors: [COLORS.c, COLORS.b],
      speed: 24,
      gravity: -30,
      durationMs: 2200,
    });
    game.say(`The lantern is out. ${game.state.score} points.`);
  });
  vigil.on(M.SUN_UP, ({ say, state }) => say(`You kept the vigil. ${state.score} points.`));
}
