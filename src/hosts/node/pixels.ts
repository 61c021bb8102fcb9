import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import type { Canvases } from "../platform.js";
import { readUrl } from "./assets.js";
import { installFont } from "./fonts.js";

export const canvases: Canvases = {
  makeCanvas: (width, height) => createCanvas(width, height) as unknown as HTMLCanvasElement,
  loader: {
    installFont,
    bytes: async (url) => readUrl(url),
    decodeImage: async (bytes) => (await loadImage(Buffer.from(bytes))) as unknown as CanvasImageSource,
  },
  pngOf: async (canvas) => (canvas as unknown as Canvas).toBuffer("image/png"),
};
