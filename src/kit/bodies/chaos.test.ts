// Bodies of random sizes and speeds, thrown at random maps with slopes, lifts and crates.
import fc from "fast-check";
import { Body, createRandom, tween } from "tickwright";
import { expect, test } from "vitest";
import { bottomOf, crate, LEGEND, level, lift, walker } from "../../../tests/helpers/levels.js";

/** Raise it for a longer search. */
const RUNS = Number(process.env.CHAOS_RUNS ?? 24);
const SIDE = 14;
const HAIR = 1e-3;

const depthOf = (a, b) => Math.min(a.x + a.width - b.x, b.x + b.width - a.x, bottomOf(a) - b.y, bottomOf(b) - a.y);

/** Whether a box is in a tile, worked out from the map's letters and not by the engine. */
function isInTiles(rows, box) {
  const cells = (from, size) => Array.from({ length: Math.ceil(size / 16) + 1 }, (_, i) => Math.floor(from / 16) + i);
  return cells(box.y, box.height).some((r) =>
    cells(box.x, box.width).some((c) => {
      const { solid, slope: [left, right] = [1, 1] } = LEGEND[rows[r]?.[c]] ?? {};
      if (solid !== true || depthOf(box, { x: 16 * c, y: 16 * r, width: 16, height: 16 }) < HAIR) return false;
      const heightAt = (x) => left + (right - left) * Math.max(0, Math.min(1, x / 16 - c));
      const highest = Math.min(1, Math.max(heightAt(box.x), heightAt(box.x + box.width)));
      return highest > HAIR && bottomOf(box) > 16 * (r + 1 - highest) + HAIR;
    }),
  );
}

/** Four rooms behind walls one tile thick, so that leaving one is tunnelling. */
function worldFor(seed) {
  const random = createRandom(seed);
  const isWall = (n) => n % SIDE === 0;
  const rows = Array.from({ length: 2 * SIDE + 1 }, (_, r) =>
    Array.from({ length: 2 * SIDE + 1 }, (_, c) => {
      if (isWall(r) || isWall(c)) return "#";
      return random.chance((r + 1) % SIDE === 0 ? 0.6 : 0.1) ? random.pick(Object.keys(LEGEND)) : ".";
    }),
  );
  const objects = [];
  const place = (object) => {
    for (let tries = 0; tries < 50; tries++) {
      [object.x, object.y] = [random.range(16, 32 * SIDE - 60), random.range(16, 32 * SIDE - 40)];
      if (random.chance(0.6)) [object.x, object.y] = [16 + (object.x % 170), 60 + (object.y % 150)];
      if (random.chance(0.5)) [object.x, object.y] = [Math.round(object.x), Math.round(object.y)];
      if (!isInTiles(rows, object) && objects.every((other) => depthOf(object, other) < 0)) return objects.push(object);
    }
  };
  const size = () => random.pick([16, random.int(2, 24), random.range(1, 24)]);
  for (let i = 0; i < 6; i++) {
    const how = random.pick(["velocity", "tween", "hand"]);
    place(
      lift(0, 0, { how, width: random.int(4, 60), height: random.int(2, 20), solid: random.pick([true, true, "top"]) }),
    );
  }
  for (let i = 0; i < 14; i++) place(crate(0, 0, { width: size(), height: size() }));
  for (let i = 0; i < 14; i++) place(walker(0, 0, { width: size(), height: size(), solid: random.chance(0.2) }));
  for (const [id, object] of objects.entries()) Object.assign(object, { id, pace: 0 });
  return { rows, objects };
}

/** Changes an object's course now and then. Its random numbers do not depend on its place in the scene. */
function drive(game, object, seed) {
  const random = createRandom(seed + 1000 * object.id + 1e6 * game.tick);
  const speed = (most) => random.pick([0, 60, -60, random.range(-200, 200), random.range(-most, most)]);
  const turn = game.tick % 20 === 2;
  if (object.type === "walker" && random.chance(0.1)) object.pace = speed(9000);
  if (object.type === "walker") object.vx = object.pace;
  if (object instanceof Body && random.chance(0.02)) object.vy = speed(9000);
  if (object.how === "velocity" && turn) [object.vx, object.vy] = [speed(1500), speed(1500)];
  if (object.how === "hand" && turn) object.pace = speed(600) / 60;
  if (object.how === "hand") object[game.tick % 40 < 20 ? "x" : "y"] += object.pace;
  if (object.how === "tween" && turn)
    tween(game, object, { x: random.range(0, 220), y: random.range(0, 220) }, { durationMs: 330, easing: "inOut" });
}

const rules = (seed) => (game) =>
  game
    .onCrushed(Body, ({ state, tick }, body) => state.log.push(`${tick} ${body.id}`))
    .onUpdate((run) => run.state.objects.map((object) => drive(run, object, seed)));

const play = (seed, { rows, objects }) => level(rows.map((row) => row.join("")).join(" "), objects, rules(seed));
const roomOf = ({ x, y }) => [x, y].map((at) => Math.floor(at / (16 * SIDE))).join();

test("no body ends inside a solid unless it was reported crushed, and none tunnels", () => {
  const seen = { crushed: 0, riding: 0, onSlopes: 0 };
  const property = fc.property(fc.nat(), (seed) => {
    const world = worldFor(seed);
    const run = play(seed, world);
    const bodies = world.objects.filter((object) => object instanceof Body);
    const rooms = bodies.map(roomOf);
    const solids = world.objects.filter(({ solid }) => solid === true);
    for (let tick = 1; tick <= 120; tick++) {
      const before = world.objects.map((object) => ({ ...object }));
      const crushed = new Set(run.step().state.log.splice(0));
      const isCrushed = ({ id }) => crushed.has(`${tick} ${id}`);
      for (const [i, body] of bodies.entries()) {
        const refuse = (what) => expect.fail(`On tick ${tick}, ${body.type} ${body.id} ${what}.`);
        if (isInTiles(world.rows, body)) refuse("is in a tile");
        if (roomOf(body) !== rooms[i]) refuse("has left its room");
        for (const solid of isCrushed(body) ? [] : solids) {
          if (solid === body) continue;
          if (depthOf(body, solid) > HAIR) refuse(`is in ${solid.type} ${solid.id}`);
          const [was, then] = [before[body.id], before[solid.id]];
          // It has changed sides, though it was in line all along and neither moved the other way.
          for (const [axis, other, size] of [
            ["x", "y", "height"],
            ["y", "x", "width"],
          ]) {
            const inLine = was[other] + was[size] > then[other] + HAIR && then[other] + then[size] > was[other] + HAIR;
            const straight = was[other] === body[other] && then[other] === solid[other] && depthOf(was, then) < HAIR;
            const flat =
              axis === "y" ||
              !run.state.tiles
                .solidsIn({
                  x: Math.min(was.x, body.x),
                  y: body.y,
                  width: Math.abs(was.x - body.x) + body.width,
                  height: body.height + 1,
                })
                .some(({ slope }) => slope);
            if (inLine && straight && flat && was[axis] < then[axis] !== body[axis] < solid[axis])
              refuse(`passed through ${solid.id}`);
          }
        }
        if (body.ground) seen.riding++;
        if (body.blocked.down && !body.ground && bottomOf(body) % 8 > 0.01) seen.onSlopes++;
      }
      seen.crushed += crushed.size;
    }
  });
  fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100);
});

test("whatever order things were added in, a heap on a lift has no gap on any tick", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const base = lift(0, 0, { id: 0, width: 200, how: random.pick(["velocity", "tween", "hand"]), pace: 0 });
    const objects = [base];
    // Towers that stand side by side, some touching, each with a body on top that is not solid.
    for (let x = 0; x < 170; ) {
      let [width, y] = [random.range(10, 30), 0];
      const next = x + width + random.pick([0, 0, 3]);
      for (let floors = random.int(0, 4); floors >= 0; floors--) {
        const height = random.range(4, 20);
        const make =
          floors > 0 ? random.pick([crate, (...all) => Object.assign(walker(...all), { solid: true })]) : walker;
        objects.push(make(x, (y -= height), { width: (width *= random.pick([1, 0.8])), height, type: "load" }));
      }
      x = next;
    }
    const offsets = objects.map(({ x, y }) => [x, y]);
    const run = level("", random.shuffle(objects), (game) =>
      game.onUpdate((each) => each.tick > 1 && drive(each, base, seed)),
    );
    for (let tick = 0; tick < 60; tick++) {
      run.step();
      const gaps = objects.flatMap(({ x, y }, i) => [x - base.x - offsets[i][0], y - base.y - offsets[i][1]]);
      expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-6);
    }
  });
  fc.assert(property, { seed: 2, numRuns: RUNS, endOnFailure: true });
});

test("a run that is restored or loaded at any tick goes on exactly", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const [straight, restored] = [0, 1].map(() => play(seed, worldFor(seed)));
    for (let tick = 0; tick < 60; tick++) {
      for (const run of [straight, restored]) run.step().state.objects[tick % 6].y -= 3;
      restored.restore(restored.snapshot());
    }
    expect(restored.hash()).toBe(straight.hash());
  });
  fc.assert(property, { seed: 3, numRuns: RUNS / 4, endOnFailure: true });
});
