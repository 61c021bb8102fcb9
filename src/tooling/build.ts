import { minify } from "terser";
import type { Options } from "../core/options.js";
import type { Source } from "../loading/source.js";
import { bundleForWeb, pageFor } from "./web.js";

/**
 * Takes another 2 kB off a gzipped page after esbuild, mostly by choosing names that compress better. Only the defaults
 * are safe: the `unsafe` options regroup arithmetic, so replays would drift, and properties' names are in saves.
 */
export async function squeeze(code: string): Promise<string> {
  return (await minify(code, { module: true, ecma: 2020 })).code as string;
}

/** A game as one page that needs nothing else. It is the program that was tested, bundled and minified. */
export async function buildPage(source: Source, options?: Options): Promise<string> {
  // `players` is a key, and not an import that could be left out, so what only it needs stands under a label.
  const dropLabels = source.game.players ? [] : ["WITH_PLAYERS"];
  const esbuild = { minify: true, sourcemap: false, charset: "utf8" as const, dropLabels };
  const { code } = await bundleForWeb(source, {
    starter: "hosts/browser/built.js",
    options: { options },
    esbuild,
    rewrite: squeeze,
  });
  return pageFor(source.game.title, { code });
}
