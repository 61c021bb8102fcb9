import type { Definition, Game } from "tickwright";
import type { Hero } from "./hero.js";

export type { Enemy } from "./enemies.js";
export type { Laser, PowerUp } from "./things.js";

export const WIDTH = 1024;
export const HEIGHT = 768;

export const controls = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  fire: ["Space"],
  pause: ["KeyP", "Enter"],
};

export interface State {
  mode: "classic" | "arcade";
  hero: Hero;
  score: number;
  lives: number;
  wave: number;
  /** The scene's time at which the wave was announced. */
  waveAtMs: number;
}

export type Space = Game<State, keyof typeof controls>;
export type Rules = Definition<State, keyof typeof controls, { mode: string }>;
