import { Body, Camera, ldtkMap, Tiles } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { entity, field, laid, layer, level, project } from "../../../tests/helpers/ldtk.js";
import { assetFrom, pixelsOf, quarterColor, sheetOf } from "../../../tests/helpers/maps.js";

const load = (json, name, options, files) =>
  assetFrom(ldtkMap, { "w.ldtk": JSON.stringify(json), "t.png": sheetOf(4, 2), ...files }, name, options);
const withLayers = (...layers) => project({ levels: [level("One", layers)] });
const SKY = "#102030";

async function colorsOf(map, change = () => {}) {
  const run = simulate(blank({ assets: { map }, setup: (world) => ({ tiles: world.add(new Tiles(map)) }) }));
  change(run.state.tiles, run.game);
  return (await pixelsOf(await screenshotOf(run, { scale: 1 }))).at;
}

describe("int grids", () => {
  const ground = layer("Ground", { intGridCsv: [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 0] });

  test("every value is solid unless the game says otherwise, by name, number, group or layer", () => {
    const solids = (solid) =>
      [0, 1, 2].map((x) => new Tiles(load(withLayers(ground), "One", { solid })).get(x, 2).solid);
    expect(solids()).toEqual([true, true, true]);
    expect(solids({ ladder: false, 3: "top" })).toEqual([true, false, "top"]);
    expect(solids({ Ground: false, walls: true })).toEqual([true, false, false]);
    expect(solids({ "Ground.3": false, 3: true })).toEqual([true, true, false]);
    expect(() => solids({ lader: false })).toThrow(/"lader" in the solid option.*Did you mean "ladder"\?$/);
    expect(() => solids({ ladder: "no" })).toThrow('must be true, false, "top" or a slope');
  });

  test("bodies land on them, and a cell tells its value", () => {
    const map = load(withLayers(ground), undefined, { solid: { ladder: false, 3: [0.5, 0.5] } });
    const fall = (world, x) => world.add(Object.assign(new Body(x, 0), { width: 4, height: 4, gravity: 900 }));
    const game = blank({
      assets: { map },
      setup: (world) => ({ tiles: world.add(new Tiles(map)), bodies: [4, 20, 36].map((x) => fall(world, x)) }),
    });
    const run = simulate(game, { save: simulate(game).save() });
    run.step(40);
    expect(run.state.bodies.map(({ y }) => Math.min(y, 99))).toEqual([28, 99, 36]);
    expect(run.state.tiles.get(0, 2)).toEqual({
      id: 1,
      type: "dirt",
      solid: true,
      properties: { value: 1, group: "walls", solid: true },
    });
  });

  test("one with another grid has cells of its own", () => {
    const fine = layer("Fine", { intGridCsv: Array.from({ length: 48 }, (_, i) => +(i === 9)), __pxTotalOffsetX: 3 });
    const tiles = new Tiles(load(withLayers(ground, fine)));
    expect(tiles.solidsIn({ x: 0, y: 0, width: 64, height: 30 })).toMatchObject([{ x: 11, y: 8, width: 8, height: 8 }]);
    expect([tiles.cellAt({ x: 18, y: 9 }), tiles.cellAt({ x: 18, y: 9 }, "Fine")]).toEqual([
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ]);
    expect([tiles.get(1, 1), tiles.get(1, 1, "Fine").type]).toEqual([undefined, "water"]);
    tiles.set(0, 0, "water");
    expect(tiles.get(0, 0, "Fine").properties.value).toBe(1);
  });

  test("with no tileset they show their colours, and a blank map can use them", async () => {
    const map = load(withLayers(ground));
    const at = await colorsOf(map, (_, game) => game.add(Tiles.blank(map, 2, 1)).set(1, 0, "ladder"));
    expect([at(2, 34), at(18, 34), at(2, 2), at(18, 2), at(70, 2)]).toEqual([
      "#aa0000",
      "#00aa00",
      SKY,
      "#00aa00",
      "#000000",
    ]);
  });
});

describe("tiles", () => {
  test("auto tiles stack in order, with their flips, alpha and offsets", async () => {
    const tiles = [
      laid(0, 0, 1),
      laid(8, 0, 0, { d: [1, 1] }),
      laid(32, 0, 5, { f: 3 }),
      laid(48, 0, 0),
      laid(48, 0, 1, { a: 0.5 }),
    ];
    const at = await colorsOf(load(withLayers(layer("Shade", { autoLayerTiles: tiles, __pxTotalOffsetY: 16 }))));
    expect([at(2, 18), at(10, 18), at(34, 18), at(2, 2)]).toEqual([
      quarterColor(2, 0),
      quarterColor(0, 0),
      quarterColor(3, 3),
      SKY,
    ]);
    expect(Number.parseInt(at(50, 18).slice(1, 3), 16)).toBeCloseTo((20 + 120) / 2, -1);
  });

  test("those of a cell that the game changes go with it", async () => {
    const autoLayerTiles = [laid(0, 0, 1), laid(0, 16, 1, { d: [1, 0] }), laid(16, 0, 1), laid(32, 0, 1)];
    const intGridCsv = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const at = await colorsOf(
      load(withLayers(layer("Ground", { intGridCsv, autoLayerTiles, __tilesetDefUid: 9 }))),
      (tiles) => {
        tiles.set(0, 0, undefined);
        tiles.set(1, 0, "ladder");
      },
    );
    expect([at(2, 2), at(2, 18), at(18, 2), at(34, 2)]).toEqual([SKY, SKY, "#00aa00", quarterColor(2, 0)]);
  });

  test("a tile layer's have their tags, are solid when asked, and lie under the layers listed before", async () => {
    const json = withLayers(
      layer("Shade", { autoLayerTiles: [laid(16, 0, 0)] }),
      layer("Paint", { gridTiles: [laid(0, 0, 2), laid(0, 0, 3), laid(16, 0, 3)] }),
    );
    const solids = (solid) => [0, 1].map((x) => new Tiles(load(json, "One", { solid })).get(x, 0).solid);
    expect([solids(), solids({ Spike: true }), solids({ Paint: "top" })]).toEqual([
      [false, false],
      [true, false],
      ["top", "top"],
    ]);
    expect(new Tiles(load(json, "One", { solid: { Spike: true } })).get(0, 0)).toMatchObject({
      type: "Spike",
      properties: { data: "ouch" },
    });
    const at = await colorsOf(load(json));
    expect([at(2, 2), at(18, 2)]).toEqual([quarterColor(6, 0), quarterColor(0, 0)]);
  });

  test("a layer with parallax lags behind the camera", async () => {
    const json = withLayers(layer("Shade", { autoLayerTiles: [laid(32, 16, 0)] }));
    json.defs.layers.find(({ identifier }) => identifier === "Shade").parallaxFactorX = 0.5;
    const at = await colorsOf(load(json), (_, game) => (game.camera = new Camera({ x: 72, y: 120 })));
    expect([at(139, 18), at(140, 18)]).toEqual([SKY, quarterColor(0, 0)]);
  });

  test("a background image is cropped, scaled or repeated", async () => {
    const colorsWith = (bgPos, cropRect, scale) =>
      colorsOf(
        load(
          project({
            levels: [level("One", [], { bgRelPath: "t.png", bgPos, __bgPos: { topLeftPx: [4, 0], cropRect, scale } })],
          }),
        ),
      );
    const [scaled, repeated] = [
      await colorsWith("Contain", [16, 0, 16, 16], [3, 3]),
      await colorsWith("Repeat", [0, 0, 16, 16], [1, 1]),
    ];
    expect([scaled(2, 2), scaled(26, 2), scaled(30, 30)]).toEqual([SKY, quarterColor(2, 0), quarterColor(3, 1)]);
    expect([repeated(2, 2), repeated(54, 34), repeated(66, 2)]).toEqual([
      quarterColor(1, 0),
      quarterColor(0, 0),
      "#000000",
    ]);
  });
});

describe("levels", () => {
  test("entities have their boxes, tags and fields", () => {
    const fieldInstances = [
      field("loot", "Array<LocalEnum.Item>", ["Key", null]),
      field("patrol", "Array<Point>", [{ cx: 2, cy: 1 }]),
      field("opens", "EntityRef", { entityIid: "door-1", levelIid: "iid-Two" }),
      field("home", "Point", null),
      field("life", "Int", 3),
    ];
    const things = layer("Things", {
      __pxTotalOffsetX: 2,
      entityInstances: [
        entity("Door"),
        entity("Guard", { px: [24, 32], __pivot: [0.5, 1], __tags: ["foe"], fieldInstances }),
      ],
    });
    const map = load(
      project({
        levels: [level("One", [things], { fieldInstances: [field("dark", "Bool", true)] }), level("Two", [])],
      }),
    );
    expect(map.objects("Guard")).toMatchObject([
      { id: 2, name: "iid-Guard", layer: "Things", x: 21, y: 12, width: 10, height: 20, tags: ["foe"] },
    ]);
    expect(map.objects("Guard")[0].properties).toEqual({
      loot: ["Key", null],
      patrol: [{ x: 42, y: 24, column: 2, row: 1 }],
      opens: { name: "door-1", level: "Two" },
      home: null,
      life: 3,
    });
    expect([map.properties, map.background, map.width, map.tileWidth]).toEqual([{ dark: true }, SKY, 64, 16]);
  });

  test("are found by name, in any world or in files of their own", () => {
    const apart = level("Cave", null, {
      externalRelPath: "w/Cave.ldtkl",
      worldX: 64,
      __neighbours: [{ levelIid: "other", dir: "w" }],
    });
    const worlds = [
      { identifier: "Day", levels: [level("Start", [])] },
      { identifier: "Night", levels: [level("Start", [], { iid: "other", pxWid: 70 }), apart] },
    ];
    const json = project({ levels: [], worlds });
    const cave = JSON.stringify(level("Cave", [layer("Shade", { autoLayerTiles: [laid(0, 0, 1)] })]));
    expect([load(json).level.name, load(json, "Night/Start").width]).toEqual(["Day/Start", 70]);
    const neighbors = [{ name: "Night/Start", side: "w" }];
    expect(load(json, "Cave", {}, { "w/Cave.ldtkl": cave }).level).toEqual({
      name: "Cave",
      world: "Night",
      x: 64,
      y: 0,
      depth: 0,
      neighbors,
    });
    expect(() => load(json, "Start")).toThrow('Write "Day/Start" or "Night/Start"');
    expect(() => load(json, "Cav")).toThrow('it has no level "Cav". Did you mean "Cave"?');
    expect(() => load(json, "Cave")).toThrow("Cannot load Cave.ldtkl, which w.ldtk asks for: there is no such file");
    expect(() => load(json, "Cave", {}, { "w/Cave.ldtkl": cave.slice(0, 99) })).toThrow(/Cave.ldtkl.*not valid JSON/);
  });

  const painted = (tileset) => {
    const json = withLayers(layer("Paint", { gridTiles: [laid(0, 0, 1)] }));
    Object.assign(json.defs.tilesets[0], tileset);
    return json;
  };
  test.each([
    [{ frames: [] }, "not a project from LDtk"],
    [level("One", []), "it is one level of an LDtk project"],
    [project({ levels: [] }), "it has no levels"],
    [project({ jsonVersion: "0.9.3" }), "Save it again with LDtk 1.0 or later"],
    [withLayers(layer("Ground", { intGridCsv: [1] })), 'the layer "Ground" has 1 values, but its size makes 12'],
    [
      withLayers(layer("Ground", { intGridCsv: new Array(12).fill(7) })),
      "has the value 7, which is not one of its own",
    ],
    [withLayers(layer("Paint", { __type: "Voxels" })), 'is of the type "Voxels"'],
    [
      withLayers(layer("Paint", { gridTiles: [laid(0, 0, 99)] })),
      'uses tile 99, which the tileset "Art" does not have',
    ],
    [
      withLayers(layer("Paint", { gridTiles: [laid(0, null, 1)] })),
      'the layer "Paint": "px" must be a list of 2 numbers',
    ],
    [painted({ embedAtlas: "LdtkIcons", relPath: null }), "uses LDtk's built-in icons"],
    [painted({ relPath: "art.aseprite" }), "Export it as a PNG"],
    [project({ levels: [level("One", [layer("Shade")], { pxWid: 1e9, pxHei: 1e9 })] }), "over the limit of 16 million"],
  ])("a bad project is refused clearly: %#", (json, words) => {
    expect(() => load(json)).toThrow(words);
  });
});
