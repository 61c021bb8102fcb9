// Makes the pictures in the docs, from real runs. It needs Chromium on PATH.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { bundle, launch } from "../bench/browser.js";
import space from "../dist/games/space/index.js";
import tetromino from "../dist/games/tetromino/index.js";
import { Director } from "../dist/src/graphics/director.js";
import { LiveRun } from "../dist/src/hosts/player/live-run.js";
import { Display } from "../dist/src/hosts/terminal/display.js";
import { distance } from "../dist/src/index.js";
import { screenshotOf, simulate } from "../dist/src/testing/index.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), "tickwright-"));
const tickwright = (...args) => execFileSync(process.execPath, ["dist/src/cli/main.js", ...args], { stdio: "inherit" });

function play(game, mode, seed, ticks, input) {
  const live = new LiveRun(game);
  live.start({ seed, options: { mode }, highScores: {} });
  for (let tick = 0; tick < ticks; tick++) {
    for (const event of input(tick, live.engine.game)) live.send(event);
    live.tick();
  }
  return live;
}

const flight = play(space, "arcade", 8, 1500, (_, { state: { hero }, all, input }) => {
  const target = all("PowerUp")[0] ?? all().findLast((object) => "health" in object) ?? hero;
  const gap = target.x + (target.vx ?? 0) * 0.4 - hero.x;
  const wanted = { fire: true, left: gap < -20, right: gap > 20 };
  return Object.entries(wanted).flatMap(([action, down]) =>
    input.held(action) === down ? [] : [[down ? "press" : "release", action]],
  );
});
writeFileSync(join(scratch, "run.json"), flight.replay());
tickwright("replay", join(scratch, "run.json"), "--gif", "docs/images/space.gif", "--from", "620", "--to", "830");

const blocks = simulate(tetromino, { seed: 3, options: { mode: "modern" } })
  .tap("hold")
  .step();
const place = (turns, steps) => {
  for (let i = 0; i < turns; i++) blocks.tap("rotate");
  for (let i = 0; i < Math.abs(steps); i++) blocks.tap(steps < 0 ? "left" : "right");
  const { board } = blocks.tap("drop").step().state;
  // Low and with no holes, keeping the last column open.
  const cost = (square, x, y) =>
    square ? 40 - y + (x === 9 ? 9 : 0) : board.slice(0, y).some((row) => row[x]) ? 30 : 0;
  return board.flatMap((row, y) => row.map((square, x) => cost(square, x, y))).reduce((sum, each) => sum + each);
};
for (let piece = 0; piece < 17; piece++) {
  const before = blocks.snapshot();
  const tries = Array.from({ length: 44 }, (_, i) => [i % 4, (i >> 2) - 5]).map((move) => ({
    move,
    cost: blocks.restore(before) && place(...move),
  }));
  blocks.restore(before);
  place(...tries.sort((a, b) => a.cost - b.cost)[0].move);
}
blocks.step(200);
const draw = (screen) => new Director().draw(blocks.engine, screen);
writeFileSync("docs/images/tetromino.png", await screenshotOf(blocks, { scale: 2 }));

const rooms = createCanvas(1280, 768);
for (const [i, tick] of [1700, 4300, 7000, 10_300].entries()) {
  const out = join(scratch, "room.png");
  tickwright(
    "screenshot",
    "--replay",
    "games/ember/win.replay.json",
    "--ticks",
    `${tick}`,
    "--scale",
    "2",
    "--out",
    out,
  );
  rooms.getContext("2d").drawImage(await loadImage(readFileSync(out)), 640 * (i % 2), 384 * (i >> 1));
}
writeFileSync("docs/images/ember.png", rooms.toBuffer("image/png"));

// The bot knows foes by their classes, so it is bundled with its game. Only inside the package can that find the engine.
const entry = 'export { default } from "../games/vigil/index.ts"; export * from "../games/vigil/bot.ts";';
writeFileSync("dist/vigil-bot.js", await bundle(entry, { format: "esm", external: ["tickwright"] }));
const { default: vigil, keepVigil } = await import("../dist/vigil-bot.js");
rmSync("dist/vigil-bot.js");
const night = simulate(vigil, { seed: 2, profile: { perks: { reservoir: 1, temper: 1, lens: 1 } } }).step(70);
const moments = createCanvas(1536, 864);
for (const [i, hasCome] of [
  () => true,
  ({ timeMs, state }) =>
    timeMs > 218_000 &&
    state.weapons.some(({ name, wait }) => name === "storm" && wait.remainingMs(night.game) > wait.durationMs - 150),
  ({ state: { boss, hero } }) =>
    boss?.casting.remainingMs(night.game) < 1700 && !boss.course && distance(boss, hero) < 75,
  ({ timeMs, state }) => timeMs > state.dawnAtMs + 1900,
].entries()) {
  keepVigil(night, (game) => (i === 0 || game.scenes.current === "game") && hasCome(game));
  const picture = await loadImage(await screenshotOf(night, { scale: 2 }));
  moments.getContext("2d").drawImage(picture, 768 * (i % 2), 432 * (i >> 1));
}
writeFileSync("docs/images/vigil.png", moments.toBuffer("image/png"));

// The bytes that a terminal is sent, as a terminal emulator shows them.
const { Terminal } = createRequire(import.meta.url)("@xterm/headless");
const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
await new Promise((resolve) =>
  terminal.write(
    new Display(tetromino.screen, 80, 24, 24).frame(draw, "Space drop  C hold  P pause  ^S save  ^P menu  Esc quit"),
    resolve,
  ),
);
const cells = Array.from({ length: 80 * 24 }, (_, i) => {
  const cell = terminal.buffer.active.getLine(Math.floor(i / 80)).getCell(i % 80);
  const [front, back] = [cell.getFgColor(), cell.getBgColor()].map(
    (rgb) => `#${Math.max(0, rgb).toString(16).padStart(6, "0")}`,
  );
  return cell.getChars() === "▀"
    ? `<i style="background:linear-gradient(${front} 50%,${back} 50%)"></i>`
    : `<i style="color:${front};background:${back}">${cell.getChars()}</i>`;
});
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 960, height: 690 } });
await page.setContent(
  `<body style="margin:0;height:690px;background:#000;display:grid;grid:repeat(24,26px)/repeat(80,12px);align-content:center;font:19px/26px monospace"><style>i{font-style:normal}</style>${cells.join("")}`,
);
await page.screenshot({ path: "docs/images/terminal.png" });

tickwright("build", "lighthouse", "--out", join(scratch, "game.html"));
await page.goto(pathToFileURL(join(scratch, "game.html")).href);
await page.keyboard.type("n. w. take all. e. e\ncatch the fish\ntake it. w. n. e\ngive fish to gull\n");
await page.screenshot({ path: "docs/images/lighthouse.png" });

tickwright("build", "snow", "--out", join(scratch, "snow.html"));
await page.goto(pathToFileURL(join(scratch, "snow.html")).href);
await page.keyboard.type("open gauge. take key. unlock door. n. n. w. fill mug. e. e\ne\ngive tea to cloud\n");
await page.screenshot({ path: "docs/images/snow.png" });

tickwright("build", "space", "--option", "mode=classic", "--out", join(scratch, "space.html"));
const phone = await browser.newPage({ viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });
await phone.goto(pathToFileURL(join(scratch, "space.html")).href);
await phone.waitForTimeout(500);
await phone.screenshot({ path: "docs/images/phone.png" });

const dev = spawn(process.execPath, ["dist/src/cli/main.js", "dev", "examples/duel", "--port", "0"]);
const desk = await browser.newPage({ viewport: { width: 1366, height: 520 } });
await desk.goto(/http:\S+/.exec(await once(dev.stdout, "data"))[0]);
await desk.getByRole("button", { name: "Online" }).click();
await desk.waitForTimeout(4000);
for (const key of ["KeyW", "ArrowDown", "KeyD", "ArrowLeft"]) await desk.keyboard.press(key, { delay: 150 });
await desk.screenshot({ path: "docs/images/dev-online.png" });
dev.kill();
await browser.close();

// It exits 1, because the game has a dead end.
spawnSync(process.execPath, [
  "dist/src/cli/main.js",
  "explore",
  "examples/cloak-of-darkness",
  "--map",
  "docs/images/cloak.svg",
]);
rmSync(scratch, { recursive: true });
