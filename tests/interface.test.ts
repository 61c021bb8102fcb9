// The example shop, played with only a terminal's mouse and with only a finger.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHROMIUM, open } from "./helpers/browser.js";
import { cli, folderWith, ROOT } from "./helpers/cli.js";
import { pty, terminal } from "./helpers/terminal.js";

test.skipIf(!pty)("in a terminal of 80 by 24, a click on any words reaches them", async () => {
  const session = terminal("play examples/menu", { cwd: ROOT, env: { XDG_DATA_HOME: folderWith() } });
  const click = async (words) => {
    await session.sees(words);
    const row = session.lines().findIndex((line) => line.includes(words));
    const cell = `${session.lines()[row].indexOf(words) + 1};${row + 1}`;
    session.type(`\x1b[<0;${cell}M\x1b[<0;${cell}m`);
    // The buttons show round a panel's edge before it has closed.
    if (words === "×") await expect.poll(session.text).not.toContain(words);
  };
  for (const words of ["Shop", "↓ 4 more", "Sword"]) await click(words);
  await session.sees("1 gold to spend");
  for (const words of ["×", "Settings", "[on]"]) await click(words);
  await session.sees("[off]");
  for (const words of ["×", "Talk", "I am off"]) await click(words);
  await session.sees("You won!");
});

test.skipIf(!CHROMIUM)("on a phone, taps work a button and a dialogue, and a screen reader follows", async () => {
  const cwd = folderWith();
  expect(cli(["build", join(ROOT, "examples/menu")], { cwd }).status).toBe(0);
  const phone = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true };
  const page = await open(pathToFileURL(join(cwd, "index.html")).href, phone);
  const hears = (words) => expect.poll(() => page.textContent("[aria-live]")).toContain(words);
  const tap = async (x, y) => {
    const box = await page.locator("canvas").first().boundingBox();
    await page.touchscreen.tap(box.x + (x * box.width) / 320, box.y + (y * box.height) / 200);
  };
  await hears("Talk, button.");
  await tap(76, 110);
  await tap(20, 20);
  await hears("Any news?, 1 of 3.");
  await tap(270, 98);
  await hears("Smith: Sweep the yard");
});
