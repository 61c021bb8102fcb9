// Tiled's orientations, with every cell where Tiled puts it.
import { fail, shown } from "../../core/errors.js";
import type { Box, Point } from "../../core/geometry.js";
import { numberOf, type Raw } from "../json.js";
import { type Lattice, type Line, squareLattice } from "../lattice.js";

const pointsOf = (...pairs: number[][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

/** The first and the last of the things of some size, one at every `step` from 0, that overlap a stretch. */
const overlapping = (start: number, length: number, step: number, size: number): [first: number, last: number] => [
  Math.floor((start - size) / step) + 1,
  Math.ceil((start + length) / step) - 1,
];

/** Diamonds, with columns that run down to the right and rows down to the left. `rows` says where the top one is. */
function isometric(width: number, height: number, area: Box, rows: number): Lattice {
  const [across, down] = [width / 2, height / 2];
  const origin = Math.floor(rows * across) - across;
  const leftOf = (column: number, row: number): number => origin + (column - row) * across;
  const topOf = (column: number, row: number): number => (column + row) * down;
  const [lastColumn, lastRow] = [area.x + area.width - 1, area.y + area.height - 1];
  const side = area.width + area.height;
  return {
    area,
    bounds: { x: leftOf(area.x, lastRow), y: topOf(area.x, area.y), width: side * across, height: side * down },
    width,
    height,
    outline: pointsOf([across, 0], [width, down], [across, height], [0, down]),
    leftOf,
    topOf,
    cellAt(x, y) {
      const sideways = (x - origin - across) / width;
      return { x: Math.floor(y / height + sideways), y: Math.floor(y / height - sideways) };
    },
    linesIn(box) {
      // Along a line the sum of column and row stays the same, and their difference grows.
      const [top, bottom] = overlapping(box.y, box.height, down, height);
      const [left, right] = overlapping(box.x - origin, box.width, across, width);
      const lines: Line[] = [];
      for (let sum = Math.max(top, area.x + area.y); sum <= Math.min(bottom, lastColumn + lastRow); sum++) {
        const x = Math.max(Math.ceil((sum + left) / 2), area.x, sum - lastRow) + 0;
        const count = Math.min(Math.floor((sum + right) / 2), lastColumn, sum - area.y) - x + 1;
        lines.push({ bottom: (sum + 1) * down, first: { x, y: sum - x }, step: { x: 1, y: -1 }, count });
      }
      return lines;
    },
    resized: (columns, count) => isometric(width, height, { x: 0, y: 0, width: columns, height: count }, count),
  };
}

interface Stagger {
  /** The axis along which every other line of cells is shifted. */
  axis: "x" | "y";
  /** Whether the even lines are the shifted ones. */
  even: boolean;
  /** The length of a hexagon's two straight sides. Without one the cells are diamonds. */
  side: number | undefined;
}

function staggered(tileWidth: number, tileHeight: number, area: Box, stagger: Stagger): Lattice {
  const { axis, even, side = 0 } = stagger;
  // Tiled rounds these down, so that each half is a whole number of pixels.
  const [width, height] = [Math.max(2, tileWidth & ~1), Math.max(2, tileHeight & ~1)];
  const isX = axis === "x";
  const [depth, girth] = isX ? [width, height] : [height, width];
  const tip = Math.trunc((depth - side) / 2);
  const pitch = tip + side;
  const isShifted = (line: number): boolean => ((line & 1) === 1) !== even;
  const along = (line: number, place: number): number => (place + (isShifted(line) ? 0.5 : 0)) * girth;
  const oriented = (main: number, cross: number): Point => (isX ? { x: main, y: cross } : { x: cross, y: main });
  const [lines, places] = isX ? [area.width, area.height] : [area.height, area.width];
  const [firstLine, firstPlace] = isX ? [area.x, area.y] : [area.y, area.x];
  const start = oriented(firstLine * pitch, lines > 1 ? firstPlace * girth : along(firstLine, firstPlace));
  const size = oriented(lines * pitch + tip, (places + (lines > 1 ? 0.5 : 0)) * girth);
  const corners = pointsOf([0, 0.5], [tip, 0], [pitch, 0], [pitch + tip, 0.5], [pitch, 1], [tip, 1]);
  const [lastColumn, lastRow] = [area.x + area.width - 1, area.y + area.height - 1];
  return {
    area,
    bounds: { ...start, width: size.x, height: size.y },
    width,
    height,
    hexagonal: stagger.side !== undefined,
    outline: corners.map(({ x, y }) => oriented(x, y * girth)),
    leftOf: (column, row) => (isX ? column * pitch : along(row, column)),
    topOf: (column, row) => (isX ? along(column, row) : row * pitch),
    cellAt(x, y) {
      const [main, cross] = isX ? [x, y] : [y, x];
      const placeIn = (line: number): number => (cross - along(line, 0)) / girth;
      let line = Math.floor(main / pitch);
      // Beside this line's tips are the ends of the last line's cells.
      const fromMiddle = Math.abs(placeIn(line) - Math.floor(placeIn(line)) - 0.5);
      if (main - line * pitch < 2 * fromMiddle * tip) line--;
      return oriented(line, Math.floor(placeIn(line)));
    },
    linesIn(box) {
      const found: Line[] = [];
      const [top, bottom] = overlapping(box.y, box.height, isX ? height / 2 : pitch, height);
      const add = (y: number, shifted: boolean, bottomEdge: number): void => {
        const shift = shifted && !isX ? width / 2 : 0;
        const [left, right] = overlapping(box.x - shift, box.width, isX ? pitch : width, width);
        let x = Math.max(left, area.x);
        if (isX && isShifted(x) !== shifted) x++;
        const step = { x: isX ? 2 : 1, y: 0 };
        const count = Math.floor((Math.min(right, lastColumn) - x) / step.x) + 1;
        found.push({ bottom: bottomEdge + height / 2, first: { x, y }, step, count });
      };
      // Where columns are staggered, a row is two lines: its high cells, and then its low ones.
      const [least, most] = isX ? [2 * area.y, 2 * lastRow + 1] : [area.y, lastRow];
      for (let i = Math.max(top, least); i <= Math.min(bottom, most); i++) {
        if (isX) add(i >> 1, (i & 1) === 1, (i * height) / 2);
        else add(i, isShifted(i), i * pitch);
      }
      return found;
    },
    resized: (columns, rows) => staggered(width, height, { x: 0, y: 0, width: columns, height: rows }, stagger),
  };
}

function choiceOf<T extends string>(map: Raw, key: string, choices: T[]): T {
  const value = map[key] ?? choices[0];
  return choices.includes(value) ? value : fail(`its ${key} is ${shown(value)}. Use one of: ${choices.join(", ")}`);
}

/** Where a map's cells lie. */
export function latticeOf(map: Raw, area: Box): Lattice {
  const [width, height] = [numberOf(map, "tilewidth"), numberOf(map, "tileheight")];
  const orientation = choiceOf(map, "orientation", ["orthogonal", "isometric", "staggered", "hexagonal"]);
  if (orientation === "orthogonal") return squareLattice(width, height, area, `${map.renderorder ?? ""}`);
  if (orientation === "isometric") return isometric(width, height, area, numberOf(map, "height"));
  const axis = choiceOf(map, "staggeraxis", ["y", "x"]);
  const even = choiceOf(map, "staggerindex", ["odd", "even"]) === "even";
  const side = orientation === "hexagonal" ? numberOf(map, "hexsidelength") : undefined;
  const most = axis === "x" ? width : height;
  if (side && !(side > 0 && side <= most)) fail(`its hexagons' sides are ${side} long. Make them from 0 to ${most}`);
  return staggered(width, height, area, { axis, even, side });
}

/** Where a place in a Tiled file is on the screen. On an isometric map, both of its axes run along the cells' sides. */
export function projectionOf(map: Raw): ((point: Point) => Point) | undefined {
  if (map.orientation !== "isometric") return undefined;
  const [width, height, rows] = ["tilewidth", "tileheight", "height"].map((key) => numberOf(map, key));
  return ({ x, y }) => ({ x: Math.floor((rows * width) / 2) + ((x - y) * width) / (2 * height), y: (x + y) / 2 });
}
