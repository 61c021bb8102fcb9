import { GameObject } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { wall } from "../../tests/helpers/levels.js";
import { ball, box, yard } from "../../tests/helpers/rigid.js";

const row = (count) => Array.from({ length: count }, (_, i) => wall(16 * i, 100));
const logTouches = (first, second) => (game) =>
  game.onTouch(first, second, ({ state }, a, b, { normal }) =>
    state.log.push(a.type === "wall" ? [a.x, -normal.y] : [b.x, normal.y]),
  );

test.each([box, ball])("a body slides along a row of solid objects, and down a column, as if each were one", (make) => {
  const [along, down] = [make(0, 84, { vx: 200, friction: 0 }), make(-84, 0, { vy: 200, friction: 0 })];
  const column = Array.from({ length: 40 }, (_, i) => wall(-100, 16 * i));
  yard("", [along, ...row(40).reverse()]).step(150);
  yard("", [down, ...column], (game) => game.onUpdate(() => (down.vx = -15)), { gravity: 0 }).step(150);
  expect([along.x, along.vx, down.y]).toEqual([500, 200, 500].map((each) => expect.closeTo(each, 0)));
});

test("so does one that is fast enough to be swept", () => {
  const it = box(0, 84.1, { vx: 900, friction: 0 });
  expect(yard("", [it, ...row(40)]).step(30) && it.x).toBeCloseTo(450, 0);
});

test.each([
  ["box", "wall"],
  ["wall", "box"],
  [GameObject, GameObject],
])("handlers still hear of each object of a row, for %s and %s", (first, second) => {
  for (const order of [(all) => all, (all) => all.reverse()]) {
    const objects = order([box(20, 80), ...row(6), box(66, 80, { hitbox: "circle" })]);
    const { log } = yard("", objects, logTouches(first, second)).step(30).state;
    expect(log.sort()).toEqual([16, 32, 64].map((x) => [x, expect.closeTo(-1, 2)]));
  }
});

test.each([
  ["a sensor that is across a seam", [16, 32], () => box(20, 90, { sensor: true })],
  ["a fast sensor", [16], () => ball(19, 50, { width: 10, height: 10, sensor: true, vy: 1200 })],
  ["a round sensor whose box reaches the next", [16], () => ball(18, 85, { sensor: true })],
  [
    "an upright box that only just reaches the next",
    [16, 32],
    () => box(16.5, 80, { upright: true, bounce: 1, vy: 60 }),
  ],
  ["a box of just one's width", [16], () => box(16, 80, { vy: 60 })],
  [
    "a fast point",
    [16],
    () => box(21, -99, { points: [0, 16, 8].map((x) => [x, x === 8 ? 10 : 0]), upright: true, vy: 8000 }),
  ],
])("of a row, %s touches those at %j", (_, places, make) => {
  const run = yard("", [make(), ...row(6)], logTouches("box", "wall"), { gravity: 0 });
  run.state.objects[0].type = "box";
  expect(run.step(20).state.log.map(([x]) => x)).toEqual(places);
});

test.each([0, 2])("a row opens when its object %i dies, moves or stops being solid, also after a load", (index) => {
  for (const change of [{ dead: true }, { x: 500 }, { solid: false }]) {
    const bodies = [index, 4].map((at) => box(16 * at + 3, 90, { width: 10, height: 10 }));
    const before = yard("", [...row(6), ...bodies]).step(200);
    const run = simulate(before.engine.definition, { save: before.save() });
    Object.assign(run.state.objects[index], change);
    run.step(40);
    expect(run.state.objects.slice(6).map(({ y }) => y > 120)).toEqual([true, false]);
  }
});
