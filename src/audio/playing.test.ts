import { Camera, sound } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

const beep = sound({ hz: 440, durationMs: 50 });

function played(options, camera) {
  const game = blank({ assets: { beep }, setup: (world) => void (world.camera = camera) });
  return simulate(game.onUpdate((game) => beep.play(game, options))).step().sounds[0];
}

test("a sound is panned by where its place is on the screen", () => {
  const pans = [-900, 0, 160, 240, 900].map((x) => played({ at: { x, y: 0 } }).pan);
  expect(pans).toEqual([-1, -0.8, 0, 0.4, 1]);
  expect(played({ at: { x: 150, y: 0, width: 20, height: 20 } }).pan).toBe(0);
  expect(played({ at: { x: 960, y: 0 } }, new Camera({ x: 1000, zoom: 2 })).pan).toBe(-0.4);
});

test("a plain pan wins over a place, and with neither there is none", () => {
  expect(played({ pan: 0.5, at: { x: 0, y: 0 } }).pan).toBe(0.5);
  expect(played({ volume: 0.5 })).toStrictEqual({ name: "beep", tick: 1 });
});

test("a pan that a browser would refuse is refused in a test too", () => {
  expect(() => played({ pan: "left" })).toThrow('from -1 to 1, not "left"');
  expect(() => played({ at: { y: 3 } })).toThrow("its x is undefined");
});
