import { GameObject } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { Engine } from "./engine.js";
import { setCalling } from "./rules.js";

const nothing = () => {};

test("a handler may replace the whole state", () => {
  const game = blank({ setup: () => 1 }).onUpdate((run) => (run.state *= 2));
  expect(simulate(game).step(3).state).toBe(8);
});

test("setup cannot be async", () => {
  expect(() => simulate(blank({ setup: async () => ({}) }))).toThrow("setup cannot be async.");
});

test("say gives text, once", () => {
  const game = blank({ setup: ({ say }) => say("Hello") }).onLine(({ say }, line) => say(line.length));
  const run = simulate(game);
  expect([run.type("abc"), run.step(2).said]).toEqual(["3", ["Hello", "3"]]);
});

test("highScores gives the table that is asked for, or an empty one", () => {
  const { highScores } = simulate(blank(), { highScores: { hard: [9, 4], "": [7] } }).game;
  expect([highScores(), highScores("hard"), highScores("easy"), highScores("toString")]).toEqual([[7], [9, 4], [], []]);
});

test("a game ends as won, lost or quit, and in no other way", () => {
  for (const outcome of ["won", "lost", "quit"]) {
    const { game } = simulate(blank());
    expect(game.outcome).toBe("playing");
    game.end(outcome);
    expect(game.outcome).toBe(outcome);
  }
  expect(() => simulate(blank()).game.end("win")).toThrow('"win" is not a way to end. Did you mean "won"?');
});

describe("what a host sees", () => {
  test("a tick's outputs last for that tick, and after the end a tick does nothing", () => {
    const game = blank().onPress("fire", ({ output, end }) => [output({ type: "spark" }), end("won")]);
    const engine = new Engine(game).start();
    expect(engine.outputs).toEqual([]);
    engine.step([["press", "fire"]]);
    expect(engine.outputs).toEqual([{ type: "spark" }]);
    engine.step([]);
    expect([engine.outputs, engine.game.tick]).toEqual([[], 1]);
  });

  test("invariants are checked only when it asks, and one that breaks says where it was stated", () => {
    const game = blank().invariant("sane", () => false);
    const engine = new Engine(game).start();
    engine.step([]);
    engine.checksInvariants = true;
    expect(() => engine.step([])).toThrow(
      expect.objectContaining({
        message: 'The invariant "sane" broke on tick 2.',
        label: 'invariant "sane"',
        cause: game.invariants[0].site,
      }),
    );
  });

  test("an observer hears everything on the bus, with its sender and its handlers", () => {
    const game = blank()
      .onRepeat("fire", { delayMs: 0, everyMs: 1000 }, nothing)
      .on("hit", nothing)
      .onCollide("a", "b", ({ emit, scenes }, a) => {
        a.dead = true;
        emit("hit", 5);
        emit("unheard");
        scenes.replace("game");
      });
    const engine = new Engine(game);
    const heard = [];
    engine.observer = (name, sender, payload, handlers) =>
      heard.push([`${sender}: ${name}`, ...(payload ? [payload] : []), ...handlers.map(({ label }) => label)]);
    engine.start().step([["press", "fire"], ["click"], ["line", "hi"], ["press", "left"], ["release", "left"]]);
    engine.game.add(new GameObject(0, 0, "a"));
    engine.game.add(new GameObject(15, 0, "b"));
    engine.step([]);
    expect(heard).toEqual([
      ["engine: enter"],
      ["input: press fire", 'onRepeat("fire")'],
      ["input: key"],
      ["input: click", { x: 160, y: 120 }],
      ["input: key"],
      ["input: line", "hi"],
      ["input: press left"],
      ["input: key"],
      ["input: release left"],
      ["engine: update"],
      ["input: repeat fire", 'onRepeat("fire")'],
      ["engine: update"],
      ['collision: collide "a" "b"', { time: 0, normal: { x: -1, y: 0 } }, 'onCollide("a", "b")'],
      ["game: hit", 5, 'on("hit")'],
      ["game: unheard"],
      ["engine: leave"],
      ["engine: enter"],
    ]);
  });

  test("the handler that is running can be named", () => {
    const names = [];
    const note = () => names.push(engine.current?.label);
    const game = blank()
      .on("inner", note)
      .onUpdate(({ emit }) => [emit("inner"), note()])
      .invariant("sane", note);
    const { engine } = simulate(game);
    engine.step([]);
    note();
    expect(names).toEqual(['on("inner")', "onUpdate", 'invariant "sane"', undefined]);
  });

  test("recover clears up after a tick that was cut off", () => {
    const game = blank();
    game.scene("map");
    const run = simulate(game);
    run.game.scenes.push("map");
    const { engine } = run.step();
    setCalling(game.owner);
    engine.stage = engine.stages[0];
    engine.recover();
    expect([run.game.scenes.current, game.onUpdate(nothing)]).toEqual(["map", game]);
  });

  test("data with a scene that the game lacks is refused", () => {
    const game = blank();
    game.scene("map");
    const run = simulate(game);
    run.game.scenes.push("map");
    expect(() => new Engine(blank()).adopt(run.step().engine.flushed())).toThrow('test has no scene called "map".');
  });
});
