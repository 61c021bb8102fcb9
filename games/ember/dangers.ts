// What puts the hero out or throws it about, and how it comes back.
import { centerOf } from "tickwright";
import { Moth, Slug } from "./enemies.js";
import { Hero } from "./hero.js";
import * as M from "./messages.js";
import { Hazard, Toadstool } from "./things.js";
import type { Ember, Rules } from "./types.js";

function douse({ state, emit, after }: Ember): void {
  if (state.hero.dead || state.litAtMs !== undefined) return;
  // First, because a key that was still attached would die with the hero.
  emit(M.DOUSED, centerOf(state.hero));
  state.hero.dead = true;
  state.deaths++;
  after(450, M.REKINDLE);
}

export function dangers(ember: Rules): void {
  ember.onTouch(Hero, Hazard, douse);
  ember.onTouch(Hero, Moth, douse);
  ember.onCrushed(Hero, douse);

  ember.onTouch(Hero, Slug, (game, hero, slug, { normal }) => {
    if (normal.y >= 0 && hero.pose !== "fall") return douse(game);
    slug.dead = true;
    hero.launch(36);
    game.emit(M.STOMPED, centerOf(slug));
  });

  ember.onTouch(Hero, Toadstool, ({ emit }, hero, toadstool) => {
    hero.launch(100);
    toadstool.squashedMs = 140;
    emit(M.SPRUNG, centerOf(toadstool));
  });

  ember.on(M.REKINDLE, ({ state, add, camera }) => {
    state.hero.dead = true;
    state.hero = add(Hero.at(state.checkpoint));
    if (camera) camera.follow = state.hero;
  });
}
