// The way up: rooms, braziers, signs, gems and the beacon.
import { centerOf, near, tween } from "tickwright";
import { Hero } from "./hero.js";
import * as M from "./messages.js";
import { roomAt } from "./mountain.js";
import { Beacon, Brazier, Gem, Sign } from "./things.js";
import type { Ember, Rules } from "./types.js";

const POINTS = { gem: 500, beacon: 2000, death: 25, parSeconds: 1200 };

function lightBeacon(game: Ember, beacon: Beacon): void {
  const { state } = game;
  if (state.litAtMs !== undefined) return;
  state.litAtMs = game.timeMs;
  const bonus = POINTS.parSeconds - Math.floor(game.timeMs / 1000) - POINTS.death * state.deaths;
  state.score += POINTS.beacon + Math.max(0, bonus);
  tween(game, beacon, { blaze: 1 }, { durationMs: 1600, easing: "back" });
  game.emit(M.BEACON_LIT, { x: centerOf(beacon).x, y: beacon.y });
  game.after(6500, M.FINISH);
}

export function climb(ember: Rules): void {
  ember.onUpdate(({ state, timeMs, emit }) => {
    const room = roomAt(centerOf(state.hero));
    if (room < 0 || room === state.room) return;
    state.room = room;
    state.enteredAtMs = timeMs;
    emit(M.ENTERED);
  });

  // Passing over a brazier counts, so that jumping one never loses a checkpoint.
  ember.onUpdate(({ state, all, emit }) => {
    const { x, y } = centerOf(state.hero);
    const brazier = all(Brazier).find((one) => Math.abs(one.x + 8 - x) < 10 && y < one.y + 16 && y > one.y - 56);
    if (!brazier || state.hero.dead) return;
    state.checkpoint = { x: brazier.x, y: brazier.y };
    if (!brazier.lit) emit(M.BRAZIER_LIT, centerOf(brazier));
    brazier.lit = true;
  });

  // A hint lingers, because a running hero is past its sign in half a second.
  ember.onUpdate((game) => {
    const [sign] = near(game, game.state.hero, 40, Sign);
    if (!sign) return;
    const { state, timeMs, say } = game;
    // A sign names actions in braces, where the screen shows their keys.
    if (state.hint?.text !== sign.text || state.hint.untilMs < timeMs) say(sign.text.replace(/[{}]/g, ""));
    state.hint = { text: sign.text, untilMs: timeMs + 2200 };
  });

  ember.onTouch(Hero, Gem, ({ state, emit }, _, gem) => {
    gem.dead = true;
    state.gems++;
    state.score += POINTS.gem;
    emit(M.GEM_TAKEN, centerOf(gem));
  });

  ember.onTouch(Hero, Beacon, (game, _, beacon) => lightBeacon(game, beacon));
  ember.on(M.FINISH, ({ end }) => end("won"));
}
