// The same 10,000 sprites, drawn by the engine and by the least code that could draw them.
import { Engine } from "../dist/src/core/engine.js";
import { Director } from "../dist/src/graphics/director.js";
import { Painter } from "../dist/src/graphics/painter.js";
import { createRandom, defineGame, Movable, sprite } from "../dist/src/index.js";

const screen = { width: 800, height: 600 };
const makeCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
const [ours, bare] = [0, 1].map(() => document.body.appendChild(makeCanvas(800, 600)).getContext("2d"));
const picture = sprite(new Array(8).fill("abab.aba").join(" "), { a: "red", b: "gold" });
const random = createRandom(1);
const make = () =>
  Object.assign(new Movable(random.int(0, 792), random.int(0, 592)), { width: 8, height: 8, sprite: picture });
const engine = new Engine(
  defineGame({
    name: "sprites",
    screen,
    assets: { picture },
    setup: (world) => Array.from({ length: 10_000 }, () => world.add(make())),
  }),
).start();
engine.step([]);

const source = makeCanvas(8, 8);
picture.paint(new Painter(source.getContext("2d"), screen, makeCanvas), 0, 0, 8, 8);
const painter = new Painter(ours, screen, makeCanvas);
const director = new Director();

// Reading a pixel makes the browser finish what it has been asked to draw.
export const contestants = {
  ours() {
    painter.begin(1);
    director.draw(engine, painter, 0.5);
    ours.getImageData(0, 0, 1, 1);
  },
  bare() {
    bare.fillRect(0, 0, 800, 600);
    for (const { x, y } of engine.data.state) bare.drawImage(source, x, y);
    bare.getImageData(0, 0, 1, 1);
  },
};
