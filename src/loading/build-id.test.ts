import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../tests/helpers/cli.js";
import * as home from "../hosts/node/home.js";
import { buildIdOf } from "./build-id.js";
import { loadSource } from "./load.js";

const MAP = { width: 1, height: 1, tilewidth: 8, tileheight: 8, orientation: "orthogonal", layers: [], tilesets: [] };
const FILES = {
  "index.ts": `import { defineGame, tiledMap } from "tickwright";
import speed from "./speed.cjs";
class Ship {}
const map = tiledMap(new URL("./map.tmj", import.meta.url));
const motto = \`two
lines\`;
export default defineGame({ name: "a", assets: [map], setup: () => ({ speed, motto, kind: Ship.name }) });
`,
  "speed.cjs": "module.exports = 3;\n",
  "map.tmj": JSON.stringify(MAP, null, 1),
};

/** The id of the game after an edit to each of its files. */
async function idOf(edit = (text) => text, { under = "game", files = FILES } = {}) {
  const edited = Object.entries(files).map(([name, text]) => [join(under, name), edit(text, name)]);
  return buildIdOf(await loadSource(join(folderWith(Object.fromEntries(edited)), under), { quiet: true }));
}

const id = await idOf();
const windows = (text) => text.replaceAll("\n", "\r\n");

test("a build's id is the same in any folder, with any line endings, comments and layout", async () => {
  expect(id).toMatch(/^[\da-f]{16}$/);
  expect(await idOf(undefined, { under: `deep/${"zqxjk".repeat(30)}` })).toBe(id);
  expect(await idOf(windows)).toBe(id);
  const comments = `/*! ${"z".repeat(500)} */\n// A ship.\nclass   Ship {\n/** @license none */\n}`;
  expect(await idOf((text) => text.replace("class Ship {}", comments))).toBe(id);
});

test.each([
  ["a number in a file that it imports", "= 3", "= 4"],
  ["a class's name, which a game can read", "Ship", "Boat"],
  ["a string", "two", "three"],
  ["an asset", '"tilewidth": 8', '"tilewidth": 9'],
])("it changes with %s", async (_, from, to) => {
  expect(await idOf((text) => text.replaceAll(from, to))).not.toBe(id);
});

test("it changes with the engine's version", async () => {
  const spy = vi.spyOn(home, "manifest").mockReturnValue({ ...home.manifest(), version: "99.0.0" });
  expect(await idOf().finally(() => spy.mockRestore())).not.toBe(id);
});

test("a world has an id, and so has a bundled game", async () => {
  const files = { "world.yaml": "start: hall\nrooms:\n  hall:\n    description: |\n      A hall.\n      Bare.\n" };
  const world = await idOf(undefined, { files });
  expect(await idOf((text) => windows(`# Mine\n${text}`), { files })).toBe(world);
  expect(await idOf((text) => text.replace("Bare", "Full"), { files })).not.toBe(world);
  const ids = [];
  for (const name of ["space", "space", "tetromino"]) ids.push(await buildIdOf(await loadSource(name)));
  expect(ids.map((each) => each === ids[0])).toEqual([true, true, false]);
});
