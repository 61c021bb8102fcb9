import type { Box, Point } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import type { CanvasMaker } from "../../core/screen.js";
import { CanvasPainter } from "../../graphics/canvas-painter.js";
import type { DrawCommand, Layer, Matrix, Placing } from "../../graphics/commands.js";
import { DrawList } from "../../graphics/draw-list.js";
import type { Shot } from "../../graphics/draw-object.js";
import { BoxIndex } from "../box-index.js";
import { cornersOf, hasManySolids, isWall, type Solid, solidsOf } from "../solids.js";

/** Light is soft, so it is worked out on no more than this many pixels along the display's longer side. */
const SIDE = 512;

/** One canvas of each size serves every frame, since each is copied from as soon as it has been painted. */
const painters = new WeakMap<CanvasMaker, CanvasPainter[]>();
/** The parts of a split screen may differ by a pixel each way. */
const MOST_SIZES = 4;

/** Joins the boxes that lie end to end in a row, as most of a map's walls do. */
function joined(solids: Solid[]): Solid[] {
  const runs: Solid[] = [];
  for (const solid of solids) {
    const last = runs[runs.length - 1];
    const plain = last && ![last, solid].some(({ slope, under }) => slope || under);
    if (plain && last.y === solid.y && last.height === solid.height && last.x + last.width === solid.x)
      last.width += solid.width;
    else runs.push({ ...solid });
  }
  return runs;
}

/** All the light in one scene of one frame: a picture, by which what is under it is multiplied. */
export class LightMap implements Layer {
  readonly soft = true;
  readonly drawing: { background: string; commands: DrawCommand[]; display: readonly [number, number] };
  /** What it covers of the display: all of it, or one player's part. */
  readonly area: Box;
  #list: DrawList;
  #shrink: number;
  #objects: Entity[];
  #walls: { maps: Entity[]; boxes: Entity[]; index: BoxIndex } | undefined;

  constructor({ stage }: Shot, display: readonly number[], area: Box) {
    this.area = area;
    this.#shrink = Math.min(1, SIDE / Math.max(...display));
    this.#list = new DrawList({ width: area.width, height: area.height }, this.#shrink);
    this.#objects = stage.data.objects;
    this.drawing = { background: "#fff", commands: this.#list.commands, display: this.#list.display };
  }

  /** Multiplies it all by a colour. Do that before adding any light. */
  darken(color: string, opacity: number | undefined): void {
    const list = this.#list;
    // Over white, multiplying is the same as painting.
    list.colored({ blend: list.commands.length > 0 ? "multiply" : "normal" }, () =>
      list.group({ opacity }, () => list.rect(0, 0, list.width, list.height, color)),
    );
  }

  /** Adds the light that `draw` draws. `placing` is on the display. */
  add(placing: Placing, draw: (screen: DrawList) => void): void {
    const shrink = this.#shrink;
    const turn = placing.turn?.map((each, i) => (i < 4 ? each : each * shrink)) as Matrix | undefined;
    const [x, y] = [(placing.x - this.area.x) * shrink, (placing.y - this.area.y) * shrink];
    this.#list.within({ ...placing, x, y, scale: placing.scale * shrink, turn, clip: undefined }, () =>
      draw(this.#list),
    );
  }

  /** The corners of the walls in an area, but for one object's. */
  wallsIn(area: Box, except: Entity | undefined): Point[][] {
    if (!this.#walls) {
      const living = this.#objects.filter((object) => !object.dead);
      const boxes = living.filter((object) => isWall(object) && !hasManySolids(object));
      this.#walls = { maps: living.filter(hasManySolids), boxes, index: new BoxIndex().build(boxes) };
    }
    const { maps, boxes, index } = this.#walls;
    const near = [...maps, ...index.search(area).map((id) => boxes[id])].filter((object) => object !== except);
    return joined(
      near
        .flatMap((object) => (hasManySolids(object) ? object.solidsIn(area, true) : solidsOf(object, area)))
        .filter(isWall),
    ).map(cornersOf);
  }

  pixels(makeCanvas: CanvasMaker): CanvasImageSource {
    const [width, height] = this.drawing.display;
    const known = painters.get(makeCanvas) ?? [];
    let painter = known.find(({ context: { canvas } }) => canvas.width === width && canvas.height === height);
    if (!painter) {
      painter = new CanvasPainter(makeCanvas(width, height).getContext("2d") as CanvasRenderingContext2D, makeCanvas);
      painters.set(makeCanvas, [painter, ...known].slice(0, MOST_SIZES));
    }
    painter.paint(this.drawing);
    return painter.context.canvas;
  }
}
