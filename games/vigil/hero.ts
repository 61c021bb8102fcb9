import { Cooldown, clamp, hypot, Movable } from "tickwright";
import { heroArt } from "./art/figures.js";
import type { HeroName, Night, WeaponName } from "./types.js";
import { YARD } from "./yard.js";

interface Calling {
  name: string;
  about: string;
  weapon: WeaponName;
  flame: number;
  speed: number;
  price: number;
}

export const HEROES: Record<HeroName, Calling> = {
  keeper: {
    name: "Keeper",
    about: "Forty years on the gate. Throws sparks.",
    weapon: "sparks",
    flame: 100,
    speed: 62,
    price: 0,
  },
  sexton: {
    name: "Sexton",
    about: "Slow, with a deep lantern and a sickle.",
    weapon: "sickle",
    flame: 140,
    speed: 56,
    price: 40,
  },
  sister: {
    name: "Sister",
    about: "Her bell drives back all who come near.",
    weapon: "bell",
    flame: 100,
    speed: 64,
    price: 80,
  },
  witch: {
    name: "Witch",
    about: "Quick and frail. She brings the storm.",
    weapon: "storm",
    flame: 75,
    speed: 74,
    price: 140,
  },
};

export class Hero extends Movable {
  name: HeroName = "keeper";
  override width = 14;
  override height = 18;
  override hitbox = "circle";
  override sprite = heroArt.keeper.frames[0];
  mass = 7;
  /** The lantern's flame is the hero's life. */
  flame = 100;
  fullFlame = 100;
  /** After a bite, a moment in which there can be no other. */
  grace = new Cooldown(520);

  update({ input, state, timeMs }: Night): void {
    const [x, y] = [input.axis("left", "right"), input.axis("up", "down")];
    const speed = (HEROES[this.name].speed * (1 + 0.1 * state.charms.boots)) / Math.max(1, hypot(x, y));
    [this.vx, this.vy] = [x * speed, y * speed];
    if (x) this.flipX = x < 0;
    this.sprite = heroArt[this.name].frames[x || y ? 1 + (Math.floor(timeMs / 140) % 2) : 0];
    this.keepInYard();
  }

  keepInYard(): void {
    this.x = clamp(this.x, YARD.x, YARD.x + YARD.width - this.width);
    this.y = clamp(this.y, YARD.y, YARD.y + YARD.height - this.height);
  }

  refill(oil: number): void {
    this.flame = Math.min(this.fullFlame, this.flame + oil);
  }
}
