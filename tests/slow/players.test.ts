// Several at one page, with Chromium's own keys and pretend pads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { CHROMIUM, choose, downloadReplay, frames, open, takeFrames } from "../helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "../helpers/cli.js";
import { bundle } from "../helpers/probe.js";

const EXAMPLE = join(ROOT, "examples/split-screen");
const withPads = () => {
  window.pads = [];
  navigator.getGamepads = () => window.pads;
};

async function visit(folder) {
  const page = await open(pathToFileURL(join(folder, "index.html")).href, { before: [takeFrames, withPads] });
  await page.waitForSelector("canvas", { state: "attached" });
  await frames(page, 2);
  return page;
}

/** Sets which of a pad's buttons are down, or with null, unplugs it. */
async function setPad(page, index, pressed) {
  const buttons = Array.from({ length: 17 }, (_, i) => ({ value: +pressed?.includes(i) }));
  const pad = pressed && { id: "the same make", index, mapping: "standard", axes: [0, 0], buttons };
  await page.evaluate(([at, given]) => (window.pads[at] = given), [index, pad]);
  await frames(page, 2);
}

describe.skipIf(!CHROMIUM)("several players in a page", () => {
  test("a built game takes two at the keys and two pads, of which one is unplugged and comes back", async () => {
    const cwd = folderWith();
    expect(cli(["build", EXAMPLE], { cwd }).status).toBe(0);
    const page = await visit(cwd);
    for (const key of ["KeyD", "ArrowDown"]) await page.keyboard.press(key);
    for (const index of [0, 1]) for (const pressed of [[9], [], [14]]) await setPad(page, index, pressed);
    await setPad(page, 0, null);
    expect(await page.getByRole("status").textContent()).toContain("Player 3's pad is unplugged");
    for (const pressed of [[0], [], [15]]) await setPad(page, 2, pressed);
    const file = await downloadReplay(page);
    const { events } = JSON.parse(readFileSync(file, "utf8"));
    expect(events.map(([, ...event]) => event.join(" ").replace("player ", "").trim()).join()).toBe(
      "press right,release right,1 press down,1 release down,2 join,2 press left,3 join,3 press left," +
        "2 release left,2 leave,2 join,2 press right",
    );
    expect(cli(["replay", file, "--game", EXAMPLE]).stdout).toContain("The replay is exact");
  });

  test("play --web begins with as many as --players says", async () => {
    const page = await open(await serve("play . --web --players 3", EXAMPLE), { before: [takeFrames] });
    await frames(page, 2);
    expect(JSON.parse(readFileSync(await downloadReplay(page), "utf8")).players).toHaveLength(3);
  });

  test("a mounted game starts with as many as it is given, and keeps a seat's new key", async () => {
    const code = `import game from "./game.ts"; import { mount } from "tickwright/browser";
      window.mounted = mount(game, document.body, { players: 3 });`;
    const html = '<!doctype html><meta charset="utf-8"><body><script src="page.js"></script>';
    const page = await visit(folderWith({ "index.html": html, "page.js": await bundle(code, EXAMPLE) }));
    expect(await page.getByRole("status").textContent()).toContain("Player 3 has no pad");
    await choose(page, "Controls", "Player 3", "right");
    await page.keyboard.press("KeyL");
    await page.reload();
    await page.keyboard.down("KeyL");
    await frames(page, 3);
    const held = await page.evaluate(() => mounted.game.players.map(({ input }) => input.held("right")));
    expect(held).toEqual([false, false, true]);
  });
});
