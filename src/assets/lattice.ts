import type { Box, Point } from "../core/geometry.js";

/** Cells that are level with each other on the screen, in the order in which they are drawn. */
export interface Line {
  /** The y on which its tiles stand. What is further down is in front of them. */
  bottom: number;
  first: Point;
  step: Point;
  count: number;
}

/** Where the cells of a map lie, in the map's own pixels. */
export interface Lattice {
  /** Its columns and rows. An infinite map may start left of or above 0. */
  area: Box;
  /** A box around all of its cells. */
  bounds: Box;
  /** The size of the box around one cell. */
  width: number;
  height: number;
  /** True if a tile's diagonal flag turns it by 60 degrees, and its fourth flag by 120. */
  hexagonal?: boolean;
  /** The corners of a cell within its box, unless it fills that. */
  outline?: Point[];
  /** The left and the top of the box around a cell. */
  leftOf(column: number, row: number): number;
  topOf(column: number, row: number): number;
  cellAt(x: number, y: number): Point;
  /** The cells whose boxes overlap a box, in drawing order. */
  linesIn(box: Box): Line[];
  /** One like it, of another size. */
  resized(columns: number, rows: number): Lattice;
}

export function eachCell(lines: Line[], visit: (column: number, row: number) => void): void {
  for (const { first, step, count } of lines)
    for (let i = 0; i < count; i++) visit(first.x + i * step.x, first.y + i * step.y);
}

/** Rows of rectangles. `order` is Tiled's, such as "left-up". */
export function squareLattice(width: number, height: number, area: Box, order = ""): Lattice {
  return {
    area,
    bounds: { x: area.x * width, y: area.y * height, width: area.width * width, height: area.height * height },
    width,
    height,
    leftOf: (column) => column * width,
    topOf: (_, row) => row * height,
    cellAt: (x, y) => ({ x: Math.floor(x / width), y: Math.floor(y / height) }),
    linesIn(box) {
      const left = Math.max(area.x, Math.floor(box.x / width));
      const top = Math.max(area.y, Math.floor(box.y / height));
      const count = Math.min(area.x + area.width, Math.ceil((box.x + box.width) / width)) - left;
      const end = Math.min(area.y + area.height, Math.ceil((box.y + box.height) / height));
      const [x, step] = order.startsWith("left") ? [left + count - 1, { x: -1, y: 0 }] : [left, { x: 1, y: 0 }];
      const lines: Line[] = [];
      for (let y = top; y < end; y++) lines.push({ bottom: (y + 1) * height, first: { x, y }, step, count });
      return order.endsWith("up") ? lines.reverse() : lines;
    },
    resized: (columns, rows) => squareLattice(width, height, { x: 0, y: 0, width: columns, height: rows }, order),
  };
}
