import stringWidth from "string-width";
import { CanvasPainter } from "../../graphics/canvas-painter.js";
import {
  type Drawing,
  onDisplay,
  type Placing,
  type RectCommand,
  snapBox,
  type TextCommand,
} from "../../graphics/commands.js";
import { wrap } from "../../graphics/wrap.js";
import { canvases } from "../node/pixels.js";
import { cellsOf } from "./cells.js";

const contextOf = (width: number, height: number): CanvasRenderingContext2D =>
  canvases.makeCanvas(width, height).getContext("2d") as CanvasRenderingContext2D;

/** The cells from one index to another. Half of a wide character becomes a space. */
function cutCells(cells: string[], from: number, to: number): string[] {
  const [start, end] = [Math.max(0, from), Math.max(0, to)];
  return cells
    .slice(start, end)
    .map((cell, i) => ((i === 0 && cell === "") || (start + i + 1 === end && cells[end] === "") ? " " : cell));
}

/** A line of text, placed in cells from the picture's top left. */
export interface Label {
  cells: string[];
  column: number;
  row: number;
  color: number;
}

/** The painter for a terminal: shapes become pixels as usual, but text is kept to print as real characters. */
export class CellPainter extends CanvasPainter {
  labels: Label[] = [];

  constructor(width: number, height: number) {
    super(contextOf(width, height), canvases.makeCanvas);
  }

  override paint(drawing: Drawing): void {
    this.labels = [];
    super.paint(drawing);
  }

  #rgbOf(css: string, placing: Placing): number {
    const [red, green, blue] = this.inks.read(this.inks.color(css, placing));
    return (red << 16) | (green << 8) | blue;
  }

  /** A panel hides the text that was drawn under it. */
  protected override rect(command: RectCommand): void {
    super.rect(command);
    const { placing, x, y, width, height, fill } = command;
    if (
      this.labels.length === 0 ||
      !fill ||
      height * placing.scale < 4 ||
      placing.opacity < 0.75 ||
      placing.blend ||
      this.inks.read(fill)[3] <= 190
    )
      return;
    const [left, top, across, down] = snapBox(placing, x, y, width, height);
    this.labels = this.labels.filter(({ cells, column, row }) => {
      const middle = column + cells.length / 2;
      return middle < left || middle > left + across || row * 2 + 1 < top || row * 2 + 1 > top + down;
    });
  }

  protected override text(command: TextCommand): void {
    const { placing, text, x, y, color, size, align, width } = command;
    const { scale } = placing;
    const dot = (size * scale) / 8;
    if (command.pixels && dot >= 0.99) {
      const even = (Math.floor(dot + 0.01) * 8) / scale;
      return super.text({ ...command, y: y + (size - even) / 2, size: even });
    }
    if (placing.opacity < 0.2) return;
    const [anchor, middle] = onDisplay(placing, x, y + size / 2);
    let row = Math.floor(middle / 2);
    const { width: columns, height } = this.context.canvas;
    if (!(anchor >= -columns && anchor <= 2 * columns && row >= 0 && row * 2 <= height)) return;
    row = Math.min(row, Math.ceil(height / 2) - 1);
    const rgb = this.#rgbOf(color, placing);
    for (const line of wrap(text, Math.max(8, Math.round(width * scale)), stringWidth)) {
      let cells = cellsOf(line);
      let column = Math.round(anchor - cells.length * (align === "center" ? 0.5 : align === "right" ? 1 : 0));
      if (placing.clip) {
        const [left, top, right, bottom] = placing.clip;
        if (row * 2 + 1 < top || row * 2 >= bottom) {
          row++;
          continue;
        }
        cells = cutCells(cells, left - column, right - column);
        column = Math.max(column, left);
      }
      const inTheWay = (label: Label): boolean =>
        label.column < column + cells.length && column < label.column + label.cells.length;
      // The same words again, a hair away, are a shadow. Other words in the same cells move down to the next row.
      this.labels = this.labels.filter(
        (label) =>
          !(Math.abs(label.row - row) <= 1 && inTheWay(label) && label.cells.join("") === line && label.color !== rgb),
      );
      while (this.labels.some((label) => label.row === row && inTheWay(label)) && row * 2 + 2 < height) row++;
      this.labels.push({ cells, column, row: row++, color: rgb });
    }
  }
}
