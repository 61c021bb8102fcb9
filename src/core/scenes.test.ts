import { Camera, GameObject, Movable } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

/** Three scenes that log their coming and going, with the name of the top scene at that moment. */
function logging() {
  const game = blank();
  for (const name of ["game", "map", "shop"]) {
    game
      .scene(name)
      .onEnter(({ state, scenes }) => state.log.push(`enter ${name} in ${scenes.current}`))
      .onLeave(({ state, scenes }) => state.log.push(`leave ${name} in ${scenes.current}`));
  }
  return game;
}

function logOf(run, change) {
  run.state.log = [];
  change(run.game.scenes);
  return run.step().state.log;
}

test("onLeave runs on pop and on replace, before the next scene's onEnter", () => {
  const run = simulate(logging());
  expect(run.state.log).toEqual(["enter game in game"]);
  expect(logOf(run, ({ push }) => push("map"))).toEqual(["enter map in map"]);
  expect(logOf(run, ({ replace }) => replace("shop"))).toEqual(["leave map in map", "enter shop in shop"]);
  expect(logOf(run, ({ pop }) => pop())).toEqual(["leave shop in shop"]);
  expect(run.game.scenes.current).toBe("game");
});

test("the bottom scene cannot be popped, but can be replaced", () => {
  const run = simulate(logging());
  expect(logOf(run, ({ pop }) => pop())).toEqual([]);
  expect(logOf(run, ({ replace }) => replace("map"))).toEqual(["leave game in game", "enter map in map"]);
  expect(logOf(run, ({ pop }) => pop())).toEqual([]);
  expect(run.game.scenes.current).toBe("map");
});

test("changes wait for the end of the tick, and then happen in order, once", () => {
  const run = simulate(logging());
  const { scenes } = run.game;
  scenes.push("map");
  scenes.pop();
  scenes.push("shop");
  expect([scenes.current, scenes.pending]).toEqual(["game", 3]);
  expect(run.step(2).state.log.slice(1)).toEqual(["enter map in map", "leave map in map", "enter shop in shop"]);
  expect([scenes.current, scenes.pending]).toEqual(["shop", 0]);
});

test("a scene that setup pushes is on top before the first tick", () => {
  const game = blank({ setup: ({ scenes }) => scenes.push("title") });
  game.scene("title");
  expect(simulate(game).game.scenes.current).toBe("title");
});

test("an ending, or a restore, drops the changes that were waiting", () => {
  const run = simulate(logging().onPress("fire", ({ end }) => end("quit")));
  const start = run.snapshot();
  run.game.scenes.push("map");
  expect(run.restore(start).step().game.scenes.current).toBe("game");
  run.game.scenes.push("map");
  expect(run.tap("fire").step().game.scenes.current).toBe("game");
});

test("onLeave still sees the scene's objects, and then they die", () => {
  const game = blank();
  game
    .scene("map")
    .onEnter(({ state, add }) => (state.pin = add(new GameObject())))
    .onLeave(({ state, all }) => state.log.push(all().length));
  const run = simulate(game);
  run.game.scenes.push("map");
  run.game.scenes.pop();
  expect([run.step().state.log, run.state.pin.dead]).toEqual([[1], true]);
});

test("only the top scene hears messages", () => {
  const game = blank().on("ping", ({ state }) => state.log.push("game"));
  game.scene("map").on("ping", ({ state }) => state.log.push("map"));
  const run = simulate(game);
  run.game.scenes.push("map");
  run.step().game.emit("ping");
  expect(run.state.log).toEqual(["map"]);
});

test("the stack, with each scene's time, comes back from a save, without the scenes that were left", () => {
  const game = logging();
  const run = simulate(game).step(5);
  logOf(run, ({ push }) => push("map"));
  logOf(run, ({ replace }) => replace("shop"));
  const loaded = simulate(game, { save: run.step(3).save() });
  expect([loaded.game.scenes.current, loaded.game.timeMs]).toEqual(["shop", 50]);
  logOf(loaded, ({ pop }) => pop());
  expect([loaded.game.scenes.current, loaded.game.timeMs]).toEqual(["game", 100]);
});

test("each visit to a scene has its own id", () => {
  const run = simulate(logging());
  const ids = [run.game.sceneId];
  for (let visit = 0; visit < 2; visit++) {
    run.game.scenes.replace("game");
    ids.push(run.step().game.sceneId);
  }
  expect(ids).toEqual([0, 1, 2]);
});

test("a camera belongs to its scene, and follows from the moment that it is set", () => {
  const run = simulate(logging());
  const hero = run.game.add(Object.assign(new Movable(100, 50), { vx: 60 }));
  const camera = (run.game.camera = new Camera({ follow: hero }));
  expect([camera.x, camera.y]).toEqual([108, 58]);
  run.game.scenes.push("map");
  expect([run.step().game.camera, camera.x]).toEqual([undefined, 109]);
  run.game.scenes.pop();
  expect(run.step().game.camera).toBe(camera);
  run.game.camera = undefined;
  expect(run.step().game.camera).toBeUndefined();
});

test("a name gives the same scene each time, which stays opaque until told otherwise", () => {
  const game = blank();
  expect(game.scene("game")).toBe(game);
  expect(game.scene("map")).toBe(game.scene("map"));
  const given = [undefined, { opaque: true }, undefined, {}, { opaque: false }];
  expect(given.map((options) => game.scene("map", options).opaque)).toEqual([false, true, true, true, false]);
});

test("a scene that does not exist is refused at once", () => {
  expect(() => simulate(logging()).game.scenes.replace("shpo")).toThrow(
    '"shpo" is not a scene of test. Did you mean "shop"?',
  );
});

test("scenes that change for ever are named", () => {
  const game = blank();
  game.scene("map").onEnter(({ scenes }) => scenes.replace("shop"));
  game.scene("shop").onEnter(({ scenes }) => scenes.replace("map"));
  game.scene("door").onEnter(({ scenes }) => [scenes.pop(), scenes.push("door")]);
  const enter = (name) => () => {
    const run = simulate(game);
    run.game.scenes.push(name);
    run.step();
  };
  expect(enter("map")).toThrow(/: (scene map → scene shop → scene map|scene shop → scene map → scene shop)\./);
  expect(enter("door")).toThrow("scene door → scene pop");
});

test("a tick may change scenes 1,000 times and no more", () => {
  const changing = (times) => {
    const run = simulate(logging());
    for (let i = 0; i < times; i++) run.game.scenes.replace("map");
    return run.step().game.sceneId;
  };
  expect(changing(1000)).toBe(1000);
  expect(() => changing(1001)).toThrow("more than 1000");
});

test("a covered scene's invariants are still checked, against its own objects", () => {
  const game = logging().invariant("one hero", ({ all }) => all().length === 1);
  const run = simulate(game);
  const hero = run.game.add(new GameObject());
  run.game.scenes.push("map");
  expect(run.step(2).game.scenes.current).toBe("map");
  hero.dead = true;
  expect(() => run.step()).toThrow('The invariant "one hero" broke on tick 3.');
  expect(run.game.scenes.current).toBe("map");
});
