import { Body, createRandom, GameObject, raycast, sortByY, Tiles, tiledMap } from "tickwright";
import { addPhysics, RigidBody } from "tickwright/physics";
import { screenshotOf, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { assetFrom, pixelsOf, quarterColor, sheetOf } from "../../../tests/helpers/maps.js";
import { shapeOf } from "../pieces.js";

const SOLID = '<properties><property name="solid" type="bool" value="true"/></properties>';
const [FLIP_X, FLIP_Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

/** A map of 4 by 4 cells of 16 pixels, whose tileset was saved with 4 by 2 tiles. */
function mapWith({ inside = "", gids = [], tiles = "", map = "", set = "", files = {} }, options) {
  const cells = Array.from({ length: 16 }, (_, i) => gids[i] ?? 0);
  const tmx = `<map width="4" height="4" tilewidth="16" tileheight="16" ${map}>
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" columns="4" ${set}><image source="t.png" width="64" height="32"/>${tiles}</tileset>
    <layer name="L" width="4" height="4"><data encoding="csv">${cells}</data></layer>${inside}</map>`;
  return assetFrom(tiledMap, { "m.tmx": tmx, "t.png": sheetOf(4, 2), ...files }, options);
}
const objects = (list) => `<objectgroup name="O">${list}</objectgroup>`;
const gameOn = (map, more = () => ({})) =>
  blank({ assets: { map }, setup: (world) => ({ tiles: world.add(new Tiles(map)), ...more(world) }) });
const pictureOf = async (game) => pixelsOf(await screenshotOf(simulate(game), { scale: 1 }));
const isSolidAt = (tiles, x, y) => tiles.blocks({ x, y, width: 0.01, height: 0.01 });

describe("what Tiled shows", () => {
  test("the background colour is painted, but hides nothing that a game has drawn behind the map", async () => {
    const colorWith = async (options, hasBackdrop) => {
      const game = gameOn(mapWith({ map: 'backgroundcolor="#336699"' }, options));
      if (hasBackdrop) game.onDraw((_, screen) => screen.rect(0, 0, 99, 99, "red"), { layer: -1 });
      return (await pictureOf(game)).at(40, 40);
    };
    expect([await colorWith(), await colorWith({}, true)]).toEqual(["#336699", "#ff0000"]);
    expect([await colorWith({ background: false }), await colorWith({ background: true }, true)]).toEqual([
      "#000000",
      "#336699",
    ]);
    expect(mapWith({ map: 'backgroundcolor="#80336699"' }).background).toBe("#33669980");
  });

  test("list properties are arrays, from XML and from JSON", () => {
    const inside = `<properties><property name="loot" type="list"><item type="int" value="3"/><item value="key"/>
      <item type="list"><item type="bool" value="true"/></item>
      <item type="class" propertytype="Gem"><properties><property name="sizes" type="list"><item type="float" value="0.5"/></property></properties></item>
      </property><property name="none" type="list"/></properties>`;
    const typed = (type, value) => ({ type, value });
    const loot = [
      typed("int", 3),
      typed("string", "key"),
      typed("list", [typed("bool", true)]),
      typed("class", { sizes: [typed("float", 0.5)] }),
    ];
    const properties = [
      { name: "loot", ...typed("list", loot) },
      { name: "none", ...typed("list", []) },
    ];
    const json = assetFrom(tiledMap, { "m.tmj": JSON.stringify({ tilewidth: 8, tileheight: 8, properties }) });
    for (const map of [mapWith({ inside }), json])
      expect(map.properties).toEqual({ loot: [3, "key", [true], { sizes: [0.5] }], none: [] });
  });

  test("tiles are cut from an image at the size that it is now", async () => {
    const seen = async (gid, png) =>
      (await pictureOf(gameOn(mapWith({ gids: [gid], files: { "t.png": png } })))).at(2, 2);
    expect(await seen(10, sheetOf(4, 3))).toBe(quarterColor(2, 4));
    expect(await seen(6, sheetOf(6, 2))).toBe(quarterColor(10, 0));
    expect(await seen(6, sheetOf(4, 1))).toBe("#000000");
  });

  test("a game can set any tile of a sheet, though the map does not use it", async () => {
    for (const gids of [[], [1]]) {
      const map = mapWith({ gids });
      const game = blank({ assets: { map }, setup: (world) => world.add(Tiles.blank(map, 9, 9)).set(8, 8, 7) });
      expect((await pictureOf(game)).at(130, 130)).toBe(quarterColor(4, 2));
    }
  });

  test("a template's instance may have another shape, and another class", () => {
    const files = { "a.tx": '<template><object type="pond" width="9" height="7"><ellipse/></object></template>' };
    const inside =
      objects(`<object template="a.tx"/><object template="a.tx" class="path"><polyline points="0,0 4,5"/></object>
      <object template="a.tx" width="20"><capsule/></object>`);
    expect(mapWith({ inside, files }).objects()).toMatchObject([
      { type: "pond", shape: "ellipse", width: 9 },
      {
        type: "path",
        shape: "polyline",
        points: [
          { x: 0, y: 0 },
          { x: 4, y: 5 },
        ],
      },
      { shape: "capsule", width: 20, height: 7 },
    ]);
  });

  test("an object's opacity fades it, and is absent unless it is set", async () => {
    const map = mapWith({ inside: objects('<object gid="1" y="16" opacity="0.5"/><object gid="1" x="16" y="16"/>') });
    const { at } = await pictureOf(gameOn(map));
    expect([at(2, 2), at(18, 2)]).toEqual(["#0a0a0a", "#141414"]);
    expect(map.objects().map((object) => Object.hasOwn(object, "opacity") && object.opacity)).toEqual([0.5, false]);
  });

  test("a tile that keeps its aspect is fitted in the middle of its box", async () => {
    const inside = objects('<object gid="2" y="32" width="64" height="32"/>');
    const colors = async (set) => {
      const { at } = await pictureOf(gameOn(mapWith({ inside, set })));
      return [4, 20, 44, 60].map((x) => at(x, 2));
    };
    const [left, right] = [quarterColor(2, 0), quarterColor(3, 0)];
    expect(await colors("")).toEqual([left, left, right, right]);
    expect(await colors('fillmode="preserve-aspect-fit"')).toEqual(["#000000", left, right, "#000000"]);
  });

  test("objects on an isometric map are where they are seen", () => {
    const tmx = `<map orientation="isometric" width="4" height="4" tilewidth="32" tileheight="16">${objects(
      `<object type="cell" x="16" y="32" width="16" height="16"/><object type="spot" x="24" y="40"><point/></object>
       <object type="way" x="16" y="0"><polyline points="0,0 16,0"/></object>`,
    )}</map>`;
    const map = assetFrom(tiledMap, { "m.tmx": tmx });
    expect(new Tiles(map).centerOfCell(1, 2)).toEqual({ x: 48, y: 32 });
    expect(map.objects("spot")).toMatchObject([{ x: 48, y: 32 }]);
    expect(map.objects("cell")).toMatchObject([{ x: 32, y: 24, width: 32, height: 16, points: { length: 4 } }]);
    expect(map.objects("way")).toMatchObject([
      {
        x: 80,
        y: 8,
        points: [
          { x: 0, y: 0 },
          { x: 16, y: 8 },
        ],
      },
    ]);
  });

  test("standing tiles and scenery are sorted among the objects by where they stand", async () => {
    const map = mapWith({ gids: [0, 0, 0, 0, 2], inside: objects('<object gid="2" x="32" y="40"/>') });
    const seenWith = async (bottom) => {
      const game = blank({
        assets: { map },
        setup(world) {
          world.add(Object.assign(new GameObject(0, 0), { width: 99, height: bottom, color: "red" }));
          world.add(Object.assign(new Tiles(map, { standing: true }), { x: 10, y: 100 }));
        },
      });
      sortByY(game);
      const { at } = await pictureOf(game);
      return [at(12, 118), at(44, 126)];
    };
    const [tile, red] = [quarterColor(2, 0), "#ff0000"];
    expect([await seenWith(131), await seenWith(133), await seenWith(141)]).toEqual([
      [tile, tile],
      [red, tile],
      [red, red],
    ]);
    expect(Object.keys(new Tiles(map))).not.toContain("@standing");
  });
});

describe("solid shapes", () => {
  const shaped = (id, shapes) => `<tile id="${id}"><objectgroup>${shapes}</objectgroup></tile>`;
  const tiles = [
    shaped(0, '<object width="16" height="16"/>'),
    shaped(1, '<object><polygon points="0,16 16,0 16,16"/></object>'),
    shaped(2, '<object x="0" y="12" width="4" height="4"/>'),
    shaped(3, '<object width="16" height="3"><properties><property name="solid" value="top"/></properties></object>'),
    shaped(4, '<object x="12" y="-10" width="14" height="4"/>'),
    shaped(5, '<object><polygon points="4,16 4.5,0 16,0 16,16"/></object>'),
  ].join("");
  const withShapes = (gids, inside) => mapWith({ gids, tiles, inside }, { shapes: true });
  const bodyAt = (world, x, y, fields) => world.add(Object.assign(new Body(x, y), { width: 4, height: 4, ...fields }));

  test("a tile's are ignored until the game asks", () => {
    expect(new Tiles(mapWith({ gids: [1], tiles })).get(0, 0).solid).toBe(false);
    expect(new Tiles(withShapes([1])).get(0, 0).solid).toBe(true);
  });

  test.each([
    [0, [2, 14]],
    [FLIP_X, [14, 14]],
    [FLIP_Y, [2, 2]],
    [DIAGONAL, [14, 2]],
    [DIAGONAL + FLIP_X, [2, 2]],
    [DIAGONAL + FLIP_Y, [14, 14]],
  ])("a part-tile follows the flags %d", (flags, corner) => {
    const solid = new Tiles(withShapes([3 + flags]));
    expect(
      [
        [2, 2],
        [14, 2],
        [2, 14],
        [14, 14],
        [8, 8],
      ].filter((at) => isSolidAt(solid, ...at)),
    ).toEqual([corner]);
  });

  test("one may be one-way, or lie outside its cell, or belong to a piece of scenery", () => {
    const solid = new Tiles(
      withShapes([4, 0, 0, 0, 0, 5], objects('<object gid="3" x="0" y="64" width="32" height="32"/>')),
    );
    expect(solid.solidsIn({ x: 1, y: 1, width: 1, height: 1 })).toMatchObject([{ solid: "top", height: 3 }]);
    expect(
      [
        [40, 8],
        [7, 57],
        [9, 57],
      ].map((at) => isSolidAt(solid, ...at)),
    ).toEqual([true, true, false]);
  });

  test("a body walks up a slope, but not up a wall that was drawn a little crooked", () => {
    const endOn = (gid) => {
      const map = withShapes([0, 0, 0, 0, 0, gid, 1, 1, 1, 1, 1, 1]);
      const run = simulate(gameOn(map, (world) => ({ hero: bodyAt(world, 0, 28, { gravity: 600, vx: 60 }) })));
      run.step(45);
      return [Math.round(run.state.hero.x), run.state.hero.y];
    };
    expect([endOn(2), endOn(6)]).toEqual([
      [45, 12],
      [16, 28],
    ]);
  });

  test("a slope that is upside down is a ceiling to bodies, rays and rigid bodies", () => {
    const run = simulate(
      gameOn(withShapes([2 + FLIP_Y, 0, 2 + FLIP_Y]), (world) => {
        addPhysics(world, { gravity: { x: 0, y: 0 } });
        const ball = Object.assign(new RigidBody(38, 30), {
          width: 4,
          height: 4,
          hitbox: "circle",
          vy: -60,
          bounce: 1,
          friction: 0,
        });
        return { hero: bodyAt(world, 2, 30, { vy: -60 }), ball: world.add(ball) };
      }),
    );
    const hit = raycast(run.game, { x: 8, y: 30 }, { x: 8, y: 0 });
    expect([hit.y, hit.normal.x, hit.normal.y].map((each) => each.toFixed(2))).toEqual(["8.00", "-0.71", "0.71"]);
    run.step(30);
    expect(run.state.hero.y).toBe(6);
    expect(run.state.ball.vx).toBeLessThan(-25);
  });

  test.each([
    [
      "a polygon",
      '<object x="10" y="10">@<polygon points="0,0 30,0 30,30 20,30 20,10 0,10"/></object>',
      [35, 35],
      [15, 35],
    ],
    ["a turned rectangle", '<object x="30" y="0" width="40" height="10" rotation="45">@</object>', [50, 26], [60, 5]],
    ["an ellipse", '<object width="40" height="20">@<ellipse/></object>', [20, 1], [3, 3]],
    ["a capsule", '<object width="40" height="20">@<capsule/></object>', [9, 1], [1, 1]],
    ["a polyline", '<object y="10">@<polyline points="0,0 20,0 40,20"/></object>', [10, 10.5], [20, 15]],
  ])("%s that is solid has its own shape", (_, object, inside, outside) => {
    const solid = new Tiles(mapWith({ inside: objects(object.replace("@", SOLID)) }));
    expect([isSolidAt(solid, ...inside), isSolidAt(solid, ...outside)]).toEqual([true, false]);
  });

  test("pieces fill any outline, even one that crosses itself, and steps cover the pieces", () => {
    const random = createRandom(5);
    const place = () => ({ x: random.range(0, 64), y: random.range(0, 64) });
    const holds = (pieces, { x, y }) =>
      pieces.some((piece) => {
        const { slope = [piece.y, piece.y], under = [piece.y + piece.height, piece.y + piece.height] } = piece;
        const share = (x - piece.x) / piece.width;
        const at = ([left, right]) => left + (right - left) * share;
        return share >= 0 && share < 1 && y > at(slope) && y < at(under);
      });
    let [wrong, uncovered] = [0, 0];
    for (let i = 0; i < 100; i++) {
      const corners = Array.from({ length: random.int(3, 9) }, place);
      const { exact, stepped } = shapeOf([{ corners }]);
      expect(stepped.filter(({ under }) => under)).toEqual([]);
      for (const point of Array.from({ length: 100 }, place)) {
        const crossed = corners.filter((a, n) => {
          const b = corners.at(n - 1);
          return a.y > point.y !== b.y > point.y && point.x < a.x + ((b.x - a.x) * (point.y - a.y)) / (b.y - a.y);
        });
        if (holds(exact, point) !== (crossed.length % 2 === 1)) wrong++;
        if (holds(exact, point) && !holds(stepped, point)) uncovered++;
      }
    }
    // Corners move by up to a 128th of a pixel.
    expect(wrong + uncovered).toBeLessThan(10);
  });

  test.each([
    'orientation="isometric"',
    'orientation="hexagonal" hexsidelength="8"',
    'orientation="hexagonal" hexsidelength="8" staggeraxis="x"',
  ])("bodies that roam never enter a solid cell of %s", (kind) => {
    const map = mapWith({ map: kind, tiles: `<tile id="0">${SOLID}</tile>`, gids: [1] });
    const game = blank({
      assets: { map },
      setup(world) {
        const walls = world.add(Tiles.blank(map, 9, 9));
        for (let i = 0; i < 81; i++)
          if (i < 9 || i > 71 || (i + 1) % 9 < 2 || i === 20 || i === 59) walls.set(i % 9, Math.floor(i / 9), 1);
        const { x, y } = walls.centerOfCell(4, 4);
        return { walls, crowd: Array.from({ length: 8 }, () => bodyAt(world, x - 2, y - 2)) };
      },
    });
    let stops = 0;
    game.onBlocked(Body, Tiles, () => stops++);
    game.onUpdate(({ state, random }) => {
      for (const body of state.crowd)
        if (random.chance(0.1)) [body.vx, body.vy] = [random.range(-200, 200), random.range(-200, 200)];
    });
    game.invariant("in the open", ({ state: { walls, crowd } }) =>
      crowd.every((body) => {
        const { x, y } = walls.cellAt(body);
        return !walls.blocks(body) && Math.min(x, y) >= 0 && Math.max(x, y) < 9;
      }),
    );
    simulate(game).step(600);
    expect(stops).toBeGreaterThan(100);
  });
});
