import { animation, sprite, Tiles, tileMap } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { pixelsOf } from "../../../tests/helpers/maps.js";
import { DrawList } from "../../graphics/draw-list.js";

/** A terminal's, at which a tile of 16 is 3.33 pixels. */
const SCALE = 0.208;
const square = (side) => new Array(side).fill("x".repeat(side)).join(" ");
const grass = sprite(square(16), { x: "#ff0000" }, { small: sprite(square(3), { x: "#00ff00" }) });

test.each([
  ["a sprite", grass],
  ["an animation", animation([grass, grass], 100)],
])("tiles that show the small picture of %s leave no seams", async (_, picture) => {
  const map = tileMap(square(12), 16, { x: { sprite: picture } });
  const screen = { width: 192, height: 192 };
  const run = simulate(blank({ screen, assets: { map }, setup: (world) => ({ tiles: world.add(new Tiles(map)) }) }));
  const { width, height, at } = await pixelsOf(Buffer.from(await screenshotOf(run, { scale: SCALE })));
  const colors = Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));
  expect([...new Set(colors)]).toEqual(["#00ff00"]);
});

test("the same sprite is a whole number of pixels when it is not a tile", () => {
  const screen = new DrawList({ width: 192, height: 192 }, SCALE);
  new Tiles(tileMap("x", 16, { x: { sprite: grass } })).draw(screen);
  screen.sprite(grass, 5, 5);
  expect(screen.commands.map(({ width }) => +(width * SCALE).toFixed(2))).toEqual([3.33, 3]);
});
