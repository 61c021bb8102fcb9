import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { CHROMIUM, frames, open, takeFrames } from "../helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "../helpers/cli.js";
import { FIREFOX, inFirefox, servePages } from "../helpers/firefox.js";
import { bundle } from "../helpers/probe.js";

const CATAPULT = join(ROOT, "examples/catapult");

/** Runs a module in a Node of its own, and gives what it prints as JSON. */
const inNode = (script, ...flags) =>
  JSON.parse(
    execFileSync(process.execPath, [...flags, join(folderWith({ "run.mjs": script }), "run.mjs")], {
      encoding: "utf8",
    }),
  );

test.skipIf(!CHROMIUM || !FIREFOX)(
  "a falling tower has the same hashes in Node, Chromium and Firefox, through a save",
  async () => {
    const script = await bundle(
      `import { simulate } from "tickwright/testing"; import game from "./game.ts";
     let run = simulate(game);
     globalThis.result = [];
     for (const ticks of [43, 60, 70]) {
       run = simulate(game, { save: run.press("fire").step(ticks).release("fire").step(60).save() });
       for (let i = 0; i < 8; i++) result.push([run.step(10).hash(), run.state.score]);
     }`,
      CATAPULT,
      "esm",
    );
    const expected = inNode(`${script}; console.log(JSON.stringify(result))`);
    expect(expected.at(-1)[1]).toBeGreaterThan(0);
    const pages = {
      "/": `<script type="module">${script}; fetch("/", { method: "POST", body: JSON.stringify(result) })</script>`,
    };
    const server = await servePages(pages);
    await open(server.url);
    expect(await server.posted.finally(server.close)).toEqual(expected);
    expect(await inFirefox(pages)).toEqual(expected);
  },
);

test.skipIf(!CHROMIUM)("a built page with physics asks for nothing, and one without has none of it", async () => {
  const cwd = folderWith();
  cli(["build", CATAPULT], { cwd });
  const page = await open(pathToFileURL(join(cwd, "index.html")).href, { before: [takeFrames] });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  await page.waitForSelector("canvas", { state: "attached" });
  await frames(page, 30);
  expect(requests).toEqual([page.url()]);
  cli(["build", join(ROOT, "templates/platformer")], { cwd });
  expect(readFileSync(join(cwd, "index.html"), "utf8")).not.toMatch(/WebAssembly|wasm|RigidBody/);
});

test.skipIf(!CHROMIUM)("dev plays rigid bodies, shows their shapes, and carries them over an edit", async () => {
  const source = readFileSync(join(CATAPULT, "game.ts"), "utf8");
  const cwd = folderWith({ "game.ts": source });
  const page = await open(await serve("dev .", cwd));
  const sees = (words) => expect.poll(() => page.innerText("body")).toMatch(words);
  const green = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      // The sky above the lantern, where there is nothing but its rope.
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height / 4);
      return data.filter((red, at) => at % 4 === 0 && red < 90 && data[at + 1] > 200).length;
    });
  await sees(/Tick [1-9]/);
  expect(await green()).toBe(0);
  await page.getByLabel("Hit boxes").check();
  await expect.poll(green).toBeGreaterThan(20);
  await page.locator("canvas").click();
  await sees("stones: 4");
  writeFileSync(join(cwd, "game.ts"), source.replace("density = 6", "density = 9"));
  await sees(/Reloaded, and carried on.*stones: 4/s);
});

test("memory stays flat over 10,000 restores", async () => {
  const script = await bundle(
    `import { simulate } from "tickwright/testing"; import game from "./game.ts";
     const run = simulate(game).press("fire").step(50).release("fire").step(55);
     const snapshot = run.snapshot();
     console.log(JSON.stringify([500, 10_000].map((restores) => {
       for (let i = 0; i < restores; i++) run.restore(snapshot).step().snapshot();
       gc();
       return [memory.buffer.byteLength, process.memoryUsage().heapUsed];
     })));`,
    CATAPULT,
    "esm",
  );
  const watch = `const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...all) => instantiate(...all).then((made) => ((globalThis.memory ??= made.instance?.exports.memory), made));`;
  const [before, after] = inNode(`${watch}\n${script}`, "--expose-gc");
  // A leak of a hundred bytes a restore would be a megabyte.
  expect([after[0] - before[0], after[1] - before[1]].filter((grown) => grown >= 1e6)).toEqual([]);
});
