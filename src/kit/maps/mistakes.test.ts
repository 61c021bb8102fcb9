import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { distanceMap, noise, Tiles, tiledMap, tileMap } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../../tests/helpers/cli.js";
import { blank } from "../../../tests/helpers/games.js";

const legend = tileMap("", 16, { "#": { color: "gray" } });
const cell = { x: 0, y: 0 };

test.each([
  [() => Tiles.blank(legend, 2, 2).get(0, 0, "top"), "which has none with a name. Leave the name out."],
  [() => Tiles.blank(legend, 2, 2, { layers: ["top"] }), "which has none with a name"],
  [() => noise(1, 2, 5), "noise(x, y, { seed: 5 })"],
  [() => distanceMap(cell, () => false).get(cell), "ways.get(cell.x, cell.y), not an object"],
  [() => simulate(blank()).click(cell), "run.click(spot.x, spot.y), not an object"],
])("a mistake is named: %#", (mistake, words) => {
  expect(mistake).toThrow(words);
});

test.each([
  ["True", false, 1],
  ["true", true, 0],
  ["no", false, 0],
])('a Tiled "solid" of the text %s', (value, isSolid, warnings) => {
  const folder = folderWith({
    "a.tmx": `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16"><objectgroup>
      <object id="1" x="0" y="0" width="16" height="16"><properties><property name="solid" value="${value}"/></properties></object>
      </objectgroup></map>`,
  });
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const map = tiledMap(pathToFileURL(join(folder, "a.tmx")));
  simulate(blank({ assets: { map } }));
  expect([new Tiles(map).blocks({ x: 2, y: 2, width: 4, height: 4 }), warn.mock.calls.length]).toEqual([
    isSolid,
    warnings,
  ]);
  warn.mockRestore();
});
