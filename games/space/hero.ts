import { Cooldown, clamp, Movable, radialGradient, type Screen, type World } from "tickwright";
import { art } from "./art.js";
import { HEIGHT, WIDTH } from "./size.js";

export class Hero extends Movable {
  width = 99;
  height = 75;
  layer = 1;
  speed = { x: 320, y: 80 };
  gun = new Cooldown(1000);
  laserSpeed = 150;
  barrels = 1;
  /** How much longer nothing can hurt it. */
  shieldMs = 0;
  /** Where the keys are pushing it on this tick. */
  push = { x: 0, y: 0 };

  update({ tickMs }: World): void {
    const seconds = tickMs / 1000;
    // A hair inside the edge, so that rounding never takes it over.
    const towards = (at: number, step: number, most: number): number =>
      (clamp(at + step * seconds, 0.001, most - 0.001) - at) / seconds;
    this.vx = towards(this.x, this.push.x * this.speed.x, WIDTH - this.width);
    this.vy = towards(this.y, this.push.y * this.speed.y, HEIGHT - this.height);
    this.push = { x: 0, y: 0 };
    this.shieldMs = Math.max(0, this.shieldMs - tickMs);
  }

  draw(screen: Screen): void {
    screen.sprite(art.hero, 0, 0, this.width, this.height);
    if (this.shieldMs <= 0) return;
    const opacity = Math.min(1, this.shieldMs / 800);
    const [x, y, radius] = [this.width / 2, this.height / 2, this.width * 0.66];
    screen.group({ opacity }, () => {
      screen.circle(
        x,
        y,
        radius,
        radialGradient({ x, y }, radius, ["#38b6ff00", "#38b6ff00", "#38b6ff18", "#38b6ff70"]),
      );
      screen.circle(x, y, radius, { stroke: "#38b6ff", lineWidth: 4 });
    });
  }
}
