import { createHash } from "node:crypto";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { FileAsset } from "../assets/file.js";
import { inlined, pageOf, WASM } from "../hosts/browser/document.js";
import { builtFile } from "../hosts/node/home.js";
import { loadAssets } from "../hosts/pictures.js";
import { type BundleOptions, bundle, expressionFor } from "../loading/bundle.js";
import type { Bundle, Source } from "../loading/source.js";

/** The page's script: `start(game, options, view)` is called with the game, and with its files if it has any. */
export interface WebEntry {
  /** A built file of the engine that exports `start`. */
  starter: string;
  options: object;
  guarded?: boolean;
  esbuild?: BundleOptions["esbuild"];
  /** Rewrites the bundled code, after which no source map fits it. It is not given the game's files, which may be huge. */
  rewrite?(code: string): Promise<string>;
}

/** What the code calls the game's files while it is rewritten. No minifier takes or changes a name that it finds undeclared. */
const FILES = "TICKWRIGHT_FILES";

/** Bundles a game for a browser, with its assets inside, so that nothing else need be served. */
export async function bundleForWeb(
  source: Source,
  { starter, options, guarded, esbuild = {}, rewrite }: WebEntry,
): Promise<Bundle> {
  await loadAssets(source.game);
  const packed = new Map(
    source.game.kinds.assets.flatMap((asset) => (asset instanceof FileAsset ? [...asset.sources] : [])),
  );
  const assetPaths = [...packed.keys()].map((url) => fileURLToPath(url));
  // Files go by made-up addresses under a common folder, so that no path of the author's machine is published.
  let root = dirname(source.file);
  const outside = (path: string): boolean => relative(root, path).startsWith("..") || isAbsolute(relative(root, path));
  while ([...source.inputs, ...assetPaths].some(outside) && dirname(root) !== root) root = dirname(root);
  const urlOf = (path: string): string =>
    pathToFileURL(sep + relative(root, path)).href.replace(/^file:\/\/\/([a-z]:\/)?/i, "file:///");
  const files = [...packed].map(([url, bytes]) => [urlOf(fileURLToPath(url)), Buffer.from(bytes).toString("base64")]);

  const quote = JSON.stringify;
  const table = files.length > 0 ? quote(Object.fromEntries(files)) : "undefined";
  const isApart = rewrite && files.length > 0;
  const view = source.game.screen ? "canvas" : "text";
  const text = [
    source.world
      ? `import { defineAdventure } from "tickwright/adventure"; const game = defineAdventure(${expressionFor(source.world)});`
      : `import game from ${quote(source.file)};`,
    `import { ${view}View as view } from ${quote(builtFile(`hosts/browser/${view}-view.js`))};`,
    `import { start } from ${quote(builtFile(starter))};`,
    `start(game, { ...${quote(options)}, files: ${isApart ? FILES : table} }, view);`,
  ].join("\n");
  // As a module, so that an entry of the engine may use top-level await.
  const made = await bundle(
    { text, near: source.file },
    { withEngine: true, urlOf, guarded, esbuild: { format: "esm", platform: "browser", ...esbuild } },
  );
  const code = (isApart ? `const ${FILES}=${table};` : "") + ((await rewrite?.(made.code)) ?? made.code);
  return { ...made, code, inputs: [...source.inputs, ...assetPaths] };
}

/** A page that is all game. With `code`, the script is inside it, and it may reach nothing but its `relay`'s origin. */
export function pageFor(title: string, script: { src: string } | { code: string }, relay?: string): string {
  const code = "code" in script ? inlined(script.code) : "";
  const scripts = code
    ? `script-src 'sha256-${createHash("sha256").update(code).digest("base64")}'${code.includes("WebAssembly") ? WASM : ""}`
    : `script-src 'self'${WASM}`;
  // A page's own relay is named too, since in older Safaris 'self' does not cover a WebSocket.
  const reaches = [...(code ? [] : ["'self'"]), ...(relay ? [new URL(relay).origin] : [])];
  const allowed = reaches.length > 0 ? `${scripts}; connect-src ${reaches.join(" ")}` : scripts;
  return pageOf(title, allowed, "src" in script ? script : { code });
}
