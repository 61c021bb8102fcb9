import type { Drawable, Screen, Transition } from "../core/screen.js";
import { CanvasPainter } from "./canvas-painter.js";
import type { Layer, SizedDrawing } from "./commands.js";

export const TRANSITIONS: Record<string, Transition> = {
  fade(screen, progress, old) {
    if (progress < 0.5) screen.sprite(old, 0, 0);
    screen.group({ opacity: 1 - Math.abs(2 * progress - 1) }, () => screen.rect(0, 0, old.width, old.height, "#000"));
  },
  dissolve: (screen, progress, old) => screen.group({ opacity: 1 - progress }, () => screen.sprite(old, 0, 0)),
  wipe: (screen, progress, old) =>
    screen.clip({ ...old, x: progress * old.width, y: 0 }, () => screen.sprite(old, 0, 0)),
};

/** A frame as a picture of the screen's size. */
export function stillOf(drawing: SizedDrawing, { width, height }: Screen): Drawable {
  let canvas: HTMLCanvasElement | undefined;
  const layer: Layer = {
    drawing,
    pixels(makeCanvas) {
      if (!canvas) {
        canvas = makeCanvas(...drawing.display);
        new CanvasPainter(canvas.getContext("2d") as CanvasRenderingContext2D, makeCanvas).paint(drawing);
      }
      return canvas;
    },
  };
  return { width, height, paint: (screen, ...box) => screen.image(layer, [0, 0, ...drawing.display], ...box) };
}
