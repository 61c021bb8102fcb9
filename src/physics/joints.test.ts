import { centerOf, distance } from "tickwright";
import { Hinge, Rope, Slider, Spring } from "tickwright/physics";
import { expect, test } from "vitest";
import { lift, wall } from "../../tests/helpers/levels.js";
import { ball, box, yard } from "../../tests/helpers/rigid.js";

const about = (value) => expect.closeTo(value, 0);
const over = (run, ticks, read) => Array.from({ length: ticks }, () => run.step() && read());

test("a hinge swings a body about a point, within its limits", () => {
  const plank = box(0, -2, { width: 80, height: 4, rotation: 0 });
  const hinge = new Hinge(plank, { to: { x: 0, y: 0 }, limits: [-0.2, 1] });
  const run = yard("", [plank, hinge]);
  expect(Math.max(...over(run, 120, () => distance(...hinge.ends)))).toBeLessThan(1);
  expect([hinge.angle, plank.rotation]).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
});

test("motors on two hinges drive a car, brake it, and let it roll", () => {
  const [car, wheels] = [
    box(0, 76, { width: 60, height: 10 }),
    [0, 40].map((x) => ball(x, 80, { width: 20, height: 20 })),
  ];
  const axles = wheels.map((wheel) => new Hinge(wheel, { to: car, speed: 6 }));
  const run = yard("", [car, ...wheels, ...axles, wall(-500, 100, { width: 3000 })]).step(120);
  expect([car.vx / 2, wheels[0].spin, axles[0].angle]).toEqual([about(30), about(6), about(12)]);
  for (const axle of axles) axle.speed = undefined;
  expect(run.step(60) && car.vx).toBeGreaterThan(50);
  for (const axle of axles) axle.speed = 0;
  expect(run.step(60) && car.vx).toEqual(about(0));
});

test("a slider keeps a body on its rail, however either is turned, and its motor lifts what its strength allows", () => {
  const [base, piston] = [box(0, 100, { fixed: true, rotation: 0.7 }), box(0, 0, { rotation: -0.3 })];
  const slider = new Slider(piston, { to: base, axis: { x: 0, y: -1 }, limits: [-20, 50], speed: 30, strength: 1000 });
  const run = yard("", [base, piston, slider]).step(200);
  expect([piston.x, piston.y, slider.travel, piston.rotation]).toEqual([
    about(0),
    about(-50),
    about(50),
    expect.closeTo(-0.3),
  ]);
  slider.strength = 800;
  expect(run.step(120) && slider.travel).toEqual(about(-20));
});

test("a rope is slack and then taut, winds in, follows any object, and lets go when it dies", () => {
  const [weight, crane] = [box(-8, 12), lift(-8, -8, { width: 16, height: 16, solid: false })];
  const rope = new Rope(weight, { to: crane, length: 60 });
  const run = yard("", [weight, crane, rope]);
  expect([run.step(6) && weight.vy, run.step(200) && centerOf(weight).y]).toEqual([about(90), about(60)]);
  over(run, 60, () => (rope.length -= 0.5));
  crane.vy = -30;
  expect(run.step(60) && centerOf(weight).y - centerOf(crane).y).toEqual(about(30));
  rope.dead = true;
  expect(run.step(30) && weight.vy).toBeGreaterThan(300);
});

test.each([1, 50])("a spring bobs at its hz, with a load of density %i", (density) => {
  const weight = box(-8, 52, { density });
  const run = yard("", [weight, new Spring(weight, { to: { x: 0, y: 0 }, length: 50, hz: 1, damping: 0 })], undefined, {
    gravity: 0,
  });
  const heights = over(run, 60, () => centerOf(weight).y);
  expect([heights[29], heights[59]].map((y) => y / 2)).toEqual([20, 30].map(about));
});

test("a joint dies with either of its bodies", () => {
  for (const end of [0, 1]) {
    const pair = [box(0, 0), box(30, 0)];
    const joint = new Hinge(pair[0], { to: pair[1] });
    const run = yard("", [joint, ...pair]).step(5);
    pair[end].dead = true;
    expect([run.step(5).game.all(Hinge), pair[1 - end].vy]).toEqual([[], about(150)]);
  }
});

test("a wrong joint is explained", () => {
  const it = box(0, 0);
  expect(() => new Hinge(wall(0, 0))).toThrow("A hinge needs a RigidBody");
  expect(() => new Hinge(it, box(9, 9))).toThrow("write { to: other }");
  expect(() => new Rope(it, { to: it })).toThrow("cannot hold a body to itself");
  expect(() => new Spring(it, { lenght: 3 })).toThrow('Did you mean "length"');
  expect(() => new Rope(it, { to: [0, 0] })).toThrow('The "to" of a rope must be an object or a point');
  expect(() => new Rope(it, { to: undefined })).toThrow("not undefined");
  expect(() => new Slider(it, { axis: { x: 0, y: 0 } })).toThrow("needs a direction");
  expect(() => yard("", [it, new Hinge(it, { to: box(9, 9) })]).step()).toThrow(
    '"box" at 9, 9, which is not in this scene',
  );
  expect(() => yard("", [it, new Hinge(it, { limits: [1, 0] })]).step()).toThrow("Give the least and then the most");
  expect(() => yard("", [it, new Rope(it, { length: NaN })]).step()).toThrow("The length of a rope is NaN");
  expect(() => yard("", [it, new Hinge(it, { speed: NaN })]).step()).toThrow("The speed of a hinge is NaN");
});
