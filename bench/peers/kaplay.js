import kaplay from "kaplay";

/** Areas with tags, on its hash grid. Motion is by a fixed sixtieth of a second. */
export async function make({ boxes, side }) {
  // Its collisions are found only by its own frame loop, so the benchmark takes over the frames. Nothing is drawn.
  let [frame, now] = [undefined, 0];
  window.requestAnimationFrame = (callback) => (frame = callback) && 0;
  const k = kaplay({ global: false, width: 64, height: 64, hashGridSize: 16 });
  // It looks for collisions in its fixed update too, and so reports most of them twice a frame.
  const met = new Set();
  const swarm = { contacts: 0 };
  swarm.tick = () => {
    met.clear();
    frame((now += 1000 / 60));
    swarm.contacts += met.size;
  };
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
    if (laser) box.onCollideUpdate("enemy", (enemy) => met.add(box.id * 1e6 + enemy.id));
  }
  while (k.loadProgress() < 1) await new Promise((resolve) => setTimeout(resolve, 10));
  return swarm;
}
