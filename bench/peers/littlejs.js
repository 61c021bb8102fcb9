import { EngineObject, engineObjectsUpdate, setHeadlessMode, vec2 } from "littlejsengine";

/** Its units are tiles and frames, so a box is 1 by 1. */
export function make({ boxes, side }) {
  const swarm = { contacts: 0 };
  const met = new Set();
  class Box extends EngineObject {
    update() {
      const { pos, velocity } = this;
      for (const axis of ["x", "y"])
        if (pos[axis] * Math.sign(velocity[axis]) > (velocity[axis] > 0 ? side / 8 - 0.5 : -0.5)) velocity[axis] *= -1;
    }
    collideWithObject(other) {
      // It asks both objects of a pair.
      if (this.laser && !other.laser) met.add(this.id * boxes.length + other.id);
      return false;
    }
  }
  setHeadlessMode(true);
  for (const [id, { x, y, vx, vy, laser }] of boxes.entries()) {
    const box = Object.assign(new Box(vec2((x + 4) / 8, (y + 4) / 8), vec2(1, 1)), {
      id,
      laser,
      velocity: vec2(vx / 480, vy / 480),
      gravityScale: 0,
    });
    box.setCollision(true, !laser, false);
    // With no mass an enemy still moves, but leaves the looking to the lasers, which halves the work.
    if (!laser) box.mass = 0;
  }
  swarm.tick = () => {
    met.clear();
    engineObjectsUpdate();
    swarm.contacts += met.size;
  };
  return swarm;
}
