import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHROMIUM, open } from "../helpers/browser.js";
import { cli, folderWith, serve } from "../helpers/cli.js";
import { laid, layer, level, project } from "../helpers/ldtk.js";
import { pixelsOf, quarterColor, sheetOf } from "../helpers/maps.js";

const caveWith = (tile) => JSON.stringify(level("Cave", [layer("Paint", { gridTiles: [laid(16, 16, tile)] })]));
const FILES = {
  "game.ts": `import { defineGame, ldtkMap, Tiles } from "tickwright";
    const cave = ldtkMap(new URL("./maps/w.ldtk", import.meta.url), "Cave");
    export default defineGame({ name: "cave", screen: { width: 64, height: 48 }, assets: { cave }, setup: (world) => ({ tiles: world.add(new Tiles(cave)) }) });`,
  "maps/w.ldtk": JSON.stringify(project({ levels: [level("Cave", null, { externalRelPath: "w/Cave.ldtkl" })] })),
  "maps/w/Cave.ldtkl": caveWith(1),
  "maps/t.png": sheetOf(4, 2),
};

async function colorIn(page) {
  const { at, width, height } = await pixelsOf(await page.locator("canvas").first().screenshot());
  return at(Math.round((20 / 64) * width), Math.round((20 / 48) * height));
}

test("screenshot draws a project's first level, and names what is wrong with a damaged one", async () => {
  const cwd = folderWith(FILES);
  expect(cli("screenshot maps/w.ldtk --out w.png", { cwd }).status).toBe(0);
  const { at, width, height } = await pixelsOf(join(cwd, "w.png"));
  expect([width, height, at(20, 20), at(2, 2)]).toEqual([64, 48, quarterColor(2, 0), "#102030"]);
  writeFileSync(join(cwd, "maps/w/Cave.ldtkl"), caveWith(80));
  expect(cli("screenshot maps/w.ldtk --out w.png", { cwd }).stderr).toBe(
    'Cannot load Cave.ldtkl, which w.ldtk asks for: the layer "Paint" uses tile 80, which the tileset "Art" does not have.\n',
  );
});

test.skipIf(!CHROMIUM)("a built page has the level's files inside it", async () => {
  const cwd = folderWith(FILES);
  cli("build . --out cave.html", { cwd });
  const page = await open(pathToFileURL(join(cwd, "cave.html")).href);
  await expect.poll(() => colorIn(page)).toBe(quarterColor(2, 0));
});

test.skipIf(!CHROMIUM)("dev shows a level again when its file is saved", async () => {
  const cwd = folderWith(FILES);
  const page = await open(await serve("dev .", cwd));
  await expect.poll(() => colorIn(page)).toBe(quarterColor(2, 0));
  writeFileSync(join(cwd, "maps/w/Cave.ldtkl"), caveWith(6));
  await expect.poll(() => colorIn(page)).toBe(quarterColor(4, 2));
});
