import fc from "fast-check";
import { attach, Body, createRandom, direction, distance, Movable, overlaps, rebound, separate } from "tickwright";
import { describe, expect, test } from "vitest";
import { level, walker, wall } from "../../tests/helpers/levels.js";

const close = (value) => expect.closeTo(value, 9);
const mover = (x, y, more) => Object.assign(new Movable(x, y, "disc"), { width: 10, height: 10 }, more);
const disc = (x, y, more) => mover(x, y, { hitbox: "circle", ...more });
const bouncing = (bounce) => (game) => {
  for (const kind of ["disc", "wall"])
    game.onCollide("disc", kind, (_, a, b, contact) => rebound(a, b, contact, { bounce }));
};

describe("separate", () => {
  test("parts two objects by the shortest way, the lighter farther, and changes no velocity", () => {
    const parted = (a, b) => separate(a, b) ?? [a.x, a.y, b.x, b.y];
    expect(parted(mover(0, 0, { vx: 9 }), mover(6, 1, { vx: 3 }))).toEqual([-2, 0, 8, 1]);
    expect(parted(mover(0, 0, { mass: 3 }), mover(1, -6))).toEqual([0, 1, 1, -9]);
    expect(parted(disc(0, 0), disc(3, 4))).toEqual([-1.5, -2, 4.5, 6].map(close));
    expect(parted(disc(-8, -7.25), wall(0, 0))).toEqual([-9, -8, 0, 0].map(close));
    expect(parted(disc(2, 40), wall(0, 0, { height: 99 }))).toEqual([-10, 40, 0, 0]);
    expect(parted(mover(0, 0, { mass: Infinity }), mover(6, 0))).toEqual([0, 0, 10, 0]);
    expect(parted(disc(0, 0), disc(0, 0))).toEqual([-5, 0, 5, 0]);
    expect(parted(disc(0, 0), disc(8, 8))).toEqual([0, 0, 8, 8]);
    expect(parted(wall(0, 0), wall(5, 0))).toEqual([0, 0, 5, 0]);
    expect(() => separate(mover(0, 0, { mass: 0 }), mover(5, 0))).toThrow(
      'The mass of "disc" must be a number above 0',
    );
    expect(parted(attach(mover(0, 0), mover(50, 50)), mover(6, 0))).toEqual([0, 0, 10, 0]);
  });

  test("and rebound say what is wrong with their arguments", () => {
    const pair = () => [disc(0, 0), disc(5, 0)];
    const slip = level("", pair(), (game) => game.onCollide("disc", "disc", separate));
    expect(() => slip.step()).toThrow("separate() needs two objects. A handler is given the game first");
    expect(() => separate(disc(0, 0, { mass: "2" }), disc(5, 0))).toThrow('not "2"');
    const contact = { time: 0, normal: { x: -1, y: 0 } };
    expect(() => rebound(...pair(), contact, 0.5)).toThrow("write { bounce: 0.5 }");
    expect(() => rebound(...pair(), contact, { restitution: 0.5 })).toThrow('"restitution" is not a setting');
  });

  test.each([
    ["circle", 10, "at once"],
    ["box", 10, "at once"],
    ["box", 14, "at once"],
    ["circle", 10, "one by one"],
    ["box", 14, "one by one"],
  ])("spreads %ss that are %i high, and come from one point %s, into a blob", (hitbox, height, how) => {
    const { game } = level("", [], (rules) =>
      rules
        .onCollide("disc", "disc", (_, a, b) => separate(a, b))
        .onUpdate(({ add, all }) => {
          const wanted = Math.min(60 - all("disc").length, how === "at once" ? 60 : 1);
          for (let n = 0; n < wanted; n++) add(mover(0, 0, { hitbox, height }));
        }),
    ).step(300);
    const crowd = game.all("disc");
    // Sixty in a line would reach 300 pixels each way, and in a block about 45.
    expect(Math.max(...crowd.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(120);
    expect(Math.min(...crowd.flatMap((a, i) => crowd.slice(i + 1).map((b) => distance(a, b))))).toBeGreaterThan(9);
  });

  test.each(["circle", "box"])("keeps a crowd of %s chasers apart, and still", (hitbox) => {
    const random = createRandom(1);
    const crowd = Array.from({ length: 300 }, () =>
      mover(random.range(-200, 200), random.range(-200, 200), { hitbox }),
    );
    const run = level("", crowd, (game) => {
      game.onCollide("disc", "disc", (_, a, b) => separate(a, b));
      game.onUpdate(() => {
        for (const each of crowd) {
          const { x, y } = direction(each, { x: 0, y: 0 });
          Object.assign(each, { vx: 30 * x, vy: 30 * y });
        }
      });
    }).step(700);
    const [first, second, third] = [0, 1, 2].map(() => run.step() && crowd.map(({ x, y }) => ({ x, y })));
    // Shaking is a step that the next undoes. Each tries to go half a pixel a tick.
    const shakes = first.map(
      (at, i) => distance(at, second[i]) + distance(second[i], third[i]) - distance(at, third[i]),
    );
    expect(shakes.reduce((sum, each) => sum + each) / crowd.length).toBeLessThan(0.05);
    const apart = crowd.flatMap((a, i) => crowd.slice(i + 1).map((b) => distance(a, b)));
    expect(apart.reduce((least, each) => Math.min(least, each))).toBeGreaterThan(7.5);
  });

  test.each([30, 200])("never pushes a body into a wall, at %i pixels a second", (speed) => {
    const bodies = Array.from({ length: 12 }, (_, i) => walker(17 + 3 * i, 17 + i, { gravity: 0, height: 10 }));
    const run = level("###### #....# #....# ######", bodies, (game) =>
      game
        .onCollide(Body, Body, (_, a, b) => separate(a, b))
        .onUpdate(() => bodies.map((each) => Object.assign(each, { vx: -speed, vy: speed / 2 })))
        .invariant("none is in a wall", ({ state }) => !bodies.some((each) => state.tiles.blocks(each))),
    );
    expect(run.step(120).tick).toBe(120);
    // Three fit across the passage, so twelve that kept apart would reach 30 pixels from its end.
    if (speed < 100) expect(Math.max(...bodies.map(({ x }) => x))).toBeGreaterThan(16 + 20);
  });
});

describe("rebound", () => {
  test("exchanges velocity by mass and bounce, and keeps momentum", () => {
    for (const [mass, bounce, after] of [
      [1, 1, [0, 120]],
      [3, 1, [-60, 60]],
      [1, 0, [60, 60]],
      [Infinity, 0.5, [-60, 0]],
    ]) {
      const pair = [disc(0, 0, { vx: 120 }), disc(15, 0, { mass })];
      level("", pair, bouncing(bounce)).step(10);
      expect([pair.map(({ vx }) => vx), overlaps(...pair)]).toEqual([after.map(close), expect.any(Boolean)]);
      expect(distance(...pair)).toBeGreaterThan(10 - 1e-9);
    }
  });

  test("takes the two in either order", () => {
    const it = disc(0, 0, { vx: 120 });
    level("", [it, wall(15, 0)], (game) =>
      game.onCollide("wall", "disc", (_, a, b, contact) => rebound(b, a, contact)),
    ).step(10);
    expect(it.vx).toBe(-120);
  });

  test.each(["circle", "box"])(
    "does not let a held key sink a %s into a wall, and lets it slide over the seams",
    (hitbox) => {
      const it = mover(0, 0, { hitbox });
      const walls = Array.from({ length: 40 }, (_, i) => wall(16 * i - 16, 20, { height: 2 }));
      const run = level(
        "",
        [it, ...walls],
        (game) => bouncing(0.8)(game) ?? game.onUpdate(() => Object.assign(it, { vx: 120, vy: 150 })),
      );
      for (let tick = 0; tick < 240; tick++) expect(run.step() && it.y).toBeLessThanOrEqual(10 + 1e-9);
      expect(it.x).toBeGreaterThan(470);
    },
  );

  test("keeps anything in a room of thin walls, at any speed, held or free", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const size = random.range(2, 20);
      const it = mover(40, 40, { hitbox: random.pick(["circle", "box"]), width: size, height: size });
      const walls = [
        [-2, -2, 104, 2],
        [-2, 100, 104, 2],
        [-2, 0, 2, 100],
        [100, 0, 2, 100],
      ];
      const run = level(
        "",
        [it, ...walls.map(([x, y, width, height]) => wall(x, y, { width, height }))],
        bouncing(random.pick([0, 0.5, 1])),
      );
      const held = random.chance(0.5);
      let wanted = {};
      for (let tick = 0; tick < 100; tick++) {
        const most = random.pick([200, 2000, 20_000]);
        if (tick % 20 === 0) wanted = { vx: random.range(-most, most), vy: random.range(-most, most) };
        if (held || tick % 20 === 0) Object.assign(it, wanted);
        run.step();
        expect([it.x, it.y].filter((at) => !(at > -1e-6 && at + size < 100 + 1e-6))).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300, endOnFailure: true });
  });

  test("gets a circle that starts inside a long wall out by the near side", () => {
    const it = disc(-3, 200);
    level("", [it, wall(0, 0, { height: 400 })], bouncing(1)).step();
    expect([it.x, it.y]).toEqual([-10, 200]);
  });
});
