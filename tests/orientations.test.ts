// Maps of every orientation, written here, are drawn by the engine and by Tiled's own rasterizer.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createRandom, Tiles, tiledMap } from "tickwright";
import { describe, expect, test } from "vitest";
import { pictureOfFile } from "../src/cli/picture-of-file.js";
import { DrawList } from "../src/graphics/draw-list.js";
import { pngOf } from "../src/hosts/pictures.js";
import { folderWith, program } from "./helpers/cli.js";
import { assetFrom, pixelsOf, sheetOf } from "./helpers/maps.js";

const STAGGERS = ["x", "y"].flatMap((axis) =>
  ["odd", "even"].map((index) => `staggeraxis="${axis}" staggerindex="${index}"`),
);
const KINDS = [
  ...["right-down", "right-up", "left-down", "left-up"].map(
    (order) => `orientation="orthogonal" renderorder="${order}"`,
  ),
  'orientation="isometric"',
  'orientation="isometric" renderorder="left-up"',
  ...STAGGERS.map((stagger) => `orientation="staggered" ${stagger}`),
  ...STAGGERS.map((stagger, i) => `orientation="hexagonal" hexsidelength="${[12, 8, 10, 6][i]}" ${stagger}`),
];
const TILESETS = `
  <tileset firstgid="1" name="low" tilewidth="32" tileheight="20"><image source="low.png" width="96" height="20"/></tileset>
  <tileset firstgid="4" name="tall" tilewidth="36" tileheight="44"><tileoffset x="-2" y="4"/><image source="tall.png" width="72" height="44"/></tileset>`;
const IMAGES = { "low.png": sheetOf(3, 1, 32, 20), "tall.png": sheetOf(2, 1, 36, 44) };

/** Tiles that overlap, so that their order shows, with any of some flags. */
function cells(count, flags, seed) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () =>
    random.chance(0.15) ? 0 : random.int(1, 5) + random.pick(flags) * 2 ** 28,
  );
}

const mapOf = (kind, layers, more = "") =>
  `<map version="1.8" ${kind} width="7" height="6" tilewidth="32" tileheight="20" ${more}>${TILESETS}${layers}</map>`;
const finite = (kind, flags, objects = "") =>
  mapOf(
    kind,
    `<layer name="L" width="7" height="6"><data encoding="csv">${cells(42, flags, 1)}</data></layer>${objects}`,
  );
const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="16" height="16">${cells(256, [0], 40 + x + y)}</chunk>`;
const infinite = (kind) =>
  mapOf(
    kind,
    `<layer name="L" width="7" height="6"><data encoding="csv">${chunk(-16, -16)}${chunk(0, 0)}${chunk(-16, 0)}</data></layer>`,
    'infinite="1"',
  );

/** The share of the pixels that either painter has painted on which they agree. */
async function agreement(tmx, skipsEdges = false) {
  const cwd = folderWith({ "m.tmx": tmx, ...IMAGES });
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  execFileSync(program("tmxrasterizer"), ["--no-smoothing", "m.tmx", "theirs.png"], { cwd, env, stdio: "ignore" });
  const { drawing, smooth } = await pictureOfFile(join(cwd, "m.tmx"), 1);
  const [ours, theirs] = [await pixelsOf(await pngOf(drawing, { smooth })), await pixelsOf(join(cwd, "theirs.png"))];
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  const words = new Uint32Array(theirs.data.buffer);
  let [painted, agreed] = [0, 0];
  for (let at = 0; at < ours.data.length; at += 4) {
    if (ours.data[at + 3] + theirs.data[at + 3] === 0) continue;
    const isEdge = [-4, 4, -4 * ours.width, 4 * ours.width].some((way) => words[(at + way) / 4] !== words[at / 4]);
    if (skipsEdges && isEdge) continue;
    painted++;
    if ([0, 1, 2, 3].every((part) => Math.abs(ours.data[at + part] - theirs.data[at + part]) <= 3)) agreed++;
  }
  return agreed / painted;
}

describe.skipIf(!program("tmxrasterizer"))("tmxrasterizer agrees", () => {
  test.each(KINDS)("to the pixel on %s, finite and infinite", async (kind) => {
    const flags = kind.includes("hexagonal") ? [0, 4, 8, 12, 3, 11] : [0, 2, 4, 6, 8, 10, 12, 14];
    // The rasterizer of Tiled 1.8 crops an infinite isometric map off centre, by half a tile for each declared row.
    const endless = infinite(kind).replace('height="6"', 'height="0"');
    expect([await agreement(finite(kind, flags)), await agreement(endless)]).toEqual([1, 1]);
  });

  test.each(KINDS.slice(-4))("but for slanting edges on hexagons that are turned, on %s", async (kind) => {
    expect(await agreement(finite(kind, [1, 2, 5, 6, 9, 10, 13, 14]), true)).toBeGreaterThan(0.99);
  });

  test.each([KINDS[0], KINDS[4], KINDS[6], KINDS[13]])("on tile objects, on %s", async (kind) => {
    const objects = `<objectgroup draworder="index" offsetx="4" offsety="-6">
      <object id="1" gid="4" x="60" y="60" width="36" height="44"/>
      <object id="2" gid="${2 ** 31 + 5}" x="100" y="80" width="72" height="88"/>
      <object id="3" gid="2" x="20" y="40" width="32" height="20" rotation="90"/></objectgroup>`;
    expect(await agreement(finite(kind, [0], objects))).toBe(1);
  });
});

describe.each(KINDS.slice(3))("on %s", (kind) => {
  const map = () => assetFrom(tiledMap, { "m.tmx": infinite(kind), ...IMAGES });

  test("cellAt gives the cell whose solid shape a point is in, and undoes centerOfCell", () => {
    const solid = infinite(kind).replace(
      "<data",
      '<properties><property name="solid" value="true"/></properties><data',
    );
    const tiles = Object.assign(new Tiles(assetFrom(tiledMap, { "m.tmx": solid, ...IMAGES })), { x: 5, y: -9 });
    const random = createRandom(2);
    for (let i = 0; i < 400; i++) {
      const cell = { x: random.int(-14, 13), y: random.int(-14, 13) };
      const { x, y } = tiles.centerOfCell(cell.x, cell.y);
      expect(tiles.cellAt({ x, y })).toEqual(cell);
      const point = { x: x + random.range(-16, 16), y: y + random.range(-10, 10) };
      const holders = tiles.solidsIn({ ...point, width: 1e-6, height: 1e-6 }, true).filter((piece) => {
        const heightOf = ([left, right]) => left + ((right - left) * (point.x - piece.x)) / piece.width;
        return (!piece.slope || point.y > heightOf(piece.slope)) && (!piece.under || point.y < heightOf(piece.under));
      });
      const found = tiles.cellAt(point);
      expect(holders.map((piece) => piece.cell)).toEqual(tiles.get(found.x, found.y) ? [found] : []);
    }
  });

  test("a view has all the tiles that show in it, in order, and few others", () => {
    const tiles = new Tiles(map());
    const drawn = (width, height, x, y) => {
      const screen = new DrawList({ width, height }, 1);
      screen.group({ x: -x, y: -y }, () => tiles.draw(screen));
      return screen.commands.map(({ placing, ...box }) => ({
        ...box,
        x: box.x + placing.x + x,
        y: box.y + placing.y + y,
      }));
    };
    const [all, some] = [drawn(4000, 4000, -2000, -2000), drawn(70, 50, -33, 17)];
    const shows = ({ x, y, width, height }) => x < 37 && x + width > -33 && y < 67 && y + height > 17;
    const places = (list) => list.filter(shows).map(({ x, y }) => [x, y]);
    expect(places(some)).toEqual(places(all));
    expect([some.length > 3, some.length < all.length / 6]).toEqual([true, true]);
  });

  test("a blank map has the same cells", () => {
    const source = assetFrom(tiledMap, { "m.tmx": finite(kind, [0]), ...IMAGES });
    const [made, read] = [Tiles.blank(source, 7, 6), new Tiles(source)];
    expect([made.centerOfCell(3, 5), made.map.width, made.map.height]).toEqual([
      read.centerOfCell(3, 5),
      source.width,
      source.height,
    ]);
  });
});
