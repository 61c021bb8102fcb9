import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { simulate } from "tickwright/testing";
import { folderWith } from "./cli.js";
import { blank } from "./games.js";

/** Writes some files to a new folder, and reads the first as an asset. */
export function assetFrom(make, files, ...more) {
  const asset = make(pathToFileURL(join(folderWith(files), Object.keys(files)[0])), ...more);
  simulate(blank({ assets: { asset } }));
  return asset;
}

/** A PNG of tiles in which each quarter of each tile has a colour of its own, so that every flip and turn shows. */
export function sheetOf(columns, rows, width = 16, height = width) {
  const canvas = createCanvas(columns * width, rows * height);
  const context = canvas.getContext("2d");
  for (let i = 0; i < columns * rows * 4; i++) {
    const [x, y] = [i % (2 * columns), Math.floor(i / (2 * columns))];
    context.fillStyle = quarterColor(x, y);
    context.fillRect((x * width) / 2, (y * height) / 2, width / 2, height / 2);
  }
  return canvas.toBuffer("image/png");
}

/** The colour of a quarter of a tile in `sheetOf`, by its column and row among the quarters. */
export const quarterColor = (x, y) =>
  `#${[x * 50, y * 70, (x + y) * 110].map((part) => (20 + (part % 230)).toString(16)).join("")}`;

/** A picture's size, its pixels, and the colour at a place. */
export async function pixelsOf(png) {
  const picture = await loadImage(png);
  const { width, height } = picture;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x, y) => `#${Buffer.from(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)).toString("hex")}`;
  return { width, height, data, at };
}
