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

test("a sensor hears of those that it overlaps", () => {
  const run = yard("", [box(20, 90, { sensor: true, gravityScale: 0 }), ...row(6)], logTouches("box", "wall"));
  expect(run.step(3).state.log.map(([x]) => x)).toEqual([16, 32]);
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
