import fc from "fast-check";
import { Body, createRandom, GameObject, Movable, overlaps, raycast, Tiles, tileMap } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { gidAt } from "../assets/map-data.js";
import { indexed } from "../assets/tiled/chunks.js";

test("while bodies move, the index gives every solid that a look at each would, oldest first", () => {
  let [found, world] = [0, undefined];
  class Checked extends Body {
    "@control"(space) {
      const area = { x: this.x - 10, y: this.y - 10, width: 40, height: 40 };
      const expected = world.all().filter((object) => object.solid && overlaps(object, area));
      const solids = space.obstacles({}, area);
      expect(solids.map(({ object }) => object.id)).toEqual(expected.map(({ id }) => id));
      found += solids.length;
    }
  }
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const speed = () => random.pick([0, random.range(-200, 200), random.range(-4000, 4000)]);
    const run = simulate(blank());
    world = run.game;
    for (let id = 0; id < 60; id++) {
      const fields = {
        id,
        width: random.chance(0.05) ? 300 : random.int(1, 30),
        solid: random.chance(0.7),
        gravity: 900,
      };
      const object = new (random.pick([Checked, Movable]))(random.int(0, 200), random.int(0, 200));
      run.game.add(Object.assign(object, fields, { lifetimeMs: random.range(0, 1500) }));
    }
    for (let tick = 0; tick < 20; tick++) {
      for (const object of run.game.all()) {
        if (random.chance(0.1)) Object.assign(object, { vx: speed(), vy: speed() / 10 });
        if (random.chance(0.03)) object.x += random.int(-100, 100);
      }
      run.step();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
  expect(found).toBeGreaterThan(3000);
});

test("a solid that is carried farther than was foreseen still stops a body", () => {
  const solid = (Kind, x, y, more) => Object.assign(new Kind(x, y), { solid: true }, more);
  const run = simulate(blank());
  const floor = run.game.add(solid(GameObject, 0, 100, { width: 2000 }));
  const [lower, upper] = [84, 68].map((y) => run.game.add(solid(Body, 0, y, { gravity: 900 })));
  for (let i = 0; i < 20; i++) run.game.add(solid(GameObject, 20 * i, 500));
  const faller = run.game.add(new Body(1000, 50));
  run.step();
  floor.x = 1000;
  faller.vy = 600;
  run.step();
  expect([lower.x, upper.x, faller.y]).toEqual([1000, 1000, 52]);
});

test("a ray across a map meets what it would if each tile were an object, and looks only along its way", () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 40 }, () =>
    Array.from({ length: 40 }, () => random.pick([..."....................#="])),
  );
  const map = tileMap(rows.map((row) => row.join("")).join(" "), 8, { "#": { solid: true }, "=": { solid: "top" } });
  const [tiled, loose] = [0, 1].map(() => simulate(blank({ assets: { map } })).game);
  const tiles = tiled.add(new Tiles(map));
  for (const { x, y, solid } of tiles.solidsIn(map))
    loose.add(Object.assign(new GameObject(x, y), { width: 8, height: 8, solid }));
  const place = () => random.pick([8 * random.int(-2, 42), random.range(-50, 370)]);
  let hits = 0;
  for (let i = 0; i < 1500; i++) {
    const from = { x: place(), y: place() };
    const to = random.pick([
      { x: place(), y: place() },
      { ...from, x: place() },
      { x: from.x + 4e9, y: from.y + 4e9 },
    ]);
    const [ours, expected] = [tiled, loose].map((game) => ({ ...raycast(game, from, to), object: 0 }));
    expect(ours).toEqual(expected);
    if (ours.normal) hits++;
  }
  expect(hits).toBeGreaterThan(500);

  const areaLookedAt = (side) => {
    const empty = tileMap(new Array(side).fill(".".repeat(side)).join(" "), 8, {});
    const { game } = simulate(blank({ assets: { empty } }));
    let area = 0;
    game.add(new Tiles(empty)).solidsIn = ({ width, height }) => void (area += width * height) ?? [];
    raycast(game, { x: 0, y: 0 }, { x: 8 * side, y: 8 * side });
    return area;
  };
  expect(areaLookedAt(500) / areaLookedAt(50)).toBeLessThanOrEqual(15);
});

test("each cell of an infinite map is found among its many chunks, whatever their size", () => {
  const chunks = Array.from({ length: 36 }, (_, i) => ({
    x: 10 * (i % 6) - 30,
    y: 24 * Math.floor(i / 6) - 48,
    width: 10,
    height: 24,
  }));
  const layer = indexed(chunks.map((chunk, i) => ({ ...chunk, gids: new Array(240).fill(i + 1) })));
  for (let y = -50; y < 100; y++) {
    const row = Array.from({ length: 64 }, (_, i) => i - 32);
    const expected = row.map((x) => 1 + chunks.findIndex((chunk) => overlaps(chunk, { x, y, width: 1, height: 1 })));
    expect(row.map((x) => gidAt(layer, x, y))).toEqual(expected);
  }
});
