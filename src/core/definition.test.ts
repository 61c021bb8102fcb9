import { GameObject, Movable, sound } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

const nothing = () => {};
const boom = () => {
  throw new Error("boom");
};

/** Every value that can be reached from `value`, with the way to it. */
function contentsOf(value, path = "game", seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return [[path, value]];
  seen.add(value);
  const parts = value instanceof Map || value instanceof Set ? [...value] : value;
  return [[path], ...Object.entries(parts).flatMap(([key, part]) => contentsOf(part, `${path}.${key}`, seen))];
}

describe("a definition holds nothing about a run", () => {
  test("so playing changes nothing in it, during a tick or after, even when a handler throws", () => {
    let during = [];
    const game = blank({ options: { lives: 3 }, setup: ({ add }) => ({ at: add(new Movable()).x }) })
      .onUpdate(({ state, input, after }) => after(1, "due", (state.at = input.pointer.x)))
      .on("due", ({ add }) => add(new GameObject()))
      .onCollide(Movable, GameObject, nothing)
      .onPress("left", ({ scenes }) => scenes.push("map"))
      .invariant("holds", () => true);
    game.scene("map").onPress("fire", () => {
      during = contentsOf(game);
      boom();
    });
    const before = contentsOf(game);
    const run = simulate(game, { options: { lives: 5 } });
    run.point(1, 2).step(3).tap("left").step().restore(run.snapshot()).save();
    expect(() => run.tap("fire").step()).toThrow("boom");
    expect(during).toEqual(before);
    expect(contentsOf(game)).toEqual(before);
    expect(simulate(game).engine.pointerWasRead).toBe(false);
  });

  test("so subscribing works again after a handler or setup has thrown", () => {
    const game = blank().onPress("fire", boom);
    expect(() => simulate(game).tap("fire").step()).toThrow("boom");
    game.onUpdate(({ state }) => state.log.push("heard"));
    expect(simulate(game).step().state.log).toEqual(["heard"]);
    const broken = blank({ setup: boom });
    expect(() => simulate(broken)).toThrow("boom");
    expect(broken.onUpdate(nothing)).toBe(broken);
  });
});

test("subscribing is refused in setup too, and on any scene of the game", () => {
  const game = blank({ setup: () => game.scene("map").onEnter(nothing) });
  expect(() => simulate(game)).toThrow("onEnter was called while the game was running.");
});

test("a handler may define and play another game, and still not subscribe to its own", () => {
  const game = blank().onUpdate(({ state }) => {
    state.log.push(simulate(blank().onUpdate(nothing)).step(2).tick);
    game.onUpdate(nothing);
  });
  const run = simulate(game);
  expect(() => run.step()).toThrow("while the game was running");
  expect(run.state.log).toEqual([2]);
});

test("a handler that is not a function is refused, by the name of its subscription", () => {
  class Hero extends Movable {}
  const game = blank({ kinds: { Hero } });
  for (const [label, method, ...before] of [
    ['on("hit")', "on", "hit"],
    ['onPress("fire")', "onPress", "fire"],
    ['onRelease("fire")', "onRelease", "fire"],
    ['onRepeat("fire")', "onRepeat", "fire", { delayMs: 1, everyMs: 1 }],
    ['onCollide(Hero, "coin")', "onCollide", Hero, "coin"],
    ["onCollide(Movable, an unlisted class)", "onCollide", Movable, class {}],
    ['invariant "sane"', "invariant", "sane"],
    ...["onUpdate", "onAnyKey", "onClick", "onLine", "onEnter", "onLeave", "onDraw"].map((name) => [name, name]),
  ])
    expect(() => game[method](...before, undefined)).toThrow(`${label} needs a function to call.`);
  expect(game.handlers).toEqual([]);
  expect(() => game.onCollide(undefined, "a", nothing)).toThrow("A kind is a class or a type string, not undefined.");
});

test("drawings go by layer and then by age, and by default on top and fixed to the screen", () => {
  const game = blank();
  const given = [undefined, { layer: 2, fixedToScreen: false }, { layer: -1 }, {}, { layer: 2 }];
  for (const [i, options] of given.entries()) game.onDraw(() => i, options);
  expect(game.drawings.map(({ run, layer, fixedToScreen }) => [run(), layer, fixedToScreen])).toEqual([
    [2, -1, true],
    [1, 2, false],
    [4, 2, true],
    [0, Infinity, true],
    [3, Infinity, true],
  ]);
});

test("music is asked for afresh", () => {
  const theme = sound({ hz: 440, durationMs: 50 });
  const run = simulate(blank({ assets: { theme } }).music(({ tick }) => (tick > 0 ? theme : undefined)));
  expect([run.music, run.step().music]).toEqual([undefined, "theme"]);
});

test("a run scores state.score in the nameless table, unless highScore says otherwise", () => {
  const scoreOf = (game) => [game.scoring.points, game.scoring.table].map((read) => read(simulate(game).game));
  const scoring = () => blank({ setup: () => ({ score: 5, lines: 2 }) });
  const lines = ({ state }) => state.lines;
  expect(scoreOf(scoring())).toEqual([5, ""]);
  expect(scoreOf(blank({ setup: nothing }))).toEqual([undefined, ""]);
  expect(scoreOf(scoring().highScore(lines))).toEqual([2, ""]);
  expect(scoreOf(scoring().highScore(lines, () => "hard"))).toEqual([2, "hard"]);
});
