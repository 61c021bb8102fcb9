// The same 10,000 sprites, drawn by the engine and by the least code that could draw them.
import { Engine } from "../dist/src/core/engine.js";
import { CanvasPainter } from "../dist/src/graphics/canvas-painter.js";
import { Director } from "../dist/src/graphics/director.js";
import { DrawList } from "../dist/src/graphics/draw-list.js";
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
const alone = new DrawList({ width: 8, height: 8, background: "transparent" }, 1);
alone.sprite(picture, 0, 0);
new CanvasPainter(source.getContext("2d"), makeCanvas).paint(alone);
const painter = new CanvasPainter(ours, makeCanvas);
const director = new Director();

// Reading a pixel makes the browser finish what it has been asked to draw.
export const contestants = {
  ours() {
    const drawing = new DrawList(screen, 1);
    director.draw(engine, drawing, 0.5);
    painter.paint(drawing);
    ours.getImageData(0, 0, 1, 1);
  },
  bare() {
    bare.fillRect(0, 0, 800, 600);
    for (const { x, y } of engine.data.state) bare.drawImage(source, x, y);
    bare.getImageData(0, 0, 1, 1);
  },
};
