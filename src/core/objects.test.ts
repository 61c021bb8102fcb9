import {
  addMenu,
  centerOf,
  createRandom,
  GameObject,
  gameObject,
  kind,
  Movable,
  movable,
  overlaps,
  tween,
} from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { Mover } from "./mover.js";
import { PATH } from "./sweep.js";

class Ship extends Movable {}
class Scout extends Ship {}

const mover = (fields) => ({ ...gameObject, ...movable, ...fields });
const types = (objects) => objects.map(({ type }) => type).join(" ");

test("an object starts 16 pixels square, alive and still, with or without a class", () => {
  const fields = { x: 0, y: 0, type: "", width: 16, height: 16, dead: false, lifetimeMs: Infinity, livedMs: 0 };
  expect({ ...new GameObject() }).toEqual(fields);
  expect(gameObject).toEqual(fields);
  expect({ ...new Movable(1, 2, "Hero") }).toEqual({ ...fields, x: 1, y: 2, type: "Hero", vx: 0, vy: 0 });
  expect(movable).toEqual({ vx: 0, vy: 0, moveTo: Movable.prototype.moveTo });
});

test("boxes overlap only when they share some area", () => {
  const box = { x: 10, y: 20, width: 4, height: 6 };
  const at = (x, y) => overlaps(box, { x, y, width: 2, height: 3 });
  expect([8, 9, 13, 14].map((x) => at(x, 21))).toEqual([false, true, true, false]);
  expect([17, 18, 25, 26].map((y) => at(11, y))).toEqual([false, true, true, false]);
  expect(centerOf(box)).toEqual({ x: 12, y: 23 });
});

describe("add", () => {
  test("refuses what is not an object", () => {
    const { add } = simulate(blank()).game;
    for (const wrong of [undefined, null, {}, GameObject, { x: "1" }])
      expect(() => add(wrong)).toThrow("add() needs an object");
  });

  test("refuses an object that lives in a covered scene, and moves one that has died there", () => {
    const game = blank();
    game.scene("map");
    const run = simulate(game);
    const [ship] = [run.game.add(new Ship(0, 0, "moved")), run.game.add(new Ship(0, 0, "stays"))];
    run.game.scenes.push("map");
    expect(() => run.step().game.add(ship)).toThrow("already in the game");
    ship.dead = true;
    run.game.add(ship);
    expect(types(run.game.all(Ship))).toBe("moved");
    run.game.scenes.pop();
    run.step();
    ship.dead = false;
    expect(types(run.game.all(Ship))).toBe("stays");
  });
});

describe("update", () => {
  const updating = (type, act = () => {}) => ({
    ...gameObject,
    type,
    update(game) {
      game.state.log.push(this.type);
      act(game);
    },
  });

  test("is not called for the dead, even those killed earlier in the same tick", () => {
    const kill = (type) => (game) => {
      for (const object of game.all(type)) object.dead = true;
    };
    const run = simulate(blank().onUpdate(kill("by a handler")));
    run.game.add(updating("killer", kill("by an object")));
    for (const type of ["before the tick", "by a handler", "by an object", "spared"]) run.game.add(updating(type));
    kill("before the tick")(run.game);
    expect(run.step().state.log).toEqual(["killer", "spared"]);
  });

  test("waits for the next tick in an object that another's update added", () => {
    const run = simulate(blank());
    run.game.add(updating("parent", ({ add, tick }) => tick === 1 && add(updating("child"))));
    expect(run.step(2).state.log).toEqual(["parent", "parent", "child"]);
  });

  test("that ends the game is the last, and nothing moves after it", () => {
    const run = simulate(blank());
    run.game.add(updating("first", ({ end }) => end("won")));
    run.game.add(updating("second"));
    const ball = run.game.add(mover({ vx: 60 }));
    expect([run.step().state.log, ball.x]).toEqual([["first"], 0]);
  });
});

describe("motion", () => {
  test("is in pixels a second, and leaves alone the dead and what has no velocity", () => {
    const run = simulate(blank({ tickRate: 10 }));
    const objects = [mover({ vx: 30, vy: -20 }), new GameObject(1, 2), mover({ vx: 30, vy: 30 })].map(run.game.add);
    objects[2].dead = true;
    run.step(2);
    expect(objects.map(({ x, y }) => `${x},${y}`)).toEqual(["6,-4", "1,2", "0,0"]);
  });

  test("stops on the tick on which a lifetime runs out, and only a finite lifetime is counted", () => {
    const run = simulate(blank({ tickRate: 10 }));
    const [spark, rock] = [mover({ vx: 10, lifetimeMs: 250 }), mover()].map(run.game.add);
    run.step(2);
    expect([spark.livedMs, spark.dead]).toEqual([200, false]);
    run.step();
    expect([spark.x, spark.dead, rock.livedMs]).toEqual([2, true, 0]);
  });

  test("of an object that has a mover takes the place of its velocity, and is swept", () => {
    const run = simulate(blank().onCollide("self", "wall", ({ state }, _, __, { time }) => state.log.push(time)));
    class Leaps extends Mover {
      turn = 0;
      move() {
        for (const object of this.objects) object.x += 64;
      }
    }
    const stepMotion = (world) => world.memory(Leaps);
    const selves = [0, 1].map(() => run.game.add(mover({ type: "self", vx: 600, stepMotion })));
    run.game.add(new GameObject(32, 0, "wall"));
    selves[1].dead = true;
    expect([run.step().state.log, selves.map(({ x }) => x)]).toEqual([[0.25], [64, 0]]);
  });

  test("is remembered for drawing between ticks, for each survivor but not for a newcomer", () => {
    const game = blank().onCollide("shot", "foe", ({ add }, shot, foe) => {
      shot.dead = foe.dead = true;
      add(new GameObject()).dead = true;
      add(new GameObject());
    });
    const run = simulate(game);
    run.game.add(mover({ x: 100, y: 200, vx: 60, vy: 120 }));
    run.game.add(mover({ type: "shot" }));
    run.game.add(mover({ x: 300, y: 400, vx: 180, vy: 240 }));
    run.game.add(mover({ type: "foe" }));
    const { moved, paths, data } = run.step().engine.stage;
    expect([moved, data.objects.length]).toEqual([2, 3]);
    expect([...paths.slice(0, 4), ...paths.slice(PATH, PATH + 4)]).toEqual([100, 200, 101, 202, 300, 400, 303, 404]);
  });
});

describe("all", () => {
  test("keeps up with adds, deaths and revivals in the middle of a tick", () => {
    const game = blank().onPress("fire", ({ state, add, all }) => {
      const look = () => state.log.push(types(all(Ship)));
      const a = add(new Ship(0, 0, "a"));
      look();
      add(new GameObject(0, 0, "rock"));
      const b = add(new Scout(0, 0, "b"));
      look();
      a.dead = true;
      look();
      add(a);
      look();
      b.dead = true;
      state.b = b;
    });
    const run = simulate(game).tap("fire").step();
    expect(run.state.log).toEqual(["a", "a b", "b", "a b"]);
    run.game.add(new Ship(0, 0, "c"));
    run.game.add(run.state.b);
    expect([Ship, Scout, GameObject].map((each) => types(run.game.all(each)))).toEqual(["a c b", "b", "a rock c b"]);
  });

  test("gives the restored objects after a restore", () => {
    const run = simulate(blank({ kinds: { Ship }, setup: ({ add }) => add(new Ship(0, 0, "old")) }));
    const snapshot = run.snapshot();
    run.game.add(new Ship(0, 0, "new"));
    expect(types(run.game.all(Ship))).toBe("old new");
    expect(types(run.restore(snapshot).game.all(Ship))).toBe("old");
    expect(run.game.all(Ship)[0]).toBe(run.state);
    expect(() => run.game.add(run.state)).toThrow("already in the game");
  });

  test("loses an object that dies straight after a load", () => {
    const game = blank({ kinds: { Ship }, setup: ({ add }) => ["a", "b"].map((type) => add(new Ship(0, 0, type))) });
    const run = simulate(game, { save: simulate(game).save() });
    run.state[0].dead = true;
    expect(types(run.step().game.all(Ship))).toBe("b");
  });

  test("answers for the top scene, which changes only at the end of the tick", () => {
    const game = blank().onPress("fire", ({ state, add, all, scenes }) => {
      add(new Ship(0, 0, "below"));
      scenes.push("map");
      state.log.push(types(all(Ship)));
    });
    game.scene("map").onEnter(({ state, add, all, scenes }) => {
      state.log.push(types(all(Ship)));
      add(new Ship(0, 0, "above"));
      scenes.pop();
      state.log.push(types(all(Ship)));
    });
    const run = simulate(game).tap("fire").step();
    expect([...run.state.log, types(run.game.all(Ship))]).toEqual(["below", "", "above", "below"]);
  });

  test("agrees with a plain list over many changes", () => {
    const random = createRandom(1);
    const run = simulate(blank());
    const made = [];
    let list = [];
    for (let turn = 0; turn < 300; turn++) {
      const move = random.int(0, 5);
      if (move < 2 || made.length === 0) {
        made.push(run.game.add(new (random.pick([Ship, Scout, GameObject]))(0, 0, String(turn))));
        list.push(made.at(-1));
      } else if (move < 5) {
        const object = random.pick(made);
        if (!object.dead) object.dead = true;
        else if (!list.includes(run.game.add(object))) list.push(object);
      } else {
        run.step();
        list = list.filter(({ dead }) => !dead);
      }
      const asked = random.pick([Ship, Scout, GameObject]);
      expect(types(run.game.all(asked))).toBe(types(list.filter((each) => each instanceof asked && !each.dead)));
    }
  });

  test("asks a class's own Symbol.hasInstance afresh each time", () => {
    class Fast extends Movable {
      static [Symbol.hasInstance] = (object) => object.vx > 100;
    }
    const { add, all } = simulate(blank()).game;
    const [a, b, c] = ["a", "b", "c"].map((type) => add(mover({ type })));
    a.vx = 200;
    expect(types(all(Fast))).toBe("a");
    [a.vx, b.vx, c.vx, c.dead] = [0, 200, 200, true];
    expect(types(all(Fast))).toBe("b");
  });

  test("gives a list that is the caller's to change", () => {
    const { add, all } = simulate(blank()).game;
    const ships = [add(new Ship(1, 0, "ship")), add(new Ship(2, 0, "ship"))];
    for (const asked of [Ship, "ship", undefined]) {
      all(asked).reverse().pop();
      expect(all(asked)).toEqual(ships);
    }
    const before = all(Ship);
    add(new Ship());
    expect([all(Ship).length, before.length]).toEqual([3, 2]);
  });

  test("goes by the type that an object has now", () => {
    const { add, all } = simulate(blank()).game;
    const [egg, gone] = [0, 1, 2].map((x) => add(new GameObject(x, 0, "egg")));
    egg.type = "hen";
    gone.dead = true;
    expect([all("egg").map(({ x }) => x), all(kind("hen"))]).toEqual([[2], [egg]]);
  });
});

describe("a type that the engine also uses", () => {
  test("means the game's own objects when it has some, and otherwise the engine's", () => {
    const { game } = simulate(blank());
    const engines = tween(game, { x: 0 }, { x: 1 }, { durationMs: 100 });
    expect(game.all("tween")).toEqual([engines]);
    const own = game.add(new GameObject(0, 0, "tween"));
    expect(game.all("tween")).toEqual([own]);
  });

  test("never gives a menu's cursor, which does not collide as the game's own objects do", () => {
    const game = blank().onCollide("menu", "hand", ({ state }, menu) => state.log.push(menu.own));
    addMenu(game, { x: 0, y: 0, up: "left", down: "right", confirm: "fire", items: [{ label: "Go", choose() {} }] });
    const run = simulate(game).step();
    expect([types(run.game.all()), run.game.all("menu")]).toEqual(["menu", []]);
    run.game.add({ ...gameObject, type: "menu", own: true });
    run.game.add({ ...gameObject, type: "hand", x: -500, y: -500, width: 1000, height: 1000 });
    expect(run.step().state.log).toEqual([true]);
  });
});
