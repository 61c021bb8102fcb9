import { direction, Movable, type Point, sin } from "tickwright";
import { foeArt } from "./art/figures.js";
import type { Night } from "./types.js";

export type Breed = keyof typeof foeArt;

interface Nature {
  health: number;
  speed: number;
  bite: number;
  /** What its gem is worth. */
  worth: number;
  mass: number;
  frameMs: number;
  /** True if graves do not stop it. */
  flies?: boolean;
}

export const BREEDS: Record<Breed, Nature> = {
  bat: { health: 5, speed: 36, bite: 5, worth: 1, mass: 0.5, frameMs: 130, flies: true },
  skeleton: { health: 12, speed: 24, bite: 8, worth: 1, mass: 1, frameMs: 240 },
  ghoul: { health: 34, speed: 17, bite: 11, worth: 2, mass: 2, frameMs: 380 },
  ghost: { health: 18, speed: 30, bite: 8, worth: 1, mass: 0.7, frameMs: 280, flies: true },
  hound: { health: 24, speed: 26, bite: 10, worth: 2, mass: 1.5, frameMs: 150 },
  gourd: { health: 190, speed: 27, bite: 14, worth: 10, mass: 12, frameMs: 300 },
  snuffer: { health: 5500, speed: 30, bite: 18, worth: 0, mass: 200, frameMs: 260, flies: true },
};

/** A foe's picture is this much larger than its box, so that a crowd stands shoulder to shoulder. */
const BULK = 1.25;

export class Foe extends Movable {
  override hitbox = "circle";
  override scale = BULK;
  health: number;
  mass: number;
  /** How fast a blow is still throwing it back. */
  recoil = { x: 0, y: 0 };
  /** Its own clock, by which it steps, weaves and lunges. */
  ageMs = 0;

  constructor(
    public breed: Breed,
    toughness = 1,
  ) {
    super();
    const sprite = (this.sprite = foeArt[breed].frames[0]);
    [this.width, this.height] = [sprite.width / BULK, sprite.height / BULK];
    this.health = BREEDS[breed].health * toughness;
    this.mass = BREEDS[breed].mass;
  }

  /** The velocity that it wants. */
  protected aim({ state }: Night): Point {
    const { x, y } = direction(this, state.hero);
    const lunges = this.breed === "hound" && this.ageMs % 2400 < 600;
    const speed = BREEDS[this.breed].speed * (lunges ? 3 : 1);
    const weave = BREEDS[this.breed].flies ? 0.6 * sin(this.ageMs / 350) : 0;
    return { x: speed * (x - weave * y), y: speed * (y + weave * x) };
  }

  update(game: Night): void {
    const { recoil, breed } = this;
    this.ageMs += game.tickMs;
    const { x, y } = game.state.dawnAtMs === undefined ? this.aim(game) : { x: -20, y: 0 };
    [this.vx, this.vy] = [x + recoil.x, y + recoil.y];
    recoil.x *= 0.86;
    recoil.y *= 0.86;
    if (Math.abs(x) > 6) this.flipX = x < 0;
    this.sprite = foeArt[breed].frames[Math.floor(this.ageMs / BREEDS[breed].frameMs) % 2];
  }
}
