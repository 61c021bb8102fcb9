// A heap of rigid bodies falling into a pit, through the engine, through bare Rapier, and through Matter.
import Matter from "matter-js";
import { defineGame, GameObject } from "../dist/src/index.js";
import { addPhysics, RigidBody } from "../dist/src/physics/index.js";
import { R } from "../dist/src/physics/rapier.js";
import { simulate } from "../dist/src/testing/index.js";
import { figure, median, race, same, table, verdict } from "./measure.js";

/** Long enough for the heap to fall and pile up, and too short for it to go to sleep. */
const TICKS = 180;

/** Boxes and circles of 16 pixels by their centres, and the pit's floor and sides as boxes. */
function heapOf(count) {
  const across = Math.round(Math.sqrt(count));
  const bodies = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / across);
    return { x: 12 + 20 * (i % across) + 5 * (row % 2), y: -12 - 20 * row, round: i % 2 === 1 };
  });
  const [width, height] = [20 * across + 10, 25 * across];
  const walls = [
    [-50, 0, width + 100, 50],
    [-50, -height, 50, height],
    [width, -height, 50, height],
  ];
  return { bodies, walls };
}

// Each gives a function that takes a step, and one that counts the bodies that are still in the pit.
function tickwright({ bodies, walls }, rules = (game) => game) {
  const setup = (world) => {
    addPhysics(world, { gravity: { x: 0, y: 900 } });
    for (const [x, y, width, height] of walls)
      Object.assign(world.add(new GameObject(x, y)), { width, height, solid: true });
    for (const { x, y, round } of bodies) world.add(new RigidBody(x - 8, y - 8)).hitbox = round ? "circle" : "box";
  };
  const run = simulate(rules(defineGame({ name: "heap", screen: { width: 320, height: 240 }, setup })));
  return { run, step: () => run.step(), count: () => run.game.all(RigidBody).filter(({ y }) => y < 0).length };
}

function rapier({ bodies, walls }) {
  const world = new R.World({ x: 0, y: 900 });
  world.lengthUnit = 32;
  for (const [x, y, width, height] of walls)
    world.createCollider(
      R.ColliderDesc.cuboid(width / 2, height / 2)
        .setTranslation(x + width / 2, y + height / 2)
        .setFriction(0.6),
    );
  const made = bodies.map(({ x, y, round }) => {
    const body = world.createRigidBody(R.RigidBodyDesc.dynamic().setTranslation(x, y));
    world.createCollider((round ? R.ColliderDesc.ball(8) : R.ColliderDesc.cuboid(8, 8)).setFriction(0.6), body);
    return body;
  });
  return { step: () => world.step(), count: () => made.filter((body) => body.translation().y < 8).length };
}

function matter({ bodies, walls }) {
  const { Bodies, Composite, Engine } = Matter;
  const engine = Engine.create({ gravity: { x: 0, y: 0.9 } });
  const made = bodies.map(({ x, y, round }) => (round ? Bodies.circle(x, y, 8) : Bodies.rectangle(x, y, 16, 16)));
  const fixed = walls.map(([x, y, width, height]) =>
    Bodies.rectangle(x + width / 2, y + height / 2, width, height, { isStatic: true }),
  );
  Composite.add(engine.world, [...made, ...fixed]);
  return {
    step: () => Engine.update(engine, 1000 / 60),
    count: () => made.filter(({ position }) => position.y < 8).length,
  };
}

/** Lets two heaps fall by turns, ten ticks at a time, so that a slow moment of the machine falls on both. Gives each one's ms a tick. */
function fallTogether(heaps) {
  const worlds = heaps.map(([make, count]) => ({ ...make(heapOf(count)), wanted: count, ms: 0 }));
  // The first tick is where bodies are handed to the solver.
  for (const world of worlds) world.step();
  for (let tick = 0; tick < TICKS; tick += 10) {
    for (const world of worlds) {
      const began = performance.now();
      for (let n = 0; n < 10; n++) world.step();
      world.ms += performance.now() - began;
    }
  }
  for (const { count, wanted } of worlds) same("bodies in the pit", [count(), wanted]);
  return worlds.map(({ ms }) => ms / TICKS);
}

/** The median of the first heap's time, and of how many times the second's that is. */
function compare(...heaps) {
  const rounds = Array.from({ length: 8 }, () => fallTogether(heaps)).slice(1);
  return { ms: median(rounds.map(([ms]) => ms)), times: median(rounds.map(([ms, other]) => ms / other)) };
}

export async function physics() {
  const hearing = (heap) => tickwright(heap, (game) => game.onCollide(RigidBody, RigidBody, () => {}));
  const contestants = {
    Tickwright: tickwright,
    "Tickwright, with `onCollide` for every pair": hearing,
    "Matter 0.20": matter,
  };
  table(
    ["1,000 bodies in a heap", "ms a tick", "Times bare Rapier's", "At most 1.5x"],
    Object.entries(contestants).map(([name, make]) => {
      const { ms, times } = compare([make, 1000], [rapier, 1000]);
      return [name, figure(ms), `${times.toFixed(2)}x`, make === tickwright ? verdict(times <= 1.5) : ""];
    }),
  );
  const { run } = tickwright(heapOf(1000));
  const snapshot = run.step(TICKS).snapshot();
  const copying = await race({
    take: () => void run.step().snapshot(),
    back: () => void run.restore(snapshot).step(),
    tick: () => void run.step(),
  });
  console.log(
    `1,000 bodies take ${figure(compare([tickwright, 1000], [tickwright, 100]).times)} times as long as 100.`,
  );
  console.log(
    `A snapshot of them adds ${figure(copying.take - copying.tick)} ms to a tick, and a restore ${figure(copying.back - copying.tick)} ms.`,
  );
  console.log(`A save is ${figure(run.save().length / 1e6)} MB.\n`);
}
