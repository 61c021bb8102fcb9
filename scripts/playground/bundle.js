import { build } from "esbuild";

/** The folder of each library that has gone into a script, for the list of licences. */
export const libraries = new Set();

/** One minified script for a browser, from a file of the source. `options` are esbuild's. */
export async function bundled(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "browser",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    logLevel: "warning",
    // package.json's own leads to what has been built, which would make a second copy of the engine.
    alias: { "#platform": "./src/hosts/browser/platform.ts" },
    ...options,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder) libraries.add(folder.replace(/^\(disabled\):/, ""));
  }
  return outputFiles[0].text;
}
