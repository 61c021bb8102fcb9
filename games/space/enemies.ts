// Enemies are classes: each kind inherits from Enemy, and changes how it flies and shoots.
import { atan2, centerOf, clamp, sin } from "tickwright";
import { art } from "./art.js";
import { Enemy } from "./enemy.js";
import * as M from "./messages.js";
import { HEIGHT, WIDTH } from "./size.js";
import { shot } from "./things.js";
import type { Space } from "./types.js";

/** The classic enemy, which only ever comes down: 5 pixels in every 300 ms. */
export class Invader extends Enemy {
  vy = 5 / 0.3;

  update(game: Space): void {
    if (this.y + this.height >= HEIGHT) game.emit(M.GAME_END_LOSS);
  }
}

const DOWN = Math.PI / 2;

/** An arcade enemy. It flies in from above to its place, and fires every so often. */
export class Fighter extends Enemy {
  home: { x: number; y: number };
  ageMs = 0;
  reloadMs = 5000;
  nextShotMs = 0;

  constructor(x: number, y: number) {
    super(x, y - 420);
    this.home = { x, y };
  }

  /** Where it wants to be. */
  aim(): { x: number; y: number } {
    return { x: this.home.x + 110 * sin(this.ageMs / 1100), y: this.home.y + 14 * sin(this.ageMs / 400 + this.home.x) };
  }

  /** The directions of one volley, given the direction of the hero. */
  volley(toHero: number): number[] {
    return [DOWN + (toHero - DOWN) / 4];
  }

  update(game: Space): void {
    this.ageMs += game.tickMs;
    const { x, y } = this.aim();
    this.vx = clamp((clamp(x, 0, WIDTH - this.width) - this.x) * 4, -420, 420);
    this.vy = clamp((y - this.y) * 4, -420, 420);
    if (this.ageMs < this.nextShotMs) return;
    if (this.nextShotMs > 0 && this.y > 0) {
      const from = { x: centerOf(this).x, y: this.y + this.height - 10 };
      const hero = centerOf(game.state.hero);
      for (const angle of this.volley(atan2(hero.y - from.y, hero.x - from.x)))
        game.add(shot(from, angle, 210 + 14 * game.state.wave));
      game.emit(M.ENEMY_FIRED, this);
    }
    this.nextShotMs = this.ageMs + this.reloadMs * game.random.range(0.5, 1.5);
  }
}

/** Swoops at the bottom of the screen and climbs back, firing straight at the hero. */
export class Dart extends Fighter {
  width = 68;
  height = 60;
  sprite = art.dart;
  points = 200;
  reloadMs = 3600;

  aim(): { x: number; y: number } {
    const swing = this.ageMs / 1300 + this.home.x / 170;
    const dive = Math.max(0, sin(swing)) * Math.min(1, this.ageMs / 4000);
    return { x: this.home.x + 200 * sin(swing * 0.7), y: this.home.y + 430 * dive * dive };
  }

  volley(toHero: number): number[] {
    return [toHero];
  }
}

/** Slow and armoured, with three guns. */
export class Gunship extends Fighter {
  height = 62;
  sprite = art.gunship;
  health = 5;
  points = 400;
  reloadMs = 3200;

  volley(toHero: number): number[] {
    return [toHero - 0.35, toHero, toHero + 0.35];
  }
}

export const BOSS_HEALTH = 150;

/** It alternates between a fan and an aimed burst, and gets quicker as it is hurt. */
export class Boss extends Fighter {
  width = 308;
  height = 112;
  sprite = art.boss;
  health = BOSS_HEALTH;
  points = 5000;
  fragile = false;
  reloadMs = 1300;
  volleys = 0;

  aim(): { x: number; y: number } {
    return { x: this.home.x + 330 * sin(this.ageMs / 1700), y: this.home.y + 40 * sin(this.ageMs / 650) };
  }

  volley(toHero: number): number[] {
    this.reloadMs = 650 + (650 * this.health) / BOSS_HEALTH;
    return ++this.volleys % 2
      ? [-3, -2, -1, 0, 1, 2, 3].map((step) => DOWN + step * 0.36)
      : [toHero - 0.1, toHero + 0.1];
  }
}
