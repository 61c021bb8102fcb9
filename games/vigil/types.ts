import type { Box, Game, Options, World } from "tickwright";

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

/** The part of the state that the things in the yard act on by themselves. */
export interface Surroundings {
  hero: Box;
  charms: Record<CharmName, number>;
  dawnAtMs: number | undefined;
}

export type Yard = World<Options, Profile>;
export type Night = Game<Surroundings, Action>;
