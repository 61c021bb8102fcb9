import { Camera, GameObject, Movable, tween } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { level } from "../../tests/helpers/levels.js";
import { onDisplay } from "../graphics/commands.js";
import { Director } from "../graphics/director.js";
import { DrawList } from "../graphics/draw-list.js";

/** The hero's centre starts at (160, 120), in the middle of a screen of 320x240. */
function filming(options) {
  const hero = new Movable(152, 112);
  const run = level("", [hero]);
  run.game.camera = new Camera({ follow: hero, ...options });
  return { run, hero, at: () => [run.game.camera.x, run.game.camera.y] };
}

test("a camera lets its hero move in the dead zone, and is then dragged by its edge", () => {
  const { run, hero, at } = filming({ deadZone: { width: 40, height: 100 } });
  Object.assign(hero, { vx: 60, vy: -60 });
  expect([run.step(20) && at(), run.step(40) && at()]).toEqual([
    [160, 120],
    [200, 110],
  ]);
  hero.vx = -60;
  expect(run.step(40) && at()[0]).toBe(200);
});

test("a camera looks ahead the way that its hero last went, smoothly, and the same after a load", () => {
  const { run, hero, at } = filming({ lookAhead: 40 });
  Object.assign(hero, { vx: -60, vy: 60 });
  const lead = () => [at()[0] - hero.x - 8, at()[1] - hero.y - 8];
  expect(run.step(15) && lead()).toEqual([expect.closeTo(-20), 0]);
  Object.assign(hero, { vx: 0, vy: 0 });
  const loaded = simulate(run.engine.definition, { save: run.save() });
  expect([run.step(300) && lead()[0], loaded.step(300).hash()]).toEqual([expect.closeTo(-40), run.hash()]);
});

test("a camera keeps to its hero's room, of a grid or a list, and slides to the next", () => {
  const grid = filming({ rooms: { width: 320, height: 240 }, lagMs: 100 });
  grid.hero.x = 311;
  expect(grid.run.step().game.camera.x).toBe(160);
  grid.hero.x = 312;
  expect([grid.run.step(6).game.camera.x, grid.run.step(200).game.camera.x]).toEqual([
    expect.closeTo(320),
    expect.closeTo(480),
  ]);
  const { run, hero, at } = filming({
    rooms: [
      { x: 0, y: 0, width: 600, height: 240 },
      { x: 700, y: 50, width: 100, height: 100 },
    ],
  });
  const views = [292, 650, 720].map((x) => Object.assign(hero, { x }) && run.step() && at());
  expect(views).toEqual([
    [300, 120],
    [440, 120],
    [750, 100],
  ]);
  expect(() => new Camera({ deadZone: 20 })).toThrow("deadZone needs a width and a height");
});

test.each(["a tween", "assigning", "velocity"])(
  "on a 144 Hz display, a camera and what it follows by %s both move smoothly",
  (way) => {
    const { run, hero } = filming();
    const [other] = [new GameObject(152, 0), new GameObject(400, 200)].map(run.game.add);
    tween(run.game, other, { x: 752 }, { durationMs: 1000 });
    if (way === "a tween") tween(run.game, hero, { x: 752 }, { durationMs: 1000 });
    if (way === "velocity") hero.vx = 600;
    const director = new Director();
    const frames = Array.from({ length: 48 }, (_, frame) => {
      const time = 3 + (frame * 60) / 144;
      while (run.tick <= time) {
        if (way === "assigning") hero.x += 10;
        director.afterTick(run.step().engine);
      }
      const screen = new DrawList(run.engine.definition.screen, 1);
      director.draw(run.engine, screen, time % 1);
      return screen.commands.map(({ placing, x, y }) => onDisplay(placing, x, y)[0]);
    });
    for (const [frame, [followed, tweened, still]] of frames.entries()) {
      // The camera keeps to whole pixels.
      for (const error of [followed - 152, tweened - 152, still - (370 - (frame * 600) / 144)])
        expect(Math.abs(error)).toBeLessThanOrEqual(0.51);
    }
  },
);
