import { Engine } from "../../dist/src/core/engine.js";
import { Director } from "../../dist/src/graphics/director.js";
import { defineGame, Movable, sprite } from "../../dist/src/index.js";
import { webgl } from "../../dist/src/webgl/index.js";
import { ART, HEIGHT, SIDE, WIDTH } from "./scene.js";

const assets = { pictures: ART.map((rows) => sprite(rows.join(" "), { w: "#fff" })) };
const tints = new Map();

class Mote extends Movable {
  width = SIDE;
  height = SIDE;
  rotation = 0;

  constructor({ x, y, dx, dy, spin, art, tint }) {
    super(x - SIDE / 2, y - SIDE / 2);
    if (!tints.has(tint)) tints.set(tint, `#${tint.toString(16)}`);
    Object.assign(this, { vx: dx * 60, vy: dy * 60, spin, sprite: assets.pictures[art], tint: tints.get(tint) });
  }

  update() {
    if (this.x < -SIDE / 2 || this.x > WIDTH - SIDE / 2) this.vx = -this.vx;
    if (this.y < -SIDE / 2 || this.y > HEIGHT - SIDE / 2) this.vy = -this.vy;
    this.rotation += this.spin;
  }
}

/** An ordinary game, with a whole tick in each frame, drawn between ticks as a page draws it. */
export function make(sprites) {
  const screen = { width: WIDTH, height: HEIGHT };
  const makeCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
  const canvas = makeCanvas(WIDTH, HEIGHT);
  const setup = (world) => void sprites.map((each) => world.add(new Mote(each)));
  const engine = new Engine(defineGame({ name: "motes", screen, assets, kinds: { Mote }, setup })).start();
  const [director, painter] = [new Director(), webgl.open(canvas, makeCanvas, screen, new Map())];
  const frame = () => {
    engine.step([]);
    director.afterTick(engine);
    const drawing = painter.newList(1, false);
    director.draw(engine, drawing, 0.5);
    painter.paint(drawing);
  };
  return { frame, gl: canvas.getContext("webgl2") };
}
