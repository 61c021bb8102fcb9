import { createCanvas, loadImage } from "@napi-rs/canvas";
import { Camera, clamp, GameObject } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { replayWithNoInput } from "../../state/recorder.js";
import { startOf } from "../../state/start.js";
import { layoutOf } from "./layout.js";
import { mapOf, sheetOf } from "./map.js";
import { placeFinder } from "./place.js";

// Every level is black, with blue tiles as landmarks and a green display. The hero walks right from (2, 5) by itself.
const TILE = 16;
const [DEATH, BUSY, QUIET, TRAP] = [3, 5, 7, 9].map((x) => ({ x, y: 8 }));
const walk = (hero, unit = 1) => (hero.x += unit / 8);
const drawDisplay = (_, screen) => screen.rect(100, 2, 120, 16, "#0f0");

function withCamera({ bounds = true } = {}) {
  const game = blank({
    setup(world) {
      const tile = (x, y, color) =>
        world.add(Object.assign(new GameObject(x * TILE, y * TILE), { width: TILE, height: TILE, color }));
      for (const x of [12, 190]) tile(x, 11, "#00f");
      const hero = tile(2, 5, "#888");
      const area = { x: 0, y: 0, width: 200 * TILE, height: 240 };
      world.camera = new Camera({ follow: hero, zoom: 2, bounds: bounds ? area : undefined });
      return { hero };
    },
  });
  return game.onUpdate(({ state }) => walk(state.hero, TILE)).onDraw(drawDisplay);
}

/** A game in tile units. `viewOf` gives the tile at the screen's top left. */
function drawnByHand(viewOf, { flips = false, camera = false } = {}) {
  const game = blank({
    setup(world) {
      if (camera) world.camera = new Camera({ x: 160, y: 120, bounds: { x: 0, y: 0, width: 3200, height: 240 } });
      return { hero: { x: 2, y: 5 }, view: 0 };
    },
  });
  game.onUpdate(({ state }) => {
    walk(state.hero);
    state.view = clamp(state.hero.x - 8, 0, 180);
  });
  const draw = ({ state }, screen) => {
    const view = viewOf(state);
    const tile = (x, y, color) =>
      screen.rect((x - view.x) * TILE, (flips ? 13 - y : y - view.y) * TILE, TILE, TILE, color);
    for (let x = 0; x < 200; x += 3) tile(x, 13, "#333");
    for (const x of [12, 190]) tile(x, 11, "#00f");
    tile(state.hero.x, state.hero.y, "#888");
  };
  return game.onDraw(draw, { fixedToScreen: !camera }).onDraw(drawDisplay);
}
const still = () => ({ x: -1.5, y: -0.5 });

function surveyFor(game, unit = 1, axes = ["hero.x", "hero.y"]) {
  const replay = (ticks) => replayWithNoInput(game, startOf(simulate(game).engine.data), ticks);
  const spot = ({ x, y }, more) => ({ x: x * unit, y: y * unit, visits: 1, deaths: 0, isTrap: false, ...more });
  const walked = [2, 3, 4, 5, 6, 7].map((x) => spot({ x: x + 0.01, y: 5 }));
  const spots = [
    ...walked,
    spot(DEATH, { deaths: 3 }),
    spot(BUSY, { visits: 500 }),
    spot(QUIET),
    spot(TRAP, { isTrap: true }),
  ];
  return { deepest: replay(40), chart: { axes, cell: unit, spots, entry: replay(0) } };
}

async function look(game, survey, unit = 1) {
  const image = await loadImage(Buffer.from(await mapOf(game, survey, undefined)));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { pixelOf, drawing } = sheetOf(game, survey);
  const colorAt = ({ x, y }) => {
    const pixel = pixelOf({ x: x * unit, y: y * unit });
    return [...context.getImageData(Math.floor(pixel.x), Math.floor(pixel.y), 1, 1).data.slice(0, 3)];
  };
  const words = drawing.commands.flatMap(({ text }) => text ?? []).join(" ");
  return { colorAt, words, pixels: () => context.getImageData(0, 0, image.width, image.height).data };
}

function nameOf([red, green, blue]) {
  if (Math.min(red, green, blue) > 200) return "white";
  if (red > 200 && green < 90 && blue < 90) return "red";
  if (red > 120 && blue > 160 && green < 90) return "violet";
  if (blue > 120 && red < 30) return "blue";
  if (red > blue + 25 && green > blue + 15) return "tinted";
  return Math.max(red, green, blue) < 50 ? "bare" : `${[red, green, blue]}`;
}

function expectMarks(colorAt) {
  const places = [DEATH, BUSY, QUIET, TRAP, { x: 4.5, y: 5 }, { x: 8.2, y: 6.6 }];
  expect(places.map(colorAt).map(nameOf)).toEqual(["red", "tinted", "tinted", "violet", "white", "bare"]);
  expect(colorAt(BUSY)[0]).toBeGreaterThan(colorAt(QUIET)[0] + 40);
}

/** Near each corner of a landmark and just outside it, so that a scale or an offset that is a little out shows. */
function expectLandmark(colorAt, x) {
  const around = (reach) => [-reach, reach].flatMap((a) => [-reach, reach].map((b) => ({ x: x + a, y: 11 + b })));
  expect(around(0.35).map(colorAt).map(nameOf)).toEqual(Array(4).fill("blue"));
  expect(around(0.65).map(colorAt).map(nameOf)).not.toContain("blue");
}

describe.each([
  ["a camera", withCamera, TILE, true],
  ["a camera with no bounds", () => withCamera({ bounds: false }), TILE, true],
  ["a camera, and a player in tile units", () => drawnByHand(still, { camera: true }), 1, true],
  ["one screen in tile units", () => drawnByHand(still), 1, false],
  ["one screen whose y goes up", () => drawnByHand(still, { flips: true }), 1, false],
  ["a scroll in its state", () => drawnByHand(({ view }) => ({ x: view, y: 0 })), 1, true],
  ["a scroll worked out as it draws", () => drawnByHand(({ hero }) => ({ x: hero.x - 9.5, y: 0 })), 1, true],
])("a game with %s", (_, make, unit, scrolls) => {
  test("has its marks in the right places on the whole of its level", async () => {
    const game = make();
    const { colorAt, pixels } = await look(game, surveyFor(game, unit), unit);
    expectMarks(colorAt);
    expectLandmark(colorAt, 12);
    if (!scrolls) return;
    expectLandmark(colorAt, 190);
    const isDisplay = (green, i, all) => i % 4 === 1 && green > 120 && all[i - 1] < 20 && all[i + 1] < 20;
    expect(pixels().some(isDisplay)).toBe(false);
  });
});

test("rules and a display that throw still leave a map, with the line as far as it goes", async () => {
  const game = withCamera();
  const survey = surveyFor(game, TILE);
  const broken = withCamera()
    .onUpdate(({ tick }) => tick > 28 && JSON.parse("oops"))
    .onDraw(() => JSON.parse("oops"));
  const { colorAt } = await look(broken, survey, TILE);
  expectMarks(colorAt);
  expectLandmark(colorAt, 190);
  expect(nameOf(colorAt({ x: 6.5, y: 5 }))).not.toBe("white");
});

test("places that the drawing does not follow are plotted on labelled axes", async () => {
  const game = blank({ setup: () => ({ hero: { x: 2, y: 5 } }) });
  game.onUpdate(({ state }) => walk(state.hero)).onDraw(drawDisplay);
  const { colorAt, words } = await look(game, surveyFor(game));
  expectMarks(colorAt);
  expect(words).toMatch(/level is not shown.*hero\.y ↓ hero\.x →/);
});

test("a run in some other level is not drawn on this one", async () => {
  const game = drawnByHand(still);
  const survey = surveyFor(game);
  survey.chart.spots = survey.chart.spots.slice(6).map((spot) => ({ ...spot, y: 12 }));
  expect((await look(game, survey)).words).not.toContain("best run");
});

test("with no chart it shows the last frame, and says why", async () => {
  const game = drawnByHand(still);
  const { words, pixels } = await look(game, { ...surveyFor(game), chart: undefined });
  expect(words).toMatch(/on tick 40 There is no map/);
  expect(pixels().some((green, i, all) => i % 4 === 1 && green === 255 && all[i - 1] === 0)).toBe(true);
});

test("a level of any shape fits the page, and a long one is wrapped and not shrunk", () => {
  const layout = (width, height) => layoutOf({ x: 0, y: 0, width, height }, { x: 80, y: 36 });
  for (const across of [16, 320, 5000, 1e6]) {
    for (const down of [16, 240, 5000, 1e6]) {
      const { width, height } = layout(across, down);
      expect(Math.max(width, height)).toBeLessThan(3700);
    }
  }
  for (const long of [layout(16_000, 240), layout(240, 16_000)]) expect(long.zoom).toBe(1);
});

test("a place is found by any of the names that a search gives", () => {
  class Moth extends GameObject {}
  const state = () => ({
    snake: [{ x: 1, y: 2 }],
    at: [3, 4],
    "the cast": [{ kind: "hero", col: 5, row: 6 }],
    gone: null,
  });
  const { engine, game } = simulate(blank({ kinds: { Moth }, setup: state }));
  game.add(new Moth(7, 8));
  const find = (...axes) => {
    const place = placeFinder(axes)(engine);
    return place && [place.x, place.y];
  };
  expect(find("snake[0].x", "snake[0].y")).toEqual([1, 2]);
  expect(find("at[0]", "at[1]")).toEqual([3, 4]);
  expect(find('state["the cast"][hero].col', 'state["the cast"][hero].row')).toEqual([5, 6]);
  expect(find("Moth.x", "Moth.y")).toEqual([7, 8]);
  expect(find("gone.x", "gone.y")).toBeUndefined();
});
