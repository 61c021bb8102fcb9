// Turns a game into its page and its picture.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { screenshotOf, simulate } from "../../dist/src/testing/index.js";
import { buildScript } from "../../dist/src/tooling/build.js";
import { pageFor } from "../../dist/src/tooling/web.js";

/** Gives `use` the path of a project's main file, in a folder that lasts until it has finished. */
export async function onDisk({ main, files }, use) {
  const folder = mkdtempSync(join(tmpdir(), "tickwright-site-"));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return await use(join(folder, main));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** As `build` makes it, but not squeezed, which would take minutes over the whole site to save 2 kB a page. */
export const pageOf = async (source) =>
  pageFor(source.game.title, { code: await buildScript(source, undefined, undefined, false) });

export const pictureOf = ({ game }) => screenshotOf(simulate(game, { seed: 1 }).step(game.screen ? 90 : 0));
