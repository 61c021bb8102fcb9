// The page of a map: a heading, a legend, and the level in strips with rulers.
import { attempt } from "../../core/errors.js";
import { type Box, overlaps, type Point } from "../../core/geometry.js";
import type { Bitmap, Screen } from "../../core/screen.js";
import type { Drawing } from "../../graphics/commands.js";
import { DrawList } from "../../graphics/draw-list.js";
import { wrap } from "../../graphics/wrap.js";
import { offscreenPainter } from "../../hosts/pictures.js";
import type { Chart } from "../search/survey.js";
import { layoutOf } from "./layout.js";
import { drawCross, drawEnd, drawLine, drawMarks, drawTint, drawTrap, type Marks, marksOf } from "./marks.js";
import { AXES, type Axis, type Projection, project, type Scenery, SIZES } from "./scenery.js";

/** A finished picture. */
export interface Sheet {
  drawing: DrawList;
  /** Where a place of the game is in it. It is undefined for a place that is not shown. */
  pixelOf(place: Point): Point | undefined;
}

const [PAPER, GROUND, RULE, FAINT, INK] = ["#12151c", "#1e232e", "#323a4a", "#8d97ab", "#e8ebf2"];
const DIMMING = "#10141f60";
/** The font's size, and how wide and how high that makes a letter with the space around it. */
const [SIZE, LETTER, LINE] = [16, 12, 20];
const MARGIN = 16;
const RULER = 36;
const LEAST_WIDTH = 760;

/** A drawing as an image. A screen cannot clip, and this is how a frame or a strip is kept within its edges. */
function drawClipped(screen: DrawList, drawing: Drawing, size: readonly number[], { x, y, width, height }: Box): void {
  const bitmap: Bitmap = {
    pixels(makeCanvas) {
      const painter = offscreenPainter(size, makeCanvas);
      // A picture that did not load spoils the rest of its pane, and no more.
      attempt(() => painter.paint(drawing));
      return painter.context.canvas;
    },
  };
  screen.image(bitmap, [0, 0, ...size], x, y, width, height);
}

const labelOf = (value: number): string => String(Number(value.toPrecision(6)));

/** Round numbers of the game's along one side of a strip, and how far along it each is. */
function ticksOf({ scale, offset }: Projection, strip: Box, axis: Axis): [along: number, label: string][] {
  const least = (axis === "x" ? 110 : 56) / Math.abs(scale[axis]);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
  const ends = [0, strip[SIZES[axis]]].map((along) => (strip[axis] + along - offset[axis]) / scale[axis] / step);
  const [first, last] = [Math.ceil(Math.min(...ends)), Math.floor(Math.max(...ends))];
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step).map((value) => [
    Math.round(value * scale[axis] + offset[axis] - strip[axis]),
    labelOf(value),
  ]);
}

type Key = [label: string, draw: (screen: Screen) => void];

/** Each draws a sample in a box of 36 by 14. What the map does not have is left out. */
function keysOf({ tints, crosses, lines }: Marks, run: string): Key[] {
  const keys: (Key | false)[] = [
    [
      "few to many visits",
      (screen) => {
        for (const i of [0, 1, 2]) drawTint(screen, { x: 12 * i, y: 0, width: 12, height: 14 }, i / 2);
      },
    ],
    crosses.length > 0 && ["died", (screen) => drawCross(screen, { x: 29, y: 7 }, 5)],
    tints.some(({ isTrap }) => isTrap) && [
      "stuck",
      (screen) => drawTrap(screen, { x: 22, y: 0, width: 14, height: 14 }),
    ],
    lines.length > 0 && [
      run,
      (screen) => {
        const ends = [4, 32].map((x) => ({ x, y: 7 }));
        drawLine(screen, ends);
        drawEnd(screen, ends[0], "start");
        drawEnd(screen, ends[1], "finish");
      },
    ],
  ];
  return keys.filter((key) => key !== false);
}

/** A page with some lines of words at the top, the first of them bright, and the height at which they end. */
function pageOf(width: number, height: number, paragraphs: string[]): [page: DrawList, top: number] {
  const columns = Math.floor((width - 2 * MARGIN) / LETTER);
  const lines = paragraphs.flatMap((text, i) =>
    wrap(text, columns)
      .slice(0, 3)
      .map((line) => ({ line, color: i ? FAINT : INK })),
  );
  const top = MARGIN + lines.length * (LINE + 2) + 8;
  const page = new DrawList({ width, height: top + height, background: PAPER }, 1);
  for (const [i, { line, color }] of lines.entries())
    page.text(line, MARGIN, MARGIN + i * (LINE + 2), { size: SIZE, color });
  return [page, top];
}

/** One frame under a caption, for when there are no places to show. */
export function frameSheet(frame: DrawList, paragraphs: string[]): Sheet {
  const longer = Math.max(frame.width, frame.height);
  const zoom = Math.min(3600 / longer, Math.max(1, Math.floor(1000 / longer)));
  const [width, height] = [Math.round(frame.width * zoom), Math.round(frame.height * zoom)];
  const [page, y] = pageOf(Math.max(LEAST_WIDTH, width + 2 * MARGIN), height + MARGIN, paragraphs);
  const x = Math.floor((page.width - width) / 2);
  drawClipped(page, frame, frame.display, { x, y, width, height });
  page.rect(x - 1, y - 1, width + 2, height + 2, { stroke: RULE });
  return { drawing: page, pixelOf: () => undefined };
}

/** What a map says. `run` is what the legend calls the line. */
export interface Captions {
  paragraphs: string[];
  run: string;
}

/** `screen` is the size of the frames in the scenery's panes. */
export function chartSheet(
  scenery: Scenery,
  screen: readonly number[],
  chart: Chart,
  legs: readonly Point[][],
  { paragraphs, run }: Captions,
): Sheet {
  const { extent, panes } = scenery;
  const heights = [extent.y, extent.y + extent.height].map((y) => (y - scenery.offset.y) / scenery.scale.y);
  const left = MARGIN + LETTER * Math.min(12, Math.max(3, ...heights.map((y) => labelOf(Math.round(y)).length))) + 10;
  const { zoom, strips, ...size } = layoutOf(extent, { x: left + MARGIN, y: RULER });
  const zoomed = ({ x, y, width, height }: Box): Box => {
    const [across, down] = [Math.round(x * zoom), Math.round(y * zoom)];
    const [right, bottom] = [Math.round((x + width) * zoom), Math.round((y + height) * zoom)];
    return { x: across, y: down, width: Math.max(1, right - across), height: Math.max(1, bottom - down) };
  };
  const [scale, offset] = [scenery.scale, scenery.offset].map(({ x, y }) => ({ x: x * zoom, y: y * zoom }));
  const projection = { scale, offset };
  const marks = marksOf(chart, legs, projection, zoomed(extent));

  const width = Math.max(LEAST_WIDTH, left + size.width + 2 * MARGIN);
  const [page, legendTop] = pageOf(width, 2 * LINE + 16 + size.height + RULER + LINE + 8, paragraphs);
  let keyLeft = MARGIN;
  for (const [label, draw] of keysOf(marks, run)) {
    page.group({ x: keyLeft, y: legendTop - 2 }, () => draw(page));
    page.text(label, keyLeft + 44, legendTop - 2, { size: SIZE, color: INK });
    keyLeft += 44 + label.length * LETTER + 16;
  }
  const top = legendTop + 2 * LINE + 16;
  const faint = { size: SIZE, color: FAINT };
  page.text(`${chart.axes[1]} ${scale.y < 0 ? "↑" : "↓"}`, MARGIN, top - LINE - 6, faint);
  const across = `${chart.axes[0]} ${scale.x < 0 ? "←" : "→"}`;
  page.text(across, left + size.width, top + size.height + RULER - 2, { ...faint, align: "right" });

  const shown = strips.map(({ part, at }) => ({ part, box: zoomed(part), x: left + at.x, y: top + at.y }));
  for (const { part, box, x, y } of shown) {
    const strip = new DrawList({ width: box.width, height: box.height, background: GROUND }, 1);
    const [columns, rows] = AXES.map((axis) => ticksOf(projection, box, axis));
    if (panes.length === 0) {
      for (const [along] of columns) strip.rect(along, 0, 1, box.height, RULE);
      for (const [along] of rows) strip.rect(0, along, box.width, 1, RULE);
    }
    strip.group({ x: -box.x, y: -box.y }, () => {
      for (const pane of panes)
        if (overlaps(pane.box, part)) drawClipped(strip, pane.drawing, screen, zoomed(pane.box));
      if (panes.length > 0) strip.rect(box.x, box.y, box.width, box.height, DIMMING);
      drawMarks(strip, marks);
    });
    drawClipped(page, strip, strip.display, { ...box, x, y });
    page.rect(x - 1, y - 1, box.width + 2, box.height + 2, { stroke: RULE });
    for (const [along, label] of columns) {
      page.rect(x + along, y + box.height, 1, 5, FAINT);
      page.text(label, x + along, y + box.height + 8, { ...faint, align: "center" });
    }
    for (const [along, label] of rows) {
      page.rect(x - 5, y + along, 5, 1, FAINT);
      page.text(label, x - 9, y + Math.min(along - 7, box.height - 14), { ...faint, align: "right" });
    }
  }
  return {
    drawing: page,
    pixelOf(place) {
      const at = project(projection, place);
      const strip = shown.find(({ box }) =>
        AXES.every((axis) => at[axis] >= box[axis] && at[axis] < box[axis] + box[SIZES[axis]]),
      );
      return strip && { x: strip.x + at.x - strip.box.x, y: strip.y + at.y - strip.box.y };
    },
  };
}
