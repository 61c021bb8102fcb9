// What the playground fetches and gives, and how long an edit takes to reach the game.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { fragmentFor } from "../dist/src/project/pack.js";
import { examples } from "../scripts/playground/examples.js";
import { launch } from "./browser.js";
import { figure, median, table, verdict } from "./measure.js";
import { BIN } from "./parts.js";

const kB = (bytes) => Math.round(bytes / 1000).toLocaleString("en-US");

async function opened(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(url);
  await page
    .frameLocator("iframe")
    .getByText(/^Tick \d/)
    .waitFor();
  return page;
}

const fetchedBy = (page) =>
  page.evaluate(() => performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0));

async function downloaded(page, choice) {
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: choice }).click()]);
  await page.keyboard.press("Escape");
  return statSync(await file.path()).size;
}

/** A game of so many files, each of a hundred lines. */
function projectOf(count) {
  const lines = Array.from(
    { length: 100 },
    (_, i) =>
      `export const f${i} = (all: number[]): number => { let n = ${i}; for (const a of all) n += a; return n; };`,
  );
  const names = Array.from({ length: count }, (_, i) => `part${i}`);
  const main = `${names.map((name) => `import "./${name}.js";`).join("")} import { defineGame } from "tickwright";
export default defineGame({ name: "big", screen: { width: 99, height: 99 }, setup: () => ({}) });\n`;
  const parts = names.map((name) => [`${name}.ts`, lines.join("\n")]);
  return { name: "Big", main: "game.ts", files: { "game.ts": main, ...Object.fromEntries(parts) } };
}

/** From Ctrl+S until the new code has run, once all else has been fetched. */
async function editMs(browser, url, project) {
  const page = await opened(browser, url + fragmentFor(project));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.getByLabel("Run as I type").uncheck();
  await page.locator(".cm-content").click();
  const times = [];
  for (let i = 0; i < 7; i++) {
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText(`console.log("edit ${i}");`);
    const logged = page.waitForEvent("console", (message) => message.text() === `edit ${i}`);
    const began = performance.now();
    await Promise.all([logged, page.keyboard.press("Control+s")]);
    times.push(performance.now() - began);
  }
  await page.close();
  return median(times);
}

export async function playground() {
  const server = spawn(process.execPath, [BIN, "playground", "--port", "0"]);
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));
  const browser = await launch();
  const all = await examples();
  const rows = [];
  for (const address of ["template=arcade", "lesson=shooter", "example=vigil", "example=catapult"]) {
    const page = await opened(browser, `${url}#${address}`);
    const sizes = [await fetchedBy(page), await downloaded(page, "One HTML file"), await downloaded(page, "A project")];
    await page.getByRole("button", { name: "Share" }).click();
    const { length } = await page.getByLabel("Link").inputValue();
    rows.push([`\`#${address}\``, ...sizes.map(kB), length.toLocaleString("en-US")]);
    await page.close();
  }
  table(["Opening", "kB fetched before it runs", "kB as one page", "kB as a project", "Letters in its link"], rows);
  const vigil = await editMs(browser, url, all.find(({ name }) => name === "vigil").project);
  const [small, large] = [await editMs(browser, url, projectOf(10)), await editMs(browser, url, projectOf(100))];
  table(
    ["ms for an edit to run: Vigil", "1,000 lines", "10,000 lines", "Ratio", "At most 15x"],
    [[...[vigil, small, large].map(figure), `${figure(large / small)}x`, verdict(large <= 15 * small)]],
  );
  await browser.close();
  server.kill();
}
