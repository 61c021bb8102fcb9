import { createCanvas, loadImage } from "@napi-rs/canvas";
import { screenshotOf, simulate } from "tickwright/testing";
import { blank } from "./games.js";

/** A run's frame, as a function from a point to its red, green and blue. It also has the frame's `data`. */
export async function pixelsOf(run, options) {
  const image = await loadImage(Buffer.from(await screenshotOf(run, options)));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const at = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  /** The box round all that is not black. */
  const ink = () => {
    const lit = [...Array(width * height).keys()].filter((i) => data[4 * i] + data[4 * i + 1] + data[4 * i + 2] > 0);
    const edges = (list) => [list.reduce((a, b) => Math.min(a, b)), list.reduce((a, b) => Math.max(a, b)) + 1];
    const [[left, right], [top, bottom]] = [lit.map((i) => i % width), lit.map((i) => Math.floor(i / width))].map(
      edges,
    );
    return { left, top, right, bottom };
  };
  return Object.assign(at, { data, ink });
}

/** The pixels of a game that only draws. */
export function drawn(draw, config = {}, options = {}) {
  const game = blank({ screen: { width: 160, height: 60 }, ...config });
  return pixelsOf(simulate(game.onDraw((_, screen) => draw(screen))), options);
}
