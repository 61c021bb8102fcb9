import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bitmapFont, font, sprite } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../../tests/helpers/cli.js";
import { blank } from "../../tests/helpers/games.js";
import { drawn } from "../../tests/helpers/pixels.js";
import { DrawList } from "./draw-list.js";
import { write } from "./text.js";

const screen = () => new DrawList({ width: 320, height: 200 }, 1);
const fileAt = (...path) => pathToFileURL(join(...path));

/** The pieces of a text that are handed to the system's fonts. */
function runsOf(text, style) {
  const [list, runs] = [screen(), []];
  list.text(text, 0, 0, style);
  write({ boxes() {}, run: (run) => runs.push(run.text) }, list.commands[0]);
  return runs;
}

test.each([
  ["Arabic, in its own order", "Hi مرحبا بالعالم!", ["مرحبا بالعالم"]],
  ["Hebrew with a number", "שלב 3 מתוך", ["שלב 3 מתוך"]],
  ["Devanagari", "1. नमस्ते दुनिया", ["नमस्ते दुनिया"]],
  ["emoji of several code points", "a👩‍👩‍👧b👍🏽🇳🇴1️⃣", ["👩‍👩‍👧", "👍🏽", "🇳🇴", "1️⃣"]],
  ["what the built-in font has", "Åéñç ♥ e\u0301", []],
])("%s is shaped whole", (_, text, runs) => {
  expect(runsOf(text)).toEqual(runs);
});

test("wrapping never splits a letter, and an emoji takes the room of two", () => {
  expect(runsOf("👩‍👩‍👧👩‍👩‍👧", { width: 6 })).toEqual(["👩‍👩‍👧", "👩‍👩‍👧"]);
  expect(screen().measure("👩‍👩‍👧")).toEqual(screen().measure("ab"));
});

test("measure gives the box that the built-in font fills, and an outline goes one dot round it", async () => {
  const style = { size: 16, width: 70 };
  expect(screen().measure("HHH HHHHH", style)).toEqual({ width: 58, height: 36 });
  expect(screen().measure("")).toEqual({ width: 0, height: 8 });
  const plain = await drawn((on) => on.text("HHH HHHHH", 10, 10, style));
  expect(plain.ink()).toEqual({ left: 10, top: 10, right: 68, bottom: 44 });
  const edged = await drawn((on) => on.text("HHH HHHHH", 10, 10, { ...style, outline: "red" }));
  expect(edged.ink()).toEqual({ left: 8, top: 8, right: 70, bottom: 46 });
  expect([edged(8, 8), edged(10, 10), edged(12, 10)]).toEqual([
    [255, 0, 0],
    [255, 255, 255],
    [255, 0, 0],
  ]);
});

test.each(["tests/fixtures/fonts/beads.ttf", "tests/fixtures/fonts/beads.otf", "examples/gallery/beads.woff2"])(
  "%s is measured by its own widths, from a test's first frame, and drawn there",
  async (file) => {
    const beads = font(fileAt(ROOT, file));
    let width = 0;
    const at = await drawn(
      (on) => {
        width = on.measure("Hi H", { font: beads, size: 40 }).width;
        on.text("Hi H", 150, 10, { font: beads, size: 40, align: "right" });
      },
      { assets: { beads } },
    );
    // The file gives these letters 620, 420, 400 and 620 thousandths of the size.
    expect(width).toBeCloseTo(82.4, 0);
    expect(at.ink().left).toBeCloseTo(150 - 82.4, -0.5);
    expect(at.ink().bottom).toBeCloseTo(10 + 35, -0.5);
  },
);

test("a font that is missing, not a font, damaged or not listed says so", async () => {
  const whole = readFileSync(join(ROOT, "examples/gallery/beads.woff2"));
  const folder = folderWith({ "page.ttf": "<html>", "cut.woff2": whole.subarray(0, 300) });
  const assetsOf = (name) => ({ assets: { title: font(fileAt(folder, name)) } });
  expect(() => simulate(blank(assetsOf("none.ttf")))).toThrow("Cannot load none.ttf");
  expect(() => simulate(blank(assetsOf("page.ttf")))).toThrow("not a TTF, OTF, WOFF or WOFF2 font");
  await expect(drawn(() => {}, assetsOf("cut.woff2"))).rejects.toThrow("cut.woff2: the font is damaged");
  expect(() => screen().measure("a", { font: assetsOf("cut.woff2").assets.title })).toThrow(
    "List it in the game's assets",
  );
});

test("a bitmap font takes cells in order, with their widths, case, colour and outline", async () => {
  const sheet = sprite("aa.b aa.b c... c...", { a: "#fff", b: "lime", c: "#fff" });
  const tiny = bitmapFont(sheet, { letters: "AB\ni", frameWidth: 2, frameHeight: 2, widths: { i: 1 }, gap: 1 });
  expect(screen().measure("aiB", { font: tiny })).toEqual({ width: 7, height: 2 });
  const at = await drawn((on) => on.text("aiB", 10, 10, { font: tiny, size: 4, color: "yellow" }), {
    assets: { tiny },
  });
  expect([at(13, 13), at(14, 10), at(16, 10), at(20, 10), at(22, 10)]).toEqual([
    [255, 255, 0],
    [0, 0, 0],
    [255, 255, 0],
    [0, 0, 0],
    [0, 255, 0],
  ]);
  const edged = await drawn((on) => on.text("A", 10, 10, { font: tiny, outline: "red" }));
  expect([edged.ink(), edged(9, 9)]).toEqual([{ left: 9, top: 9, right: 13, bottom: 13 }, [255, 0, 0]]);
  const crowded = bitmapFont(sheet, { letters: "ABCDE", frameWidth: 2, frameHeight: 2 });
  expect(() => screen().measure("A", { font: crowded })).toThrow('no cell of 2x2 for "E"');
});
