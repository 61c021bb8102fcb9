// Who is hurt, and by how much.
import { direction } from "tickwright";
import type { Foe } from "./foes.js";
import { BITTEN, SLAIN, STRUCK } from "./messages.js";
import type { Vigil } from "./state.js";

/** Hurts a foe by a weapon's damage and all that adds to it, and throws it back from the hero. */
export function strike({ state, profile, emit }: Vigil, foe: Foe, base: number, force: number): void {
  if (foe.dead) return;
  const damage = Math.round(base * (1 + 0.15 * state.charms.salt + 0.08 * profile.perks.temper));
  const { x, y } = direction(state.hero, foe);
  const speed = force / Math.max(1, foe.mass);
  if (force > 0) foe.recoil = { x: x * speed, y: y * speed };
  foe.health -= damage;
  emit(STRUCK, { foe, damage });
  if (foe.health > 0) return;
  foe.dead = true;
  emit(SLAIN, foe);
}

export function bite(game: Vigil, flame: number): void {
  const { hero, dawnAtMs } = game.state;
  if (dawnAtMs !== undefined || !hero.grace.use(game)) return;
  hero.flame = Math.max(0, hero.flame - flame);
  game.emit(BITTEN);
}
