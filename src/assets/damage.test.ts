// Each field of a small file is spoilt in turn. The file must then still draw, or be refused in words of our own.
import { aseprite, ldtkMap, Tiles, tiledMap } from "tickwright";
import { expect, test } from "vitest";
import { entity, field, laid, layer, level, project } from "../../tests/helpers/ldtk.js";
import { sheetOf } from "../../tests/helpers/maps.js";
import { DrawList } from "../graphics/draw-list.js";

const PNG = sheetOf(4, 2);
const SOLID = [{ name: "solid", type: "bool", value: true }];
const CORNERS = [0, 9, 4].map((x, y) => ({ x, y: y * y }));

const TILED = {
  ...{ orientation: "hexagonal", staggeraxis: "x", staggerindex: "odd", hexsidelength: 8, backgroundcolor: "#123456" },
  ...{ width: 2, height: 1, tilewidth: 16, tileheight: 16 },
  properties: [{ name: "a", type: "list", value: [{ type: "class", value: { b: 1 } }] }],
  tilesets: [
    {
      ...{ firstgid: 1, image: "t.png", imagewidth: 64, tilewidth: 16, tileheight: 16, margin: 0, spacing: 0 },
      ...{
        transparentcolor: "#ff00ff",
        tileoffset: { x: 1 },
        grid: { orientation: "isometric", width: 16, height: 8 },
      },
      tiles: [
        { id: 0, type: "a", animation: [{ tileid: 1, duration: 9 }], objectgroup: { objects: [{ polygon: CORNERS }] } },
      ],
    },
  ],
  layers: [
    { type: "tilelayer", width: 2, height: 1, data: [1, 2], tintcolor: "#808080", properties: SOLID },
    { type: "group", layers: [{ type: "imagelayer", image: "t.png", repeatx: true }] },
    {
      type: "objectgroup",
      properties: SOLID,
      objects: [{ gid: 2, x: 3 }, { capsule: true, width: 9, height: 5, rotation: 9 }, { text: { text: "a" } }],
    },
  ],
};

const FIELDS = [
  field("a", "Array<Point>", [{ cx: 1, cy: 1 }]),
  field("b", "EntityRef", { entityIid: "x", levelIid: "y" }),
];
const LAYERS = [
  layer("Things", { entityInstances: [entity("Door", { fieldInstances: FIELDS })] }),
  layer("Shade", { autoLayerTiles: [laid(0, 0, 1, { d: [1, 0] })] }),
  layer("Ground", { intGridCsv: [1] }),
  layer("Paint", { gridTiles: [laid(0, 0, 2)] }),
];
const BACKDROP = {
  bgRelPath: "t.png",
  bgPos: "Repeat",
  __bgPos: { topLeftPx: [0, 0], cropRect: [0, 0, 9, 9], scale: [1, 1] },
};
const LDTK = project({
  levels: [level("One", LAYERS, { pxWid: 16, pxHei: 16, ...BACKDROP, __neighbours: [{ levelIid: "y" }] })],
});

const BOX = { x: 0, y: 0, w: 8, h: 8 };
const SHEET = {
  frames: [
    { filename: "a 0.ase", frame: { ...BOX }, spriteSourceSize: { ...BOX }, sourceSize: { ...BOX }, duration: 9 },
  ],
  meta: {
    image: "t.png",
    version: "1.3",
    size: { w: 64, h: 32 },
    frameTags: [{ name: "a", from: 0, to: 0, direction: "pingpong", repeat: "2" }],
  },
};

/** Every copy of some JSON in which one value is missing, or is of another sort or size. */
function* spoilt(value, path = "") {
  for (const key of Object(value) === value ? Object.keys(value) : []) {
    const put = (other) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: other });
    for (const other of [undefined, null, "x", -1, 0, 0.5, 1e12, [], [null], {}])
      yield [`${path}/${key}=${JSON.stringify(other)}`, put(other)];
    for (const [where, inner] of spoilt(value[key], `${path}/${key}`)) yield [where, put(inner)];
  }
}

function useMap(map, screen) {
  const tiles = new Tiles(map);
  tiles.draw(screen);
  tiles.solidsIn({ x: 0, y: 0, width: 64, height: 64 });
  map.objects();
}

function useSheet(sheet, screen) {
  for (const name of sheet.data.tags.keys()) screen.sprite(sheet.animation(name), 0, 0);
}

test.each([
  ["Tiled", (url) => tiledMap(url, { shapes: true }), TILED, useMap],
  ["LDtk", ldtkMap, LDTK, useMap],
  ["Aseprite", aseprite, SHEET, useSheet],
])("a damaged file from %s", (_, make, whole, use) => {
  const faultOf = (json) => {
    const asset = make("file:///f.json");
    try {
      asset.read((url) => (url.endsWith(".json") ? Buffer.from(JSON.stringify(json)) : PNG));
    } catch ({ message }) {
      const isRuntimes =
        /Cannot (read|convert|destructure|set)|is not (a function|iterable)|Invalid|stack|\[object/.test(message);
      return isRuntimes ? message : "refused";
    }
    try {
      use(asset, new DrawList({ width: 64, height: 64 }, 1));
    } catch ({ message }) {
      return `later: ${message}`;
    }
    return "read";
  };
  expect(faultOf(whole)).toBe("read");
  const faults = [...spoilt(whole)].map(([where, json]) => [where, faultOf(json)]);
  expect(faults.filter(([, fault]) => fault !== "read" && fault !== "refused").map(String)).toEqual([]);
});
