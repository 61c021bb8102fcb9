// N boxes of 8x8 in a square of side 32·√N, bouncing at the edges. Half are lasers and half enemies.
// Each contestant is made from the same boxes, and gives `tick()` and a count of the contacts that it has handled.
import { createRandom, defineGame, gameObject, Movable, movable } from "../dist/src/index.js";
import { simulate } from "../dist/src/testing/portable.js";

/** The other natural way to write it: no `update` on the objects, and one handler that goes through them. */
export const LOOPED = "one `onUpdate` over `all(Box)`";

export function boxesFor(count, variant) {
  const random = createRandom(count);
  const side = 32 * Math.sqrt(count);
  const box = (i) => {
    const size = variant === "mixed sizes" ? (random.chance(0.02) ? random.range(16, 64) : random.range(2, 12)) : 8;
    const far = variant === "far-flung" ? 1e9 * ((i >> 1) % 4) : 0;
    const half = variant === "far-flung" ? side / 2 : side;
    return {
      laser: i % 2 === 0,
      size,
      low: far,
      high: far + half - size,
      x: far + random.range(0, half - size),
      y: far + random.range(0, half - size),
      vx: random.range(-120, 120),
      vy: random.range(-120, 120),
    };
  };
  const boxes = Array.from({ length: count }, (_, i) => box(i));
  if (variant === "one huge object") Object.assign(boxes[1], { size: side / 3, x: 5.5, y: 5.5, high: side - side / 3 });
  return { boxes, side };
}

function bounce(box) {
  if ((box.x < box.low && box.vx < 0) || (box.x > box.high && box.vx > 0)) box.vx = -box.vx;
  if ((box.y < box.low && box.vy < 0) || (box.y > box.high && box.vy > 0)) box.vy = -box.vy;
}

/** The floor: a hand-written grid over plain objects, which knows the size of everything and sweeps nothing. */
export function floor({ boxes: given, side }) {
  const boxes = given.map(({ laser, low, high, x, y, vx, vy }) => ({ laser, low, high, x, y, vx, vy }));
  const across = Math.ceil(side / 16) + 4;
  const heads = new Int32Array(across * across);
  const next = new Int32Array(boxes.length);
  const swarm = { contacts: 0 };
  const hit = () => swarm.contacts++;
  swarm.tick = () => {
    heads.fill(-1);
    for (let i = 0; i < boxes.length; i++) {
      const box = boxes[i];
      bounce(box);
      box.x += box.vx / 60;
      box.y += box.vy / 60;
      if (box.laser) continue;
      const cell = ((box.y + 24) >> 4) * across + ((box.x + 24) >> 4);
      next[i] = heads[cell];
      heads[cell] = i;
    }
    for (let i = 0; i < boxes.length; i += 2) {
      const laser = boxes[i];
      for (let row = (laser.y + 16) >> 4; row <= (laser.y + 32) >> 4; row++) {
        for (let column = (laser.x + 16) >> 4; column <= (laser.x + 32) >> 4; column++) {
          for (let j = heads[row * across + column]; j >= 0; j = next[j]) {
            if (Math.abs(boxes[j].x - laser.x) < 8 && Math.abs(boxes[j].y - laser.y) < 8) hit(laser, boxes[j]);
          }
        }
      }
    }
  };
  return swarm;
}

export function tickwright({ boxes, side }, variant) {
  class Box extends Movable {
    constructor({ x, y, vx, vy, size, low, high }) {
      super(x, y);
      this.vx = vx;
      this.vy = vy;
      this.width = this.height = size;
      this.low = low;
      this.high = high;
    }
    update() {
      bounce(this);
    }
  }
  const bouncing = { update: Box.prototype.update };
  if (variant === LOOPED) delete Box.prototype.update;
  class Laser extends Box {}
  class Enemy extends Box {}
  const composed = variant === "composed objects";
  const make = (box) => {
    const { x, y, vx, vy, size, low, high, laser } = box;
    if (composed)
      return {
        ...gameObject,
        ...movable,
        ...bouncing,
        type: laser ? "Laser" : "Enemy",
        x,
        y,
        vx,
        vy,
        width: size,
        height: size,
        low,
        high,
      };
    return laser ? new Laser(box) : new Enemy(box);
  };
  const game = defineGame({
    name: "swarm",
    screen: { width: side, height: side },
    kinds: { Laser, Enemy, bouncing },
    setup: (world) => ({ boxes: boxes.map((box) => world.add(make(box))) }),
  });
  const swarm = { contacts: 0, swept: 0 };
  game.onCollide(composed ? "Laser" : Laser, composed ? "Enemy" : Enemy, (_, a, b) => {
    // Sweeping also finds contacts that are over by the end of the tick. Those that are not must match the floor's.
    if (Math.abs(a.x - b.x) < 8 && Math.abs(a.y - b.y) < 8) swarm.contacts++;
    else swarm.swept++;
  });
  if (variant === LOOPED) {
    game.onUpdate(({ all }) => {
      for (const box of all(Box)) bounce(box);
    });
  }
  if (variant === "5% born and killed") {
    game.onUpdate(({ state, tick, add }) => {
      for (let i = tick % 20; i < boxes.length; i += 20) {
        state.boxes[i].dead = true;
        state.boxes[i] = add(make(boxes[i]));
      }
    });
  }
  swarm.run = simulate(game);
  swarm.tick = () => swarm.run.step();
  return swarm;
}
