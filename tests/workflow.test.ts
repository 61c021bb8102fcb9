import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CHROMIUM, downloadReplay, frames, open, takeFrames } from "./helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "./helpers/cli.js";

const counter = (step, state = "") => `import { defineGame } from "tickwright";
const game = defineGame({ name: "count", screen: { width: 160, height: 90 }, controls: { add: ["Space"] }, setup: () => ({ n: 0, ${state} }) });
game.onPress("add", ({ state, emit }) => { state.n += ${step}; emit("added", state.n); });
game.invariant("n stays small", ({ state }) => state.n < 1000);
export default game;`;

describe.skipIf(!CHROMIUM)("dev", () => {
  test("an edit keeps the state, an error loses nothing, time can be scrubbed, and a run becomes a test", async () => {
    const cwd = folderWith({ "game.ts": counter(1) });
    const page = await open(await serve("dev game.ts", cwd));
    const sees = (words) => expect.poll(() => page.innerText("body")).toMatch(words);
    const edit = (code) => writeFileSync(join(cwd, "game.ts"), code);
    await sees("n: 0");
    await page.keyboard.press("Space");
    await sees(/n: 1\n[\s\S]*added 1/);

    edit(counter(10));
    await sees("Reloaded, and carried on.");
    await page.keyboard.press("Space");
    await sees("n: 11");

    edit("const = ;");
    await sees(/game\.ts:1:\d+: Expected/);
    edit(counter(100));
    // A new version starts with an empty log.
    await sees(/^(?![\s\S]*(Expected|added))[\s\S]*n: 11\n/);
    await page.keyboard.press("Space");
    await sees("n: 111");

    const slider = page.getByLabel("Timeline");
    await slider.fill(await slider.getAttribute("min"));
    await sees(/Play[\s\S]*n: 11\n/);
    await page.getByRole("button", { name: "Play", exact: true }).click();
    for (let i = 0; i < 10; i++) await page.keyboard.press("Space");
    await sees(/✗ n stays small: broke on tick[\s\S]*n: 1011/);

    await page.getByRole("button", { name: "Restart" }).click();
    await page.keyboard.press("Space");
    await sees("n: 100");
    edit(counter(7, "lives: 3"));
    await sees(/It had to restart.*state\.lives is new[\s\S]*n: 7\nlives: 3/);

    await page.getByRole("button", { name: "Save as a test" }).click();
    await sees(/Wrote replays.count-\w+\.test\.mjs/);
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/tickwright"), "junction");
    const runTest = () =>
      spawnSync(
        process.execPath,
        [
          join(
            "replays",
            readdirSync(join(cwd, "replays")).find((name) => name.endsWith(".mjs")),
          ),
        ],
        { cwd },
      ).status;
    expect(runTest()).toBe(0);
    edit(counter(8, "lives: 3"));
    expect(runTest()).toBe(1);
  });

  test("a misspelt colour gets a hint, and edits in another folder are noticed, even after it has been away", async () => {
    const cwd = folderWith({
      "art/colors.ts": 'export const ink = "tomatoe";',
      "game.ts": `import { ink } from "./art/colors.js"; ${counter(1)} game.onDraw((_, screen) => screen.rect(0, 0, 9, 9, ink));`,
    });
    const page = await open(await serve("dev game.ts", cwd));
    await expect.poll(() => page.innerText("aside")).toContain('"tomatoe" is not a colour. Did you mean "tomato"?');
    writeFileSync(join(cwd, "art/colors.ts"), 'export const ink = "tomato";');
    await expect.poll(() => page.innerText("aside")).toMatch(/^(?![\s\S]*colour)[\s\S]*Reloaded/);

    rmSync(join(cwd, "art"), { recursive: true });
    await expect.poll(() => page.innerText("body")).toContain("Could not resolve");
    mkdirSync(join(cwd, "art"));
    for (const color of ["gren", "blu"]) {
      writeFileSync(join(cwd, "art/colors.ts"), `export const ink = "${color}";`);
      await expect.poll(() => page.innerText("aside")).toContain(`"${color}" is not a colour`);
    }
  });

  test("an adventure's verdict and map are kept current", async () => {
    const world = readFileSync("templates/adventure/world.yaml", "utf8");
    const cwd = folderWith({ "world.yaml": world });
    const page = await open(await serve("dev world.yaml", cwd));
    await expect.poll(() => page.innerText("body")).toContain("can never get stuck");
    await page.keyboard.type("south\n");
    writeFileSync(
      join(cwd, "world.yaml"),
      `${world}  - { command: eat key, if: { carrying: key }, move: { key: nowhere } }\n`,
    );
    await expect.poll(() => page.innerText("body")).toContain('taken back is "eat key"');
    expect([await page.textContent("[role=log]"), await page.getByAltText("Map of the world").count()]).toEqual([
      expect.stringContaining("cellar"),
      1,
    ]);
  });
});

describe("build", () => {
  const built = (game) => {
    const cwd = folderWith();
    expect(cli(["build", game, "--out", "game.html"], { cwd })).toMatchObject({ status: 0 });
    return join(cwd, "game.html");
  };

  test("a small game is at most 35 kB gzipped, and holds nothing that it does not use", () => {
    const page = readFileSync(built(join(ROOT, "tests/fixtures/shooter")));
    expect(gzipSync(page).length).toBeLessThanOrEqual(35_000);
    expect(`${page}`).not.toMatch(/AudioContext|Tween|Camera|particles|tilewidth|Transcript/);
  });

  test.skipIf(!CHROMIUM).each(["examples/platformer", "examples/sounds", "space"])(
    "%s plays from disk with no requests, exactly as it does in Node, and its minified save loads there",
    async (name) => {
      const game = name.includes("/") ? join(ROOT, name) : name;
      const file = built(game);
      expect(readFileSync(file, "utf8")).not.toContain(ROOT);
      const page = await open("about:blank", { before: [takeFrames] });
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(pathToFileURL(file).href);
      await page.waitForSelector("canvas", { state: "attached" });
      for (const key of ["Space", "ArrowRight", "KeyB"]) {
        await page.keyboard.down(key);
        await frames(page, 25);
      }
      await page.getByRole("button", { name: "Save" }).dispatchEvent("click");
      const { colors, save } = await page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        return {
          colors: new Set(
            new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
          ).size,
          save: Object.entries(localStorage).find(([key]) => key.endsWith("/save"))[1],
        };
      });
      expect([requests.length, colors > (name.endsWith("sounds") ? 1 : 4)]).toEqual([1, true]);
      expect(cli(["replay", await downloadReplay(page), "--game", game, "--json"]).json()).toMatchObject({
        ok: true,
        ticks: 74,
      });

      // The built game goes on from its save, and Node must agree from the first tick: cooldowns, tweens and all.
      await page.getByRole("button", { name: "Load", exact: true }).dispatchEvent("click");
      await frames(page, 40);
      const resumed = await downloadReplay(page);
      expect(JSON.parse(readFileSync(resumed, "utf8")).save).toEqual(JSON.parse(save));
      expect(cli(["replay", resumed, "--game", game, "--json"]).json()).toMatchObject({ ok: true, ticks: 114 });
    },
  );

  test("a game that breaks as it starts is not built", () => {
    const cwd = folderWith({
      "game.ts": counter(1).replace("export", "game.onDraw(({ state }) => state.no.such);\nexport"),
    });
    expect([cli("build game.ts", { cwd }).status, readdirSync(cwd)]).toEqual([1, ["game.ts"]]);
  });

  test("a missing asset is named, with the line that asked for it", () => {
    const cwd = folderWith();
    cpSync(join(ROOT, "examples/platformer"), cwd, { recursive: true, filter: (path) => !path.endsWith("hero.png") });
    expect(cli("build game.ts", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(
        /^game\.ts:\d+:\d+: Cannot load hero\.json: its image is missing\. Put hero\.png beside it/,
      ),
    });
  });
});
