import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { animation, drawBar, drawPanel, image, sprite, spriteSheet } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/helpers/cli.js";
import { blank } from "../../../tests/helpers/games.js";

const INKS = { c: "#ff0000", e: "#00ff00", m: "#0000ff" };
const ROWS = ["cceecc", "cceecc", "eemmee", "eemmee", "cceecc", "cceecc"];
const frame = sprite(ROWS.join(" "), INKS);

/** The same picture as a file, with `margin` white pixels to its left. */
function fileOf(margin) {
  const canvas = createCanvas(6 + margin, 6);
  const context = canvas.getContext("2d");
  for (let y = 0; y < 6; y++)
    for (let x = 0; x < 6 + margin; x++) {
      context.fillStyle = INKS[ROWS[y][x - margin]] ?? "#fff";
      context.fillRect(x, y, 1, 1);
    }
  const file = join(folderWith(), "frame.png");
  writeFileSync(file, canvas.toBuffer("image/png"));
  return pathToFileURL(file);
}

/** What a drawing looks like: a letter for each pixel, with a dot for the background and "?" for any other colour. */
async function lookOf(draw, scale = 1, assets = {}) {
  const game = blank({ screen: { width: 24, height: 12 }, assets }).onDraw((_, screen) => draw(screen));
  const picture = await loadImage(Buffer.from(await screenshotOf(simulate(game), { scale })));
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const letters = { "255,0,0": "c", "0,255,0": "e", "0,0,255": "m", "0,0,0": "." };
  const at = (x, y) => letters[context.getImageData(x, y, 1, 1).data.slice(0, 3).join()] ?? "?";
  return Array.from({ length: picture.height }, (_, y) =>
    Array.from({ length: picture.width }, (_, x) => at(x, y)).join(""),
  );
}

test("a sprite, an image, a sheet's frame and an animation are cut in nine alike", async () => {
  const assets = { file: image(fileOf(0)), sheet: spriteSheet(fileOf(6), { frameWidth: 6, frameHeight: 6 }) };
  const [edge, middle] = [".cceeeeeecc", ".eemmmmmmee"];
  for (const picture of [frame, assets.file, assets.sheet.frame(1), animation([frame], 100)]) {
    const look = await lookOf(
      (screen) => drawPanel(screen, { x: 1, y: 0, width: 10, height: 7 }, { picture }),
      1,
      assets,
    );
    expect(look.slice(0, 7).map((row) => row.slice(0, 11))).toEqual([edge, edge, middle, middle, middle, edge, edge]);
  }
});

test.each([1.1, 1.37, 2.5, 3.33])("there are no seams at a scale of %d", async (scale) => {
  const box = { x: 1.3, y: 0.7, width: 20.4, height: 9.9 };
  const look = await lookOf((screen) => drawPanel(screen, box, { picture: frame, scale: 1.5 }), scale);
  expect(look.join(" ")).toMatch(/^(\.+ )+(\.+c+e+c+\.+ )+(\.+e+m+e+\.+ )+(\.+c+e+c+\.+ )+[. ]+$/);
});

test("a box smaller than its corners shrinks them, and corners that leave no middle are refused", async () => {
  const box = { x: 0, y: 0, width: 2, height: 2 };
  const look = await lookOf((screen) => drawPanel(screen, box, { picture: frame }));
  expect(look.slice(0, 3).map((row) => row.slice(0, 3))).toEqual(["cc.", "cc.", "..."]);
  await expect(lookOf((screen) => drawPanel(screen, box, { picture: frame, corner: 3 }))).rejects.toThrow("under 3");
  await expect(lookOf((screen) => drawPanel(screen, 1, 2, 3, 4))).rejects.toThrow("needs a box after the screen");
});

test("a bar looks empty only at 0 and full only at 1, whatever it is given", async () => {
  const bar = async (share, from) => {
    const style = { color: INKS.c, background: INKS.m, from };
    return (await lookOf((screen) => drawBar(screen, { x: 0, y: 0, width: 4, height: 1 }, share, style)))[0].slice(
      0,
      5,
    );
  };
  const looks = await Promise.all([-1, Number.NaN, 0, 0.01, 0.5, 0.99, 1, 7].map((share) => bar(share)));
  expect(looks.join("")).toBe("mmmm.mmmm.mmmm.cmmm.ccmm.cccm.cccc.cccc.");
  expect(await bar(0.25, "right")).toBe("mmmc.");
});
