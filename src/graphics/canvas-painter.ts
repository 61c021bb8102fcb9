import type { CanvasMaker, Gradient, Lettering, TextRun } from "../core/screen.js";
import {
  type CircleCommand,
  type DrawCommand,
  type Drawing,
  type ImageCommand,
  type Inks,
  isShrunken,
  type Painter,
  type Placing,
  type PolygonCommand,
  type RectCommand,
  snap,
  snapBox,
  squareFor,
  type TextCommand,
} from "./commands.js";
import { Inkwell } from "./inks.js";
import { write } from "./text.js";

/** A gradient knows how to be painted, so that a game with none ships none of that. */
export interface CanvasGradientMaker extends Gradient {
  on(context: CanvasRenderingContext2D, placing: Placing, inks: Inkwell): CanvasGradient;
}

/** Has a canvas shape and paint a run of text, at a point of its own pixels. */
export function paintRun(
  context: CanvasRenderingContext2D,
  { text, family, align, room = 1e9 }: TextRun,
  [x, y, scale]: readonly number[],
  { size, color, outline }: Pick<Lettering, "size" | "color" | "outline">,
): void {
  context.font = `${size * scale}px ${family}`;
  context.textAlign = align;
  if (outline) {
    context.strokeStyle = outline;
    context.lineWidth = (size * scale) / 4;
    context.lineJoin = "round";
    context.strokeText(text, x, y, room * scale);
    context.lineJoin = "miter";
  }
  context.fillStyle = color;
  context.fillText(text, x, y, room * scale);
}

/**
 * The painter for Canvas 2D. It works out places in the display's own pixels and rounds edges to them,
 * so that everything is sharp at any scale and the common cases need no change to the canvas's transform.
 */
export class CanvasPainter implements Painter {
  readonly context: CanvasRenderingContext2D;
  smoothsWhenShrinking = true;
  protected readonly inks: Inkwell;
  #makeCanvas: CanvasMaker;
  #smooth: boolean | undefined;

  constructor(context: CanvasRenderingContext2D, makeCanvas: CanvasMaker) {
    this.context = context;
    this.inks = new Inkwell(makeCanvas);
    this.#makeCanvas = makeCanvas;
  }

  paint({ background, commands }: Drawing): void {
    const { context } = this;
    let last: Partial<Placing> = {};
    this.#smooth = undefined;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.save();
    try {
      for (const command of commands) {
        const { placing } = command;
        if (placing !== last) this.#change(last, placing);
        last = placing;
        this.paintOne(command);
      }
    } finally {
      context.restore();
    }
  }

  #change(last: Partial<Placing>, { clip, opacity, blend, turn }: Placing): void {
    const { context } = this;
    if (clip !== last.clip) {
      context.restore();
      context.save();
      last = {};
      this.#smooth = undefined;
      if (clip) {
        context.beginPath();
        context.rect(clip[0], clip[1], clip[2] - clip[0], clip[3] - clip[1]);
        context.clip();
      }
    }
    if (opacity !== last.opacity) context.globalAlpha = opacity;
    if (blend !== last.blend) context.globalCompositeOperation = blend === "add" ? "lighter" : (blend ?? "source-over");
    if (turn === last.turn) return;
    if (turn) context.setTransform(...turn);
    else context.resetTransform();
  }

  protected paintOne(command: DrawCommand): void {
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

  #fillStyle(placing: Placing, fill: string, gradient?: Gradient): void {
    const { context, inks } = this;
    context.fillStyle = (gradient as CanvasGradientMaker)?.on(context, placing, inks) ?? inks.color(fill, placing);
  }

  #finish({ fill, stroke, lineWidth, gradient }: Inks, placing: Placing): void {
    const { context } = this;
    if (fill) {
      this.#fillStyle(placing, fill, gradient);
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = this.inks.color(stroke, placing);
      context.lineWidth = Math.max(1, lineWidth * placing.scale);
      context.stroke();
    }
  }

  protected rect({ placing, x, y, width, height, fill, stroke, lineWidth, gradient }: RectCommand): void {
    const { context } = this;
    const [left, top, across, down] = snapBox(placing, x, y, width, height);
    if (fill) {
      this.#fillStyle(placing, fill, gradient);
      context.fillRect(left, top, across, down);
    }
    if (!stroke) return;
    // The outline lies inside the box, on whole pixels.
    const line = (context.lineWidth = Math.max(1, Math.round(lineWidth * placing.scale)));
    context.strokeStyle = this.inks.color(stroke, placing);
    context.strokeRect(left + line / 2, top + line / 2, across - line, down - line);
  }

  #circle(command: CircleCommand): void {
    const { placing, x, y, radius } = command;
    const { scale } = placing;
    const square = squareFor(command);
    if (square) return this.rect(square);
    this.context.beginPath();
    this.context.arc(placing.x + x * scale, placing.y + y * scale, radius * scale, 0, 2 * Math.PI);
    this.#finish(command, placing);
  }

  #polygon(command: PolygonCommand): void {
    const { placing, points, sharp } = command;
    this.context.beginPath();
    for (const [x, y] of points) {
      if (sharp) this.context.lineTo(snap(placing, 0, x), snap(placing, 1, y));
      else this.context.lineTo(placing.x + x * placing.scale, placing.y + y * placing.scale);
    }
    if (points.length > 2) this.context.closePath();
    this.#finish(command, placing);
  }

  protected text(command: TextCommand): void {
    const { context, inks } = this;
    const { placing, size, color, outline } = command;
    write(
      {
        boxes: (boxes, ink) => {
          context.beginPath();
          for (let i = 0; i < boxes.length; i += 4)
            context.rect(...snapBox(placing, boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]));
          this.#fillStyle(placing, ink);
          context.fill();
        },
        run: (run) =>
          paintRun(context, run, [snap(placing, 0, run.x), snap(placing, 1, run.y), placing.scale], {
            size,
            color: inks.color(color, placing),
            outline: outline && inks.color(outline, placing),
          }),
        image: (image) => this.#image(image as ImageCommand),
      },
      command,
    );
  }

  #image({ placing, bitmap, from, x, y, width, height }: ImageCommand): void {
    const { context } = this;
    const left = snap(placing, 0, x);
    const top = snap(placing, 1, y);
    const across = snap(placing, 0, x + width) - left || 1;
    const down = snap(placing, 1, y + height) - top || 1;
    const smooth = bitmap.soft || (isShrunken(across, from) && this.smoothsWhenShrinking);
    if (smooth !== this.#smooth) {
      context.imageSmoothingEnabled = this.#smooth = smooth;
      context.imageSmoothingQuality = "medium";
    }
    if (placing.tint || placing.white)
      context.drawImage(this.inks.picture(bitmap, from, placing), left, top, across, down);
    else
      context.drawImage(bitmap.pixels(this.#makeCanvas), from[0], from[1], from[2], from[3], left, top, across, down);
  }
}
