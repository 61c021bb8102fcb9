import fc from "fast-check";
import { Camera, Darkness, GameObject, Light, Movable, Tiles, tileMap } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { pixelsOf } from "../../../tests/helpers/pixels.js";
import { crossingOf } from "../convex.js";
import { cornersOf } from "../solids.js";
import { litArea } from "./shadows.js";

const map = tileMap("...... ...#.. ...#.. ......", 20, { "#": { color: "#fff", solid: true } });
const NIGHT = [32, 32, 32];

function night(...objects) {
  const run = simulate(blank({ screen: { width: 160, height: 80, background: "#fff" }, assets: { map } }));
  for (const object of [new Darkness({ color: "#202020" }), ...objects]) run.game.add(object);
  return run;
}
const wall = (more) => Object.assign(new GameObject(60, 20), { width: 20, height: 40, solid: true }, more);
const lamp = (more) => new Light({ x: 30, y: 40, radius: 150, color: "red", ...more });
const isLit = (color) => color[0] > 100;

test.each([
  ["an object", () => [wall(), lamp()], false],
  ["a map", () => [lamp(), new Tiles(map)], false],
  ["a platform", () => [wall({ solid: "top" }), lamp()], true],
  ["a wall, with shadows off", () => [wall(), lamp({ shadows: false })], true],
  ["a wall, with a depth", () => [wall(), lamp({ depth: 70 })], true],
])("light behind %s", async (_, objects, behind) => {
  const at = await pixelsOf(night(...objects()));
  expect([at(30, 40), at(62, 40), at(70, 2), at(90, 40)].map(isLit)).toEqual([true, true, true, behind]);
  expect(at(30, 40)).toEqual([255, 32, 32]);
});

test("lights add, a beam has sides, and what is drawn over the darkness stays bright", async () => {
  const sign = Object.assign(new GameObject(140, 0), { layer: 2000 });
  const at = await pixelsOf(
    night(lamp({ angle: Math.PI / 2, spread: 1 }), lamp({ color: "blue", y: 60, radius: 30 }), sign),
  );
  expect([at(30, 60), at(70, 40), at(145, 5)]).toEqual([[255, 32, 255], NIGHT, [255, 255, 255]]);
});

test("a light follows under a camera, out of its own bearer, is saved, and dies with it", async () => {
  const hero = Object.assign(new Movable(1000, 1000), { solid: true, visible: false });
  const run = night(hero, new Light({ follow: hero, x: 10, radius: 12 }));
  run.game.camera = new Camera({ follow: hero, zoom: 2 });
  const at = await pixelsOf(run.step());
  expect([at(100, 40), at(70, 40)]).toEqual([[255, 255, 255], NIGHT]);
  expect((await pixelsOf(simulate(run.engine.definition, { save: run.save() }))).data).toEqual(at.data);
  hero.dead = true;
  expect(run.step().game.all(Light)).toEqual([]);
});

test("with no darkness a light glows, and a wrong setting is named", async () => {
  const run = simulate(blank());
  run.game.add(lamp());
  expect((await pixelsOf(run))(30, 40)).toEqual([102, 0, 0]);
  expect(() => new Light({ raduis: 3 })).toThrow('Did you mean "radius"?');
  expect(() => new Light(3, 4)).toThrow("{ x, y }");
});

test("darknesses multiply, one that is see-through is lighter, and a light's alpha dims it", async () => {
  const at = await pixelsOf(night(new Darkness({ color: "rgb(255 0 0 / 0.5)", layer: 5 })));
  expect(at(9, 9)).toEqual([32, 16, 16]);
  for (const color of ["#ff000080", "rgba(255, 0, 0, 0.5)", "rgb(255 0 0 / 50%)", "hsl(0 100% 50% / .5)"])
    expect((await pixelsOf(night(lamp({ color }))))(30, 40), color).toEqual([expect.closeTo(160, -0.5), 32, 32]);
  expect((await pixelsOf(night(lamp({ color: "#f008" }))))(30, 40)).toEqual([32 + 0x88, 32, 32]);
  for (const none of [{ color: "transparent" }, { spread: -1 }, { spread: Number.NaN }, { radius: -5 }])
    expect((await pixelsOf(night(lamp(none), wall())))(30, 40)).toEqual(NIGHT);
});

test("light does not run on through the corners of a room, and follows what is fixed to the screen", async () => {
  const sides = [
    [-16, -16, 232, 16],
    [-16, 40, 232, 16],
    [-16, 0, 16, 40],
    [200, 0, 16, 40],
  ];
  const walls = sides.map(([x, y, width, height]) => cornersOf({ x, y, width, height }));
  const outline = litArea({ x: 100, y: 12, radius: 300, angle: 0, spread: 7 }, walls);
  expect(Math.max(...outline.map(([x, y]) => Math.max(-x, x - 200, -y, y - 40)))).toBeLessThan(9);
  const follow = Object.assign(new GameObject(22, 32), { fixedToScreen: true });
  const run = night(follow, lamp({ x: 0, y: 0, follow }));
  run.game.camera = new Camera({ x: 900, y: 900 });
  expect((await pixelsOf(run))(30, 40)).toEqual([255, 32, 32]);
});

function holds(outline, { x, y }) {
  const crossed = outline.filter(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
}

test("outside the walls, a point is lit just when a straight line reaches it", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const box = fc.record({ x: whole(-80, 60), y: whole(-80, 60), width: whole(8, 40), height: whole(8, 40) });
  const point = fc.record({ x: whole(-65, 65), y: whole(-65, 65) }).map(({ x, y }) => ({ x: x + 0.37, y: y + 0.61 }));
  const beam = { x: 0.5, y: 0.25, radius: 100, angle: 0, spread: 7 };
  const tally = { true: 0, false: 0 };
  fc.assert(
    fc.property(fc.array(box, { maxLength: 8 }), fc.array(point, { minLength: 30, maxLength: 30 }), (boxes, points) => {
      const within = (each, { x, y }, margin) =>
        Math.max(each.x - x, x - each.x - each.width, each.y - y, y - each.y - each.height) < margin;
      const walls = boxes.filter((each) => !within(each, beam, 0)).map(cornersOf);
      const outline = litArea(beam, boxes.map(cornersOf));
      const isSeen = (to) => !walls.some((corners) => crossingOf(beam, to, corners));
      // The outline is made of straight lines inside the walls, which may cut a wall's own corner a little.
      for (const to of points.filter((each) => !boxes.some((one) => within(one, each, 1)))) {
        if ([-0.05, 0.05].some((by) => isSeen({ x: to.x + by, y: to.y - by }) !== isSeen(to))) continue;
        expect(holds(outline, to), JSON.stringify(to)).toBe(isSeen(to));
        tally[isSeen(to)]++;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(Math.min(tally.true, tally.false)).toBeGreaterThan(500);
});
