import { fail } from "../../core/errors.js";
import type { Platform } from "../platform.js";
import { browserLoader, expectFile } from "./loader.js";

/** Waits for a file. A page may wait only for text, so each byte comes as a character. */
function fetchNow(url: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  expectFile(request.status === 200, request.getResponseHeader("content-type"));
  return Uint8Array.from(request.responseText, (each) => each.charCodeAt(0));
}

export const platform: Platform = {
  // Nothing inside a worker can stop a loop. Its page can end it.
  finishesWithin(_, task) {
    task();
    return true;
  },
  // In one bundle with no source map, nothing tells the author's lines from the engine's.
  placeIn: () => undefined,
  readAssets(game) {
    for (const asset of game.kinds.assets) asset.read?.(fetchNow);
  },
  parseFile: (file) => fail(`A browser cannot read ${file}. Fetch it, and give its text.`),
  heap: () => ({ used: 0, limit: Infinity }),
  fingerprint: (text) => text,
  canvases: async () => ({
    makeCanvas: (width, height) => new OffscreenCanvas(width, height) as unknown as HTMLCanvasElement,
    loader: browserLoader(),
    pngOf: async (canvas) =>
      new Uint8Array(await (await (canvas as unknown as OffscreenCanvas).convertToBlob()).arrayBuffer()),
  }),
};
