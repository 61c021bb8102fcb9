// The lantern, the lamps that feed it, and the two ways for the night to end.
import { centerOf, Emitter, Light, lerp, moveToward, tween } from "tickwright";
import { COLORS, FIRE } from "./art/palette.js";
import { Wisp } from "./boss.js";
import { Foe } from "./foes.js";
import { give } from "./gifts.js";
import { HEROES, Hero } from "./hero.js";
import { earn } from "./loot.js";
import { ANNOUNCED, BEGUN, DAWN_BROKE, LAMP_LIT, SLAIN, SNUFFED, SUN_UP } from "./messages.js";
import type { Rules, Vigil } from "./state.js";
import { LAMP_MS, Lamp, SHADOW_DEPTH } from "./things.js";
import { DAWN_MS, type HeroName, LAYERS, WIDTH } from "./types.js";

const BURNT_PER_SECOND = 0.5;
export const LAMP_OIL = 25;
export const DAWN_PENNIES = 40;

function begin(game: Vigil, name: HeroName): void {
  const { state, profile } = game;
  const flame = HEROES[name].flame + 15 * profile.perks.reservoir;
  Object.assign(state.hero, { name, flame, fullFlame: flame });
  give(state, HEROES[name].weapon);
  game.emit(BEGUN);
}

function burn(game: Vigil): void {
  const { hero, lantern, spill } = game.state;
  hero.flame = Math.max(0, hero.flame - (BURNT_PER_SECOND * game.tickMs) / 1000);
  lantern.radius = spill.radius = moveToward(lantern.radius, lerp(75, 165, hero.flame / hero.fullFlame), 1.5);
  lantern.x = hero.flipX ? -4 : 4;
  if (hero.flame === 0) goOut(game);
}

function goOut(game: Vigil): void {
  const { lantern, spill, darkness } = game.state;
  // Nothing moves after the end, so whatever shines would hang there.
  for (const object of game.all())
    if (object !== lantern && object !== spill && (object.layer ?? 0) > darkness.layer) object.dead = true;
  for (const light of [lantern, spill]) tween(game, light, { radius: 0 }, { durationMs: 1400, easing: "in" });
  darkness.color = darkness.coarseColor = "#282a54";
  game.emit(SNUFFED);
  game.end("lost");
}

function lightLamp(game: Vigil, hero: Hero, lamp: Lamp): void {
  if (!lamp.burning.use(game)) return;
  hero.refill(LAMP_OIL);
  const { x, y } = centerOf(lamp);
  const light = new Light({ x, y, radius: 110, color: "#d88c34", flicker: 0.04, depth: SHADOW_DEPTH, glow: 0.08 });
  const embers = new Emitter({
    x,
    y: y - 6,
    rate: 7,
    durationMs: 1300,
    speed: 16,
    spread: 1,
    size: 1.6,
    colors: FIRE,
    layer: LAYERS.glints,
  });
  for (const each of [light, embers]) game.add(each).lifetimeMs = LAMP_MS;
  tween(game, light, { radius: 20 }, { durationMs: LAMP_MS, easing: "in" });
  game.emit(LAMP_LIT, lamp);
}

function breakDawn(game: Vigil): void {
  const { state, add } = game;
  state.dawnAtMs = game.timeMs;
  state.score += 5000 + 20 * Math.round(state.hero.flame);
  for (const wisp of game.all(Wisp)) wisp.dead = true;
  const sun = add(
    new Light({ follow: state.hero, x: 330, y: -150, radius: 200, color: "#ff9c40", glow: 0.2, depth: SHADOW_DEPTH }),
  );
  tween(game, sun, { radius: 1100 }, { durationMs: DAWN_MS });
  tween(game, state.darkness, { opacity: 0.7 }, { durationMs: DAWN_MS });
  for (const light of [state.lantern, state.spill]) tween(game, light, { opacity: 0 }, { durationMs: DAWN_MS });
  const motes = {
    rate: 30,
    durationMs: 3000,
    speed: 14,
    size: 2,
    colors: [COLORS.z, COLORS.y],
    area: { width: 500, height: 300 },
  };
  add(new Emitter({ ...motes, ...centerOf(state.hero), blend: "add", layer: LAYERS.glints }));
  game.emit(ANNOUNCED, "Dawn.");
  game.emit(DAWN_BROKE);
  game.after(DAWN_MS, SUN_UP);
}

/** The sunlight crosses the yard from the east, and nothing that it reaches is left. */
function sweep({ state, all, emit }: Vigil, sinceMs: number): void {
  const edge = state.hero.x + WIDTH * lerp(0.7, -1.3, sinceMs / DAWN_MS);
  for (const foe of all(Foe)) {
    if (foe.x < edge && sinceMs < DAWN_MS - 500) continue;
    foe.dead = true;
    emit(SLAIN, foe);
  }
}

export function night(vigil: Rules): void {
  vigil.onResume<HeroName>((game, name, scene) => scene === "title" && begin(game, name));
  vigil.onUpdate((game) => {
    const { dawnAtMs } = game.state;
    if (dawnAtMs === undefined) burn(game);
    else sweep(game, game.timeMs - dawnAtMs);
  });
  vigil.onCollide(Hero, Lamp, lightLamp);
  vigil.on(SLAIN, (game, foe) => foe === game.state.boss && breakDawn(game));
  vigil.on(SUN_UP, (game) => {
    earn(game, DAWN_PENNIES);
    game.profile.dawns++;
    game.end("won");
  });
}
