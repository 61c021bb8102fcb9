import kaplay from "kaplay";

/** Areas with tags, on its hash grid. It is stepped by hand, so motion is by a fixed sixtieth of a second. */
export function make({ boxes, side }) {
  const k = kaplay({ global: false, width: 64, height: 64, hashGridSize: 16 });
  const swarm = { contacts: 0, tick: () => k.debug.stepFrame() };
  k.debug.paused = true;
  for (const { x, y, vx, vy, laser } of boxes) {
    const [tag, speed] = [laser ? "laser" : "enemy", k.vec2(vx, vy)];
    const moving = {
      update() {
        for (const axis of ["x", "y"]) {
          if (this.pos[axis] * Math.sign(speed[axis]) > (speed[axis] > 0 ? side - 8 : 0)) speed[axis] *= -1;
          this.pos[axis] += speed[axis] / 60;
        }
      },
    };
    const box = k.add([
      k.pos(x, y),
      k.area({ shape: new k.Rect(k.vec2(0), 8, 8), collisionIgnore: [tag] }),
      moving,
      tag,
    ]);
    if (laser) box.onCollideUpdate("enemy", () => swarm.contacts++);
  }
  return swarm;
}
