import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { CHROMIUM, choose, downloadReplay, frames, open, takeFrames } from "./helpers/browser.js";
import { cli, folderWith, ROOT } from "./helpers/cli.js";

const counter = (step, state = "") => `import { defineGame } from "tickwright";
const game = defineGame({ name: "count", screen: { width: 160, height: 90 }, controls: { add: ["Space"] }, setup: () => ({ n: 0, ${state} }) });
game.onPress("add", ({ state, emit }) => { state.n += ${step}; emit("added", state.n); });
game.invariant("n stays small", ({ state }) => state.n < 1000);
export default game;`;

describe("build", () => {
  const built = (game) => {
    const cwd = folderWith();
    expect(cli(["build", game, "--out", "game.html"], { cwd })).toMatchObject({ status: 0 });
    return join(cwd, "game.html");
  };

  const small = readFileSync(built(join(ROOT, "tests/fixtures/shooter")));

  test("a small game holds nothing that it does not use", () => {
    expect(`${small}`).not.toMatch(
      /AudioContext|Tween|Pushable|@nudge|WebAssembly|Camera|particles|tilewidth|Transcript|Timeline|tw-chips|This loop|webgl2|Darkness|Emitter|createRadialGradient|FontFace|@menu/,
    );
  });

  test("a game that imports no looks, interface or maps is within 3 kB of the 43.8 kB that it was without any", () => {
    expect(gzipSync(small).length).toBeLessThanOrEqual(46_800);
  });

  // This target is missed, as docs/performance.md says. Take away `fails` once it is met.
  test.fails("a small game is at most 35 kB gzipped", () => {
    expect(gzipSync(small).length).toBeLessThanOrEqual(35_000);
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
      await choose(page, "Save", "Slot 1");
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
      await choose(page, "Load", "Slot 1");
      await page.keyboard.press("KeyZ");
      await frames(page, 40);
      const resumed = await downloadReplay(page);
      expect(JSON.parse(readFileSync(resumed, "utf8")).save.heap).toEqual(JSON.parse(save).heap);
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
