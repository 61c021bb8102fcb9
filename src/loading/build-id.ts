import { createHash } from "node:crypto";
import { FileAsset } from "../assets/file.js";
import { manifest } from "../hosts/node/home.js";
import { loadAssets } from "../hosts/pictures.js";
import { bundle } from "./bundle.js";
import type { Source } from "./source.js";

const digest = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

/** A game's own code, with no comments, layout or paths in it. */
async function bareCode(file: string): Promise<string> {
  const { code } = await bundle(file, {
    withEngine: false,
    urlOf: () => "file:///",
    // Names are left alone: esbuild picks short ones by how often each letter is in the source.
    esbuild: { format: "esm", platform: "browser", minifyWhitespace: true, legalComments: "none", sourcemap: false },
  });
  return code;
}

/** Git may give a text file either kind of line ending. It takes a file with a zero byte for binary, and so does this. */
const withPlainLines = (bytes: Uint8Array): Uint8Array =>
  bytes.includes(0) ? bytes : Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");

/**
 * A short name for a game's build. It changes with the game's code, its assets and the engine's version, and not with
 * its comments, its line endings or the folder that it is in.
 */
export async function buildIdOf({ game, file, world }: Source): Promise<string> {
  await loadAssets(game);
  // Sorted, since an asset's files are listed as they arrive.
  const assets = game.kinds.assets.map((asset) =>
    asset instanceof FileAsset ? [...asset.sources.values()].map((bytes) => digest(withPlainLines(bytes))).sort() : [],
  );
  return digest(JSON.stringify([manifest().version, world ?? (await bareCode(file)), assets])).slice(0, 16);
}
