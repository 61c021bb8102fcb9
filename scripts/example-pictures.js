// Makes the pictures in docs/effects.md, docs/interface.md and docs/players.md, from their examples.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { loadGame, screenshotOf, simulate } from "../dist/src/testing/index.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const game = await loadGame("examples/gallery");
const [width, height] = [game.screen.width * 2, game.screen.height * 2];
const sheet = createCanvas(2 * width + 4, 2 * height + 4);
for (const [i, page] of ["lights", "particles", "scenery", "shapes"].entries()) {
  const png = await screenshotOf(simulate(game, { options: { page } }).step(56), { scale: 2 });
  sheet.getContext("2d").drawImage(await loadImage(Buffer.from(png)), (i % 2) * (width + 4), (i >> 1) * (height + 4));
}
writeFileSync("docs/images/gallery.png", sheet.toBuffer("image/png"));

const talking = simulate(await loadGame("examples/menu"))
  .step()
  .tap("choose")
  .step(200);
writeFileSync("docs/images/interface.png", await screenshotOf(talking, { scale: 2 }));

const cave = simulate(await loadGame("examples/split-screen"), { players: 4, seed: 3 });
const ways = [
  ["right", "down"],
  ["left", "down"],
  ["right", "up"],
  ["left", "up"],
];
for (const [index, [across]] of ways.entries()) cave.player(index).press(across).step(14).release(across);
for (const [index, [, along]] of ways.entries()) cave.player(index).press(along).step(20);
writeFileSync("docs/images/split-screen.png", await screenshotOf(cave, { scale: 2 }));
