import type { Definition, Game } from "tickwright";
import type { Hero } from "./hero.js";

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
