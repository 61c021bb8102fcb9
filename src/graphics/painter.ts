import type { Box } from "../core/objects.js";
import type { Drawable, Paint, Screen, ScreenConfig, TextStyle, Transform } from "../core/screen.js";
import { ADVANCE, glyphOf, LINE } from "./font.js";
import { wrap } from "./wrap.js";

/** Makes an off-screen canvas. Browsers and Node do that in different ways. */
export type CanvasMaker = (width: number, height: number) => HTMLCanvasElement;

/** Emoji and the scripts of East Asia take the room of two letters. */
const columnsOf = (text: string): number =>
  [...text.normalize()].reduce((sum, each) => sum + (each > "\u2e7f" ? 2 : 1), 0);

/**
 * The one painter, for Canvas 2D. It works out places in the display's own pixels and rounds edges to them,
 * so that everything is sharp at any scale and the common cases need no change to the canvas's transform.
 */
export class Painter implements Screen {
  readonly context: CanvasRenderingContext2D;
  readonly makeCanvas: CanvasMaker;
  readonly width: number;
  readonly height: number;
  timeMs = 0;
  scale = 1;
  reducedMotion = false;
  smoothsWhenShrinking = true;
  /** Where the origin of the coordinates being drawn in lies on the canvas. */
  originX = 0;
  originY = 0;
  /** False inside a rotation, where rounding would only make things wobble. */
  protected upright = true;
  #background: string;
  #smooth: boolean | undefined;

  constructor(context: CanvasRenderingContext2D, config: ScreenConfig, makeCanvas: CanvasMaker) {
    this.context = context;
    this.makeCanvas = makeCanvas;
    this.width = config.width;
    this.height = config.height;
    this.#background = config.background ?? "#000";
  }

  /** Starts a frame, in which one of the game's pixels is `scale` of the canvas's. */
  begin(scale: number): void {
    const { context } = this;
    this.scale = scale;
    this.originX = this.originY = 0;
    this.#smooth = undefined;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = this.#background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }

  get visible(): Box {
    const { originX, originY, scale, context } = this;
    const { width, height } = context.canvas;
    const back = context.getTransform().inverse();
    const corners = [0, 1, 2, 3].map((i) => [i & 1 ? width : 0, i & 2 ? height : 0]);
    const xs = corners.map(([x, y]) => (back.a * x + back.c * y + back.e - originX) / scale);
    const ys = corners.map(([x, y]) => (back.b * x + back.d * y + back.f - originY) / scale);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }

  protected toX(x: number): number {
    return this.upright ? Math.round(this.originX + x * this.scale) : this.originX + x * this.scale;
  }

  protected toY(y: number): number {
    return this.upright ? Math.round(this.originY + y * this.scale) : this.originY + y * this.scale;
  }

  /** A box on the canvas. Whatever has any size keeps at least one pixel, so a laser shows in a terminal. */
  protected place(x: number, y: number, width: number, height: number): [number, number, number, number] {
    const left = this.toX(x);
    const top = this.toY(y);
    return [left, top, this.toX(x + width) - left || Math.sign(width), this.toY(y + height) - top || Math.sign(height)];
  }

  #finish(paint: Paint): void {
    const { context } = this;
    const {
      fill,
      stroke,
      lineWidth = 1,
    } = typeof paint === "string" ? ({ fill: paint } as Exclude<Paint, string>) : paint;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = Math.max(1, lineWidth * this.scale);
      context.stroke();
    }
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint = "#fff"): void {
    const { context } = this;
    const [left, top, across, down] = this.place(x, y, width, height);
    const fill = typeof paint === "string" ? paint : paint.fill;
    if (fill) {
      context.fillStyle = fill;
      context.fillRect(left, top, across, down);
    }
    if (typeof paint === "string" || !paint.stroke) return;
    // The outline lies inside the box, on whole pixels.
    const line = (context.lineWidth = Math.max(1, Math.round((paint.lineWidth ?? 1) * this.scale)));
    context.strokeStyle = paint.stroke;
    context.strokeRect(left + line / 2, top + line / 2, across - line, down - line);
  }

  circle(x: number, y: number, radius: number, paint: Paint = "#fff"): void {
    if (!(radius > 0)) return;
    // A circle of a pixel or two would be only a faint smudge.
    if (radius * this.scale < 1.25 && typeof paint === "string")
      return this.rect(x - radius, y - radius, 2 * radius, 2 * radius, paint);
    this.context.beginPath();
    this.context.arc(this.originX + x * this.scale, this.originY + y * this.scale, radius * this.scale, 0, 2 * Math.PI);
    this.#finish(paint);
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

  polygon(points: readonly (readonly [number, number])[], paint: Paint = "#fff"): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(this.originX + x * this.scale, this.originY + y * this.scale);
    if (points.length > 2) this.context.closePath();
    this.#finish(paint);
  }

  text(text: string | number, x: number, y: number, style: TextStyle | string = {}): void {
    const {
      color = "#fff",
      size = 8,
      align,
      width = Infinity,
    } = typeof style === "string" ? ({ color: style } as TextStyle) : style;
    const { context } = this;
    const dot = size / 8;
    context.fillStyle = color;
    context.beginPath();
    wrap(String(text), Math.floor((width + dot) / (ADVANCE * dot)), columnsOf).forEach((line, row) => {
      const top = y + row * LINE * dot;
      let left = x - (columnsOf(line) * ADVANCE - 1) * dot * (align === "center" ? 0.5 : align === "right" ? 1 : 0);
      for (const character of line.normalize()) {
        const [letter, ...accents] = character.normalize("NFD");
        if (glyphOf(letter) === undefined) {
          context.font = `${size * this.scale}px sans-serif`;
          context.fillText(character, this.toX(left), this.toY(top + 7 * dot));
        } else {
          this.#trace(letter, left, top, dot);
          // Accents clear the top of a capital. The cedilla hangs below either case.
          for (const accent of accents)
            this.#trace(accent, left, top - (letter < "a" && accent < "\u0327" ? 2.5 : 0.5) * dot, dot);
        }
        left += columnsOf(character) * ADVANCE * dot;
      }
    });
    context.fill();
  }

  #trace(character: string, x: number, y: number, dot: number): void {
    const rows = glyphOf(character) ?? "";
    for (let row = 0; row < rows.length; row++) {
      const bits = Number.parseInt(rows[row], 32);
      for (let column = 0; column < 5; column++) {
        if (bits & (16 >> column)) this.context.rect(...this.place(x + column * dot, y + row * dot, dot, dot));
      }
    }
  }

  sprite(sprite: Drawable, x: number, y: number, width = sprite.width, height = sprite.height): void {
    sprite.paint(this, x, y, width, height);
  }

  /** Draws the part `from` of an image. Enlarged pixels stay square, and much shrunken ones are averaged. */
  image(source: CanvasImageSource, from: readonly number[], x: number, y: number, width: number, height: number): void {
    const { context } = this;
    const left = this.toX(x);
    const top = this.toY(y);
    const across = this.toX(x + width) - left || 1;
    const smooth = across < 0.75 * from[2] && this.smoothsWhenShrinking;
    if (smooth !== this.#smooth) {
      context.imageSmoothingEnabled = this.#smooth = smooth;
      context.imageSmoothingQuality = "medium";
    }
    context.drawImage(source, from[0], from[1], from[2], from[3], left, top, across, this.toY(y + height) - top || 1);
  }

  group({ x = 0, y = 0, rotation = 0, scale = 1, flipX, flipY, opacity = 1 }: Transform, draw: () => void): void {
    const { context, originX, originY, scale: outerScale, upright } = this;
    const turned = rotation !== 0 || flipX || flipY || scale < 0;
    const saved = turned || opacity < 1;
    this.originX += x * outerScale;
    this.originY += y * outerScale;
    this.scale *= Math.abs(scale);
    if (saved) context.save();
    if (opacity < 1) context.globalAlpha *= Math.max(0, opacity);
    if (turned) {
      // A mirror about a whole or half pixel keeps edges on whole pixels.
      const aboutX = Math.round(this.originX * 2) / 2;
      const aboutY = Math.round(this.originY * 2) / 2;
      context.translate(aboutX, aboutY);
      context.rotate(rotation + (scale < 0 ? Math.PI : 0));
      context.scale(flipX ? -1 : 1, flipY ? -1 : 1);
      context.translate(-aboutX, -aboutY);
      if (rotation !== 0) this.upright = false;
    }
    try {
      if (scale !== 0) draw();
    } finally {
      if (saved) {
        context.restore();
        this.#smooth = undefined;
      }
      this.originX = originX;
      this.originY = originY;
      this.scale = outerScale;
      this.upright = upright;
    }
  }
}
