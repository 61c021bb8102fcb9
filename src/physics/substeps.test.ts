import { attach, tween } from "tickwright";
import { Hinge } from "tickwright/physics";
import { expect, test } from "vitest";
import { lift, wall } from "../../tests/helpers/levels.js";
import { ball, box, yard } from "../../tests/helpers/rigid.js";

// Each turns upward about (3, 103) at 15 radians a second.
const long = (more) => box(-44, 100, { width: 94, height: 6, fixed: true, ...more });
const FLIPPERS = {
  motor(game) {
    const flipper = game.add(box(0, 100, { width: 50, height: 6, density: 5 }));
    game.add(new Hinge(flipper, { to: { x: 3, y: 103 }, limits: [-0.9, 0], speed: -15 }));
  },
  tween: (game) => tween(game, game.add(long()), { rotation: -0.9 }, { durationMs: 60 }),
  spin: (game) => game.add(long({ spin: -15 })),
};

test.each(Object.keys(FLIPPERS))(
  "a flipper that is turned by a %s hits a ball, from any height and at any speed",
  (way) => {
    for (const vy of [100, 300, 900]) {
      for (let y = 76; y <= 90; y++) {
        const it = ball(26, y, { width: 8, height: 8, vy });
        const run = yard("", [it], (game) => game.onTouch("ball", "box", ({ state }) => state.log.push("hit")));
        FLIPPERS[way](run.game);
        run.step(4);
        expect([vy, y, it.vy < 0, run.state.log[0]]).toEqual([vy, y, true, "hit"]);
      }
    }
  },
);

test("a thin lift that goes farther than a body's size in a tick carries it", () => {
  const [it, floor] = [box(10, 92, { width: 8, height: 8 }), lift(0, 100, { height: 4 })];
  const run = yard("", [it, floor]).step(5);
  floor.vy = -600;
  expect(run.step(10) && it.y + 8).toBeLessThan(floor.y + 1);
});

test("a fixed body moves by its velocity and spin, and one that is fixed in flight stops", () => {
  const [mill, shot] = [box(0, 0, { fixed: true, vx: 30, spin: 2 }), box(99, 0, { vx: 60 })];
  const run = yard("", [mill, shot], undefined, { gravity: 0 }).step(30);
  shot.fixed = true;
  run.step(30);
  expect([mill.x, mill.rotation, shot.x, shot.vx]).toEqual([30, 2, 129, 0].map((each) => expect.closeTo(each, 2)));
});

test("a fixed body that is attached keeps its spin", () => {
  const mount = lift(0, 99, { vx: 30 });
  const mill = attach(box(0, 0, { fixed: true, spin: 2 }), mount);
  yard("", [mount, mill]).step(60);
  expect([mill.x, mill.rotation]).toEqual([30, 2].map((each) => expect.closeTo(each, 2)));
});

test("a stack stands as still while ticks are taken in parts now and then", () => {
  const stack = Array.from({ length: 8 }, (_, i) => box(200, 84 - 16 * i));
  const mill = long();
  const run = yard("", [mill, wall(150, 100, { width: 100 }), ...stack]).step(20);
  const before = stack.map(({ y }) => y);
  for (let tick = 0; tick < 40; tick++) {
    mill.spin = [0, 5, 20][tick % 3];
    expect(run.step() && stack.map(({ y }) => y)).toEqual(before.map((y) => expect.closeTo(y, 0)));
  }
});
