import { fuzz } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "./helpers/games.js";

const PIT = { left: 40, right: 60, top: 40, floor: 120 };

/** A field with a pit in it, and a way out on the far side. Whoever falls in lands on its floor, or else loses. */
const level = ({ hasFloor }) =>
  blank({
    controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"], pause: ["KeyP"] },
    setup: () => ({ x: 0, y: 0 }),
  }).onUpdate(({ state, input, end }) => {
    if (state.x >= PIT.left && state.x <= PIT.right && state.y >= PIT.top) {
      state.y = Math.min(PIT.floor, state.y + 3);
      return !hasFloor && state.y === PIT.floor && end("lost");
    }
    state.x = Math.max(0, state.x + 2 * input.axis("left", "right"));
    state.y = Math.max(0, Math.min(60, state.y + 2 * input.axis("up", "down")));
    if (state.x === 100) end("won");
  });

/** Each shot is added to a list, which is emptied when it holds `most`. */
const shooter = (most) =>
  blank({ setup: () => ({ shots: [] }) }).onUpdate(({ state, input, tick }) => {
    if (input.held("fire")) state.shots.push(tick);
    if (state.shots.length === most) state.shots = [];
  });

test("a pit in which one can neither win nor lose is a suspicion, and no finding", () => {
  const { findings, suspicions } = fuzz(level({ hasFloor: true }), { ticks: 100_000 });
  expect([findings, suspicions.length > 0]).toEqual([[], true]);
  for (const { kind, message } of suspicions) {
    const [x, y] = /x ([\d.]+), y ([\d.]+)/.exec(message).slice(1).map(Number);
    expect([kind, x >= PIT.left, x <= PIT.right, y >= PIT.top]).toEqual(["stuck", true, true, true]);
  }
});

test("a pause is no way out of it", () => {
  const game = level({ hasFloor: true }).onPress("pause", ({ scenes }) => scenes.push("pause"));
  game.scene("pause").onPress("pause", ({ scenes }) => scenes.pop());
  expect(fuzz(game, { ticks: 200_000 }).suspicions).toMatchObject([{ kind: "stuck" }]);
});

test("the same pit is none if falling in loses the game", () => {
  const { suspicions, unreached } = fuzz(level({ hasFloor: false }), { ticks: 100_000 });
  expect([suspicions, unreached.endings]).toEqual([[], []]);
});

test("a list that only ever grows is a suspicion, and no finding", () => {
  expect(fuzz(shooter(Infinity), { ticks: 50_000 })).toMatchObject({
    findings: [],
    suspicions: [{ kind: "growth", message: expect.stringMatching(/shots only ever grew, to \d+/) }],
  });
});

test("a list that drops its oldest item for each new one is none", () => {
  const trail = blank({ setup: () => ({ trail: [] }) }).onUpdate(({ state: { trail }, input, tick }) => {
    if (input.held("fire") && trail.push(tick) > 150) trail.shift();
  });
  const { suspicions, reached } = fuzz(trail, { ticks: 100_000 });
  expect([suspicions, reached["number of trail"]]).toEqual([[], [0, 150]]);
});

test("a list that grows as far, but is also emptied, is none", () => {
  const { suspicions, reached } = fuzz(shooter(150), { ticks: 50_000 });
  expect(suspicions).toEqual([]);
  expect(reached["number of shots"][1]).toBeGreaterThan(100);
});
