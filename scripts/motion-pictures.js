// Makes the pictures in docs/motion.md, from real runs. The whole games on that page are played as they are written.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  Body,
  Camera,
  centerOf,
  defineGame,
  direction,
  GameObject,
  Movable,
  Platformer,
  Pushable,
  separate,
  tween,
} from "../dist/src/index.js";
import { addPhysics, Hinge, RigidBody, Rope, Slider, Spring } from "../dist/src/physics/index.js";
import { loadGame, screenshotOf, simulate } from "../dist/src/testing/index.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const save = async (name, run) =>
  writeFileSync(`docs/images/motion-${name}.png`, await screenshotOf(run, { scale: 2 }));

/** A game whose `setup` also gets `put`, which makes an object, gives it fields and adds it. */
const scene = (width, height, setup) =>
  defineGame({
    name: "picture",
    screen: { width, height, background: "#141a2e" },
    setup: (world) => setup((Kind, x, y, fields) => Object.assign(world.add(new Kind(x, y)), fields), world),
  });
const ground = (width, height = 16) => ({ width, height, solid: true, color: "#5b7553" });
const label = (screen, text, x, y) => screen.text(text, x, y, { align: "center", color: "#a7aec0" });

const scratch = mkdtempSync(join(tmpdir(), "tickwright-"));
const blocks = [...readFileSync("docs/motion.md", "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
for (const [picture, name, ticks] of [
  ["slopes", "hill", 60],
  ["physics", "skittles", 29],
]) {
  writeFileSync(
    join(scratch, `${name}.ts`),
    blocks.find((code) => code.includes(`name: "${name}"`)),
  );
  await save(picture, simulate(await loadGame(join(scratch, `${name}.ts`))).step(ticks));
}
rmSync(scratch, { recursive: true });

const crowd = scene(300, 150, (put, { random }) => {
  const bat = { type: "bat", width: 11, height: 11, hitbox: "circle" };
  for (let i = 0; i < 150; i++)
    put(Movable, random.range(-100, 400), random.range(-50, 200), {
      ...bat,
      color: random.pick(["#7a4fb0", "#9966cc", "#c39bf0", "#5b3a8c"]),
    });
  return put(GameObject, 142, 67, { type: "ball", hitbox: "circle", color: "gold" });
});
for (const kind of ["bat", "ball"]) crowd.onCollide("bat", kind, (_, a, b) => separate(a, b));
crowd.onUpdate(({ state, all }) => {
  for (const bat of all("bat")) [bat.vx, bat.vy] = Object.values(direction(bat, state)).map((part) => 30 * part);
});
await save("crowd", simulate(crowd).step(240));

const lifts = scene(260, 100, (put, world) => {
  const [hero, crate] = [
    { width: 10, height: 14, gravity: 900, color: "#38b6ff" },
    { gravity: 900, color: "#b9834a" },
  ];
  put(GameObject, 90, 84, ground(170));
  put(Body, 37, 54, hero);
  put(Pushable, 34, 68, crate);
  tween(world, put(GameObject, 18, 84, { ...ground(48, 8), color: "#a7aec0" }), { y: 40 }, { durationMs: 2000 });
  put(Body, 100, 70, { ...hero, vx: 40 });
  for (const [x, y, color] of [
    [115, 68, "#b9834a"],
    [135, 68, "#d9a066"],
    [155, 68, "#b9834a"],
    [138, 52, "#8f563b"],
  ])
    put(Pushable, x, y, { ...crate, color });
});
await save("lifts", simulate(lifts).step(70));

const jumps = scene(300, 130, (put) => {
  put(GameObject, 0, 114, ground(300));
  put(GameObject, 270, 0, ground(30, 114));
  return { hero: put(Platformer, 4, 100, { width: 10, height: 14, color: "#38b6ff" }), trail: [] };
});
jumps.onUpdate(({ state: { hero, trail }, tick }) => {
  const held = [
    [10, 11],
    [48, 80],
    [125, 146],
    [150, 175],
  ].some(([from, to]) => tick >= from && tick < to);
  hero.drive({ run: tick < 150 ? 1 : -1, jump: held });
  trail.push(centerOf(hero));
});
jumps.onDraw(({ state }, screen) => {
  for (const { x, y } of state.trail) screen.circle(x, y, 0.8, "gold");
  for (const [text, x, y] of [
    ["tap", 36, 72],
    ["hold", 128, 38],
    ["off a wall", 176, 12],
  ])
    label(screen, text, x, y);
});
await save("jumps", simulate(jumps).step(176));

const camera = scene(300, 120, (put) => {
  const hero = put(Movable, 60, 72, { width: 10, height: 14, vx: 60, color: "#38b6ff" });
  put(GameObject, 10, 86, ground(280, 24));
  const [room, deadZone] = [
    { x: 10, y: 10, width: 280, height: 100 },
    { width: 32, height: 36 },
  ];
  // Zoomed in so that it sees 150x60, and drawn from outside.
  return {
    room,
    deadZone,
    hero,
    camera: new Camera({ follow: hero, zoom: 2, deadZone, lookAhead: 24, rooms: [room] }),
  };
});
camera.onUpdate((game) => game.state.camera.track(game));
camera.onDraw(({ state: { room, deadZone, camera } }, screen) => {
  const { x, y } = camera["@framing"].focus;
  screen.rect(room.x, room.y, room.width, room.height, { stroke: "#a7aec0" });
  screen.rect(camera.x - 75, camera.y - 30, 150, 60, { stroke: "gold" });
  screen.rect(x - deadZone.width / 2, y - deadZone.height / 2, deadZone.width, deadZone.height, { stroke: "#ff4f6d" });
  for (const [text, left, top, color] of [
    ["room", 14, 14, "#a7aec0"],
    ["view", camera.x + 48, camera.y - 26, "gold"],
    ["dead zone", x + 20, y - 16, "#ff4f6d"],
  ])
    screen.text(text, left, top, color);
});
await save("camera", simulate(camera).step(90));

const joints = scene(300, 110, (put, world) => {
  addPhysics(world);
  put(GameObject, 0, 94, ground(300));
  const car = put(RigidBody, 8, 72, { width: 50, height: 10, color: "#d9483b" });
  for (const x of [6, 44])
    world.add(new Hinge(put(RigidBody, x, 78, { hitbox: "circle", color: "#a7aec0" }), { to: car, speed: 3 }));
  const [piston, lamp, bob] = [
    [112, 70],
    [200, 30],
    [252, 30],
  ].map(([x, y]) => put(RigidBody, x, y, { color: "#d9a066" }));
  const rail = new Slider(piston, { axis: { x: 0, y: -1 }, speed: 60 });
  for (const joint of [
    rail,
    new Rope(lamp, { to: { x: 185, y: 0 } }),
    new Spring(bob, { to: { x: 260, y: 0 }, hz: 1 }),
  ])
    world.add(joint).color = "#fff";
});
joints.onDraw((_, screen) => {
  for (const [text, x] of [
    ["Hinge", 46],
    ["Slider", 120],
    ["Rope", 185],
    ["Spring", 260],
  ])
    screen.text(text, x, 98, { align: "center" });
});
await save("joints", simulate(joints).step(30));
