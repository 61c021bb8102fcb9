import fc from "fast-check";
import { createRandom, TickwrightError } from "tickwright";
import { Hinge, RigidBody, Rope, Slider, Spring } from "tickwright/physics";
import { assertReplay, fuzz, simulate } from "tickwright/testing";
import { expect, test, vi } from "vitest";
import { bottomOf, lift, wall } from "../../tests/helpers/levels.js";
import { ball, box, yard } from "../../tests/helpers/rigid.js";
import { formatSave, saveOf } from "../state/save.js";
import { R } from "./rapier.js";

const RUNS = Number(process.env.CHAOS_RUNS ?? 6);
const PIT = `${"#..........# ".repeat(5)}#..==..<...# #\`......ab.# ############`;
const WEDGE = [
  [0, 0],
  [20, 4],
  [6, 8],
  [2, 20],
];

/** A pit in which things are added, killed, struck, reshaped, joined and left to go to sleep. */
function busy(seed) {
  const rules = (game) => {
    game.onUpdate(({ state, add, all, tick }) => {
      const random = createRandom(seed + tick);
      const bodies = all(RigidBody);
      const [one, other] = [0, 1].map(() => bodies.length > 0 && random.pick(bodies));
      state.objects[0].vx = tick % 400 > 150 ? 0 : tick % 60 < 30 ? 40 : -40;
      if (tick % 400 > 150) return;
      const shape = random.pick([
        {},
        { hitbox: "circle" },
        { points: structuredClone(WEDGE) },
        { sensor: true, fixed: true },
      ]);
      if (random.chance(0.2))
        add(box(random.range(20, 150), random.range(-20, 20), { ...shape, bounce: random.pick([0, 0.5]) }));
      if (random.chance(0.02)) state.tiles.set(random.int(1, 10), 6, random.pick(["#", "=", undefined]));
      if (random.chance(0.01)) random.pick(state.objects.slice(1)).dead = true;
      if (!one) return;
      if (random.chance(0.05)) one.dead = true;
      if (random.chance(0.1)) one.impulse(random.range(-900, 900), -200, other);
      if (random.chance(0.04))
        Object.assign(one, random.pick([{ fixed: !one.fixed }, { width: 9 }, { y: 0 }, { friction: 0 }]));
      if (random.chance(0.06) && one !== other)
        add(new (random.pick([Hinge, Rope, Slider, Spring]))(one, { to: random.pick([other, { x: 80, y: 0 }]) }));
    });
    game.onTouch(
      RigidBody,
      RigidBody,
      ({ state }, _, __, { speed, depth }) => (state.log[0] = (state.log[0] ?? 0) + speed + depth),
    );
  };
  return yard(PIT, [lift(40, 60), ...[0, 1, 2].map((i) => wall(110 + 16 * i, 50))], rules);
}

test("a run goes on exactly from a snapshot or a save of any tick, and is not changed by being looked at", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const straight = busy(seed).step(450);
    const restored = busy(seed);
    while (restored.tick < 450) restored.restore(restored.step(restored.tick < 160 ? 1 : 10).snapshot());
    let loaded = busy(seed);
    while (loaded.tick < 450) loaded = simulate(loaded.engine.definition, { save: loaded.step(45).save() });
    expect([restored.hash(), loaded.hash()]).toEqual([straight.hash(), straight.hash()]);
    expect(straight.state.log[0]).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
});

test("one snapshot gives the same future any number of times, and a replay is exact", () => {
  const game = yard(PIT, []).engine.definition.onPress("fire", ({ add, random }) =>
    add(ball(random.range(20, 150), 0)),
  );
  const run = simulate(game);
  for (let i = 0; i < 20; i++) run.tap("fire").step(5);
  const snapshot = run.snapshot();
  expect(new Set([0, 1, 2].map(() => run.restore(snapshot).step(100).hash())).size).toBe(1);
  assertReplay(game, run.replay());
});

test("a save from another version of the solver, or with bytes that it cannot read, goes on from the objects' fields", () => {
  for (const damage of [(kept) => (kept.version = "0.1.0"), (kept) => kept.bytes.bytes.fill(255)]) {
    const [it, weight] = [box(0, 0, { vx: 30 }), box(200, 0)];
    const run = yard("", [it, weight, new Rope(weight, { length: 40 }), wall(-500, 100, { width: 1000 })]).step(10);
    const { definition } = run.engine;
    const before = run.hash();
    const data = run.engine.flushed();
    damage(Object.values(data.aside[0])[0]);
    const loaded = simulate(definition, {
      save: formatSave(saveOf(definition, data, { shape: JSON.parse(run.save()).shape })),
    });
    expect(loaded.hash()).toBe(before);
    const [box2, weight2] = loaded.step(120).state.objects;
    expect([bottomOf(box2), weight2.y]).toEqual([expect.closeTo(100, 0), expect.closeTo(40, 0)]);
  }
});

test("only a few worlds are ever live, however many runs are left lying about, and each run goes on exactly", () => {
  const stepped = new Set();
  const { step } = R.World.prototype;
  vi.spyOn(R.World.prototype, "step").mockImplementation(function (...all) {
    stepped.add(this);
    step.apply(this, all);
  });
  const runs = Array.from({ length: 40 }, () => busy(1));
  for (let round = 0; round < 3; round++) for (const run of runs) run.step(20);
  vi.restoreAllMocks();
  expect([stepped.size, [...stepped].filter(({ bodies }) => bodies).length]).toEqual([120, 16]);
  expect(new Set([...runs, busy(1).step(60)].map((run) => run.hash())).size).toBe(1);
});

test("a scene's physics pauses when it is covered, and is its own", () => {
  const it = box(0, 0);
  const run = yard("", [it], (game) => game.scene("pause")).step(10);
  run.game.scenes.push("pause");
  const { y } = run.step() && it;
  run.restore(run.step(20).snapshot());
  run.game.scenes.pop();
  expect(run.step().state.objects[0].y).toBe(y);
  expect(run.step(9).state.objects[0].vy).toBeCloseTo(300, 2);
});

test("the solver's own look at the clock is no fault of a game's, and the game's is", async () => {
  const kindsFound = async (rules) => {
    const { findings } = await fuzz(
      yard("", [], (game) => rules(game.onEnter(({ add }) => add(box(0, 0))))).engine.definition,
      { ticks: 200 },
    );
    return findings.map(({ kind }) => kind);
  };
  expect(await kindsFound(() => {})).toEqual([]);
  expect(await kindsFound((game) => game.onUpdate(() => performance.now()))).toEqual(["nondeterminism"]);
});

test("a floor can go while nothing is fast, and a body can then fall through where it was", () => {
  const [it, upper] = [box(0, 0), wall(0, 100)];
  const run = yard("", [it, upper, wall(0, 130)]).step(120);
  Object.assign(it, { y: 0, vy: 0 });
  run.step(2);
  upper.dead = true;
  expect(run.step(120) && it.y).toBeCloseTo(114, 0);
});

test("no numbers, however extreme, make the solver trap", () => {
  const numbers = [0, -0, 0.1, 0.11, 1, -1, 16, 999, 1e-4, 1e-9, 1e6, -1e6, 1e9, -1e9, 1e30, NaN, Infinity];
  const fields = [
    "x",
    "y",
    "width",
    "height",
    "vx",
    "vy",
    "spin",
    "rotation",
    "density",
    "bounce",
    "friction",
    "drag",
    "gravityScale",
  ];
  let played = 0;
  const property = fc.property(fc.nat(), (seed) => {
    const random = createRandom(seed);
    const some = () => random.pick(numbers);
    const things = [box(0, 0), ball(5, 5), box(0, 0), wall(-50, 20, { width: 100, solid: random.pick([true, "top"]) })];
    const run = yard("..... ./.=. #####", things);
    for (let turn = 0; turn < 30; turn++) {
      const it = random.pick(things);
      const good = { ...it };
      try {
        if (random.chance(0.15))
          it.points = Array.from({ length: random.int(3, 5) }, () => [Math.abs(some()), Math.abs(some())]);
        else if (random.chance(0.85)) it[random.pick(fields)] = some();
        else {
          const joint = new (random.pick([Hinge, Rope, Slider, Spring]))(things[0], {
            to: random.pick([things[1], { x: some(), y: some() }]),
          });
          run.game.add(
            Object.assign(joint, {
              [random.pick(["length", "speed", "hz", "damping", "strength"])]: some(),
              lifetimeMs: 100,
            }),
          );
        }
        run.step(3);
        played++;
      } catch (error) {
        if (!(error instanceof TickwrightError) || error.cause) throw error;
        Object.assign(it, good);
        for (const joint of run.game.all("@joint")) joint.dead = true;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 * RUNS, endOnFailure: true });
  expect(played).toBeGreaterThan(300 * RUNS);
});
