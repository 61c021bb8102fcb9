import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { checkEvent } from "./input.js";

function listening() {
  const logs =
    (word) =>
    ({ state }) =>
      state.log.push(word);
  return blank()
    .onPress("fire", logs("press"))
    .onRelease("fire", logs("release"))
    .onAnyKey(logs("any"))
    .onClick(({ state }, { x, y }) => state.log.push(`click ${x} ${y}`))
    .onLine(({ state }, line) => state.log.push(`line ${line}`));
}

/** Plays one tick of events as a host would give them. */
function heard(...events) {
  const run = simulate(listening());
  run.engine.step(events);
  return run.state.log;
}

test("a press, a click and an unbound key count as any key, and nothing else does", () => {
  expect(heard(["press", "fire"], ["push", "fire", 50], ["release", "fire"])).toEqual(["press", "any", "release"]);
  expect(heard(["point", 3, 4], ["click"])).toEqual(["click 3 4", "any"]);
  expect(heard(["key"])).toEqual(["any"]);
  expect(heard(["line", "go north"])).toEqual(["line go north"]);
});

test("an action that is down is not pressed again, and one that is up is not released or pushed", () => {
  expect(heard(["press", "fire"], ["press", "fire"])).toEqual(["press", "any"]);
  expect(heard(["release", "fire"], ["push", "fire", 50])).toEqual([]);
});

test("input that comes after the ending is not heard", () => {
  const run = simulate(listening().onPress("fire", ({ end }) => end("quit")));
  expect(run.tap("fire").click(1, 1).step().state.log).toEqual(["press"]);
});

test("held lasts until the release, and pressed for one tick, even of a tap", () => {
  const game = blank().onUpdate(({ state, input }) => state.log.push([input.held("fire"), input.pressed("fire")]));
  const run = simulate(game).press("fire").step(2).release("fire").tap("left").step().tap("fire").step();
  expect(run.state.log).toEqual([
    [true, true],
    [true, false],
    [false, false],
    [false, true],
  ]);
});

test("a tap that nothing hears leaves no trace in the run", () => {
  expect(simulate(blank()).tap("fire").step().hash()).toBe(simulate(blank()).step().hash());
});

test("an axis goes from -1 to 1, with a stick's values between", () => {
  const run = simulate(blank());
  const axis = () => run.step().game.input.axis("left", "right");
  expect(axis()).toBe(0);
  run.press("left");
  expect(axis()).toBe(-1);
  run.press("right");
  expect(axis()).toBe(0);
  run.press("left", 0.25);
  expect(axis()).toBe(0.75);
  run.release("left").press("right", 7);
  expect(axis()).toBe(1);
  run.press("right", 0);
  expect([axis(), run.game.input.held("right")]).toEqual([0.01, true]);
});

test("latest is the held action that was pressed last, of those asked about", () => {
  const run = simulate(blank());
  const latest = () => run.step().game.input.latest("left", "right");
  expect(latest()).toBeUndefined();
  run.press("right").press("left").press("fire");
  expect(latest()).toBe("left");
  run.release("left");
  expect(latest()).toBe("right");
});

test("asking about an action that does not exist is an error", () => {
  const { input } = simulate(blank()).game;
  for (const ask of [input.held, input.pressed, input.latest, (action) => input.axis("left", action)])
    expect(() => ask("jump")).toThrow('"jump" is not an action of test. Choose from: left, right, fire.');
});

test("the pointer starts in the middle, in whole pixels, and a run notes whether it has been read", () => {
  const run = simulate(blank({ screen: { width: 101, height: 51 } })).step();
  expect(run.engine.pointerWasRead).toBe(false);
  expect([run.game.input.pointer, run.engine.pointerWasRead]).toEqual([{ x: 50, y: 25 }, true]);
  expect(run.point(7, 9).step().game.input.pointer).toEqual({ x: 7, y: 9 });
});

test("a click's point is the handler's to change", () => {
  const game = blank().onClick((_, point) => (point.x = 0));
  expect(simulate(game).click(7, 9).step().game.input.pointer).toEqual({ x: 7, y: 9 });
});

describe("onRepeat", () => {
  const repeating = (repeat) =>
    blank({ tickRate: 100 }).onRepeat("left", repeat, ({ state, tick }) => state.log.push(tick));

  test("counts from the press, and runs no other handler", () => {
    const game = blank({ tickRate: 100 })
      .onPress("left", ({ state }) => state.log.push("press"))
      .onRelease("left", ({ state }) => state.log.push("release"))
      .onRepeat("left", { delayMs: 30, everyMs: 20 }, ({ state, tick }) => state.log.push(tick));
    expect(simulate(game).step(4).press("left").step(8).state.log).toEqual(["press", 5, 8, 10, 12]);
    expect(simulate(game).press("right").step(8).state.log).toEqual([]);
  });

  test("may repeat more than once in a tick, but not on the tick of the press", () => {
    const run = simulate(repeating({ delayMs: 0, everyMs: 5 })).press("left");
    // The press, then those due at 0, 5 and 10 ms, then those at 15 and 20.
    expect(run.step(3).state.log).toEqual([1, 2, 2, 2, 3, 3]);
  });

  test("stops at the ending", () => {
    const game = blank().onRepeat("left", { delayMs: 0, everyMs: 1 }, ({ state, end }) => {
      if (state.log.push("step") === 3) end("won");
    });
    expect(simulate(game).press("left").step(5).state.log).toHaveLength(3);
  });

  test("refuses times that cannot work", () => {
    expect(() => repeating({ delayMs: -1, everyMs: 5 })).toThrow("onRepeat's delayMs needs a time of 0 or more");
    for (const everyMs of [0, -1, undefined])
      expect(() => repeating({ delayMs: 0, everyMs })).toThrow(`everyMs must be more than 0, not ${everyMs}.`);
  });
});

describe("an event from outside", () => {
  const check = (event) => () => checkEvent(event, { name: "test", actions: ["fire"] });

  test("is taken when it has the right shape", () => {
    const events = [["press", "fire"], ["release", "fire"], ["push", "fire", 5], ["key"], ["point", 1, 2], ["click"]];
    for (const event of [...events, ["line", "anything"]]) expect(check(event)).not.toThrow();
  });

  test("is refused, and quoted, when it has not", () => {
    const events = [["jump"], ["press"], ["press", 1], ["push", "fire"], ["point", 1.5, 2], ["key", null], ["line"]];
    for (const event of events) expect(check(event)).toThrow(`${JSON.stringify(event)} is not an input event.`);
    expect(check(["key", "x".repeat(5000)])).toThrow(/^\["key","x{72} is not/);
    expect(check(["release", "fier"])).toThrow('"fier" is not an action of test.');
  });
});
