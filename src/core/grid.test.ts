import { createRandom } from "tickwright";
import { expect, test } from "vitest";
import { Grid, withRoom } from "./grid.js";

test("withRoom keeps an array that is long enough, and copies one that is not", () => {
  const array = Int32Array.of(1, 2, 3);
  expect(withRoom(array, 3)).toBe(array);
  const larger = withRoom(array, 100);
  expect(larger.subarray(0, 3)).toEqual(array);
  expect(larger.length).toBeGreaterThanOrEqual(100);
});

/** Each gives a box's left, top, width and height. */
const LAYOUTS = {
  "tiles that touch": (_, i) => [(i % 12) * 8 - 48, Math.floor(i / 12) * 8 - 48, 8, 8],
  "points and lines": ({ int }) => [int(-4, 4), int(-4, 4), int(0, 1), 0],
  "a thin row": ({ int }) => [int(-3000, 3000), int(0, 3), int(1, 90), 2],
  "a thin column": ({ int }) => [int(0, 3), int(-3000, 3000), 2, int(1, 90)],
  "every size": ({ int }) => [int(-300, 300), int(-300, 300), 2 ** int(0, 9), 2 ** int(0, 9)],
  "a few giants": ({ range }, i) => [range(-200, 200), range(-200, 200), i % 9 ? 9 : 500, i % 7 ? 9 : 500],
};

test.each(Object.keys(LAYOUTS))("a grid finds each pair that meets or touches, once: %s", (layout) => {
  const random = createRandom(1);
  const grid = new Grid();
  for (const count of [1, 13, 150, 5, 60]) {
    const boxes = Array.from({ length: count }, (_, i) => LAYOUTS[layout](random, i)).map(([x, y, width, height]) => [
      x,
      y,
      x + width,
      y + height,
    ]);
    const [bounds, ids] = [Float64Array.from(boxes.flat()), Int32Array.from(boxes.keys()).reverse()];
    const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
    const expected = [];
    for (let a = 0; a < count; a++)
      for (let b = 0; b < count; b++) if (meet(boxes[a], boxes[b])) expected.push(a * count + b);
    grid.build(bounds, ids, count);
    const length = grid.search(bounds, ids, count);
    const found = Int32Array.from({ length }, (_, i) => grid.pairs[2 * i] * count + grid.pairs[2 * i + 1]);
    expect(found.sort().join()).toBe(expected.join());
  }
});
