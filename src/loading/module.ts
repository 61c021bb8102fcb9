import { pathToFileURL } from "node:url";
import { type BundleOptions, bundle } from "./bundle.js";
import { openBundle } from "./open.js";
import type { Bundle, Source } from "./source.js";

/** Bundles a game to run in this process, with the engine left out. */
export function bundleForNode(file: string, options: Pick<BundleOptions, "guarded" | "compiled">): Promise<Bundle> {
  return bundle(file, {
    ...options,
    withEngine: false,
    urlOf: (path) => pathToFileURL(path).href,
    esbuild: { format: "cjs", platform: "node", banner: { js: '"use strict";' } },
  });
}

/** Loads a game that is written in code. */
export async function loadModule(file: string, guarded = false): Promise<Source> {
  const made = await bundleForNode(file, { guarded });
  const open = await openBundle(file, made);
  const { code, inputs, warnings } = made;
  return { game: open(), file, inputs, code, bundle: made, warnings, fresh: () => open() };
}
