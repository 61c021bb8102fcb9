import { createRequire } from "node:module";
import type { FontInstaller } from "../../core/kinds.js";

/** It loads the canvas library only when it is first called, and at once, since drawing code cannot wait. */
export const installFont: FontInstaller = (family, bytes) => {
  const { GlobalFonts, createCanvas }: typeof import("@napi-rs/canvas") = createRequire(import.meta.url)(
    "@napi-rs/canvas",
  );
  if (!GlobalFonts.has(family) && !GlobalFonts.register(Buffer.from(bytes), family)) return undefined;
  return createCanvas(1, 1).getContext("2d") as unknown as CanvasRenderingContext2D;
};
