import stringWidth from "string-width";
import type { Point } from "../../core/geometry.js";
import type { ScreenConfig } from "../../core/screen.js";
import { DrawList, displaySize } from "../../graphics/draw-list.js";
import { wrap } from "../../graphics/wrap.js";
import { CellPainter } from "./cell-painter.js";
import { Cells, cellsOf } from "./cells.js";
import { Palette } from "./colors.js";

/** The most pixels for each of the game's that fit above the status line. A grid's squares stay whole. */
function scaleFor({ width, height, grid }: ScreenConfig, columns: number, rows: number): number {
  const fit = Math.min(columns / width, (2 * (rows - 1)) / height);
  const unit = grid && grid * fit >= 1 ? grid : 1;
  return unit * fit >= 1 ? Math.floor(unit * fit + 1e-9) / unit : fit;
}

/** A game's picture and a status line, in a terminal of one size. */
export class Display {
  /** False when the window is too small to play in. */
  readonly fits: boolean;
  readonly columns: number;
  #screen: ScreenConfig;
  #cells: Cells;
  #painter: CellPainter;
  #scale: number;
  #left: number;
  #top: number;

  constructor(screen: ScreenConfig, columns: number, rows: number, colorDepth: number) {
    this.#scale = scaleFor(screen, columns, Math.max(2, rows));
    // Every game is meant to be playable at 80x24, and may be let shrink a little from there.
    this.fits = this.#scale >= Math.min(1, 0.7 * scaleFor(screen, 80, 24));
    this.columns = columns;
    this.#screen = screen;
    this.#cells = new Cells(columns, rows, new Palette(colorDepth));
    this.#painter = new CellPainter(...displaySize(screen, this.#scale));
    const { width, height } = this.#painter.context.canvas;
    this.#left = Math.floor((columns - width) / 2);
    this.#top = Math.floor((rows - 1 - Math.ceil(height / 2)) / 2);
  }

  /** The place on the game's screen that a cell shows. */
  pointAt(column: number, row: number): Point {
    return { x: (column - this.#left + 0.5) / this.#scale, y: ((row - this.#top) * 2 + 1) / this.#scale };
  }

  /** Draws a frame, and returns the bytes that show it. */
  frame(draw: (screen: DrawList) => void, status: string, urgent = false): string {
    const cells = this.#cells;
    const { columns, rows } = cells;
    cells.clear();
    if (!this.fits) {
      const lines = wrap(
        `This window is too small (${columns}x${rows}). Please make it at least 80x24.`,
        columns,
        stringWidth,
      );
      for (const [i, line] of lines.entries()) cells.print(cellsOf(line), 0, i, 0xffffff);
      return cells.flush();
    }
    const painter = this.#painter;
    const { width, height } = painter.context.canvas;
    const screen = new DrawList(this.#screen, this.#scale);
    draw(screen);
    painter.paint(screen);
    cells.setPixels(painter.context.getImageData(0, 0, width, height).data, width, height, this.#left, this.#top);
    for (const { cells: text, column, row, color } of painter.labels) {
      if (column >= width || column + text.length <= 0) continue;
      // Letters are wider here than in the game, so a line may spread into the margins to stay whole.
      cells.print(text, Math.max(0, Math.min(this.#left + column, columns - text.length)), this.#top + row, color);
    }
    const line = cellsOf(status.replace(/\s*\n\s*/g, " "));
    if (urgent) cells.print(new Array(columns).fill(" "), 0, rows - 1, 0, 0xffd75f);
    cells.print(
      line,
      Math.max(0, (columns - line.length) >> 1),
      rows - 1,
      urgent ? 0 : 0x9aa0aa,
      urgent ? 0xffd75f : 0,
    );
    return cells.flush();
  }
}
