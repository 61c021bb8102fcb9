// Makes the tile map. Each cell of rock gets a picture that suits its neighbours, so that the ground has edges.
import { type Drawable, sprite, type TileSpec, tileMap } from "tickwright";
import { scenery, textures } from "./art.js";
import { COLUMN_COUNT, ROOMS, ROW_COUNT, roomAt, symbolAt } from "./mountain.js";
import { INK, THEMES, type Theme } from "./palette.js";
import { CELL } from "./types.js";

const FLOORS: Record<string, readonly [left: number, right: number]> = {
  "#": [1, 1],
  "/": [0, 1],
  "\\": [1, 0],
  a: [0, 0.5],
  b: [0.5, 1],
  c: [1, 0.5],
  d: [0.5, 0],
};

const FITTINGS: Record<string, TileSpec> = {
  "=": { solid: "top", sprite: scenery.planks },
  s: { solid: "top", slope: [0, 1], sprite: scenery.stairsUp },
  z: { solid: "top", slope: [1, 0], sprite: scenery.stairsDown },
  "^": { sprite: scenery.iceUp },
  "<": { sprite: scenery.iceLeft },
  ">": { sprite: scenery.iceRight },
};

/** `around` is the nine cells' symbols, row by row, and the point is measured from the middle cell. */
function isRock(around: string, x: number, y: number): boolean {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  const floor = FLOORS[around[4 + column + 3 * row]];
  if (!floor) return false;
  const height = floor[0] + ((floor[1] - floor[0]) * (x - column * CELL + 0.5)) / CELL;
  return y - row * CELL + 0.5 >= CELL * (1 - height);
}

function rockPixel(around: string, texture: readonly string[], x: number, y: number): string {
  const isOpen = (across: number, down: number): boolean => !isRock(around, x + across, y + down);
  const isNearAir = (far: number): boolean => {
    const aslant = Math.round(far * 0.7);
    return [-1, 1].some(
      (way) =>
        isOpen(way * far, 0) || isOpen(0, way * far) || isOpen(way * aslant, aslant) || isOpen(way * aslant, -aslant),
    );
  };
  if (isOpen(0, 0)) return ".";
  const drip = Number("2332123443212232"[x]);
  if (around[1] !== "~") {
    if (isOpen(0, -1) || isOpen(0, -2)) return "T";
    if (isOpen(0, -1 - drip)) return "U";
    if (isOpen(0, -2 - drip)) return "2";
  }
  if (isOpen(0, 1)) return "k";
  if (isOpen(-1, 0) || isOpen(1, 0)) return "0";
  const shade = Number(texture[y][x]);
  if (isNearAir(7 + drip)) return String(shade);
  return String(Math.min(3, shade + (isNearAir(12 + drip) ? 1 : 2)));
}

function rockSprite(around: string, { top, rock, built }: Theme): Drawable {
  const texture = built ? textures.bricks : textures.stones;
  const rows = texture.map((line, y) => [...line].map((_, x) => rockPixel(around, texture, x, y)).join(""));
  return sprite(rows.join(" "), { 0: rock[0], 1: rock[1], 2: rock[2], 3: rock[3], T: top[0], U: top[1], k: INK });
}

function surroundings(column: number, row: number): string {
  let around = "";
  for (let y = row - 1; y <= row + 1; y++) {
    for (let x = column - 1; x <= column + 1; x++) {
      const symbol = symbolAt(x, y) ?? "#";
      around += symbol in FLOORS || symbol === "~" ? symbol : ".";
    }
  }
  return around;
}

/** A name for a cell's tile, which cells that look the same share, and how to make that tile. */
function tileAt(column: number, row: number): [name: string, make: () => TileSpec] | undefined {
  const symbol = symbolAt(column, row);
  if (!symbol) return ["bedrock", () => ({ solid: true, color: "#1a1429" })];
  if (symbol in FITTINGS) return [symbol, () => FITTINGS[symbol]];
  if (symbol === "~") {
    const water = symbolAt(column, row - 1) === "~" ? "depths" : "ripples";
    return [water, () => ({ sprite: scenery[water] })];
  }
  const room = ROOMS[roomAt({ x: column * CELL, y: row * CELL })];
  const { theme } = room;
  if (symbol in FLOORS) {
    const around = surroundings(column, row);
    const slope = symbol === "#" ? undefined : FLOORS[symbol];
    return [theme + around, () => ({ solid: true, slope, sprite: rockSprite(around, THEMES[theme]) })];
  }
  const choice = (column * 7 + row * 5 + ((column * column) % 11)) % 6;
  // Tiles are drawn over stamps, so nothing may hang in their way.
  const isByStamp = room.stamps?.some(({ at }) => [0, 1].includes(column - room.column - at[0]));
  if (symbol !== "." || choice > 1 || isByStamp) return undefined;
  if (symbolAt(column, row + 1) === "#")
    return [`${theme} floor ${choice}`, () => ({ sprite: scenery.onFloor[theme][choice] })];
  if (symbolAt(column, row - 1) === "#") return [`${theme} roof`, () => ({ sprite: scenery.onRoof[theme] })];
  return undefined;
}

const made = new Map<string, TileSpec>();

const lines = Array.from({ length: ROW_COUNT }, (_, row) =>
  Array.from({ length: COLUMN_COUNT }, (_, column) => symbolAt(column, row) ?? "#").join(""),
);

export const terrain = tileMap(lines.join("\n"), CELL, (_, column, row) => {
  const [name, make] = tileAt(column, row) ?? [];
  if (!name || !make) return undefined;
  if (!made.has(name)) made.set(name, make());
  return made.get(name);
});
