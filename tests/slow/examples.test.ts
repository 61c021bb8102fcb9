import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadGame } from "tickwright/testing";
import { expect, test } from "vitest";
import { CHROMIUM, downloadReplay, frames, open, takeFrames } from "../helpers/browser.js";
import { cli, folderWith, ROOT } from "../helpers/cli.js";

const inFolder = (folder) => readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name));
const GAMES = [...readdirSync(join(ROOT, "games")), ...inFolder("examples")];

async function playByKeys(page, { controls }) {
  await page.waitForSelector("canvas", { state: "attached" });
  await frames(page, 1);
  await page.mouse.move(200, 150);
  for (const [key] of Object.values(controls).filter(([first]) => /^(Arrow|Key|Space|Enter)/.test(first))) {
    await page.keyboard.down(key);
    await frames(page, 25);
    await page.keyboard.up(key);
  }
  await page.mouse.click(240, 160);
  await frames(page, 70);
}

async function playByLines(page) {
  for (const line of ["take all", "south", "n", "w", "undo"]) await page.keyboard.type(`${line}\n`);
}

test.skipIf(!CHROMIUM).each([...GAMES, ...inFolder("templates").filter((path) => !path.endsWith("common"))])(
  "%s gives the same hashes from its built page as from its source",
  async (name) => {
    const cwd = folderWith();
    const game = await loadGame(name.startsWith(ROOT) ? name : join(ROOT, "games", name));
    expect(cli(["build", name], { cwd })).toMatchObject({ status: 0, stderr: "" });
    const page = await open(pathToFileURL(join(cwd, "index.html")).href, {
      // Small, because WebGL may be done in software.
      viewport: { width: 480, height: 320 },
      before: game.screen ? [takeFrames] : [],
    });
    await (game.screen ? playByKeys : playByLines)(page, game);
    const file = await downloadReplay(page);
    const { events, hashes, fault } = JSON.parse(readFileSync(file, "utf8"));
    expect([events.length > 1, hashes.length > 1, fault]).toEqual([true, true, undefined]);
    expect(cli(["replay", file, "--game", name]).stdout).toContain("The replay is exact");
  },
);

test.each(GAMES)("fuzz finds nothing in %s, which can also be drawn", (game) => {
  const ticks = /dungeon|lighthouse|snow|espanol|cloak|rooms|riddle/.test(game) ? "1500" : "12000";
  expect(cli(["fuzz", game, "--ticks", ticks, "--threads", "1", "--json"]).json().findings).toEqual([]);
  expect(cli(["screenshot", game, "--ticks", "30", "--out", "a.png"])).toMatchObject({ status: 0, stderr: "" });
});

test.each(["roguelike/game.ts", "roguelike/game.test.ts", "duel/game.ts", "duel/game.test.ts"])(
  "the template and the example have the same %s, but for a name",
  (file) => {
    const [template, example] = ["templates", "examples"].map((folder) =>
      readFileSync(join(ROOT, folder, file), "utf8").replace(/^ {2}(name|id): .*\n/gm, ""),
    );
    expect(template).toBe(example);
  },
);
