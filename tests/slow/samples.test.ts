import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { cli, folderWith, program, ROOT } from "../helpers/cli.js";

const SAMPLES = process.env.TICKWRIGHT_SAMPLES ?? join(ROOT, "../shared/samples");
if (!existsSync(SAMPLES))
  process.stderr.write("\n*** SKIPPING the sample maps and sheets: set TICKWRIGHT_SAMPLES to a folder of them. ***\n");
const samples = existsSync(SAMPLES)
  ? readdirSync(SAMPLES, { recursive: true })
      .filter((name) => /\.tmx$|(?<!tileset)\.json$/.test(name))
      .map((name) => join(SAMPLES, name))
  : [];

async function pixelsOf(file) {
  const picture = await loadImage(file);
  const context = createCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, picture.width, picture.height).data;
}

test.skipIf(!program("tmxrasterizer")).each([join(ROOT, "examples/platformer/level.tmx"), ...samples])(
  "%s loads, or names its missing image or its orientation, and a finite map agrees with Tiled's own picture",
  async (file) => {
    const cwd = folderWith();
    const { status, stderr } = cli(["screenshot", file, "--out", "ours.png"], { cwd });
    const orientation = /\borientation\W+(\w+)/.exec(readFileSync(file, "utf8"))?.[1] ?? "orthogonal";
    if (orientation !== "orthogonal") return expect(stderr).toContain(`it is ${orientation}, and only orthogonal`);
    if (status !== 0)
      return expect([file.endsWith(".json"), stderr]).toEqual([
        true,
        expect.stringMatching(/^Cannot load \w+\.png, which \S+ asks for: there is no such file/),
      ]);
    if (!file.endsWith(".tmx") || file.includes("infinite")) return expect(stderr).toBe("");
    execFileSync(program("tmxrasterizer"), ["--no-smoothing", file, "theirs.png"], {
      cwd,
      stdio: "ignore",
      env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    });
    const [ours, theirs] = await Promise.all(["ours.png", "theirs.png"].map((name) => pixelsOf(join(cwd, name))));
    let [opaque, agreed] = [0, 0];
    for (let at = 0; at < theirs.length; at += 4) {
      if (theirs[at + 3] < 255) continue;
      opaque++;
      // Two painters round a blend differently, by a step or two in 255.
      if (
        Math.max(
          Math.abs(ours[at] - theirs[at]),
          Math.abs(ours[at + 1] - theirs[at + 1]),
          Math.abs(ours[at + 2] - theirs[at + 2]),
          255 - ours[at + 3],
        ) <= 3
      )
        agreed++;
    }
    expect(ours.length).toBe(theirs.length);
    expect(agreed).toBeGreaterThanOrEqual(0.97 * opaque);
  },
);
