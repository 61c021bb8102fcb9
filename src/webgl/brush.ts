import type { Bitmap, CanvasMaker, Gradient, TextRun } from "../core/screen.js";
import { paintRun } from "../graphics/canvas-painter.js";
import {
  type CircleCommand,
  type DrawCommand,
  type ImageCommand,
  type Inks,
  onDisplay,
  type Placing,
  type PolygonCommand,
  type RectCommand,
  snap,
  snapBox,
  squareFor,
  type TextCommand,
} from "../graphics/commands.js";
import { stopsOf } from "../graphics/gradient.js";
import type { Inkwell } from "../graphics/inks.js";
import { UNTURNED } from "../graphics/placing.js";
import { write } from "../graphics/text.js";
import type { Batch } from "./batch.js";
import { PackedColors } from "./colors.js";
import { ADD, INK, SHAPE, WHITE } from "./glsl.js";
import { type Crowd, NUMBERS, placePicture, REFERENCES, turnBox } from "./packing-list.js";
import { Atlas, type Region, type Texture } from "./textures.js";
import { fillOf, strokeOf, type Triangles } from "./triangles.js";

/** The length of a gradient's row of pixels. */
const RAMP = 256;
const UNTINTED = { tint: undefined, white: false };

/** A picture in a crowd, and the ink that the batch had for it. */
interface Sort extends Pick<Batch, "flags" | "texel" | "cuts"> {
  bitmap: Bitmap;
  ink: number;
  width: number;
  height: number;
}

/** Turns each kind of command into quads, on the same pixels as `CanvasPainter` gives it. */
export class Brush {
  /** What every opacity is multiplied by. */
  boost = 1;
  readonly colors: PackedColors;
  #batch: Batch;
  #inks: Inkwell;
  #makeCanvas: CanvasMaker;
  #pictures: Atlas<Region>;
  /** Text and gradients come and go, so they are kept where they cannot push the pictures out. */
  #passing: Atlas<Region & { left?: number; top?: number }>;
  #quad = new Float32Array(6);
  #ruler: CanvasRenderingContext2D | undefined;

  constructor(gl: WebGL2RenderingContext, batch: Batch, inks: Inkwell, makeCanvas: CanvasMaker) {
    [this.#batch, this.#inks, this.#makeCanvas] = [batch, inks, makeCanvas];
    this.colors = new PackedColors(inks);
    this.#pictures = new Atlas(gl, makeCanvas, 8);
    this.#passing = new Atlas(gl, makeCanvas, 1);
  }

  /** Call between frames. */
  tidy(): void {
    this.#pictures.tidy();
    this.#passing.tidy();
  }

  paint(command: DrawCommand): void {
    switch (command.type) {
      case "image":
        return this.#image(command);
      case "rect":
        return "store" in command ? this.#crowd(command as Crowd) : this.#rect(command);
      case "circle":
        return this.#circle(command);
      case "polygon":
        return this.#polygon(command);
      default:
        return this.#text(command);
    }
  }

  /** Adds a box that has been placed, but not yet turned. */
  box(
    { turn = UNTURNED }: Pick<Placing, "turn">,
    left: number,
    top: number,
    across: number,
    down: number,
    shape: number = SHAPE.quad,
  ): void {
    turnBox(this.#quad, 0, turn, left, top, across, down);
    this.#batch.add(shape, this.#quad);
  }

  /** Has what follows take its colours from a part of a texture. */
  texture(placing: Placing, ink: number, texture: Texture, x: number, y: number, width: number, height: number): void {
    const batch = this.#batch;
    batch.color[0] = this.colors.tint(placing.tint) | ((255 * placing.opacity * this.boost + 0.5) << 24);
    batch.flags = ink | (placing.white ? WHITE : 0) | (placing.blend === "add" ? ADD : 0);
    batch.read(texture, x, y);
    batch.data[0] = width;
    batch.data[1] = height;
  }

  #regionOf(bitmap: Bitmap): Region {
    const source = bitmap.pixels(this.#makeCanvas) as ImageBitmap;
    return this.#pictures.set(
      bitmap,
      this.#pictures.add(source.width, source.height, (context) => context.drawImage(source, 0, 0)),
    );
  }

  /** Has what follows take its colours from an image's. A part that is outside its bitmap is squeezed into it. */
  picture({ placing, bitmap, from }: Pick<ImageCommand, "placing" | "bitmap" | "from">, ink: number): void {
    const { texture, x, y, width, height, scale } = this.#pictures.get(bitmap) ?? this.#regionOf(bitmap);
    const across = Math.min(from[2], width - from[0]) * scale;
    const down = Math.min(from[3], height - from[1]) * scale;
    this.texture(placing, ink, texture, x + from[0] * scale, y + from[1] * scale, across, down);
    if (!(across > 0 && down > 0)) this.#batch.color[0] = 0;
  }

  #image(command: ImageCommand): void {
    const { placing, from, x, y, width, height } = command;
    this.picture(command, placePicture(this.#quad, 0, placing, from, x, y, width, height) ? INK.shrunken : INK.sharp);
    this.#batch.add(SHAPE.quad, this.#quad);
  }

  #crowd({ placing: shared, store: { numbers, references }, first, end }: Crowd): void {
    const { colors, boost } = this;
    const batch = this.#batch;
    // Its many pictures are of a few sorts, and each sort is looked up once in a draw call.
    const sorts = new Map<unknown, Sort>();
    for (let i = first; i < end; i++) {
      const bitmap = references[i * REFERENCES] as Bitmap;
      const from = references[i * REFERENCES + 1] as number[];
      const ink = numbers[i * NUMBERS + 7] ? INK.shrunken : INK.sharp;
      let sort = sorts.get(from);
      if (sort === undefined || sort.bitmap !== bitmap || sort.ink !== ink || sort.cuts !== batch.cuts) {
        this.picture({ placing: shared, bitmap, from }, ink);
        const { flags, texel, data, cuts } = batch;
        sorts.set(from, (sort = { bitmap, ink, cuts, flags, texel, width: data[0], height: data[1] }));
      }
      batch.flags = sort.flags;
      batch.texel = sort.texel;
      batch.data[0] = sort.width;
      batch.data[1] = sort.height;
      const alpha = sort.width > 0 && sort.height > 0 ? 255 * boost * numbers[i * NUMBERS + 6] + 0.5 : 0;
      batch.color[0] = colors.tint(references[i * REFERENCES + 2] as string | undefined) | (alpha << 24);
      batch.add(SHAPE.quad, numbers, i * NUMBERS);
    }
  }

  #solid(placing: Placing, color: string): void {
    const batch = this.#batch;
    batch.color[0] = this.colors.color(color, placing, placing.opacity * this.boost);
    batch.flags = placing.blend === "add" ? ADD : 0;
    batch.data[0] = 0;
  }

  #rampOf(gradient: Gradient): Region {
    const key = gradient.colors.join("|");
    const paint = (context: CanvasRenderingContext2D): void => {
      const ramp = (context.fillStyle = context.createLinearGradient(0.5, 0, RAMP - 0.5, 0));
      for (const [at, color] of stopsOf(gradient, this.#inks, UNTINTED)) ramp.addColorStop(at, color);
      context.fillRect(0, 0, RAMP, 1);
    };
    return this.#passing.get(key) ?? this.#passing.set(key, this.#passing.add(RAMP, 1, paint));
  }

  /** Has what follows take a shape's fill, and says whether it has one. */
  #fill(placing: Placing, { fill, gradient }: Inks): boolean {
    if (!fill) return false;
    if (!gradient) {
      this.#solid(placing, fill);
      return true;
    }
    const { span } = gradient;
    const { texture, x, y } = this.#rampOf(gradient);
    const [fromX, fromY] = onDisplay(placing, span[0], span[1]);
    const [toX, toY] =
      span.length > 3 ? onDisplay(placing, span[2], span[3]) : [fromX + span[2] * placing.scale, fromY];
    const squared = (toX - fromX) ** 2 + (toY - fromY) ** 2;
    this.texture(placing, span.length > 3 ? INK.linear : INK.radial, texture, x, y, fromX, fromY);
    this.#batch.data[2] = (toX - fromX) / squared;
    this.#batch.data[3] = (toY - fromY) / squared;
    return squared > 0;
  }

  #rect(command: RectCommand): void {
    const { placing, stroke } = command;
    const [left, top, across, down] = snapBox(placing, command.x, command.y, command.width, command.height);
    if (this.#fill(placing, command)) this.box(placing, left, top, across, down);
    if (!stroke) return;
    // The line runs along a box that is smaller by its width, as a canvas is told to draw it.
    const line = Math.max(1, Math.round(command.lineWidth * placing.scale));
    const [x, y] = [Math.min(left, left + across - line), Math.min(top, top + down - line)];
    const [width, height] = [Math.abs(across - line) + line, Math.abs(down - line) + line];
    this.#solid(placing, stroke);
    if (Math.min(width, height) <= 2 * line) return this.box(placing, x, y, width, height);
    for (const edge of [y, y + height - line]) this.box(placing, x, edge, width, line);
    for (const edge of [x, x + width - line]) this.box(placing, edge, y + line, line, height - 2 * line);
  }

  #circle(command: CircleCommand): void {
    const { placing, stroke } = command;
    const square = squareFor(command);
    if (square) return this.#rect(square);
    const [x, y] = onDisplay(placing, command.x, command.y);
    const radius = command.radius * placing.scale;
    const disc = (reach: number): void =>
      this.box({ turn: undefined }, x - reach, y - reach, 2 * reach, 2 * reach, SHAPE.circle);
    if (this.#fill(placing, command)) disc(radius + 1);
    if (!stroke) return;
    const half = Math.max(1, command.lineWidth * placing.scale) / 2;
    this.#solid(placing, stroke);
    this.#batch.data[0] = radius - half;
    disc(radius + half + 1);
  }

  #triangles({ corners, overlap }: Triangles, mayOverlap = false): void {
    const numbers = new Float32Array(corners);
    const add = (): void => {
      for (let i = 0; i < numbers.length; i += 6) this.#batch.add(SHAPE.triangle, numbers, i);
    };
    if (overlap && !mayOverlap) this.#batch.asOne(add);
    else add();
  }

  #polygon(command: PolygonCommand): void {
    const { placing, sharp, stroke } = command;
    const turning = { ...placing, x: 0, y: 0, scale: 1 };
    const points = command.points
      .map(([x, y]) =>
        sharp ? onDisplay(turning, snap(placing, 0, x), snap(placing, 1, y)) : onDisplay(placing, x, y),
      )
      .filter(([x, y]) => Number.isFinite(x + y))
      .flat();
    if (points.length > 4 && this.#fill(placing, command)) this.#triangles(fillOf(points));
    if (!stroke) return;
    this.#solid(placing, stroke);
    // Painting a pixel twice changes nothing if it is covered outright.
    const covers = this.#batch.color[0] >>> 24 === 255 && !placing.blend;
    this.#triangles(strokeOf(points, Math.max(1, command.lineWidth * placing.scale)), covers);
  }

  /** The canvas shapes and paints a run once, and it is a picture after that. */
  #run(run: TextRun, { placing, size, color, outline }: TextCommand): void {
    const { scale } = placing;
    const style = {
      size,
      color: this.#inks.color(color, placing),
      outline: outline && this.#inks.color(outline, placing),
    };
    const key = [run.family, run.align, run.room, size, scale, style.color, style.outline, run.text].join("|");
    let region = this.#passing.get(key);
    if (!region) {
      const ruler = (this.#ruler ??= this.#makeCanvas(1, 1).getContext("2d") as CanvasRenderingContext2D);
      Object.assign(ruler, { font: `${size * scale}px ${run.family}`, textAlign: run.align });
      const ink = ruler.measureText(run.text);
      const [left, top, right, bottom] = (["Left", "Ascent", "Right", "Descent"] as const).map((side) =>
        Math.ceil(Math.max(0, ink[`actualBoundingBox${side}`]) + 2 + (size * scale) / 8),
      );
      const added = this.#passing.add(left + right, top + bottom, (context) =>
        paintRun(context, run, [left, top, scale], style),
      );
      region = this.#passing.set(key, { ...added, left, top });
    }
    const { texture, x, y, width, height, left = 0, top = 0 } = region;
    this.texture({ ...placing, ...UNTINTED }, INK.soft, texture, x, y, width * region.scale, height * region.scale);
    this.box(placing, snap(placing, 0, run.x) - left, snap(placing, 1, run.y) - top, width, height);
  }

  #text(command: TextCommand): void {
    const { placing } = command;
    const boxes = (all: readonly number[], color: string): void => {
      this.#solid(placing, color);
      for (let i = 0; i < all.length; i += 4)
        this.box(placing, ...snapBox(placing, all[i], all[i + 1], all[i + 2], all[i + 3]));
    };
    write(
      { boxes, run: (run) => this.#run(run, command), image: (image) => this.#image(image as ImageCommand) },
      command,
    );
  }
}
