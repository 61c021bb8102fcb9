import {
  angleTo,
  attach,
  Cooldown,
  createRandom,
  detach,
  direction,
  distance,
  findPath,
  GameObject,
  inside,
  Movable,
  moveToward,
  near,
  nearest,
  raycast,
  Tiles,
  tileMap,
  tween,
} from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test, vi } from "vitest";
import { bottomOf, level, lift, ordersOf, walker, wall } from "../../tests/helpers/levels.js";

const close = (value) => expect.closeTo(value, 6);

test("distance, direction, angleTo and moveToward take points, or objects by their centres", () => {
  const [from, to] = [new GameObject(-8, -8), { x: -3, y: 4 }];
  expect([distance(from, to), direction(from, to), direction(to, to)]).toEqual([
    5,
    { x: -0.6, y: 0.8 },
    { x: 0, y: 0 },
  ]);
  expect(angleTo(from, { x: 0, y: 9 })).toBe(Math.PI / 2);
  expect([moveToward(1, 5, 3), moveToward(1, -5, 3), moveToward(1, 2, 3)]).toEqual([4, -2, 2]);
  expect([moveToward(from, to, 2.5), moveToward(from, to, 99), moveToward(to, to, 0)]).toEqual([
    { x: -9.5, y: -6 },
    { x: -11, y: -4 },
    to,
  ]);
});

test("the helpers say what is wrong with their arguments", () => {
  const [{ game }, at] = [level("", []), { x: 0, y: 0 }];
  for (const [call, message] of [
    [() => direction(at, undefined), "direction() needs an object or a point, with x and y, not undefined."],
    [() => distance(0, 0, 3, 4), "distance() needs an object or a point, with x and y, not 0."],
    [() => nearest(game, undefined, "a"), "nearest() needs an object or a point"],
    [() => nearest(game, at, []), "Write it as nearest(game, point, kind)."],
    [() => near(game, at, "a", 50), "Write it as near(game, point, radius, kind)."],
    [() => near(game, at, undefined, "a"), "near() needs a radius in pixels, not undefined."],
    [() => inside(game, { ...at, w: 9, h: 9 }, "a"), "inside() needs a box with a width and a height."],
    [() => detach(), "detach() needs the object"],
    [() => new Cooldown("100"), 'not "100"'],
  ])
    expect(call).toThrow(message);
});

test("a cooldown can be finished early", () => {
  const [{ game }, gun] = [level("", []), new Cooldown(500)];
  expect([gun.use(game), gun.ready(game), gun.finish() ?? gun.use(game), gun.ready(game)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

describe("nearest, near and inside", () => {
  class Foe extends GameObject {}
  const foes = (...places) => places.map(([x, y]) => new Foe(x - 8, y - 8, "foe"));

  test("go by centres, give ties to the older, and leave out the dead and the asker", () => {
    const all = foes([30, 0], [0, 10], [-10, 0], [0, 0]);
    const { game } = level("", all, undefined, { kinds: { Foe } });
    for (const kind of [Foe, "foe"]) {
      expect(nearest(game, { x: 1, y: 1 }, kind)).toBe(all[3]);
      expect(nearest(game, all[3], kind)).toBe(all[1]);
      expect(near(game, all[3], 30, kind)).toEqual([all[1], all[2], all[0]]);
      expect(inside(game, { x: 7, y: 0, width: 15, height: 5 }, kind)).toEqual([all[1], all[3]]);
    }
    all[3].dead = true;
    all[0].x = -8;
    expect([nearest(game, { x: 0, y: 0 }, Foe), nearest(game, all[0], Movable)]).toEqual([all[0], undefined]);
    expect(() => nearest({ x: 0, y: 0 }, Foe)).toThrow("Write it as nearest(game, point, kind).");
  });

  test("do not look at the rest of the scene", () => {
    const rock = new GameObject();
    const { game } = level("", [rock, ...foes([0, 0])], undefined, { kinds: { Foe } });
    const looks = vi.fn(() => 0);
    for (const field of ["x", "dead"]) Object.defineProperty(rock, field, { get: looks });
    const box = { x: 0, y: 0, width: 9, height: 9 };
    expect([nearest(game, box, Foe), near(game, box, 99, Foe)[0], inside(game, box, Foe)[0]]).toEqual(
      new Array(3).fill(game.all(Foe)[0]),
    );
    expect(looks).not.toHaveBeenCalled();
  });
});

describe("attach", () => {
  test("keeps a chain of children at their offsets from a body, in any order, across a save", () => {
    for (const order of ordersOf([0, 1, 2])) {
      const things = [walker(0, 0, { vx: 60 }), new GameObject(3, -9), new GameObject(20, 0)];
      attach(things[2], attach(things[1], things[0]));
      const run = level("", [...order.map((i) => things[i]), wall(-99, 50, { width: 999 })]).step(10);
      const { objects } = simulate(run.engine.definition, { save: run.save() }).step(30).state;
      const [parent, child, grandchild] = [0, 1, 2].map((i) => objects[order.indexOf(i)]);
      expect([parent.x, child.x, child.y, grandchild.x, grandchild.y]).toEqual([40, 43, 27, 60, 36]);
    }
  });

  test("is swept where its parent travels, and not where that jumps", () => {
    const [ship, blade] = [new Movable(0, 0), new GameObject(0, 20, "blade")];
    const run = level("", [attach(blade, ship), ship, wall(100, 20), wall(300, 20)], (game) =>
      game.onCollide("blade", "wall", ({ state }, _, { x }) => state.log.push(x)),
    ).step();
    Object.assign(ship, { x: 200, vx: 12_000 });
    expect([run.step().state.log, blade.x]).toEqual([[300], 400]);
  });

  test("lets the child be moved, follows a push by a handler, and dies with the parent", () => {
    const [ship, moon] = [new Movable(0, 0, "ship"), new Movable(10, 0)];
    const run = level("", [ship, attach(moon, ship), wall(0, 0)], (game) =>
      game.onCollide("ship", "wall", () => ship.y--),
    );
    Object.assign(moon, { x: 20, vx: 60 });
    expect(run.step(2) && [moon.x, moon.y]).toEqual([22, -2]);
    ship.dead = true;
    expect(run.step().game.all(Movable)).toEqual([]);
  });

  test("does not let a solid child stop its parent", () => {
    const hero = walker(0, 0, { gravity: 0, vx: 60 });
    const shield = attach(wall(10, 0), hero);
    level("", [hero, shield]).step(30);
    expect([hero.x, shield.x]).toEqual([30, 40]);
  });

  test("holds a body up until it is detached, and makes a solid child a lift", () => {
    const [crane, hook, load, rider] = [
      lift(0, 0, { solid: false, vy: -60 }),
      wall(0, 50),
      walker(50, 0),
      walker(2, 36),
    ];
    const run = level("", [rider, attach(hook, crane), attach(load, crane), crane]).step(20);
    expect([load.y, hook.y, bottomOf(rider)]).toEqual([-20, 30, 30]);
    detach(load);
    expect(run.step(20) && load.y).toBeGreaterThan(20);
    expect(() => attach(crane, hook)).toThrow("cannot make an object follow itself");
  });
});

test("of two tweens on a field the newer wins while both run, and one that replaces takes only its own fields for good", () => {
  for (const [replace, x] of [
    [false, 100],
    [true, -50],
  ]) {
    const run = level("", [new GameObject()]);
    const [it] = run.state.objects;
    tween(run.game, it, { x: 100, y: 100 }, { durationMs: 1000 });
    tween(run.step(6).game, it, { x: -50 }, { durationMs: 200, replace });
    expect([run.step(12) && it.x, run.step(60) && it.x, it.y]).toEqual([-50, x, 100]);
  }
});

test("a tween rests between its runs, and not after the last", () => {
  const run = level("", [new GameObject()]);
  const [it] = run.state.objects;
  const going = tween(run.game, it, { x: 60 }, { durationMs: 1000, restMs: 500, yoyo: true, times: 2 });
  expect([[60, 29, 31, 30].map((ticks) => run.step(ticks) && it.x), going.dead]).toEqual([
    [60, 60, 30, 0].map(close),
    true,
  ]);
});

test("a map's legend may be a function of the cell, whose answers are shared tiles", () => {
  const [grass, rock] = [{ solid: true, color: "green" }, { solid: true }];
  const map = tileMap(
    ".@. ### ###",
    16,
    (letter, _, row) => ({ "@": { object: true }, "#": row === 1 ? grass : rock })[letter],
  );
  const tiles = new Tiles(map);
  expect(
    [
      [0, 0],
      [0, 1],
      [2, 1],
      [0, 2],
    ].map((cell) => tiles.get(...cell)?.id),
  ).toEqual([undefined, 1, 1, 2]);
  expect([tiles.get(0, 2).type, map.objects("@")[0].x]).toEqual(["#", 16]);
});

describe("findPath", () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 511, y: 0 },
  ];
  const field = (gap) => (x, y) => x >= 0 && y >= 0 && x < 512 && y < 512 && (x !== 500 || y === gap);

  test("finds the way round one wall of a 512x512 field", () => {
    expect(findPath(from, to, field(511)).length).toBe(3 * 511);
  });

  test("says when it has given up, and not when there is no way", () => {
    const gaveUp = (...all) => {
      const onGiveUp = vi.fn();
      expect(findPath(from, all[0], all[1], { limit: all[2], onGiveUp })).toBeUndefined();
      return onGiveUp.mock.calls.length;
    };
    const walledIn = (x, y) => Math.max(Math.abs(x - 511), Math.abs(y)) !== 3;
    expect([gaveUp(to, field(511), 999), gaveUp(to, (x) => x !== 9, 999)]).toEqual([1, 1]);
    expect([gaveUp(to, (x, y) => Math.abs(x) + Math.abs(y) < 9, 999), gaveUp(to, walledIn, 999)]).toEqual([0, 0]);
  });
});

test("rays along, from and to the edges of a box agree on all four sides", () => {
  const { game } = level("", [wall(-10, -10, { width: 20, height: 20 })]);
  const turns = [0, 1, 2, 3].flatMap((quarters) =>
    [1, -1].map((mirror) => ({ x, y }) => {
      const [c, s] = [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ][quarters];
      return { x: c * x - s * y * mirror + 0, y: s * x + c * y * mirror + 0 };
    }),
  );
  const CASES = {
    "along an edge": [[-30, -10], [30, -10], 20, [-1, 0]],
    "along it, from on it": [[0, -10], [30, -10], 0, [0, -1]],
    "from an edge, away": [
      [-10, 3],
      [-30, 5],
    ],
    "from an edge, inward": [[-10, 3], [30, 5], 0, [-1, 0]],
    "to an edge": [[-30, 3], [-10, 3], 20, [-1, 0]],
    "short of an edge": [
      [-30, 3],
      [-10.001, 3],
    ],
    "just off an edge": [
      [-30, -10.001],
      [30, -10.001],
    ],
    "past a corner": [[-20, 0], [0, -20], Math.sqrt(200)],
  };
  for (const [name, [from, to, far, normal]] of Object.entries(CASES)) {
    for (const turn of turns) {
      const [start, end, out] = [from, to, normal ?? []].map(([x, y]) => turn({ x, y }));
      const hit = raycast(game, start, end);
      expect([name, hit?.distance, normal && hit.normal]).toEqual([
        name,
        far === undefined ? far : close(far),
        normal && out,
      ]);
    }
  }
});

test("rays that touch no edge give the very numbers that the release does", () => {
  const { game } = level("", [wall(0, 0), wall(40, 5)]);
  const random = createRandom(1);
  const point = () => ({ x: random.range(-20, 70), y: random.range(-20, 40) });
  const sum = Array.from({ length: 500 }, () => raycast(game, point(), point())).reduce(
    (all, hit) => all + (hit ? hit.distance + hit.normal.x : 0),
    0,
  );
  expect(sum).toBe(4128.810126412779);
});
