// Weapons fire by themselves, crowds jostle, and the dead bite.
import { centerOf, near, separate } from "tickwright";
import { Blow } from "./blows.js";
import { Wisp } from "./boss.js";
import { BREEDS, Foe } from "./foes.js";
import { bite, strike } from "./harm.js";
import { Hero } from "./hero.js";
import { FIRED } from "./messages.js";
import type { Rules, Vigil } from "./state.js";
import { Stone } from "./things.js";
import { RANGE, WEAPONS } from "./weapons.js";

function fireWeapons(game: Vigil): void {
  const { hero, weapons, charms, dawnAtMs } = game.state;
  if (dawnAtMs !== undefined) return;
  for (const { name, rank, wait } of weapons) {
    const foes = wait.ready(game) ? near(game, hero, RANGE, Foe) : [];
    if (foes.length === 0) continue;
    wait.durationMs = WEAPONS[name].waitMs * (1 - 0.08 * charms.hourglass);
    wait.restart(game);
    WEAPONS[name].fire(game, rank, foes);
    game.emit(FIRED, { weapon: name, at: centerOf(foes[0]) });
  }
}

export function combat(vigil: Rules): void {
  vigil.onUpdate(fireWeapons);
  vigil.onTouch(Blow, Foe, (game, blow, foe) => {
    strike(game, foe, blow.damage, blow.force);
    if (--blow.pierce <= 0) blow.dead = true;
  });
  vigil.onCollide(Foe, Foe, (_, a, b) => separate(a, b));
  vigil.onCollide(Foe, Stone, (_, foe, stone) => BREEDS[foe.breed].flies || separate(foe, stone));
  vigil.onCollide(Hero, Stone, (_, hero, stone) => separate(hero, stone));
  vigil.onCollide(Hero, Foe, (game, hero, foe) => {
    separate(hero, foe);
    hero.keepInYard();
    bite(game, BREEDS[foe.breed].bite);
  });
  vigil.onTouch(Hero, Wisp, (game, _, wisp) => {
    wisp.dead = true;
    bite(game, 10);
  });
}
