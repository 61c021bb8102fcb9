import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadGame } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { CHROMIUM, frames, open, takeFrames } from "../helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "../helpers/cli.js";
import { paintersFor } from "../helpers/painters.js";

const GALLERY = join(ROOT, "examples/gallery/game.ts");
const SHADED = ["shaders", "tube"];
const PAGES = (await loadGame(GALLERY)).choices.page;

/**
 * Out of 255, as docs/webgl.md states. Each painter smooths a slanted edge in its own way: four samples can be an eighth
 * out, which is 32, and edges may be a quarter of a square. One missing 4 by 4 patch of half brightness reaches that.
 */
const TOLERANCE = { mean: 2, worst: 8 };
const agrees = ({ mean, worst, error }) => mean < TOLERANCE.mean && worst < TOLERANCE.worst && error === 0;

const HEAD = `import { createRandom, defineGame, flash, GameObject, sprite } from "tickwright";
import { crt, glow, outline, shade, shader, webgl } from "tickwright/webgl";
const screen = { width: 96, height: 64, painter: webgl }, dot = sprite("rg bw", { r: "red", g: "lime", b: "blue", w: "white" });
const put = (world, x, y, looks, Kind = GameObject) => world.add(Object.assign(new Kind(x, y), looks));`;
const gameIn = (code) => join(folderWith({ "game.ts": `${HEAD}\n${code}\nexport default game;` }), "game.ts");

describe.skipIf(!CHROMIUM)("the two painters", () => {
  test("show the same in each part of a split screen, when all look at one place", async () => {
    const paint = await paintersFor(join(ROOT, "tests/fixtures/split/game.ts"));
    const inPart = Array.from({ length: 40 }, (_, i) => [10 + (i % 8) * 20, 8 + (i >> 3) * 20]);
    const points = [0, 1, 2, 3].flatMap((part) => inPart.map(([x, y]) => [x + 160 * (part % 2), y + 96 * (part >> 1)]));
    const { flat, gl, mean, error } = await paint({ players: [{}, {}, {}, {}], ticks: 12, points });
    const gaps = (pixels) => pixels.flatMap((pixel, i) => pixel.map((each, c) => Math.abs(each - pixels[i % 40][c])));
    expect(Math.max(...gaps(flat), ...gaps(gl))).toBeLessThan(4);
    expect([mean < TOLERANCE.mean, error, new Set(gl.map(String)).size > 6]).toEqual([true, 0, true]);
  });

  test("agree on every page of the gallery that has no shader, and in every transition, at four scales", async () => {
    const paint = await paintersFor(GALLERY);
    const still = PAGES.filter((page) => !SHADED.includes(page)).map((page) => ({ options: { page } }));
    const turns = [
      ["text", "next"],
      ["panels", "next"],
      ["lights", "back"],
    ].map(([page, key]) => ({ options: { page }, input: { 23: [["press", key]] } }));
    for (const frame of [...still, ...turns]) {
      for (const scale of [1, 1.5, 2, 3.37]) {
        const result = await paint({ ...frame, scale, ticks: 30 });
        expect(result, `${JSON.stringify(frame)} at ${scale}`).toSatisfy(agrees);
        expect(result.colors).toBeGreaterThan(10);
      }
    }
    for (const page of SHADED)
      expect(await paint({ options: { page } })).toSatisfy((result) => !agrees(result) && result.error === 0);
  });

  test("agree on a crowd of every look, which takes one draw call, and keep it through a transition", async () => {
    const paint = await paintersFor(
      gameIn(`class Pair extends GameObject { draw(on) { on.colored({ tint: "cyan" }, () => on.group({ x: 2, flipY: true }, () => on.sprite(dot, 0, 0))); on.sprite(dot, 4, 4); if (this.x < 20) on.rect(0, 0, 2, 2, "gold"); } }
      const game = defineGame({ name: "crowd", screen: { ...screen, width: 400, height: 300 }, controls: { go: ["Space"] }, setup(world) {
        const random = createRandom(1);
        for (let i = 0; i < 5000; i++) {
          const looks = { sprite: dot, width: 6, height: 6, rotation: random.pick([0, 0, Math.PI / 2, 1]), flipX: random.chance(0.5), opacity: random.pick([1, 0.5]), tint: random.pick([undefined, "orange"]), blend: random.pick(["normal", "normal", "add"]) };
          const object = put(world, random.range(0, 400), random.range(0, 300), looks, i % 7 ? GameObject : Pair);
          if (i % 20 === 0) flash(world, object, 1000);
        }
      } });
      game.onPress("go", ({ scenes }) => scenes.push("other", { transition: "dissolve", durationMs: 2000 }));
      game.scene("other", { opaque: true }).onDraw((_, on) => { for (let i = 0; i < 2000; i++) on.sprite(dot, i % 400, 0); });`),
    );
    const crowd = await paint({ scale: 3, ticks: 2 });
    expect(crowd).toSatisfy(agrees);
    expect(crowd.calls).toBe(1);
    expect(await paint({ scale: 3, ticks: 6, input: { 2: [["press", "go"]] } })).toSatisfy(agrees);
  });

  test("agree on more pictures than a batch has textures, one larger than any texture, and text that never repeats", async () => {
    const paint = await paintersFor(
      gameIn(`const bar = (color, length) => sprite("a".repeat(length / 2) + "b".repeat(length / 2), { a: color, b: "gray" });
      const bars = ["red", "lime", "blue", "gold", "pink", "teal"].map((color, i) => bar(color, i ? 1100 : 20000));
      const game = defineGame({ name: "big", screen, options: { word: 0 }, setup() {} });
      game.onDraw(({ options }, on) => {
        for (let i = 0; i < 12; i++) on.sprite(bars[i % 6], 48 - bars[i % 6].width / 2 + i, 2 * i, undefined, 2);
        on.text("Ж", 0, 30, { size: 900 + options.word, color: "#0000" });
        on.text("Жук", 4, 30, { size: 24 });
      });`),
    );
    for (let word = 0; word < 14; word++) expect(await paint({ options: { word } })).toSatisfy(agrees);
  });

  test("differ by just what a shader does: to a sprite, a drawing, a box and the screen", async () => {
    const paint = await paintersFor(
      gameIn(`const mark = shader("vec4 effect(vec2 at) { return vec4(at / size * level, time, 1) * vec4(1, 1, hue.b, 1); }", { uniforms: { level: [1, 1], hue: "blue" } });
      const mirror = shader("vec4 effect(vec2 at) { return pixel(vec2(size.x - at.x, at.y)); }");
      const swap = shader("vec4 effect(vec2 at) { return at.y > 60.0 ? pixel(vec2(5, 5)).gbra : pixel(at); }");
      class Own extends GameObject { draw(on) { on.rect(0, 0, 8, 16, "red"); } }
      const game = defineGame({ name: "shaded", screen: { ...screen, shader: swap }, assets: { mark, mirror, swap }, setup(world) {
        const edged = outline.with({ color: "cyan", thickness: 2 });
        put(world, 4, 4, { sprite: dot, shader: edged });
        put(world, 30, 4, { sprite: dot, shader: mirror, tint: "gray", flipY: true });
        put(world, 50, 4, { shader: mirror, opacity: 0.5 }, Own);
        put(world, 74, 4, { shader: glow.with({ color: "lime" }) });
        put(world, 4, 30, { shader: mark.with({ level: [1, 0.5] }), width: 20, height: 20 });
        put(world, 50, 30, {}, Own);
      } });
      game.onDraw((_, on) => shade(on, mirror, { x: 50, y: 30, width: 40, height: 8 }));`),
    );
    const spots = [
      [
        [3, 8],
        [0, 0, 0],
        [0, 255, 255],
      ],
      [
        [1, 8],
        [0, 0, 0],
        [0, 0, 0],
      ],
      [
        [5, 5],
        [255, 0, 0],
        [255, 0, 0],
      ],
      [
        [32, 6],
        [0, 0, 128],
        [128, 128, 128],
      ],
      [
        [52, 8],
        [128, 0, 0],
        [0, 0, 0],
      ],
      [
        [64, 8],
        [0, 0, 0],
        [128, 0, 0],
      ],
      [
        [18, 39],
        [255, 255, 255],
        [185, 61, 125],
      ],
      [
        [86, 32],
        [0, 0, 0],
        [255, 0, 0],
      ],
      [
        [86, 42],
        [0, 0, 0],
        [0, 0, 0],
      ],
      [
        [40, 62],
        [0, 0, 0],
        [0, 0, 255],
      ],
    ];
    const { flat, gl, error } = await paint({ ticks: 30, points: [...spots.map(([at]) => at), [72, 12]] });
    const near = (color) => color.map((each) => expect.closeTo(each, -0.7));
    expect(spots.map(([at], i) => [at, flat[i], gl[i]])).toEqual(
      spots.map(([at, ...colors]) => [at, ...colors.map(near)]),
    );
    expect([gl.at(-1)[0], gl.at(-1)[1] > 50, error]).toEqual([0, true, 0]);
  });
});

test.skipIf(!CHROMIUM)(
  "a shader takes in all that an object draws, even with no box, and a flash is white over it",
  async () => {
    const paint = await paintersFor(
      gameIn(`import { Backdrop } from "tickwright";
    const swap = shader("vec4 effect(vec2 at) { return pixel(at).gbra * vec4(1, 0.5, 1, 1); }");
    class Tree extends GameObject { width = 4; height = 4; draw(on) { on.rect(-6, -30, 16, 34, "red"); } }
    const game = defineGame({ name: "tall", screen, assets: { swap }, setup(world) {
      Object.assign(world.add(new Backdrop(dot, { y: 60 })), { shader: swap });
      put(world, 20, 40, { shader: swap }, Tree);
      put(world, 60, 20, { shader: swap, rotation: 2 }, Tree);
      flash(world, put(world, 40, 2, { shader: swap, sprite: dot }), 500);
    } });`),
    );
    const { gl } = await paint({
      points: [
        [15, 11],
        [86, 33],
        [90, 60],
        [42, 4],
      ],
    });
    expect(gl).toEqual([
      [0, 0, 255],
      [0, 0, 255],
      [0, 0, 255],
      [255, 255, 255],
    ]);
  },
);

const INVERTED = `const invert = shader("vec4 effect(vec2 at) { return vec4(1.0 - pixel(at).rgb, 1); }");
const game = defineGame({ name: "page", screen: { ...screen, shader: invert, crisp: true }, setup: (world) => put(world, 0, 0, { sprite: dot, width: 96, height: 64 }) });`;

async function built(code, options = {}) {
  const cwd = join(gameIn(code), "..");
  expect(cli("build game.ts", { cwd })).toMatchObject({ status: 0 });
  const page = await open(pathToFileURL(join(cwd, "index.html")).href, {
    ...options,
    before: [takeFrames, ...(options.before ?? [])],
  });
  await frames(page, 2);
  return page;
}

/** The colour near the top left of the canvas that is in front. */
const cornerOf = (page) =>
  page.evaluate(() => {
    const copy = new OffscreenCanvas(9, 9).getContext("2d");
    copy.drawImage([...document.querySelectorAll("canvas")].at(-1), 0, 0);
    return `${copy.getImageData(4, 4, 1, 1).data}`;
  });

describe.skipIf(!CHROMIUM)("a page that asks for WebGL", () => {
  test("is painted by Canvas 2D while its context is lost, and by WebGL again after that", async () => {
    const page = await built(INVERTED);
    const change = (how, event) =>
      page.evaluate(
        ([name, type]) => {
          const canvas = document.querySelector("canvas");
          window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
          window.loser[name]();
          return new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
        },
        [how, event],
      );
    for (let again = 0; again < 2; again++) {
      expect([await cornerOf(page), await page.locator("canvas").count()]).toEqual(["0,255,255,255", 1]);
      await change("loseContext", "webglcontextlost");
      await frames(page, 1);
      expect(await cornerOf(page)).toBe("255,0,0,255");
      expect(await page.locator("canvas").last().boundingBox()).toEqual(
        await page.locator("canvas").first().boundingBox(),
      );
      await change("restoreContext", "webglcontextrestored");
      await frames(page, 1);
    }
  });

  test("plays on Canvas 2D where there is none, and `crisp` enlarges it by a whole number, in the middle", async () => {
    const without = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        return type === "2d" ? getContext.call(this, type, options) : null;
      };
    };
    const page = await built(INVERTED, {
      before: [without],
      viewport: { width: 500, height: 900 },
      deviceScaleFactor: 1.5,
    });
    expect(await cornerOf(page)).toBe("255,0,0,255");
    expect(await page.evaluate(() => document.querySelector("canvas").width)).toBe(7 * 96);
    const { x, width } = await page.locator("canvas").boundingBox();
    expect(x + width / 2).toBeCloseTo(250, -0.3);
  });

  test("names the line of a shader that does not compile, before it is used, and in dev the place in the file", async () => {
    const code = `const bad = shader(\`vec4 effect(vec2 at) {
      vec4 color = pixel(at);
      return colour;
    }\`);
    const game = defineGame({ name: "bad", screen, assets: { bad }, setup() {} });`;
    const said = /Line 3 of the shader "bad" does not compile: "colour": undeclared identifier\.\s+3 \| return colour;/;
    expect(await (await built(code)).getByRole("alert").textContent()).toMatch(said);
    const page = await open(await serve("dev game.ts", join(gameIn(code), "..")));
    const texts = async () =>
      (await Promise.all(page.frames().map((frame) => frame.locator(".tw-crash").allTextContents()))).join();
    await expect.poll(texts).toMatch(/return colour;\s+at .*game\.ts:5/);
  });
});
