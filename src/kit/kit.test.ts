import fc from "fast-check";
import {
  addMenu,
  Body,
  body,
  Camera,
  createRandom,
  ease,
  findPath,
  GameObject,
  gameObject,
  Movable,
  raycast,
  sound,
  Tiles,
  tileMap,
  tune,
  tween,
} from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

const map = tileMap("######## #......# #..==..# #....#.# ########", 16, {
  "#": { solid: true },
  "=": { solid: "top" },
});
const inLevel = (make) =>
  simulate(
    blank({ assets: { map }, setup: (world) => ({ tiles: world.add(new Tiles(map)), it: world.add(make(world)) }) }),
  );
const faller = (x, y, more) => Object.assign(new Body(x, y), { width: 10, height: 10, gravity: 900 }, more);

describe("a body", () => {
  test("stops at tiles and learns on which sides, as a class or composed", () => {
    for (const make of [
      () => faller(40, 20),
      () => ({ ...gameObject, ...body, x: 40, y: 20, width: 10, height: 10, gravity: 900 }),
    ]) {
      const run = inLevel(make);
      for (let i = 0; i < 60; i++) run.step().state.it.vx = -6000;
      expect(simulate(run.engine.definition, { save: run.save() }).step().state.it).toMatchObject({
        x: 16,
        y: 54,
        blocked: { left: true, down: true, right: false, up: false },
      });
    }
  });

  test("jumps up through a one-way platform, and lands on it", () => {
    expect(inLevel(() => faller(52, 54, { vy: -260 })).step(90).state.it.y).toBe(22);
  });

  test("rides a solid that moves without slipping, whichever was added first", () => {
    for (const [order, vy] of [
      [1, -30],
      [1, 30],
      [-1, -30],
      [-1, 30],
    ]) {
      const lift = Object.assign(new Movable(0, 100), { width: 40, solid: true });
      const rider = faller(10, 90);
      const run = simulate(
        blank({ setup: (world) => void (order > 0 ? [lift, rider] : [rider, lift]).map(world.add) }),
      ).step();
      Object.assign(lift, { vx: 60, vy });
      for (let tick = 0; tick < 120; tick++) {
        run.step();
        expect({ x: rider.x - lift.x, y: rider.y - lift.y, down: rider.blocked.down }).toEqual({
          x: 10,
          y: -10,
          down: true,
        });
      }
    }
  });

  test("gains speed from gravity only up to maxFallSpeed, and keeps a greater speed that it was given", () => {
    const run = simulate(blank());
    const [dropped, thrown] = [0, 500].map((vy) =>
      run.game.add(faller(0, 0, { vy, gravity: 6000, maxFallSpeed: 250 })),
    );
    const speeds = Array.from({ length: 4 }, () => run.step() && [dropped.vy, thrown.vy]);
    expect(speeds).toEqual([
      [100, 500],
      [200, 500],
      [250, 500],
      [250, 500],
    ]);
  });

  test("is never inside a wall, whatever its size and speed", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const run = inLevel(() => faller(17, 17, { width: random.range(1, 14), height: random.range(1, 14) }));
      for (let i = 0; i < 200; i++) {
        const speed = () => random.pick([110, -110, 60, -60, random.range(-9000, 9000)]);
        Object.assign(run.state.it, { vx: speed() }, random.chance(0.2) && { vy: speed() });
        expect(run.step().state.tiles.blocks(run.state.it)).toBe(false);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("goes through a tile that has been taken away, in that run only", () => {
    const [dug, whole] = [0, 1].map(() => inLevel(() => faller(18, 50)));
    dug.state.tiles.set(1, 4, undefined);
    expect([dug.step(60).state.it.y > 80, whole.step(60).state.it.y, whole.state.tiles.get(1, 4).type]).toEqual([
      true,
      54,
      "#",
    ]);
  });
});

test("a ray stops at the first tile or object, even along a seam", () => {
  const { game, state } = inLevel(() => Object.assign(new GameObject(90, 16, "ball"), { hitbox: "circle" }));
  expect(raycast(game, { x: 32, y: 20 }, { x: 32, y: 200 })).toMatchObject({
    object: state.tiles,
    y: expect.closeTo(64),
    normal: { x: 0, y: -1 },
  });
  expect(raycast(game, { x: 20, y: 24 }, { x: 300, y: 24 }, { kind: "ball" })).toMatchObject({
    object: state.it,
    distance: expect.closeTo(70),
  });
  expect(raycast(game, { x: 56, y: 60 }, { x: 56, y: 20 })).toBeUndefined();
});

test("findPath is as short as a flood fill, and gives up where there is no way", () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(seed);
    const walls = Array.from({ length: 144 }, () => random.chance(0.28));
    const isOpen = (x, y) => x >= 0 && y >= 0 && x < 12 && y < 12 && !walls[y * 12 + x];
    const steps = new Map([["0,0", 0]]);
    for (const [cell, far] of steps) {
      const [x, y] = cell.split(",").map(Number);
      for (const next of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ])
        if (isOpen(...next) && !steps.has(`${next}`)) steps.set(`${next}`, far + 1);
    }
    expect(findPath({ x: 0, y: 0 }, { x: 11, y: 11 }, isOpen)?.length).toBe(steps.get("11,11"));
  }
  expect(findPath({ x: 0, y: 0 }, { x: 1, y: 1 }, (x, y) => x !== 1 || y !== 0, { diagonal: true })).toEqual([
    { x: 0, y: 1 },
    { x: 1, y: 1 },
  ]);
  expect(findPath({ x: 0, y: 0 }, { x: 5, y: 5 }, (x, y) => x !== 5 || y !== 5, { limit: 500 })).toBeUndefined();
});

test("a tween waits, runs there and back, goes on after a load, and then sends its message", () => {
  const game = blank({ setup: () => ({ done: [], box: { x: 10 } }) }).on("done", ({ state, tick }) =>
    state.done.push(tick),
  );
  const run = simulate(game);
  tween(run.game, run.state.box, { x: 70 }, { durationMs: 1000, delayMs: 100, times: 2, yoyo: true, done: "done" });
  expect(run.step(36).state.box.x).toBeCloseTo(40);
  const loaded = simulate(game, { save: run.save() });
  expect([loaded.step(30).state.box.x, loaded.step(100).state]).toEqual([
    expect.closeTo(70),
    { box: { x: 10 }, done: [126] },
  ]);
  for (const easing of ["linear", "in", "out", "inOut", "back", "elastic", "bounce"])
    expect([ease(easing, 1e-6), ease(easing, 1 - 1e-6)]).toEqual([expect.closeTo(0), expect.closeTo(1)]);
});

test("a camera follows, keeps within its bounds, and maps the screen to the scene", () => {
  const run = simulate(blank());
  const hero = run.game.add(new GameObject(492, 292));
  run.game.camera = new Camera({ follow: hero, zoom: 2, bounds: { x: 0, y: 0, width: 1000, height: 1000 } });
  expect(run.game.camera.toWorld({ x: 0, y: 240 })).toEqual({ x: 420, y: 360 });
  hero.x = -50;
  expect(run.step().game.camera.toWorld({ x: 0, y: 120 })).toEqual({ x: 0, y: 300 });
});

test("a menu works by actions and by the pointer, and says what is selected", () => {
  const game = blank();
  const item = (label) => ({ label, choose: ({ state }) => state.log.push(label) });
  addMenu(game, {
    title: "Menu",
    x: 160,
    y: 100,
    up: "left",
    down: "right",
    confirm: "fire",
    items: ["One", "Two", "Three"].map(item),
  });
  const run = simulate(game)
    .tap("left")
    .tap("fire")
    .step()
    .point(160, 140)
    .step()
    .tap("fire")
    .step()
    .click(160, 105)
    .step()
    .click(5, 5)
    .step();
  expect([run.state.log, run.said]).toEqual([
    ["Three", "Two", "One"],
    ["Menu.", "One, 1 of 3.", "Three, 3 of 3.", "Two, 2 of 3."],
  ]);
});

test("sounds have the pitch and length that they were given", () => {
  const cycles = (samples) => samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
  const [beep, notes] = [
    sound({ wave: "sine", hz: 440, durationMs: 1000 }).render(),
    tune(60, { wave: "sine", notes: "A3 - | . A5" }).render(),
  ];
  expect([beep.length, cycles(beep), notes.length]).toEqual([44_100, 440, 88_200]);
  expect([[0, 44_100], [44_100, 66_150], [66_150]].map((part) => cycles(notes.subarray(...part)))).toEqual([
    220, 0, 440,
  ]);
  expect(() => tune(60, { notes: "C4 H4" })).toThrow('"H4" in track 1 of a tune is not a note');
});
