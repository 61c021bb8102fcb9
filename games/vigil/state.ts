import type { Cooldown, Darkness, Definition, Game, Light, Options } from "tickwright";
import type { Snuffer } from "./boss.js";
import type { Hero } from "./hero.js";
import type { Action, Gift, Profile, Surroundings, WeaponName } from "./types.js";

export interface State extends Surroundings {
  hero: Hero;
  lantern: Light;
  /** The part of its light that gets into the shadows. */
  spill: Light;
  darkness: Darkness;
  weapons: { name: WeaponName; rank: number; wait: Cooldown }[];
  level: number;
  /** Gathered toward the next level. */
  gems: number;
  /** Gifts that have been earned and not yet chosen. */
  owed: number;
  offers: Gift[];
  /** Which half hour of the night it is. */
  wave: number;
  /** The part of a foe that has not risen yet. */
  rising: number;
  boss: Snuffer | undefined;
  banner: { text: string; atMs: number } | undefined;
  /** Keeps a hundred hits at once from making a hundred sounds. */
  hush: Cooldown;
  kills: number;
  pennies: number;
  score: number;
}

export type Vigil = Game<State, Action, Options, Profile>;
export type Rules = Definition<State, Action, Options, Profile>;
