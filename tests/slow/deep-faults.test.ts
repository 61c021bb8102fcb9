// Faults that chance alone is most unlikely to meet.
import { fuzz } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../helpers/games.js";

const found = (game) => fuzz(game, { ticks: 10_000_000, stopAtFirst: true }).findings;

test("poison that takes the last hit point on the very step that wins", () => {
  const game = blank({ setup: () => ({ x: 0, y: 0, hp: 40, steps: 0 }) });
  for (const [way, step] of Object.entries({ left: -1, right: 1 }))
    game.onPress(way, ({ state, end }) => {
      state.x = Math.max(0, state.x + step);
      if (++state.steps % 5 === 0) state.hp--;
      if (state.x === 20) end("won");
      else if (state.hp === 0) end("lost");
    });
  game.invariant("the dead do not win", ({ state, outcome }) => outcome !== "won" || state.hp > 0);
  expect(found(game)).toMatchObject([{ kind: "invariant" }]);
});

test("a bonus that goes wrong only for a win with no life lost", () => {
  const game = blank({ setup: () => ({ lane: 1, safe: 0, ticks: 0, lives: 5, bonus: 0 }) })
    .onPress("left", ({ state }) => (state.lane = Math.max(0, state.lane - 1)))
    .onPress("right", ({ state }) => (state.lane = Math.min(2, state.lane + 1)))
    .onUpdate(({ state, random, end }) => {
      if (++state.ticks % 30 > 0) return;
      if (state.lane !== state.safe && --state.lives === 0) return end("lost");
      state.safe = random.int(0, 2);
      if (state.ticks < 900) return;
      state.bonus += [0, 1, 2, 3, 4][state.lives];
      end("won");
    });
  expect(found(game)).toMatchObject([{ kind: "nan", ticks: 900 }]);
});

test("a crash after a minute alive, behind a screen on which it is safe to wait", () => {
  const game = blank({ setup: () => ({ started: false, height: 50, distance: 0 }) })
    .onPress("fire", ({ state }) => Object.assign(state, { started: true, height: state.height + 15 }))
    .onUpdate(({ state, end }) => {
      if (!state.started) return;
      if (--state.height < 0 || state.height > 100) end("lost");
      if (++state.distance === 3600) throw new Error("No more sky");
    });
  expect(found(game)).toMatchObject([{ kind: "crash" }]);
});
