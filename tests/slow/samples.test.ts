import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { aseprite, ldtkMap, Tiles } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { DrawList } from "../../src/graphics/draw-list.js";
import { cli, folderWith, program, ROOT } from "../helpers/cli.js";
import { blank } from "../helpers/games.js";
import { pixelsOf } from "../helpers/maps.js";

const SAMPLES = process.env.TICKWRIGHT_SAMPLES ?? join(ROOT, "../shared/samples");
if (!existsSync(SAMPLES))
  process.stderr.write("\n*** SKIPPING the sample maps and sheets: set TICKWRIGHT_SAMPLES to a folder of them. ***\n");
const samples = existsSync(SAMPLES)
  ? readdirSync(SAMPLES, { recursive: true })
      .filter((name) => /\.(tmx|ldtk)$|(?<!tileset)\.json$/.test(name) && /^(tiled|aseprite|ldtk)/.test(name))
      .map((name) => join(SAMPLES, name))
  : [];

test.skipIf(!program("tmxrasterizer")).each([join(ROOT, "examples/platformer/level.tmx"), ...samples])(
  "%s loads, or names its missing image, and a finite map agrees with Tiled's own picture",
  async (file) => {
    const cwd = folderWith();
    const { status, stderr } = cli(["screenshot", file, "--out", "ours.png"], { cwd });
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
    const [ours, theirs] = await Promise.all(
      ["ours.png", "theirs.png"].map(async (name) => (await pixelsOf(join(cwd, name))).data),
    );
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

const jsonOf = (file) => JSON.parse(readFileSync(file, "utf8"));

function loaded(asset) {
  simulate(blank({ assets: { asset } }));
  return asset;
}

test.each(samples.filter((file) => file.endsWith(".ldtk")))(
  "every level of %s has the file's tiles, values and entities",
  (file) => {
    for (const listed of jsonOf(file).levels) {
      const { layerInstances } = listed.externalRelPath ? jsonOf(join(file, "..", listed.externalRelPath)) : listed;
      const map = loaded(ldtkMap(pathToFileURL(file), listed.identifier));
      expect(map.objects().length).toBe(layerInstances.flatMap((layer) => layer.entityInstances).length);
      for (const {
        __identifier: name,
        __cWid: columns,
        __tilesetDefUid: tileset,
        intGridCsv,
        autoLayerTiles,
      } of layerInstances) {
        const tiles = new Tiles(map, { layers: [name] });
        const values = intGridCsv.map((_, i) => tiles.get(i % columns, Math.floor(i / columns))?.properties.value ?? 0);
        expect(values).toEqual(intGridCsv);
        const screen = new DrawList(map, 1);
        tiles.draw(screen);
        const drawn = screen.commands.filter(({ type }) => type === "image").map(({ from }) => from.slice(0, 2));
        expect(drawn).toEqual(tileset === null ? [] : autoLayerTiles.map(({ src }) => src));
      }
    }
  },
);

test.each(samples.filter((file) => file.includes("aseprite")))(
  "each tag of %s has the frames that it counts",
  (file) => {
    const { frames, tags } = loaded(aseprite(pathToFileURL(file))).data;
    const listed = jsonOf(file).meta.frameTags;
    expect(listed.map(({ name }) => new Set(tags.get(name).frames))).toEqual(
      listed.map(({ from, to }) => new Set(frames.slice(from, to + 1))),
    );
  },
);
