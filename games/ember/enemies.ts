import { Body, GameObject, sin } from "tickwright";
import { art } from "./art.js";
import type { Ember } from "./types.js";

/** Crawls to and fro near its home. It can be jumped on. */
export class Slug extends Body {
  width = 14;
  height = 8;
  gravity = 900;
  layer = 2;
  sprite = art.slug;
  heading = -1;
  homeX = this.x;

  update(): void {
    const strayed = (this.x - this.homeX) * this.heading > 48;
    if (strayed || (this.heading < 0 ? this.blocked.left : this.blocked.right)) this.heading *= -1;
    this.vx = 24 * this.heading;
    this.flipX = this.heading < 0;
  }
}

/** Drifts up and down. It hurts from every side. */
export class Moth extends GameObject {
  width = 14;
  height = 8;
  layer = 2;
  sprite = art.moth;
  homeY = this.y;

  update({ timeMs }: Ember): void {
    this.y = this.homeY + 30 * sin(timeMs / 600 + this.x);
  }
}
