import type { CanvasMaker } from "../core/screen.js";
import type {
  CircleCommand,
  DrawCommand,
  Drawing,
  ImageCommand,
  Inks,
  Painter,
  Placing,
  PolygonCommand,
  RectCommand,
  TextCommand,
} from "./commands.js";
import { ADVANCE, glyphOf, LINE } from "./font.js";
import { columnsOf, wrap } from "./wrap.js";

const toX = ({ x, scale, upright }: Placing, at: number): number =>
  upright ? Math.round(x + at * scale) : x + at * scale;
const toY = ({ y, scale, upright }: Placing, at: number): number =>
  upright ? Math.round(y + at * scale) : y + at * scale;

/** A box on the canvas. Whatever has any size keeps at least one pixel, so a laser shows in a terminal. */
export function boxOnCanvas(
  placing: Placing,
  x: number,
  y: number,
  width: number,
  height: number,
): [number, number, number, number] {
  const left = toX(placing, x);
  const top = toY(placing, y);
  return [
    left,
    top,
    toX(placing, x + width) - left || Math.sign(width),
    toY(placing, y + height) - top || Math.sign(height),
  ];
}

/**
 * The painter for Canvas 2D. It works out places in the display's own pixels and rounds edges to them,
 * so that everything is sharp at any scale and the common cases need no change to the canvas's transform.
 */
export class CanvasPainter implements Painter {
  readonly context: CanvasRenderingContext2D;
  smoothsWhenShrinking = true;
  #makeCanvas: CanvasMaker;
  #smooth: boolean | undefined;

  constructor(context: CanvasRenderingContext2D, makeCanvas: CanvasMaker) {
    this.context = context;
    this.#makeCanvas = makeCanvas;
  }

  paint({ background, commands }: Drawing): void {
    const { context } = this;
    let turn: Placing["turn"];
    let opacity = 1;
    this.#smooth = undefined;
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const command of commands) {
      const { placing } = command;
      if (placing.opacity !== opacity) context.globalAlpha = opacity = placing.opacity;
      if (placing.turn !== turn) {
        turn = placing.turn;
        if (turn) context.setTransform(...turn);
        else context.resetTransform();
      }
      this.#paintOne(command);
    }
  }

  #paintOne(command: DrawCommand): void {
    switch (command.type) {
      case "image":
        return this.#image(command);
      case "rect":
        return this.rect(command);
      case "circle":
        return this.#circle(command);
      case "polygon":
        return this.#polygon(command);
      default:
        return this.text(command);
    }
  }

  #finish({ fill, stroke, lineWidth }: Inks, scale: number): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = Math.max(1, lineWidth * scale);
      context.stroke();
    }
  }

  protected rect({ placing, x, y, width, height, fill, stroke, lineWidth }: RectCommand): void {
    const { context } = this;
    const [left, top, across, down] = boxOnCanvas(placing, x, y, width, height);
    if (fill) {
      context.fillStyle = fill;
      context.fillRect(left, top, across, down);
    }
    if (!stroke) return;
    // The outline lies inside the box, on whole pixels.
    const line = (context.lineWidth = Math.max(1, Math.round(lineWidth * placing.scale)));
    context.strokeStyle = stroke;
    context.strokeRect(left + line / 2, top + line / 2, across - line, down - line);
  }

  #circle(command: CircleCommand): void {
    const { placing, x, y, radius } = command;
    const { scale } = placing;
    // A circle of a pixel or two would be only a faint smudge.
    if (radius * scale < 1.25 && !command.stroke)
      return this.rect({
        ...command,
        type: "rect",
        x: x - radius,
        y: y - radius,
        width: 2 * radius,
        height: 2 * radius,
      });
    this.context.beginPath();
    this.context.arc(placing.x + x * scale, placing.y + y * scale, radius * scale, 0, 2 * Math.PI);
    this.#finish(command, scale);
  }

  #polygon(command: PolygonCommand): void {
    const { placing, points, sharp } = command;
    this.context.beginPath();
    for (const [x, y] of points) {
      if (sharp) this.context.lineTo(toX(placing, x), toY(placing, y));
      else this.context.lineTo(placing.x + x * placing.scale, placing.y + y * placing.scale);
    }
    if (points.length > 2) this.context.closePath();
    this.#finish(command, placing.scale);
  }

  protected text({ placing, text, x, y, color, size, align, width }: TextCommand): void {
    const { context } = this;
    const dot = size / 8;
    context.fillStyle = color;
    context.beginPath();
    wrap(text, Math.floor((width + dot) / (ADVANCE * dot))).forEach((line, row) => {
      const top = y + row * LINE * dot;
      let left = x - (columnsOf(line) * ADVANCE - 1) * dot * (align === "center" ? 0.5 : align === "right" ? 1 : 0);
      for (const character of line.normalize()) {
        const [letter, ...accents] = character.normalize("NFD");
        if (glyphOf(letter) === undefined) {
          context.font = `${size * placing.scale}px sans-serif`;
          context.fillText(character, toX(placing, left), toY(placing, top + 7 * dot));
        } else {
          this.#trace(placing, letter, left, top, dot);
          // Accents clear the top of a capital. The cedilla hangs below either case.
          for (const accent of accents)
            this.#trace(placing, accent, left, top - (letter < "a" && accent < "\u0327" ? 2.5 : 0.5) * dot, dot);
        }
        left += columnsOf(character) * ADVANCE * dot;
      }
    });
    context.fill();
  }

  #trace(placing: Placing, character: string, x: number, y: number, dot: number): void {
    const rows = glyphOf(character) ?? "";
    for (let row = 0; row < rows.length; row++) {
      const bits = Number.parseInt(rows[row], 32);
      for (let column = 0; column < 5; column++) {
        if (bits & (16 >> column))
          this.context.rect(...boxOnCanvas(placing, x + column * dot, y + row * dot, dot, dot));
      }
    }
  }

  /** Enlarged pixels stay square, and much shrunken ones are averaged. */
  #image({ placing, bitmap, from, x, y, width, height }: ImageCommand): void {
    const { context } = this;
    const left = toX(placing, x);
    const top = toY(placing, y);
    const across = toX(placing, x + width) - left || 1;
    const down = toY(placing, y + height) - top || 1;
    const smooth = across < 0.75 * from[2] && this.smoothsWhenShrinking;
    if (smooth !== this.#smooth) {
      context.imageSmoothingEnabled = this.#smooth = smooth;
      context.imageSmoothingQuality = "medium";
    }
    context.drawImage(bitmap.pixels(this.#makeCanvas), from[0], from[1], from[2], from[3], left, top, across, down);
  }
}
