import {
  Backdrop,
  Camera,
  Darkness,
  drawnPositionOf,
  Emitter,
  flash,
  GameObject,
  Light,
  Movable,
  sortByY,
  sprite,
  Tiles,
  tileMap,
} from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { onDisplay } from "../../graphics/commands.js";
import { DrawList } from "../../graphics/draw-list.js";

const picture = sprite("ab", { a: "red", b: "blue" });

function commandsOf({ engine, show }, alpha = 1, calm = false) {
  const screen = new DrawList(engine.definition.screen, 1, calm);
  show.draw(engine, screen, alpha);
  return screen.commands;
}
const xsOf = (run) => commandsOf(run).map(({ placing, x, y }) => onDisplay(placing, x, y)[0]);
const withObjects = (make, config) =>
  simulate(blank({ assets: { picture }, setup: (world) => make(world), ...config }));

test("an emitter keeps its rate, starts in full flow only with its scene, and stands still under another", () => {
  const game = blank({ setup: (world) => world.add(new Emitter({ rate: 1000, durationMs: 1000 })) });
  game.scene("pause");
  const run = simulate(game);
  // They last from 0.6 to 1 of durationMs.
  for (const ticks of [0, 1, 200]) expect(commandsOf(run.step(ticks)).length / 800).toBeCloseTo(1, 1);
  run.game.scenes.push("pause");
  const paused = commandsOf(run.step());
  expect(commandsOf(run.step(20))).toEqual(paused);
  expect(commandsOf(run, 1, true)).toEqual([]);

  const late = simulate(blank()).step(100);
  late.game.add(new Emitter({ rate: 600 }));
  expect(commandsOf(late.step(6)).length).toBeCloseTo(60, -0.5);
});

test("an emitter leaves a trail behind what it follows, which outlasts that and then goes", () => {
  const run = withObjects((world) => {
    const rocket = world.add(Object.assign(new Movable(0, 50), { vx: 120, visible: false }));
    world.add(new Emitter({ follow: rocket, rate: 200, speed: 0, size: 0.8, durationMs: 500 }));
    return rocket;
  });
  const xs = xsOf(run.step(60));
  expect(Math.max(...xs)).toBeCloseTo(128, -0.5);
  expect(Math.min(...xs)).toBeGreaterThan(128 - 61);
  expect(Math.min(...xs)).toBeLessThan(128 - 36);
  run.game.add(Object.assign(new GameObject(), { visible: false, update: () => (run.state.dead = true) }));
  expect(xsOf(run.step(10)).length).toBeGreaterThan(20);
  expect(run.step(30).game.all(Emitter)).toEqual([]);
  expect(() => new Emitter({ rate: 1e9 })).toThrow("at most 20000 particles");
  for (const wrong of [{ shape: "star" }, { blend: "screen" }, { area: 20 }])
    expect(() => new Emitter(wrong)).toThrow(Object.keys(wrong)[0]);
});

test("no look changes the random numbers, a collision or a hash by being drawn", () => {
  const play = (looks, draws) => {
    const game = blank({
      assets: { picture },
      setup: (world) => ({ hits: 0, hero: world.add(new Movable(-20, -20)) }),
    });
    game.onCollide(Movable, GameObject, ({ state }) => state.hits++);
    game.onUpdate((run) => {
      const follow = Object.assign(run.state.hero, { vx: run.random.range(0, 60), vy: 30 });
      if (!looks || run.tick > 1) return;
      for (const each of [
        new Darkness(),
        new Light({ follow }),
        new Emitter({ follow }),
        new Backdrop(picture, { scale: 9 }),
      ])
        run.add(each);
      flash(run, follow, 500);
    });
    const run = simulate(game);
    for (let i = 0; i < 90; i++) if (run.step() && draws) commandsOf(run, 0.5);
    return run;
  };
  const [bare, unseen, seen] = [play(false), play(true), play(true, true)];
  expect(seen.hash()).toBe(unseen.hash());
  expect(seen.state).toEqual(bare.state);
});

test("a backdrop moves by its parallax, and covers the screen wherever the camera is", () => {
  const run = withObjects((world) => {
    world.camera = new Camera({ x: 160, y: 120 });
    return world.add(new Backdrop(picture, { parallax: 0.25, scale: 50, y: 30 }));
  });
  expect(xsOf(run)).toEqual([0, 100, 200, 300, 400]);
  run.game.camera.x -= 1e6 + 120;
  expect(xsOf(run)).toEqual([-70, 30, 130, 230, 330]);
  Object.assign(run.state, { repeat: "none", parallax: 0, driftX: 6 });
  expect(xsOf(run.step(60))).toEqual([6]);
  Object.assign(run.state, { repeat: "both", scale: 0.001 });
  expect(() => xsOf(run)).toThrow("too many times");
});

test("sortByY orders one layer by bottom edges, with the floor under all and standing tiles among them", () => {
  const floor = tileMap("f", 99, { f: { color: "gray" } });
  const walls = tileMap(". w", 20, { w: { color: "brown" } });
  const game = blank({ assets: { floor, walls } });
  sortByY(game);
  const run = simulate(game);
  const add = (color, y, more) => run.game.add(Object.assign(new GameObject(0, y), { color }, more));
  add("top", 0, { layer: 1 });
  add("top too", -9, { layer: 1 });
  add("tall", 0, { height: 60 });
  add("front", 30);
  add("beside", 30);
  add("behind", -50);
  run.game.add(new Tiles(walls, { standing: true }));
  run.game.add(new Tiles(floor));
  expect(commandsOf(run).map(({ fill }) => fill)).toEqual([
    "gray",
    "behind",
    "brown",
    "front",
    "beside",
    "tall",
    "top",
    "top too",
  ]);
});

test("drawnPositionOf gives where an object is shown between ticks", () => {
  const game = blank({ setup: (world) => world.add(Object.assign(new Movable(0, 0), { vx: 600 })) });
  game.onDraw(({ state }, screen) => screen.rect(drawnPositionOf(screen, state).x, 0, 1, 1));
  expect(commandsOf(simulate(game).step(2), 0.25).map(({ x }) => x)).toEqual([12.5, 12.5]);
});
