import { attach, GameObject, raycast, Tiles, tween } from "tickwright";
import { addPhysics, RigidBody } from "tickwright/physics";
import { describe, expect, test } from "vitest";
import { bottomOf, level, lift, walker, wall } from "../../tests/helpers/levels.js";
import { ball, box, yard } from "../../tests/helpers/rigid.js";

/** The solver lets resting things sink by a fraction of a pixel. */
const about = (value) => expect.closeTo(value, 0);
const floor = (more) => wall(-1000, 100, { width: 2000, ...more });

describe("a rigid body", () => {
  test.each([30, 60, 120])("falls by gravity, in pixels and seconds, at %i ticks a second", (tickRate) => {
    const it = box(0, 0);
    yard("", [it], undefined, { tickRate, gravity: 100 }).step(tickRate);
    expect([it.vy, it.y, it.x]).toEqual([about(100), about(50), 0]);
  });

  test("rests on solid objects, tiles and fixed bodies, as a box, a circle or a polygon", () => {
    for (const [rows, ground] of [
      ["", [floor({ y: 96 })]],
      [". . . . . . #", []],
      ["", [box(-20, 96, { width: 60, fixed: true })]],
    ]) {
      for (const it of [
        box(2, 0, { width: 12 }),
        ball(0, 0),
        box(0, 0, {
          points: [
            [0, 10],
            [7, 0],
            [14, 10],
          ],
        }),
      ]) {
        yard(rows, [it, ...ground]).step(200);
        expect([bottomOf(it), it.vy]).toEqual([about(96), 0]);
      }
    }
  });

  test("bounces by its bounce, and slides by its friction", () => {
    const it = ball(0, 0, { bounce: 0.5 });
    const run = yard("", [it, floor()]);
    let fastest = 0;
    while (run.step() && it.vy >= 0) fastest = it.vy;
    expect(-it.vy / fastest).toBeCloseTo(0.5, 1);
    const slid = [0, 0.2, 1].map((friction) => {
      const puck = box(0, 92, { height: 8, vx: 180, friction });
      return yard("", [puck, floor()]).step(90) && puck.x;
    });
    // The speed squared, over twice the friction times gravity.
    expect(slid.map((x) => x / 10)).toEqual([27, 9, 1.8].map(about));
  });

  test("takes an impulse by its mass, and spins if that is off its middle", () => {
    class Heavy extends RigidBody {
      mass = 8;
    }
    const all = [
      box(0, 0),
      box(100, 0, { density: 2 }),
      box(200, 0, { width: 64 }),
      new Heavy(300, 0),
      box(400, 0, { fixed: true }),
    ];
    for (const each of all) each.impulse(0, -80);
    yard("", all, undefined, { gravity: 0, kinds: { Heavy } }).step();
    expect(all.map(({ vy }) => vy)).toEqual([-80, -40, -20, -10, 0]);
    const rod = box(0, 0, { width: 120, height: 1 });
    rod.impulse(0, 10, { x: 120, y: 0.5 });
    // The far end of a thin rod that is struck at one end goes backward at twice the speed of its middle.
    expect((rod.vy - 60 * rod.spin) / rod.vy).toBeCloseTo(-2, 2);
  });

  test("shares momentum by the mass that it says it has", () => {
    const [light, heavy] = [
      ball(0, 0, { vx: 120 }),
      box(30, 0, {
        points: [
          [0, 0],
          [16, 0],
          [8, 8],
          [16, 16],
          [0, 16],
        ],
        density: 3,
      }),
    ];
    yard("", [light, heavy], undefined, { gravity: 0 }).step(30);
    expect([light.mass * light.vx + heavy.mass * heavy.vx, heavy.vx > 0]).toEqual([about(120 * light.mass), true]);
  });

  test("takes a change to any field on the next tick, even when it has gone to sleep", () => {
    const it = box(0, 84);
    const run = yard("", [it, floor()]).step(300);
    Object.assign(it, { x: 50, y: 0, rotation: 7, spin: 60 });
    expect([run.step() && it.x, it.y, it.rotation]).toEqual([about(50), about(0), expect.closeTo(7.8, 0)]);
    it.fixed = true;
    expect([run.step(30) && it.y, it.vy, it.spin]).toEqual([about(0), 0, 0]);
    Object.assign(it, { fixed: false, rotation: 0, height: 40, upright: true });
    expect([run.step(300) && it.y, it.rotation]).toEqual([about(60), 0]);
    addPhysics(run.game).gravity.y = -900;
    expect(run.step(10) && it.vy).toEqual(about(-150));
  });

  test("falls when what it slept on dies, moves away, stops being solid or is dug out", () => {
    const takes = [
      (ground) => (ground.dead = true),
      (ground) => (ground.x += 5000),
      (ground) => (ground.solid = false),
      (_, tiles) => tiles.set(0, 1, undefined),
    ];
    for (const [i, take] of takes.entries()) {
      const [it, ground] = [box(2, 0, { width: 10 }), floor({ y: i < 3 ? 16 : 900 })];
      const run = yard(i < 3 ? "." : "... ###", [it, ground]).step(300);
      take(ground, run.state.tiles);
      expect(run.step(30) && it.y).toBeGreaterThan(50);
    }
  });

  test("rides a lift, is pushed by a solid Body, and is swung by a fixed body that a tween turns", () => {
    const [it, raft] = [box(10, 84), lift(0, 100)];
    const run = yard("", [it, raft]).step(300);
    tween(run.game, raft, { x: 60, y: 40 }, { durationMs: 2000, easing: "inOut" });
    expect([run.step(150) && it.x / 2, bottomOf(it)]).toEqual([about(35), about(40)]);
    const [pusher, pushed] = [walker(0, 86, { solid: true, vx: 60 }), box(20, 84)];
    expect(yard("", [pusher, pushed, floor()]).step(60) && pushed.x).toEqual(about(70));
    const [flipper, struck] = [box(0, 50, { width: 80, height: 4, fixed: true }), ball(60, 34)];
    const table = yard("", [flipper, struck]).step(10);
    tween(table.game, flipper, { rotation: -0.6 }, { durationMs: 50 });
    expect(table.step(3) && struck.vy).toBeLessThan(-200);
  });

  test("rolls down a slope, slides over the seams of tiles, and passes up through a one-way floor", () => {
    const roller = ball(0, -16);
    yard("`......... ##########", [roller]).step(40);
    expect([roller.vx > 50, roller.spin > 0, bottomOf(roller)]).toEqual([true, true, about(16)]);
    const puck = box(0, 0, { friction: 0, vx: 300 });
    yard(`${".".repeat(30)} ${"#".repeat(30)} ${"#.".repeat(15)}`, [puck]).step(60);
    expect([puck.x, puck.rotation]).toEqual([about(300), expect.closeTo(0, 2)]);
    for (const vy of [-330, -900]) {
      const jumper = box(16, 48, { vy });
      expect(yard("... === ... ... ###", [jumper]).step(200) && bottomOf(jumper)).toEqual(about(16));
    }
  });

  test.each([1000, 5000, 12_000])("does not tunnel at %i pixels a second", (vx) => {
    for (const thin of [
      wall(200, -500, { width: 1, height: 1000 }),
      lift(200, -500, { width: 1, height: 1000, vy: 10 }),
      box(200, -500, { width: 4, height: 1000, density: 1000 }),
    ]) {
      const shot = ball(0, 0, { width: 3, height: 3, vx });
      expect(yard("", [shot, thin], undefined, { gravity: 0 }).step(30) && shot.x).toBeLessThan(thin.x);
    }
  });

  test("that is concave holds a ball in its hollow, whichever way round its points go", () => {
    const cup = [
      [0, 0],
      [4, 0],
      [4, 36],
      [36, 36],
      [36, 0],
      [40, 0],
      [40, 40],
      [0, 40],
    ];
    for (const points of [cup, cup.toReversed().map(([x, y]) => ({ x, y })), [...cup, cup[0]]]) {
      const [it, holder] = [ball(12, 0), box(0, 60, { points })];
      const { game } = yard("", [it, holder, floor()]).step(200);
      expect([bottomOf(it), holder.width, holder.height]).toEqual([about(96), 40, 40]);
      expect(raycast(game, { x: 6, y: 0 }, { x: 6, y: 99 }, { kind: "box" }).y).toEqual(about(96));
    }
  });

  test("that is attached goes with its parent, and not with gravity", () => {
    const [it, hand] = [box(0, 0), lift(0, 50, { vx: 60, solid: false })];
    expect(yard("", [attach(it, hand), hand]).step(30) && [it.x, it.y]).toEqual([30, 0]);
  });
});

describe("contacts", () => {
  const hearing = (method, a, b) => (game) =>
    game[method](a, b, ({ state, tick }, one, other, contact) => state.log.push({ tick, one, other, ...contact }));

  test("with ground, tiles and each other are heard, with the normal toward the first and the speed of the blow", () => {
    for (const [rows, ground, kind] of [
      ["", floor({ y: 96 }), "wall"],
      [". . . . . . #", wall(900, 0), Tiles],
      ["", box(0, 96, { fixed: true }), "box"],
    ]) {
      const it = ball(0, 0, { bounce: 0.9 });
      const { log } = yard(rows, [ground, it], hearing("onTouch", "ball", kind)).step(100).state;
      expect(log.map(({ one, normal }) => [one === it, Math.round(normal.y)])).toEqual([
        [true, -1],
        [true, -1],
      ]);
      // The speed of a fall of 80 pixels.
      expect(Math.abs(log[0].speed - Math.sqrt(2 * 900 * 80))).toBeLessThan(15);
    }
  });

  test("go by the turned shape and not its box, once a tick for a pair, and last while it rests", () => {
    const [diamond, near] = [
      box(0, 0, { width: 40, height: 40, rotation: Math.PI / 4, fixed: true }),
      box(-12, -12, { gravityScale: 0 }),
    ];
    expect(yard("", [diamond, near], hearing("onCollide", "box", "box")).step(5).state.log).toEqual([]);
    const [lower, upper] = [box(0, 84), box(0, 68)];
    const rules = (game) =>
      ["onCollide", "onTouch", "onPart"].map((method) =>
        game[method]("box", "box", ({ state }, one) => state.log.push(`${method} ${one === lower}`)),
      );
    const run = yard("", [lower, upper, floor()], rules).step(300);
    upper.dead = true;
    const count = (line) => run.state.log.filter((each) => each === line).length;
    run.step();
    expect(["onCollide true", "onTouch true", "onPart true"].map(count)).toEqual([300, 1, 1]);
  });

  test("with a sensor or a plain object stop nothing", () => {
    for (const gate of [
      box(-20, 50, { type: "gate", width: 60, sensor: true, fixed: true }),
      new GameObject(0, 50, "gate"),
    ]) {
      const it = ball(0, 0);
      const { log } = yard("", [it, gate], (game) => [
        hearing("onTouch", "gate", "ball")(game),
        hearing("onPart", "gate", "ball")(game),
      ]).step(60).state;
      expect([log.length, log[0].one, log[0].normal.y, it.vy]).toEqual([2, gate, about(1), about(900)]);
    }
  });
});

describe("bad input", () => {
  test.each([
    [{ x: NaN }, 'The x of "box" is NaN. It must be a number from'],
    [{ vy: Infinity }, 'The vy of "box" at 0, 0 is Infinity'],
    [{ rotation: undefined }, 'The rotation of "box" at 0, 0 is undefined'],
    [{ width: 0 }, 'The width of "box" at 0, 0 is 0. It must be a number from 0.1 to 1,000,000.'],
    [{ height: -4 }, 'The height of "box" at 0, 0 is -4'],
    [{ density: 0 }, 'The density of "box" at 0, 0 is 0'],
    [{ hitbox: "round" }, 'The hitbox of "box" at 0, 0 is "round". Use "box" or "circle"'],
    [{ bounce: "high" }, 'The bounce of "box" at 0, 0 is "high"'],
    [
      {
        points: [
          [0, 0],
          [1, 1],
        ],
      },
      "must be a list of 3 to 200 corners",
    ],
    [
      {
        points: [
          [0, 0],
          [5, 5],
          [9, 9],
        ],
      },
      "are all in a line",
    ],
    [
      {
        points: [
          [0, 0],
          [9, 9],
          [9, 0],
          [0, 9],
        ],
      },
      "make sides that cross",
    ],
    [
      {
        points: [
          [0, 0],
          [9, NaN],
          [0, 9],
        ],
      },
      "have 9, NaN as corner 2",
    ],
    [
      {
        points: [
          [0, 0],
          [-9, 0],
          [0, 9],
        ],
      },
      "none below 0",
    ],
  ])("%o is refused, at the start or later, and the run goes on once it is mended", (fields, message) => {
    expect(() => yard("", [box(0, 0, fields)]).step()).toThrow(message);
    const it = box(0, 0);
    const run = yard("", [it, floor()]).step();
    const good = { ...it, hitbox: undefined };
    Object.assign(it, fields);
    expect(() => run.step()).toThrow(message);
    Object.assign(it, good);
    expect(run.step(100) && bottomOf(it)).toEqual(about(100));
  });

  test("a body with no physics, and wrong gravity, are explained", () => {
    expect(() => level("", [box(0, 0)]).step()).toThrow("Call addPhysics(world)");
    const { game } = level("", []);
    expect(() => addPhysics(game, { gravity: 900 })).toThrow("write { x: 0, y: 900 }");
    expect(() => addPhysics(game, { gravity: { y: 900 } })).toThrow("The x of gravity is undefined");
    expect(() => box(0, 0).impulse(NaN, 0)).toThrow('an impulse on "box" at 0, 0 is NaN');
    expect(() => box(0, 0).impulse({ x: 1, y: 0 })).toThrow("impulse() takes two numbers");
    for (const mass of [0, Infinity]) expect(() => box(0, 0, { mass })).toThrow("set fixed = true");
    expect(() => yard("", [box(0, 0, { gravity: 0 })]).step()).toThrow("Set its gravityScale");
  });
});

test("a polygon has its size as soon as it is added", () => {
  const points = [0, 60, 30].map((x) => ({ x, y: x === 30 ? 0 : 20 }));
  expect(yard("", []).game.add(box(0, 0, { points }))).toMatchObject({ width: 60, height: 20 });
});

test("a level that is cleared with all(GameObject) keeps its physics", () => {
  const run = yard("", [box(0, 0)]).step();
  for (const each of run.game.all(GameObject)) each.dead = true;
  const added = [run.game.add(box(0, 0)), run.game.add(floor())];
  expect(run.step(100) && bottomOf(added[0])).toEqual(about(100));
});

test.each([350, 500, 800])("a one-way floor hears a landing, and not a rise through it at %i", (speed) => {
  const it = ball(0, 120, { vy: -speed });
  const run = yard("", [it, floor({ solid: "top", height: 8 })], (game) =>
    game.onTouch("ball", "wall", ({ state }, _, __, contact) => state.log.push(contact.speed > 100)),
  );
  expect(run.step(150).state.log).toEqual([true]);
});
