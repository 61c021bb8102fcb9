import {
  Cooldown,
  defineGame,
  EventEmitter,
  GameObject,
  gameObject,
  kind,
  Movable,
  message,
  movable,
} from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import shooter from "../../tests/fixtures/shooter/game.js";
import { blank } from "../../tests/helpers/games.js";

const logs =
  (word) =>
  ({ state }) =>
    state.log.push(word);

describe("a tick", () => {
  test("goes input, timers, updates, objects, motion, collisions, removal, invariants", () => {
    const game = blank({
      setup(world) {
        world.after(1, "timer");
        const mover = world.add({ ...gameObject, ...movable, type: "a", vx: 600, update: logs("object") });
        world.add(new GameObject(20, 0, "b"));
        return { log: [], mover };
      },
    });
    game.invariant("logs", ({ state, all }) => state.log.push(`invariant ${all().length}`) > 0);
    game.onCollide("a", "b", ({ state }, a, b) => {
      state.log.push(`collide at ${a.x}`);
      b.dead = true;
    });
    game
      .onUpdate(logs("update"))
      .on("timer", logs("timer"))
      .onRelease("fire", logs("release"))
      .onPress("fire", logs("press"));
    expect(simulate(game).tap("fire").step().state.log).toEqual([
      "press",
      "release",
      "timer",
      "update",
      "object",
      "collide at 10",
      "invariant 1",
    ]);
  });

  test("a press and a release between two ticks is exactly one shot", () => {
    const run = simulate(shooter).tap("fire").step(30);
    expect(run.game.all(Movable)).toHaveLength(2);
    expect(run.game.input.held("fire")).toBe(false);
  });

  test("after three restarts, one kill scores once", () => {
    for (let i = 0; i < 3; i++) simulate(shooter).step(5);
    expect(simulate(shooter).tap("fire").step(60).state.score).toBe(100);
  });

  test("the first ending stands, the event in hand finishes, and then the rules freeze", () => {
    const game = blank();
    game
      .on("over", ({ end }) => end("won"))
      .on("over", ({ end }) => end("lost"))
      .on("over", logs("last subscriber"));
    game.onPress("fire", ({ emit }) => emit("over")).onUpdate(logs("update"));
    const run = simulate(game).tap("fire").step(10);
    expect([run.outcome, run.tick, run.state.log]).toEqual(["won", 1, ["last subscriber"]]);
  });

  test("two runs in one process never notice each other", () => {
    const [a, b] = [simulate(shooter), simulate(shooter)];
    a.press("right").tap("fire").step(20);
    expect(b.step(20).hash()).toBe(simulate(shooter).step(20).hash());
    expect(a.hash()).not.toBe(b.hash());
  });
});

describe("time", () => {
  const firings = (start, ticks, config) => {
    const game = blank({ setup: (world) => ({ log: [], id: start(world) }), ...config });
    return simulate(game.on("due", ({ state, tick }) => state.log.push(tick))).step(ticks).state.log;
  };

  test("a duration is rounded up to whole ticks", () => {
    expect([0, 1, 17, 250, 1000].map((ms) => firings((world) => world.after(ms, "due"), 100)[0])).toEqual([
      1, 1, 2, 15, 60,
    ]);
    expect(firings((world) => world.after(1000, "due"), 100, { tickRate: 25 })).toEqual([25]);
  });

  test("every keeps its average period, even below a tick", () => {
    expect(firings((world) => world.every(25, "due"), 6)).toEqual([2, 3, 5, 6]);
    expect(firings((world) => world.every(70, "due"), 4200)).toHaveLength(1000);
    expect(firings((world) => world.every(5, "due"), 60)).toHaveLength(200);
  });

  test("a timer can be cancelled, even by itself", () => {
    const game = blank({ setup: (world) => ({ log: [], id: world.every(100, "due") }) });
    game.on("due", ({ state, cancel }) => state.log.push(cancel(state.id)));
    expect(simulate(game).step(60).state.log).toHaveLength(1);
  });

  test("a cooldown lets four shots a second through", () => {
    const game = blank({ setup: () => ({ gun: new Cooldown(250), log: [] }) });
    game.onUpdate((run) => run.state.gun.use(run) && run.state.log.push(run.tick));
    expect(simulate(game).step(60).state.log).toEqual([1, 16, 31, 46]);
  });

  test("a held action repeats after its delay, and a tap does not", () => {
    const game = blank().onRepeat("left", { delayMs: 200, everyMs: 50 }, ({ state, tick }) => state.log.push(tick));
    expect(simulate(game).press("left").step(20).state.log).toEqual([1, 13, 16, 19]);
    expect(simulate(game).tap("left").step(20).state.log).toEqual([1]);
  });
});

describe("objects", () => {
  test("three killed while looping over them all die", () => {
    const game = blank({ setup: (world) => [0, 1, 2].map((x) => world.add(new GameObject(x, 0, "foe"))) });
    game.onUpdate(({ all }) => {
      for (const foe of all("foe")) foe.dead = true;
    });
    expect(simulate(game).step().game.all()).toEqual([]);
  });

  test("classes and composition mix, and a class includes its subclasses", () => {
    class Ship extends Movable {}
    const { game } = simulate(blank());
    const [ship, composed] = [
      game.add(new Ship(0, 0, "Hero")),
      game.add({ ...gameObject, ...movable, x: 1, y: 2, type: "Hero" }),
    ];
    composed.moveTo(5, 6);
    expect([game.all(GameObject), game.all(kind("Hero")), composed.x]).toEqual([[ship], [ship, composed], 5]);
  });

  test("add revives the dead with a whole lifetime, and refuses the living", () => {
    const run = simulate(blank());
    const spark = run.game.add({ ...gameObject, lifetimeMs: 100 });
    expect(() => run.game.add(spark)).toThrow("already in the game");
    for (let life = 0; life < 2; life++) {
      expect([run.step(5).game.all().length, run.step().game.all().length]).toEqual([1, 0]);
      run.game.add(spark);
    }
    spark.dead = true;
    run.game.add(spark);
    expect(run.step().game.all()).toEqual([spark]);
  });
});

describe("scenes", () => {
  function pausable() {
    const game = blank({
      setup: (world) => ({
        log: [],
        mover: world.add({ ...gameObject, ...movable, vx: 60 }),
        id: world.after(100, "due"),
      }),
    });
    game.on("due", logs("due")).onPress("fire", ({ scenes }) => scenes.push("pause"));
    const pause = game.scene("pause").onAnyKey(({ scenes }) => scenes.pop());
    pause.onEnter(({ state, add }) => (state.sign = add(new GameObject())));
    return game;
  }

  test("a covered scene is frozen, and what belongs to one that is left is dead", () => {
    const run = simulate(pausable()).tap("fire").step(100);
    expect([run.state.mover.x, run.state.log, run.game.scenes.current, run.tick]).toEqual([1, [], "pause", 100]);
    run.tap("left").step(6);
    expect([run.state.mover.x, run.state.log, run.game.timeMs, run.state.sign.dead]).toEqual([6, ["due"], 100, true]);
  });

  test("two pops in one tick leave the game itself", () => {
    expect(simulate(pausable()).tap("fire").step().tap("left").tap("right").step().game.scenes.current).toBe("game");
  });
});

describe("messages", () => {
  test("subscribers run at once and in order, and a game's own names cannot clash with the engine's", () => {
    const game = blank()
      .on(message("press fire"), (run, n) => run.state.log.push(`first ${n}`))
      .on("press fire", logs("second"))
      .on("update", logs("never"));
    game.onPress("left", (run) => run.state.log.push(run.emit("press fire", 7) ?? "after"));
    expect(simulate(game).tap("fire").tap("left").step().state.log).toEqual(["first 7", "second", "after"]);
  });

  test("those sent by setup wait for the state", () => {
    expect(
      simulate(blank({ setup: (world) => world.emit("hello") ?? { log: [] } }).on("hello", logs("heard"))).state.log,
    ).toEqual(["heard"]);
  });

  test("a cycle is named", () => {
    const game = blank()
      .on("start", ({ emit }) => emit("ping"))
      .on("ping", ({ emit }) => emit("pong"))
      .on("pong", ({ emit }) => emit("ping"));
    expect(() => simulate(game).game.emit("start")).toThrow(/for ever: (ping → pong → ping|pong → ping → pong)\./);
    const emitter = new EventEmitter();
    expect(() => emitter.on("echo", () => emitter.emit("echo")).emit("echo")).toThrow("echo → echo");
  });

  test("an emitter's listeners get the message and the payload, and may come and go mid-emit", () => {
    const emitter = new EventEmitter();
    const heard = [];
    const late = () => heard.push("late");
    const removed = () => heard.push("removed");
    emitter
      .once("hit", (name, payload) => heard.push([name, payload]) && emitter.on("hit", late))
      .once("hit", removed)
      .off("hit", removed);
    emitter.emit("hit", 1);
    emitter.emit("hit", 2);
    expect(heard).toEqual([["hit", 1], "late"]);
  });
});

test("random numbers follow the seed, and int includes both ends", () => {
  const draws = (seed) => {
    const { random } = simulate(blank(), { seed }).game;
    return Array.from({ length: 200 }, () => random.int(1, 3));
  };
  expect(draws(5)).toEqual(draws(5));
  expect(draws(5)).not.toEqual(draws(6));
  expect(new Set(draws(5))).toEqual(new Set([1, 2, 3]));
});

test.each([
  [() => blank({ controls: { up: ["Up"] } }), '"Up" in controls.up is not a key. Did you mean "ArrowUp"?'],
  [() => blank({ controls: { up: ["w"] } }), 'Did you mean "KeyW"?'],
  [() => blank({ controls: { up: ["ArowUp"] } }), 'Did you mean "ArrowUp"?'],
  [() => blank().onPress("fier", () => {}), '"fier" is not an action of test. Did you mean "fire"?'],
  [() => simulate(blank()).tap("lft"), 'Did you mean "left"?'],
  [() => simulate(blank()).game.input.held("rihgt"), 'Did you mean "right"?'],
  [() => simulate(blank({ options: { mode: "a" } }), { options: { mdoe: "b" } }), 'Did you mean "mode"?'],
  [() => simulate(blank({ options: { lives: 3 } }), { options: { lives: "many" } }), 'must be a number, not "many"'],
  [() => simulate(blank()).game.scenes.push("gaem"), 'Did you mean "game"?'],
  [() => simulate(blank()).game.after(5, () => {}), "A timer sends a message"],
  [() => defineGame({ name: "x", setUp() {} }), 'Did you mean "setup"?'],
])("a mistake gets a one-line error: %#", (mistake, words) => {
  expect(mistake).toThrow(words);
  expect(mistake).not.toThrow("\n");
});

test("subscribing while the game runs is refused, since a restart would leak it", () => {
  const game = blank();
  game.onUpdate(() => game.on("late", () => {}));
  expect(() => simulate(game).step()).toThrow("while the game was running");
});
