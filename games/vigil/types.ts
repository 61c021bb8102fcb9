import type { Cooldown, Darkness, Definition, Game, Light, Options, World } from "tickwright";
import type { Snuffer } from "./boss.js";
import type { Hero } from "./hero.js";

export const WIDTH = 384;
export const HEIGHT = 216;

/** The night runs from midnight to five, at an hour a minute. */
export const HOUR_MS = 60_000;
export const NIGHT_MS = 5 * HOUR_MS;
export const DAWN_MS = 6000;

/** What lies on the ground, what stands and is sorted by y, and what shines over the darkness. */
export const LAYERS = { ground: -3, earth: -2, floor: -1, standing: 0, glints: 1002, shining: 1003, numbers: 1004 };

export const controls = {
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  up: ["ArrowUp", "KeyW", "PadUp"],
  down: ["ArrowDown", "KeyS", "PadDown"],
  choose: ["Space", "Enter", "PadA"],
  back: ["Backspace", "KeyX", "PadB"],
};
export type Action = keyof typeof controls;

export type HeroName = "keeper" | "sexton" | "sister" | "witch";
export type WeaponName = "sparks" | "moths" | "sickle" | "bell" | "pitch" | "storm" | "beam";
export type CharmName = "salt" | "hourglass" | "boots" | "wick" | "lodestone";
export type PerkName = "reservoir" | "temper" | "lens";
/** What a level offers. Oil is for when there is little else left. */
export type Gift = WeaponName | CharmName | "oil";

export interface Profile {
  pennies: number;
  heroes: HeroName[];
  perks: Record<PerkName, number>;
  dawns: number;
}

export interface State {
  hero: Hero;
  lantern: Light;
  /** The part of its light that gets into the shadows. */
  spill: Light;
  darkness: Darkness;
  weapons: { name: WeaponName; rank: number; wait: Cooldown }[];
  charms: Record<CharmName, number>;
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
  dawnAtMs: number | undefined;
  banner: { text: string; atMs: number } | undefined;
  /** Keeps a hundred hits at once from making a hundred sounds. */
  hush: Cooldown;
  kills: number;
  pennies: number;
  score: number;
}

export type Yard = World<Options, Profile>;
export type Vigil = Game<State, Action, Options, Profile>;
export type Rules = Definition<State, Action, Options, Profile>;
