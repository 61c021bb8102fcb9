import type { Box } from "../core/geometry.js";
import type { Device } from "../core/keys.js";
import type { Bitmap, Drawable, Paint, Screen, ScreenConfig, SharpFill, TextStyle, Transform } from "../core/screen.js";
import type { DrawCommand, Drawing, Inks, Matrix, Placing } from "./commands.js";
import { type KeyHints, keyNameOf } from "./key-names.js";

const UNTURNED: Matrix = [1, 0, 0, 1, 0, 0];

/** The size in a display's pixels of a screen that is shown at some scale. */
export function displaySize({ width, height }: ScreenConfig, scale: number): [width: number, height: number] {
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

function inksOf(paint: Paint): Inks {
  return typeof paint === "string"
    ? { fill: paint, stroke: undefined, lineWidth: 1 }
    : { fill: paint.fill, stroke: paint.stroke, lineWidth: paint.lineWidth ?? 1 };
}

/** A matrix that first mirrors and turns about a point, and then does what `outer` does. */
function turned(outer: Matrix, x: number, y: number, radians: number, mirrorX: number, mirrorY: number): Matrix {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [a, b, c, d] = [cos * mirrorX, sin * mirrorX, -sin * mirrorY, cos * mirrorY];
  const [e, f] = [x - a * x - c * y, y - b * x - d * y];
  const [oa, ob, oc, od, oe, of] = outer;
  return [
    oa * a + oc * b,
    ob * a + od * b,
    oa * c + oc * d,
    ob * c + od * d,
    oa * e + oc * f + oe,
    ob * e + od * f + of,
  ];
}

function placingWithin(outer: Placing, transform: Transform): Placing {
  const { rotation = 0, scale = 1, flipX, flipY, opacity = 1 } = transform;
  const x = outer.x + (transform.x ?? 0) * outer.scale;
  const y = outer.y + (transform.y ?? 0) * outer.scale;
  let { turn } = outer;
  if (rotation || flipX || flipY || scale < 0) {
    // A mirror about a whole or half pixel keeps edges on whole pixels.
    const [aboutX, aboutY] = [Math.round(x * 2) / 2, Math.round(y * 2) / 2];
    const sign = scale < 0 ? -1 : 1;
    turn = turned(turn ?? UNTURNED, aboutX, aboutY, rotation || 0, flipX ? -sign : sign, flipY ? -sign : sign);
  }
  return {
    x,
    y,
    scale: outer.scale * Math.abs(scale),
    turn,
    upright: outer.upright && !rotation,
    opacity: opacity < 1 ? outer.opacity * Math.max(0, opacity) : outer.opacity,
  };
}

/** The one `Screen`. It paints nothing: it keeps what is drawn on it, for one frame, as commands for any painter. */
export class DrawList implements Screen, Drawing {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  readonly reducedMotion: boolean;
  readonly commands: DrawCommand[] = [];
  /** The size of the frame in the display's pixels. */
  readonly display: readonly [width: number, height: number];
  timeMs = 0;
  /** A host sets it. Without one, the director gives it the game's own keys. */
  hints: KeyHints | undefined;
  #placing: Placing;

  /** `scale` is how many of the display's pixels make one of the game's. */
  constructor(config: ScreenConfig, scale: number, reducedMotion = false) {
    this.width = config.width;
    this.height = config.height;
    this.background = config.background ?? "#000";
    this.reducedMotion = reducedMotion;
    this.display = displaySize(config, scale);
    this.#placing = { x: 0, y: 0, scale, turn: undefined, upright: true, opacity: 1 };
  }

  get scale(): number {
    return this.#placing.scale;
  }

  get device(): Device {
    return this.hints?.device ?? "keys";
  }

  keyName(action?: string): string {
    return keyNameOf(this.hints ?? { controls: {}, device: "keys" }, action);
  }

  get visible(): Box {
    const { x: originX, y: originY, scale, turn = UNTURNED } = this.#placing;
    const [a, b, c, d, e, f] = turn;
    const [width, height] = this.display;
    const corners = [0, 1, 2, 3].map((i) => [(i & 1 ? width : 0) - e, (i & 2 ? height : 0) - f]);
    // A matrix that only turns and mirrors is undone by its transpose.
    const xs = corners.map(([x, y]) => (a * x + b * y - originX) / scale);
    const ys = corners.map(([x, y]) => (c * x + d * y - originY) / scale);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint = "#fff"): void {
    const { fill, stroke, lineWidth } = inksOf(paint);
    this.commands.push({ type: "rect", placing: this.#placing, x, y, width, height, fill, stroke, lineWidth });
  }

  circle(x: number, y: number, radius: number, paint: Paint = "#fff"): void {
    if (!(radius > 0)) return;
    const { fill, stroke, lineWidth } = inksOf(paint);
    this.commands.push({ type: "circle", placing: this.#placing, x, y, radius, fill, stroke, lineWidth });
  }

  line(x1: number, y1: number, x2: number, y2: number, color = "#fff", lineWidth = 1): void {
    this.polygon(
      [
        [x1, y1],
        [x2, y2],
      ],
      { stroke: color, lineWidth },
    );
  }

  polygon(corners: readonly (readonly [number, number])[], paint: Paint = "#fff"): void {
    const { fill, stroke, lineWidth } = inksOf(paint);
    // A copy, because a game may use the same list for its next shape.
    const points = Array.from(corners, ([x, y]): [number, number] => [x, y]);
    const sharp = (paint as SharpFill).sharp === true;
    this.commands.push({ type: "polygon", placing: this.#placing, points, sharp, fill, stroke, lineWidth });
  }

  text(text: string | number, x: number, y: number, given: TextStyle | string = {}): void {
    const style = typeof given === "string" ? { color: given } : given;
    const { color = "#fff", size = 8, align = "left", width = Infinity, pixels = false } = style;
    this.commands.push({
      type: "text",
      placing: this.#placing,
      text: String(text),
      x,
      y,
      color,
      size,
      align,
      width,
      pixels,
    });
  }

  sprite(sprite: Drawable, x: number, y: number, width = sprite.width, height = sprite.height): void {
    sprite.paint(this, x, y, width, height);
  }

  image(bitmap: Bitmap, from: readonly number[], x: number, y: number, width: number, height: number): void {
    this.commands.push({ type: "image", placing: this.#placing, bitmap, from, x, y, width, height });
  }

  group(transform: Transform, draw: () => void): void {
    if (transform.scale === 0) return;
    const outer = this.#placing;
    this.#placing = placingWithin(outer, transform);
    try {
      draw();
    } finally {
      this.#placing = outer;
    }
  }
}
