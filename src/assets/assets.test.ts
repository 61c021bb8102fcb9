import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { createCanvas } from "@napi-rs/canvas";
import { aseprite, Camera, image, Tiles, tiledMap, tileMap } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../../tests/helpers/cli.js";
import { blank } from "../../tests/helpers/games.js";
import { Director } from "../graphics/director.js";
import { DrawList } from "../graphics/draw-list.js";
import { findBeside } from "./file.js";

const TILES = readFileSync(join(ROOT, "examples/platformer/tiles.png"));
const TILESET =
  '<tileset name="t" tilewidth="16" tileheight="16" tilecount="9" columns="9"><image source="tiles.png" width="144" height="16"/></tileset>';
const CELLS = Uint32Array.of(1, 0, 0x80000006, 3);

function load(make, name, files) {
  const asset = make(pathToFileURL(join(folderWith({ "tiles.png": TILES, "t.tsx": TILESET, ...files }), name)));
  simulate(blank({ assets: { asset } }));
  return asset;
}

const tmx = (inside, more = "") =>
  `<?xml version="1.0"?><map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" ${more}><tileset firstgid="1" source="t.tsx"/>${inside}</map>`;
const layer = (data, size = 2) => `<layer name="L" width="${size}" height="${size}">${data}</layer>`;
const packed = (compression, bytes) =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(bytes).toString("base64")}\n</data>`;
const tmj = (data) =>
  JSON.stringify({
    type: "map",
    width: 2,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, source: "t.tsx" }],
    layers: [{ type: "tilelayer", width: 2, height: 2, ...data }],
  });
/** A zstd frame with one raw block, and one that repeats a byte 128 kB at a time. */
const ZSTD = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, 0x81, 0, 0]), Buffer.from(CELLS.buffer)]);
const ZSTD_BOMB = Buffer.from([
  0x28,
  0xb5,
  0x2f,
  0xfd,
  0,
  0x38,
  ...new Array(20_000).fill([2, 0, 0x10, 0]).flat(),
  3,
  0,
  0x10,
  0,
]);

describe("Tiled", () => {
  test.each([
    ["CSV", tmx(layer(`<data encoding="csv">\n${CELLS}\n</data>`))],
    ["XML", tmx(layer(`<data>${[...CELLS].map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}</data>`))],
    ["base 64", tmx(layer(packed("", CELLS.buffer)))],
    ["zlib", tmx(layer(packed("zlib", deflateSync(CELLS))))],
    ["gzip", tmx(layer(packed("gzip", gzipSync(CELLS))))],
    ["zstd", tmx(layer(packed("zstd", ZSTD)))],
    ["a group, in UTF-16", Buffer.from(`\ufeff${tmx(`<group>${layer(packed("", CELLS.buffer))}</group>`)}`, "utf16le")],
    ["JSON", `\ufeff${tmj({ data: [...CELLS] })}`],
    ["JSON with zlib", tmj({ encoding: "base64", compression: "zlib", data: deflateSync(CELLS).toString("base64") })],
  ])("reads %s", (_, content) => {
    const tiles = new Tiles(load(tiledMap, "m.tmx", { "m.tmx": content }));
    expect(
      [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ].map((cell) => tiles.get(...cell)?.id),
    ).toEqual([1, undefined, 6, 3]);
  });

  test("reads an infinite map, templates and typed properties", () => {
    const chunk = `<layer name="L"><data encoding="csv"><chunk x="-2" y="-4" width="2" height="2">${CELLS}</chunk></data></layer>`;
    const objects =
      '<objectgroup name="O" offsetx="5"><object id="1" template="sub/gem.tx" x="32" y="48"><properties><property name="worth" type="int" value="9"/><property name="note">a &amp; b&#10;c</property></properties></object></objectgroup>';
    const template =
      '<template><tileset firstgid="5" source="../t.tsx"/><object class="gem" gid="9"><properties><property name="worth" type="int" value="1"/><property name="shiny" type="bool" value="true"/></properties></object></template>';
    const map = load(tiledMap, "m.tmx", { "m.tmx": tmx(chunk + objects, 'infinite="1"'), "sub/gem.tx": template });
    expect([map.x, map.y, new Tiles(map).get(-1, -3).id]).toEqual([-32, -64, 3]);
    expect(map.objects("gem")).toMatchObject([
      { x: 37, y: 32, width: 16, gid: 5, properties: { worth: 9, shiny: true, note: "a & b\nc" } },
    ]);
  });

  test.each([
    [tmx("").replace("orthogonal", "oblique"), 'its orientation is "oblique". Use one of: orthogonal, isometric'],
    [tmx("").replace("t.tsx", "gone.tsx"), "Cannot load gone.tsx, which m.tmx asks for: there is no such file."],
    [tmx(layer(packed("zlib", deflateSync(Buffer.alloc(200e6))))), 'the layer "L" expands past its declared size'],
    [tmx(layer(packed("zstd", ZSTD_BOMB))), "expands past its declared size"],
    [tmx(layer(packed("gzip", "not gzip at all"))), "damaged gzip data"],
    [tmx(layer('<data encoding="csv">1,2,3</data>')), "has 3 tiles, but its size makes 4"],
    [tmx(layer('<data encoding="csv">1,2,3,99</data>')), "uses tile 99"],
    [tmx(layer("<data/>", 100_000)), "over the limit"],
    [`<!DOCTYPE map [<!ENTITY a "b">]>${tmx("")}`, "XML entities"],
    [tmx("<layer>"), "not valid XML"],
  ])("refuses a bad map clearly: %#", (content, words) => {
    expect(() => load(tiledMap, "m.tmx", { "m.tmx": content })).toThrow(words);
  });

  test.each(["D:/art/tiles.png", "D:\\art\\tiles.png", "/no/such/art/tiles.png"])(
    "%s in a map is a path, which is looked for on its drive and then beside the map",
    (path) => {
      const files = {
        "t.tsx": TILESET.replace("tiles.png", path),
        "m.tmx": tmx(layer('<data encoding="csv">1,0,0,1</data>')),
      };
      const map = load(tiledMap, "m.tmx", files);
      expect(map.data.images).toEqual([{ url: new URL("tiles.png", map.url).href }]);
      expect(() =>
        load(tiledMap, "m.tmx", { ...files, "t.tsx": files["t.tsx"].replace("tiles.png", "a.png") }),
      ).toThrow(
        `Cannot load a.png, which t.tsx asks for: there is no such file at ${path.replace("tiles", "a")}. Put it beside t.tsx.`,
      );
      const whole = path.startsWith("D:") ? "file:///D:/art/tiles.png" : `file://${path}`;
      expect(findBeside("file:///game/m.tmx", path, () => TILES)).toBe(whole);
    },
  );

  test("an image layer is in the first picture of a run, and a test plays without its file", async () => {
    const [map] = ["tiles.png", "gone.png"].map((name) =>
      load(tiledMap, "m.tmx", { "m.tmx": tmx(`<imagelayer><image source="${name}"/></imagelayer>`) }),
    );
    const run = simulate(blank({ assets: { map }, setup: (world) => world.add(new Tiles(map)) }));
    const [first, second] = [await screenshotOf(run), await screenshotOf(run)];
    expect([first.equals(second), first.equals(await screenshotOf(simulate(blank())))]).toEqual([true, false]);
  });

  test("only the tiles that can be seen are drawn", () => {
    let drawn = 0;
    const map = tileMap(new Array(300).fill("#".repeat(300)).join(" "), 16, {
      "#": { sprite: { paint: () => drawn++ } },
    });
    const run = simulate(blank({ assets: { map }, setup: (world) => world.add(new Tiles(map)) }));
    run.game.camera = new Camera({ x: 1600, y: 1608 });
    new Director().draw(run.engine, new DrawList({ width: 320, height: 240 }, 1));
    expect(drawn).toBe(20 * 15);
  });
});

describe("Aseprite", () => {
  const frame = (i) => ({
    frame: { x: 16 * i, y: 0, w: 8, h: 8 },
    spriteSourceSize: { x: 3, y: 5 },
    sourceSize: { w: 16, h: 16 },
    duration: i === 0 ? 200 : 100,
  });
  const frameTags = ["forward", "reverse", "pingpong", "pingpong_reverse"].map((direction) => ({
    name: direction,
    from: 0,
    to: 2,
    direction,
  }));
  const sheet = (meta, frames = [0, 1, 2].map(frame)) =>
    load(aseprite, "tiles.json", { "tiles.json": JSON.stringify({ frames, meta }) });
  const played = (animation) => [0, 100, 200, 300, 400, 500].map((ms) => animation.frameAt(ms).from[0] / 16).join("");

  test("tags follow their directions and their frames' durations, from a hash or an array", () => {
    for (const frames of [undefined, { a: frame(0), b: frame(1), c: frame(2) }]) {
      const loaded = sheet({ frameTags: [...frameTags, { name: "once", from: 1, to: 2, repeat: "1" }] }, frames);
      expect([...frameTags, { name: "once" }].map(({ name }) => played(loaded.animation(name)))).toEqual([
        "001200",
        "210021",
        "001210",
        "210012",
        "122222",
      ]);
    }
    expect(() => sheet({ frameTags }).animation("revers").width).toThrow('Did you mean "reverse"?');
  });

  test("a trimmed frame keeps its size and its place", () => {
    const loaded = sheet({});
    const screen = new DrawList({ width: 320, height: 240 }, 1);
    screen.sprite(loaded.frame(1), 100, 100, 32, 32);
    expect(loaded.frame(1).width).toBe(16);
    expect(screen.commands).toMatchObject([{ from: [16, 0, 8, 8], x: 106, y: 110, width: 16, height: 16 }]);
  });

  test.each([undefined, "C:\\Users\\art\\tiles.png", "export/tiles.png", "renamed.png"])(
    "finds its image when meta.image is %s",
    (image) => {
      expect(sheet({ image }).data.image).toMatch(/\/tiles\.png$/);
    },
  );
});

test.each(["png", "jpeg", "webp", "gif"])("an image's size is known without decoding it: %s", (format) => {
  const picture = load(image, "a #1.img", { "a #1.img": createCanvas(301, 17).toBuffer(`image/${format}`) });
  expect([picture.width, picture.height]).toEqual([301, 17]);
});

test("a broken image, or a bare path, gets a clear error", () => {
  expect(() => load(image, "a.png", { "a.png": TILES.subarray(0, 60) })).toThrow(
    "Cannot load a.png: the picture is cut short.",
  );
  expect(() => image("hero.png")).toThrow('Write new URL("hero.png", import.meta.url)');
});
