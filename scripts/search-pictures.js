// Makes the pictures of `solve`, from real searches. Their budgets are in ticks, so the same search makes the same pictures.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "tickwright-"));

function tickwright(expected, ...args) {
  const { status } = spawnSync(process.execPath, [inRoot("dist/src/cli/main.js"), ...args], {
    cwd: scratch,
    stdio: "inherit",
  });
  if (status !== expected) throw new Error(`tickwright ${args.join(" ")} exited with ${status}, and not ${expected}.`);
}

try {
  const platformer = inRoot("examples/platformer");
  tickwright(0, "solve", platformer, "--ticks", "1000000", "--out", "win.json");
  // The hero has no picture until the first tick.
  const gif = ["--from", "1", "--scale", "1", "--gif", inRoot("docs/images/solve.gif")];
  tickwright(0, "replay", "win.json", "--game", platformer, ...gif);
  // Too few ticks to win, since this is the picture of a search that failed.
  tickwright(3, "solve", inRoot("bench/games/hills.ts"), "--ticks", "20000", "--map", inRoot("docs/images/map.png"));
} finally {
  rmSync(scratch, { recursive: true });
}
