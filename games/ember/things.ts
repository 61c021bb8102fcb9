// What stands still and waits for the hero. Each is made from the top left of its cell.
import { GameObject, type Point, type Screen, type World } from "tickwright";
import { art } from "./art.js";
import { drawGlow } from "./light.js";

const bob = ({ timeMs, reducedMotion }: Screen): number =>
  reducedMotion ? 0 : Math.round(Math.abs(((timeMs / 200) % 6) - 3) - 1.5);

/** The harmful part of a tile of ice or water, which the map draws. */
export class Hazard extends GameObject {
  visible = false;
}

export class Water extends Hazard {}

export class Brazier extends GameObject {
  lit = false;

  draw(screen: Screen): void {
    if (this.lit) {
      drawGlow(screen, 8, 5, 36);
      screen.sprite(art.fire, 3, 0);
    }
    screen.sprite(art.brazier, 1, 9);
  }
}

export class Sign extends GameObject {
  text = "";

  draw(screen: Screen): void {
    screen.sprite(art.sign, 2, 4);
  }
}

export class Gem extends GameObject {
  draw(screen: Screen): void {
    drawGlow(screen, 8, 8, 14, ["#ff7eb670", "#ff7eb620", "#ff7eb600"]);
    screen.sprite(art.gem, 4, 4 + bob(screen));
  }
}

export class Key extends GameObject {
  layer = 2;
  home: Point = { x: this.x, y: this.y };

  draw(screen: Screen): void {
    screen.sprite(art.key, 2, 5 + bob(screen));
  }
}

export class Door extends GameObject {
  height = 32;
  solid = true;
  sprite = art.door;
}

export class Toadstool extends GameObject {
  height = 10;
  squashedMs = 0;

  update({ tickMs }: World): void {
    this.squashedMs = Math.max(0, this.squashedMs - tickMs);
  }

  draw(screen: Screen): void {
    screen.sprite(this.squashedMs > 0 ? art.squashed : art.toadstool, 0, 0);
  }
}

export class Beacon extends GameObject {
  width = 32;
  height = 32;
  /** How far the fire has grown, from 0 to 1. */
  blaze = 0;

  draw(screen: Screen): void {
    if (this.blaze > 0) {
      const size = 40 * this.blaze;
      for (const radius of [150, 70]) drawGlow(screen, 16, -10, radius * this.blaze);
      screen.sprite(art.fire, 16 - size / 2, 4 - size * 0.9, size, size * 0.9);
    }
    screen.sprite(art.beacon, 0, 0);
  }
}
