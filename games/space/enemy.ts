import { type Drawable, Movable } from "tickwright";
import { art } from "./art.js";

export class Enemy extends Movable {
  width = 98;
  height = 50;
  sprite: Drawable = art.saucers[0];
  health = 1;
  points = 100;
  /** Whether running into the hero destroys it. */
  fragile = true;
}
