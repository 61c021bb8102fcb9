import { type Game, Platformer, type Point, type Screen } from "tickwright";
import { poses } from "./art.js";
import { drawGlow } from "./light.js";

export class Hero extends Platformer {
  width = 10;
  height = 13;
  layer = 3;
  jumpHeight = 54;
  wallSlideSpeed = 45;

  /** A hero standing in the cell with this top left. */
  static at({ x, y }: Point): Hero {
    return new Hero(x + 3, y + 3);
  }

  update({ input, state }: Game<{ litAtMs: number | undefined }>): void {
    if (state.litAtMs === undefined) this.drive(input);
    else this.drive({ run: 0, jump: false, drop: false });
    this.flipX = this.facing < 0;
  }

  draw(screen: Screen): void {
    drawGlow(screen, 5, 6, 42);
    screen.sprite(poses[this.pose], -1, -3);
  }
}
