import { createHash } from "node:crypto";
import { minify } from "terser";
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
    // Unless it minifies names, esbuild makes some from paths. The names that a game can read are kept as strings.
    esbuild: { format: "esm", platform: "node", minifyIdentifiers: true, sourcemap: false },
  });
  // Its short names depend on how often each letter is in the source and in those paths, so they are numbered instead.
  const mangle = { nth_identifier: { get: (n: number) => `$${n}` } };
  return (await minify(code, { module: true, compress: false, mangle, format: { comments: false } })).code as string;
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
