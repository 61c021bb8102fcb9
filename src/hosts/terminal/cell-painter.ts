import stringWidth from "string-width";
import type { Paint, ScreenConfig, TextStyle } from "../../core/screen.js";
import { Painter } from "../../graphics/painter.js";
import { wrap } from "../../graphics/wrap.js";
import { contextOf, makeCanvas } from "../node/pixels.js";
import { cellsOf } from "./cells.js";

/** A line of text, placed in cells from the picture's top left. */
export interface Label {
  cells: string[];
  column: number;
  row: number;
  color: number;
}

/** The painter for a terminal: shapes become pixels as usual, but text is kept to print as real characters. */
export class CellPainter extends Painter {
  labels: Label[] = [];
  #swatch = contextOf(1, 1);
  #colors = new Map<string, { rgb: number; opaque: boolean }>();

  constructor(screen: ScreenConfig, scale: number) {
    super(contextOf(screen.width * scale, screen.height * scale), screen, makeCanvas);
  }

  override begin(scale: number): void {
    super.begin(scale);
    this.labels = [];
  }

  /** Lets the canvas read a CSS colour. */
  #colorOf(css: string): { rgb: number; opaque: boolean } {
    let color = this.#colors.get(css);
    if (!color) {
      this.#swatch.clearRect(0, 0, 1, 1);
      this.#swatch.fillStyle = css;
      this.#swatch.fillRect(0, 0, 1, 1);
      const [red, green, blue, alpha] = this.#swatch.getImageData(0, 0, 1, 1).data;
      color = { rgb: (red << 16) | (green << 8) | blue, opaque: alpha > 190 };
      if (this.#colors.size < 4096) this.#colors.set(css, color);
    }
    return color;
  }

  /** A panel hides the text that was drawn under it. */
  override rect(x: number, y: number, width: number, height: number, paint: Paint = "#fff"): void {
    super.rect(x, y, width, height, paint);
    const fill = typeof paint === "string" ? paint : paint.fill;
    if (
      this.labels.length === 0 ||
      !fill ||
      height * this.scale < 4 ||
      this.context.globalAlpha < 0.75 ||
      !this.#colorOf(fill).opaque
    )
      return;
    const [left, top, across, down] = this.place(x, y, width, height);
    this.labels = this.labels.filter(({ cells, column, row }) => {
      const middle = column + cells.length / 2;
      return middle < left || middle > left + across || row * 2 + 1 < top || row * 2 + 1 > top + down;
    });
  }

  override text(text: string | number, x: number, y: number, given: TextStyle | string = {}): void {
    const style = typeof given === "string" ? { color: given } : given;
    const { color = "#fff", size = 8, align, width = Infinity } = style;
    const dot = (size * this.scale) / 8;
    if (style.pixels && dot >= 0.99)
      return super.text(text, x, y + (size - (Math.floor(dot + 0.01) * 8) / this.scale) / 2, {
        ...style,
        size: (Math.floor(dot + 0.01) * 8) / this.scale,
      });
    if (this.context.globalAlpha < 0.2) return;
    const { a, b, c, d, e, f } = this.context.getTransform();
    const [across, down] = [this.originX + x * this.scale, this.originY + (y + size / 2) * this.scale];
    const anchor = a * across + c * down + e;
    let row = Math.floor((b * across + d * down + f) / 2);
    const { width: columns, height } = this.context.canvas;
    if (!(anchor >= -columns && anchor <= 2 * columns && row >= 0 && row * 2 <= height)) return;
    row = Math.min(row, Math.ceil(height / 2) - 1);
    for (const line of wrap(String(text), Math.max(8, Math.round(width * this.scale)), stringWidth)) {
      const cells = cellsOf(line);
      const column = Math.round(anchor - cells.length * (align === "center" ? 0.5 : align === "right" ? 1 : 0));
      const inTheWay = (label: Label): boolean =>
        label.column < column + cells.length && column < label.column + label.cells.length;
      // The same words again, a hair away, are a shadow. Other words in the same cells move down to the next row.
      this.labels = this.labels.filter(
        (label) =>
          !(
            Math.abs(label.row - row) <= 1 &&
            inTheWay(label) &&
            label.cells.join("") === line &&
            label.color !== this.#colorOf(color).rgb
          ),
      );
      while (this.labels.some((label) => label.row === row && inTheWay(label)) && row * 2 + 2 < height) row++;
      this.labels.push({ cells, column, row: row++, color: this.#colorOf(color).rgb });
    }
  }
}
