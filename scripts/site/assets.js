// The site's style, icon and scripts. Search has a script of its own, which holds all that it can find.
import { join } from "node:path";
import { build } from "esbuild";

export async function addAssets(site) {
  await build({
    entryPoints: ["page.js", "search.js", "style.css", "icon.svg"].map((name) => `scripts/site/client/${name}`),
    outdir: join(site.folder, "assets"),
    bundle: true,
    minify: true,
    // A module could not be loaded from a disk.
    format: "iife",
    target: "es2022",
    charset: "utf8",
    loader: { ".svg": "copy" },
    define: { DOCUMENTS: JSON.stringify(site.documents) },
    logLevel: "warning",
  });
}
