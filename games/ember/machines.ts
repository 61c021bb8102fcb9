import { clamp, ease, GameObject, moveToward, type Point, Pushable, type Screen } from "tickwright";
import { art } from "./art.js";
import { STAMPED } from "./messages.js";
import { CELL, type Ember } from "./types.js";

export class Crate extends Pushable {
  gravity = 900;
  maxFallSpeed = 300;
  pushSpeed = 55;
  layer = 2;
  sprite = art.crate;
  home: Point = { x: this.x, y: this.y };
}

export class Plate extends GameObject {
  width = 14;
  height = 4;
  /** How many bodies are on it. */
  load = 0;

  draw(screen: Screen): void {
    screen.sprite(art.plate, 0, this.load > 0 ? 2 : 0);
  }
}

export class Gate extends GameObject {
  width = 11;
  height = 32;
  solid = true;
  sprite = art.gate;
  shutY = this.y;
  plates: Plate[] = [];

  get isOpen(): boolean {
    return this.plates.every(({ load }) => load > 0);
  }

  update({ tickMs }: Ember): void {
    const [y, speed] = this.isOpen ? [this.shutY - 29, 80] : [this.shutY, 220];
    this.y = moveToward(this.y, y, (speed * tickMs) / 1000);
  }
}

export class Lift extends GameObject {
  height = 8;
  from: Point = { x: this.x, y: this.y };
  to: Point = this.from;

  draw(screen: Screen): void {
    for (let x = 0; x < this.width; x += CELL) screen.sprite(art.lift, x, 0);
  }
}

const STAMP = { shiverMs: 900, fallMs: 1300, landMs: 1440, riseMs: 1900, cycleMs: 2600, dropPixels: 3 * CELL };

export class Stamp extends GameObject {
  width = 32;
  height = 64;
  solid = true;
  raisedY = this.y;
  delayMs = 0;
  phaseMs = 0;

  update(game: Ember): void {
    const { fallMs, landMs, riseMs, cycleMs, dropPixels } = STAMP;
    const wasFalling = this.phaseMs < landMs;
    this.phaseMs = (game.timeMs + cycleMs - this.delayMs) % cycleMs;
    const fallen = ease("in", clamp((this.phaseMs - fallMs) / (landMs - fallMs), 0, 1));
    const risen = clamp((this.phaseMs - riseMs) / (cycleMs - riseMs), 0, 1);
    this.y = this.raisedY + dropPixels * (fallen - risen);
    if (wasFalling && this.phaseMs >= landMs) game.emit(STAMPED, { x: this.x + CELL, y: this.y + this.height });
  }

  draw(screen: Screen): void {
    const shivers = this.phaseMs > STAMP.shiverMs && this.phaseMs < STAMP.fallMs;
    screen.sprite(art.stamp, shivers ? (Math.floor(this.phaseMs / 50) % 2) * 2 - 1 : 0, 0);
  }
}
