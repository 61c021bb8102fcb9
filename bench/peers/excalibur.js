import { Actor, CollisionGroupManager, CollisionType, Engine, SpatialPartitionStrategy, vec } from "excalibur";

/** Passive actors in two collision groups, on its sparse hash grid. */
export async function make({ boxes, side }) {
  const physics = { spatialPartition: SpatialPartitionStrategy.SparseHashGrid, sparseHashGrid: { size: 32 } };
  const engine = new Engine({
    width: 64,
    height: 64,
    suppressPlayButton: true,
    suppressConsoleBootMessage: true,
    physics,
  });
  const clock = engine.debug.useTestClock();
  const starting = engine.start();
  const starter = setInterval(() => clock.step(1), 5);
  await starting.finally(() => clearInterval(starter));
  const groups = ["enemy", "laser"].map((name) => CollisionGroupManager.create(name));
  const swarm = { contacts: 0, tick: () => engine.currentScene.update(engine, 1000 / 60) };
  class Box extends Actor {
    onPreUpdate() {
      const { pos, vel } = this;
      for (const axis of ["x", "y"])
        if (pos[axis] * Math.sign(vel[axis]) > (vel[axis] > 0 ? side - 4 : -4)) vel[axis] *= -1;
    }
  }
  for (const { x, y, vx, vy, laser } of boxes) {
    const box = new Box({
      x: x + 4,
      y: y + 4,
      width: 8,
      height: 8,
      vel: vec(vx, vy),
      collisionType: CollisionType.Passive,
      collisionGroup: groups[+laser],
    });
    if (laser) box.on("precollision", () => swarm.contacts++);
    engine.add(box);
  }
  return swarm;
}
