// The rows of costs.js for looks and maps. Each maker gives a function that does one unit of work.
import { drawingOf } from "../dist/src/graphics/show.js";
import {
  addMenu,
  createRandom,
  Darkness,
  defineGame,
  distanceMap,
  Emitter,
  fieldOfView,
  GameObject,
  Light,
  noise,
  sortByY,
  Tiles,
  tileMap,
} from "../dist/src/index.js";
import { simulate } from "../dist/src/testing/index.js";

const legend = tileMap("", 16, { "#": { solid: true }, _: {} });

/** A frame's list of commands, on a screen that has room for `count` things. `fill` gets a way to pick a place. */
function drawing(count, fill, more = () => {}) {
  const side = 32 * Math.sqrt(count);
  const random = createRandom(1);
  const setup = (world) => fill(world, () => ({ x: random.range(0, side), y: random.range(0, side) }), side);
  const game = defineGame({ name: "costs", screen: { width: side, height: side }, controls: { go: ["Space"] }, setup });
  more(game);
  const { engine, show } = simulate(game).step(2);
  return () => drawingOf(engine, show, 1);
}

const boxes = (world, count, place) =>
  Array.from({ length: count }, () => world.add(Object.assign(new GameObject(), place(), { solid: true })));

const lights = (count) =>
  drawing(count, (world, place) => {
    world.add(new Darkness());
    for (const _ of boxes(world, count, place)) world.add(new Light({ ...place(), radius: 48 }));
  });

const oneLight = (count) =>
  drawing(count, (world, place, side) => {
    boxes(world, count, place);
    world.add(new Light({ x: side / 2, y: side / 2, radius: side }));
  });

function menu(count) {
  const items = Array.from({ length: count }, (_, i) => ({ label: `Item ${i}`, choose() {} }));
  const options = { title: "Bag", x: 160, y: 20, up: "go", down: "go", confirm: "go", rows: 8, items: () => items };
  return drawing(
    100,
    () => {},
    (game) => addMenu(game, options),
  );
}

function filling(cells) {
  const side = Math.round(Math.sqrt(cells));
  return () => {
    const tiles = Tiles.blank(legend, side, side);
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) tiles.set(x, y, noise(x, y, { size: 8 }) > 0 ? "#" : "_");
  };
}

const ORIGIN = { x: 0, y: 0 };

export const DRAWING_COSTS = [
  [
    "Drawing objects with `sortByY`",
    1000,
    (count) => drawing(count, (world, place) => boxes(world, count, place), sortByY),
  ],
  [
    "Drawing an emitter, by particles",
    1000,
    (rate) => drawing(1, (world) => world.add(new Emitter({ rate, durationMs: 1000 }))),
  ],
  ["Drawing lights among as many walls", 20, lights],
  ["Drawing one light, by the walls in its reach", 50, oneLight],
  ["Drawing a menu that scrolls, by items", 1000, menu],
  ["Filling a blank map from `noise`, by cells", 10_000, filling],
  [
    "`fieldOfView` on open ground, by cells",
    10_000,
    (cells) => () => fieldOfView(ORIGIN, Math.sqrt(cells / Math.PI), () => true),
  ],
  [
    "`distanceMap`, by cells",
    10_000,
    (cells) => () => distanceMap(ORIGIN, () => true, { maxDistance: Math.sqrt(cells / 2) }),
  ],
];
