import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { shortPath } from "../hosts/node/files.js";
import { HOME } from "../hosts/node/home.js";
import { fileNameFor } from "../hosts/node/store.js";
import { writeAtomically } from "../hosts/node/writing.js";
import type { Source } from "../loading/source.js";
import { replayTest, urlFor } from "../project/scaffold.js";
import { digest } from "../state/hash.js";
import { checkReplayFits, parseReplay } from "../state/playback.js";

function usesVitest(folder: string): boolean {
  const manifest = join(folder, "package.json");
  return existsSync(manifest)
    ? readFileSync(manifest, "utf8").includes('"vitest"')
    : dirname(folder) !== folder && usesVitest(dirname(folder));
}

/** Writes a replay beside its game, with a test that plays it. Returns the test's path. */
export function saveAsTest({ game, file }: Source, replay: string): string {
  checkReplayFits(parseReplay(replay), game);
  const bundled = file.startsWith(join(HOME, "dist"));
  const folder = join(bundled ? process.cwd() : dirname(file), "replays");
  // Named by its contents, so that it never takes the place of another.
  const name = `${fileNameFor(game.name).replaceAll("%", "")}-${digest(replay).slice(0, 6)}`;
  const vitest = usesVitest(folder);
  const test = join(folder, `${name}.test.${vitest ? "js" : "mjs"}`);
  writeAtomically(join(folder, `${name}.replay.json`), replay);
  if (existsSync(test)) return shortPath(test);
  const named = bundled ? JSON.stringify(game.name) : urlFor(`../${basename(file)}`);
  writeAtomically(test, replayTest(name, named, vitest ? "vitest" : "node:test"));
  return shortPath(test);
}
