import { fail } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import type { Gradient } from "../core/screen.js";
import type { CanvasGradientMaker } from "./canvas-painter.js";
import type { Inkwell, Tinting } from "./inks.js";

/**
 * Where each colour is, from 0 to 1. A canvas fades to "transparent" through black, which leaves a grey fringe, so a
 * clear stop takes the hue of each neighbour in turn, as in CSS.
 */
export function stopsOf({ colors }: Gradient, inks: Inkwell, tinting: Tinting): [number, string][] {
  const all = colors.map((color) => inks.apply(Uint8ClampedArray.from(inks.read(color)), tinting));
  return all.flatMap((own, i) =>
    (own[3] > 0 ? [own] : [all[i - 1] ?? own, all[i + 1] ?? own]).map(([red, green, blue]): [number, string] => [
      i / (all.length - 1),
      `rgba(${red},${green},${blue},${own[3] / 255})`,
    ]),
  );
}

function gradientOf(name: string, span: number[], colors: readonly string[]): CanvasGradientMaker {
  if (!Array.isArray(colors) || colors.length < 2 || !span.every(Number.isFinite))
    fail(`${name}() needs ${span.length > 3 ? "two points" : "a point, a radius"} and a list of two or more colours.`);
  return {
    span,
    colors: [...colors],
    on(context, placing, inks) {
      const { x, y, scale } = placing;
      const [fromX, fromY] = [x + span[0] * scale, y + span[1] * scale];
      const made =
        span.length > 3
          ? context.createLinearGradient(fromX, fromY, x + span[2] * scale, y + span[3] * scale)
          : context.createRadialGradient(fromX, fromY, 0, fromX, fromY, Math.max(0, span[2] * scale));
      for (const [at, color] of stopsOf(this, inks, placing)) made.addColorStop(at, color);
      return made;
    },
  };
}

/**
 * A fill whose colours are spread evenly from one point to another, in the coordinates of the shape that it fills.
 * @example screen.rect(0, 0, 160, 90, linearGradient({ x: 0, y: 0 }, { x: 0, y: 90 }, ["navy", "salmon"]));
 */
export function linearGradient(from: Point, to: Point, colors: readonly string[]): Gradient {
  return gradientOf("linearGradient", [from?.x, from?.y, to?.x, to?.y], colors);
}

/**
 * A fill whose colours are spread evenly from a centre out to a radius.
 * @example screen.circle(80, 45, 30, radialGradient({ x: 80, y: 45 }, 30, ["white", "gold", "transparent"]));
 */
export function radialGradient(center: Point, radius: number, colors: readonly string[]): Gradient {
  return gradientOf("radialGradient", [center?.x, center?.y, radius], colors);
}
