// Solve and Find bugs on the author's page, in Chromium. What becomes of a found run is tested beside the model.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CHROMIUM, open } from "../helpers/browser.js";
import { folderWith, serve } from "../helpers/cli.js";

const GAME = `import { defineGame } from "tickwright";
const game = defineGame({ name: "count", screen: { width: 160, height: 90 }, controls: { add: ["Space"], cut: ["KeyC"] },
  setup: () => ({ score: 0 }) });
game.onPress("add", ({ state, end }) => { if (++state.score >= 5) end("won"); });
game.goal("never", ({ state }) => state.score < 0);
export default game;`;

async function visit(url) {
  const page = await open(url, { bypassCSP: true });
  const sees = (words) => expect.poll(() => page.innerText("body"), { timeout: 30_000 }).toMatch(words);
  const click = (name) =>
    page
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click();
  await sees("Tick ");
  return { page, sees, click };
}

async function develop(files) {
  const cwd = folderWith(files);
  const url = await serve("dev .", cwd);
  return { cwd, url, ...(await visit(url)) };
}

describe.skipIf(!CHROMIUM)("dev's search", () => {
  test("a win lands, is watched and undone, and a search ends on Stop, on an edit and with its page", async () => {
    const { cwd, url, page, sees, click } = await develop({ "game.ts": GAME });
    await page.keyboard.press("Space");
    await sees("score: 1");
    await page.getByLabel("Search from").selectOption("from this moment");
    await click("Solve");
    await sees(/Found a way to win from tick \d+.*score: 5/s);
    await page.getByLabel("Timeline").press("Home");
    await sees("score: 1");
    await click("Play");
    await sees(/Play\n.*score: 5/s);
    await click(/^Undo: .* before the search/);
    await sees("score: 1");

    await page.getByLabel("Goal").selectOption("never");
    await click("Solve");
    await sees(/[1-9][\d,]* ticks/);
    await click("Stop");
    await sees(/Stopped. Found no way to reach "never".*no proof/);
    await click("Solve");
    await sees(/Solving.*[1-9][\d,]* ticks/s);
    writeFileSync(join(cwd, "game.ts"), GAME.replace(">= 5", ">= 6"));
    await sees(/Reloaded.*Stopped, because the code changed/s);

    await click("Solve");
    await sees(/Solving.*[1-9][\d,]* ticks/s);
    const other = await visit(url);
    await other.click("Solve");
    await other.sees("Another page is searching");
    await page.close();
    await other.click("Solve");
    await other.sees("Found a way to win from the start");
  }, 120_000);

  test("a fault is listed as text, lands on its tick and is saved as a test", async () => {
    const throws = `game.onPress("cut", ({ state }) => { if (state.score === 2) throw new Error("<i>two</i>"); });`;
    const { page, sees, click } = await develop({ "game.ts": `${GAME} ${throws}` });
    await click("Find bugs");
    await sees(/The game stopped.*Found 1 fault.*crash tick \d+.*<i>two<\/i>.*score: 2/s);
    await click("Save as a test");
    await sees(/Wrote replays.*\nIt will fail until this is mended: <i>two/);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    const { violations } = await page.evaluate(() => axe.run("aside"));
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  }, 60_000);

  test("an adventure is solved, and watched to its end", async () => {
    const { sees, click } = await develop({ "world.yaml": readFileSync("templates/adventure/world.yaml") });
    await click("Solve");
    await sees(/You won.*Found a way to win/s);
    await click("Watch");
    await sees(/^(?!.*You won).*Pause\n/s);
    await sees(/You won.*Play\n/s);
  }, 60_000);
});
