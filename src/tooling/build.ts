import type { Options } from "../core/options.js";
import type { Source } from "../loading/source.js";
import { bundleForWeb, pageFor } from "./web.js";

/** A game as one page that needs nothing else. It is the program that was tested, bundled and minified. */
export async function buildPage(source: Source, options?: Options): Promise<string> {
  const esbuild = { minify: true, sourcemap: false, charset: "utf8" } as const;
  const { code } = await bundleForWeb(source, { starter: "hosts/browser/built.js", options: { options }, esbuild });
  return pageFor(source.game.title, { code });
}
