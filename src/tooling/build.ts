import { minify } from "terser";
import type { Options } from "../core/options.js";
import { buildIdOf } from "../loading/build-id.js";
import type { Source } from "../loading/source.js";
import { bundleForWeb, pageFor } from "./web.js";

/**
 * Takes another 2 kB off a gzipped page after esbuild, mostly by choosing names that compress better. Only the defaults
 * are safe: the `unsafe` options regroup arithmetic, so replays would drift, and properties' names are in saves.
 */
export async function squeeze(code: string): Promise<string> {
  return (await minify(code, { module: true, ecma: 2020 })).code as string;
}

/**
 * The program that was tested, bundled and minified. With a `relay` it plays online: that is a ws: or wss: URL, or ""
 * for the page's own address. Squeezing takes seconds, which is too long to keep `host` waiting for so little.
 */
export async function buildScript(
  source: Source,
  options?: Options,
  relay?: string,
  squeezed = relay !== "",
): Promise<string> {
  const online = relay === undefined ? undefined : { relay, build: await buildIdOf(source) };
  // `players` is a key, and not an import that could be left out, so what only it needs stands under a label.
  const dropLabels = source.game.players ? [] : ["WITH_PLAYERS"];
  const esbuild = { minify: true, sourcemap: false, charset: "utf8" as const, dropLabels };
  const { code } = await bundleForWeb(source, {
    starter: online ? "hosts/browser/online.js" : "hosts/browser/built.js",
    options: { options, online },
    esbuild,
    rewrite: squeezed ? squeeze : undefined,
  });
  return code;
}

/** A game as one page that needs nothing else, but for its `relay` if it has one. */
export async function buildPage(source: Source, options?: Options, relay?: string): Promise<string> {
  return pageFor(source.game.title, { code: await buildScript(source, options, relay) }, relay);
}
