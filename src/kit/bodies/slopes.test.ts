import { raycast, tileMap } from "tickwright";
import { describe, expect, test } from "vitest";
import { bottomOf, crate, level, walker } from "../../../tests/helpers/levels.js";

/** Holds a speed for some ticks, and returns the body as it was after each. */
function trail(rows, body, vx, ticks, config) {
  const run = level(rows, [body], undefined, config).step(20);
  return Array.from({ length: ticks }, () => {
    body.vx = vx;
    expect(run.step().state.tiles.blocks(body)).toBe(false);
    return { ...body };
  });
}

const HILLS = `..............................
               ..............................
               ......./##\`......S#...........
               ....ab#####cd../\`s#\`../\`/\`....
               ##############################`;
const ROLLING = HILLS.replace("S#", "..").replace("s#`", "/#`");

describe.each([30, 110, 333, 1200])("at %i pixels a second", (speed) => {
  test.each([1, -1])("a body neither hops downhill nor stops where two slopes meet, heading %i", (sign) => {
    for (const width of [3, 10, 16, 21.7]) {
      const from = sign > 0 ? 2 : 450;
      const steps = trail(ROLLING, walker(from, 50, { width }), sign * speed, Math.floor((440 * 60) / speed));
      expect(steps.filter(({ blocked }) => !blocked.down || blocked.left || blocked.right)).toEqual([]);
      expect(steps.at(-1).x).toBeCloseTo(from + (sign * speed * steps.length) / 60, 5);
      expect(Math.max(...steps.map(bottomOf))).toBe(64);
    }
  });

  test("a body climbs a slope that is steeper than a diagonal, and comes down it", () => {
    const rows = `${".".repeat(9)} ...S#.... ..S##.... ..s##.... #########`
      .replace("...S#", ".....")
      .replace("..S##", "..S##");
    const up = trail(rows, walker(2, 50), speed, Math.ceil((45 * 60) / speed));
    const down = trail(rows, walker(50, 18), -speed, Math.ceil((40 * 60) / speed));
    expect([bottomOf(up.at(-1)), bottomOf(down.at(-1))]).toEqual([32, 64]);
    expect([...up, ...down].every(({ blocked }) => blocked.down)).toBe(true);
  });

  test("a body does not climb into a wall at the top of a slope, or into a ceiling over it", () => {
    const atWall = trail("...# ...# ../# ####", walker(2, 34), speed, 120).at(-1);
    expect([atWall.x, bottomOf(atWall), atWall.blocked.right]).toEqual([38, 32, true]);
    const wedged = trail(".... #### ../# ####", walker(2, 34), speed, 120).at(-1);
    expect([wedged.x, wedged.y, wedged.blocked.right]).toEqual([expect.closeTo(24), expect.closeTo(32), true]);
  });

  test("a body that just fits goes from a slope into a passage", () => {
    const end = trail("####### ......# ../#### #######", walker(2, 32, { height: 16 }), speed, 200).at(-1);
    expect([end.x, end.y]).toEqual([86, 16]);
  });

  test("a body does not fall through a one-way slope uphill, and passes under it from behind", () => {
    const rows = "#.......# #.......# #...<===# #..<....# #########";
    const up = trail(rows, walker(18, 50), speed, 240);
    expect([up.at(-1).x, bottomOf(up.at(-1)), up.every(({ blocked }) => blocked.down)]).toEqual([118, 32, true]);
    const under = trail(rows, walker(110, 50), -speed, 240);
    expect([under.at(-1).x, new Set(under.map(bottomOf))]).toEqual([16, new Set([64])]);
  });

  test("a body is not pushed down by a one-way floor overhead, or stopped inside one", () => {
    const steps = trail("#......# #====..# #.../### #../#### ########", walker(18, 50), speed, 240);
    expect([steps.at(-1).x, bottomOf(steps.at(-1))]).toEqual([102, 32]);
    expect(steps.every((step, i) => step.y <= (steps[i - 1] ?? step).y)).toBe(true);
  });

  test("slopes whose heights do not quite meet are no wall, and no drop", () => {
    const legend = { 1: { slope: [0, 0.33] }, 2: { slope: [1 / 3, 0.66] }, 3: { slope: [0.67, 0.99] } };
    for (const [x, y, sign, end] of [
      [18, 18, 1, 102],
      [100, 2, -1, 16],
    ]) {
      const steps = trail("#......# #.123### ########", walker(x, y), sign * speed, 240, { legend });
      expect([steps.at(-1).x, steps.every(({ blocked }) => blocked.down)]).toEqual([end, true]);
    }
  });
});

test("a body at rest on a slope does not slide, and stands on the highest point beneath it", () => {
  for (const [letter, feet] of [
    ["/", 19],
    ["`", 19],
    ["a", 25.5],
    ["b", 17.5],
    ["<", 19],
    ["h", 24],
  ]) {
    const steps = trail(`... .${letter}. ###`, walker(19, -10), 0, 100);
    expect(new Set(steps.map((step) => `${step.x} ${bottomOf(step)} ${step.blocked.down}`))).toEqual(
      new Set([`19 ${feet} true`]),
    );
  }
});

test("a body does not stick to a slope overhead: it bumps a solid one, and comes back through a one-way one", () => {
  for (const [letter, highest] of [
    ["/", 32],
    ["`", 32],
    ["<", expect.closeTo(23.3, 0)],
  ]) {
    const body = walker(20, 50);
    const run = level(`.... .${letter}${letter}. .... .... ####`, [body]).step(2);
    body.vy = -227;
    const heights = Array.from({ length: 60 }, () => Object.assign(body, { vx: 5 }) && run.step() && body.y);
    expect([Math.min(...heights), body.y]).toEqual([highest, 50]);
  }
});

test("a jump that ends inside a one-way platform falls back, and is never stopped from the side", () => {
  const body = walker(18, 34, { vy: -150 });
  const run = level("...... .====. ...... ######", [body]);
  const steps = Array.from({ length: 40 }, () => Object.assign(body, { vx: 60 }) && run.step() && { ...body });
  expect([Math.min(...steps.map(bottomOf)) > 16, body.x, bottomOf(body)]).toEqual([true, 58, 48]);
});

test("a jump leaves a slope, uphill and down", () => {
  for (const vx of [100, -100]) {
    const body = walker(35, 0);
    const run = level("...... ...... ../### ./#### ######", [body]).step(30);
    Object.assign(body, { vx, vy: -200 });
    expect(run.step(3) && body.blocked.down).toBe(false);
  }
});

test("the upright side of a slope is a wall", () => {
  expect(trail("..... ./... #####", walker(60, 18), -110, 60).at(-1)).toMatchObject({ x: 32, blocked: { left: true } });
});

test("a body that is put down with its feet in a slope comes to its surface", () => {
  expect(bottomOf(trail("... ./. ###", walker(19, 18), 0, 1)[0])).toBe(19);
});

test("a crate is pushed up a gentle slope with another on top of it", () => {
  const [hero, lower, upper] = [walker(2, 50), crate(14, 48), crate(14, 32)];
  const run = level("......... ......... ......... ...ab#### #########", [upper, hero, lower]);
  for (let tick = 0; tick < 90; tick++) {
    hero.vx = 60;
    run.step();
    expect([upper.x, bottomOf(upper)]).toEqual([expect.closeTo(lower.x, 5), expect.closeTo(lower.y, 5)]);
  }
  expect([hero.x, lower.x, bottomOf(lower)]).toEqual([expect.closeTo(92), expect.closeTo(102), 48]);
});

test("a ray meets a slope's surface", () => {
  const { game } = level("... ./. ###", []);
  expect(raycast(game, { x: 20, y: 0 }, { x: 20, y: 40 })).toMatchObject({
    y: expect.closeTo(28),
    normal: { x: expect.closeTo(-Math.SQRT1_2), y: expect.closeTo(-Math.SQRT1_2) },
  });
  expect(raycast(game, { x: 10, y: 30 }, { x: 26, y: 14 })).toBeUndefined();
});

test.each([[[1]], [[0, NaN]], ["steep"], [[0, 0]], [45]])("the slope %j is refused", (slope) => {
  expect(() => tileMap("/", 16, { "/": { slope } })).toThrow('The slope of "/" must be its left and right heights');
});
