// What stands in the yard, and what is dropped there.
import { Cooldown, type Drawable, direction, distance, GameObject, Movable, type Point, type Screen } from "tickwright";
import { icons, pickupArt } from "./art/icons.js";
import { lampArt } from "./art/scenery.js";
import { LAYERS, type Night } from "./types.js";

/** Puts an object's middle at a point. */
export function centered<T extends GameObject>(object: T, { x, y }: Point): T {
  return Object.assign(object, { x: x - object.width / 2, y: y - object.height / 2 });
}

/** Shadows begin this far behind a stone's foot, so that they do not fall across its own face. */
export const SHADOW_DEPTH = 10;

/** A grave or a pillar. Its box is its foot, which is what stops feet and light. */
export class Stone extends GameObject {
  override solid = true;
  override height = 7;

  constructor(public picture: Drawable) {
    super();
    this.width = picture.width - 2;
    // Feet slide round these, where a square would trap them.
    if (this.width < 16) this.hitbox = "circle";
  }

  draw(screen: Screen): void {
    screen.sprite(this.picture, -1, this.height + 2 - this.picture.height);
  }
}

export const LAMP_MS = 40_000;

/** Gives oil to whoever lights it, and can be lit again once it has burnt out. */
export class Lamp extends GameObject {
  override width = lampArt.cold.width;
  override height = lampArt.cold.height;
  burning = new Cooldown(LAMP_MS);
  override sprite = lampArt.cold;

  update(game: Night): void {
    this.sprite = this.burning.ready(game) ? lampArt.cold : lampArt.lit;
  }
}

export type Loot = "gem" | "penny" | "oil" | "casket";

const PICTURES = { gem: pickupArt.gem, penny: icons.penny, oil: icons.oil, casket: pickupArt.casket };

export class Pickup extends Movable {
  override layer = LAYERS.floor;
  declare sprite: Drawable;
  worth = 0;
  /** How fast it is flying to the hero, once it has been drawn in. */
  pull = 0;

  constructor(
    public loot: Loot,
    worth = 1,
  ) {
    super();
    this.enrich(worth);
  }

  enrich(worth: number): void {
    this.worth += worth;
    this.sprite = this.loot === "gem" && this.worth >= 5 ? pickupArt.greatGem : PICTURES[this.loot];
    [this.width, this.height] = [this.sprite.width, this.sprite.height];
  }

  update({ state: { hero, charms, dawnAtMs }, tickMs }: Night): void {
    if (!this.pull && dawnAtMs === undefined && distance(this, hero) > 34 + 16 * charms.lodestone) return;
    this.pull = Math.min(320, Math.max(50, this.pull) + 0.4 * tickMs);
    const { x, y } = direction(this, hero);
    [this.vx, this.vy] = [x * this.pull, y * this.pull];
  }
}
