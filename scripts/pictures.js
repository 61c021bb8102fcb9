// Makes the pictures in the docs, from real runs. It needs Chromium on PATH.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "../bench/browser.js";
import space from "../dist/games/space/index.js";
import tetromino from "../dist/games/tetromino/index.js";
import { offscreenPainter, pngOf } from "../dist/src/hosts/node/pixels.js";
import { Session } from "../dist/src/hosts/session.js";
import { Display } from "../dist/src/hosts/terminal/display.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), "tickwright-"));
const tickwright = (...args) => execFileSync(process.execPath, ["dist/src/cli/main.js", ...args], { stdio: "inherit" });

function play(game, mode, seed, ticks, input) {
  const session = new Session(game, { read() {}, write() {} }, { seed, options: { mode } });
  session.start();
  for (let tick = 0; tick < ticks; tick++) {
    for (const event of input(tick, session.engine.game)) session.send(event);
    session.tick();
  }
  return session;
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
tickwright("replay", join(scratch, "run.json"), "--gif", "docs/images/space.gif", "--from", "620", "--to", "1040");

const KEYS = { l: "left", r: "right", u: "rotate", h: "hold", " ": "drop" };
const moves = "hlll rrrr ul rr ullll urrrr  lll rr ul".split("").map((letter) => KEYS[letter]);
const blocks = play(tetromino, "modern", 3, moves.length * 4 + 200, (tick) =>
  tick % 4 || !moves[tick / 4] ? [] : ["press", "release"].map((type) => [type, moves[tick / 4]]),
);
const draw = (screen) => blocks.director.draw(blocks.engine, screen);
const painter = offscreenPainter(tetromino.screen, 2);
painter.begin(2);
draw(painter);
writeFileSync("docs/images/tetromino.png", pngOf(painter));

// The bytes that a terminal is sent, as a terminal emulator shows them.
const { Terminal } = createRequire(import.meta.url)("@xterm/headless");
const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
await new Promise((resolve) =>
  terminal.write(
    new Display(tetromino.screen, 80, 24, 24).frame(
      draw,
      "Space drop  C hold  P pause  ^S save  ^O load  ^K keys  Esc quit",
    ),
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
