import { readFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { type BuildFailure, type BuildOptions, build, type Loader, type Plugin } from "esbuild";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { hint } from "../core/hints.js";
import { shortPath } from "../hosts/node/files.js";
import { decodeText } from "../state/text.js";
import { bundledFile, bundledGames, HOME, manifest } from "./home.js";

export interface Bundle {
  code: string;
  map: string;
  /** Every file that went into it, and the folder that its source map is relative to. */
  inputs: string[];
  folder: string;
  /** What it imports from outside itself. */
  imports: string[];
}

export interface BundleOptions {
  /** False to leave imports of the engine as they are, for the running copy to answer. */
  withEngine: boolean;
  /** What `import.meta.url` means in a file. */
  urlOf(path: string): string;
  esbuild: BuildOptions;
}

/** Always this copy of the engine, whatever is installed beside the game, or classes would differ. */
function enginePlugin(withEngine: boolean): Plugin {
  const { exports } = manifest();
  const entries = Object.keys(exports).filter((key) => !/\*|json/.test(key));
  const names = [
    ...entries.map((key) => `tickwright${key.slice(1)}`),
    ...bundledGames().map((name) => `tickwright/games/${name}`),
  ];
  return {
    name: "tickwright",
    setup(plugin) {
      plugin.onResolve({ filter: /^tickwright(\/|$)/ }, ({ path }) => {
        if (!names.includes(path))
          return { errors: [{ text: `"${path}" is not part of the package.${hint(path, names)}` }] };
        if (path.startsWith("tickwright/games/")) return { path: bundledFile(path.split("/")[2]) };
        const entry = exports[path.replace("tickwright", ".")];
        return withEngine
          ? { path: resolve(HOME, entry.browser ?? (entry.default as string)), sideEffects: false }
          : { path, external: true };
      });
    },
  };
}

function sourcesPlugin(urlOf: BundleOptions["urlOf"]): Plugin {
  return {
    name: "sources",
    setup(plugin) {
      const world = async (path: string) => ({
        contents: (await import("./world-file.js")).worldModule(path),
        loader: "js" as const,
      });
      plugin.onLoad({ filter: /\.ya?ml$/i }, ({ path }) => world(path));
      plugin.onLoad({ filter: /\.json$/i }, ({ path, suffix }) => (suffix === "?world" ? world(path) : undefined));
      plugin.onLoad({ filter: /\.[cm]?[jt]s$/i }, ({ path }) => {
        const text = decodeText(readFileSync(path));
        const loader: Loader = /ts$/i.test(extname(path)) ? "ts" : "js";
        return { contents: text.replaceAll("import.meta.url", () => JSON.stringify(urlOf(path))), loader };
      });
    },
  };
}

function explain({ errors }: BuildFailure): string {
  const lines = errors.map(({ location, text, detail }) => {
    if (detail instanceof TickwrightError || !location) return text;
    const advice = text.startsWith("Top-level await")
      ? "a game cannot use top-level await. List its files in assets, which load first."
      : text;
    return `${shortPath(resolve(location.file))}:${location.line}:${location.column + 1}: ${advice}`;
  });
  return lines.join("\n");
}

/** Bundles a module with all that it imports. `entry` is a file, or the text of a module that stands beside `near`. */
export async function bundle(
  entry: string | { text: string; near: string },
  { withEngine, urlOf, esbuild }: BundleOptions,
): Promise<Bundle> {
  const folder = dirname(typeof entry === "string" ? entry : entry.near);
  try {
    const { outputFiles = [], metafile } = await build({
      ...(typeof entry === "string"
        ? { entryPoints: [entry] }
        : { stdin: { contents: entry.text, resolveDir: folder, sourcefile: "node_modules/entry" } }),
      absWorkingDir: process.cwd(),
      bundle: true,
      write: false,
      metafile: true,
      logLevel: "silent",
      target: "es2022",
      sourcemap: "external",
      outfile: resolve(folder, "bundle.js"),
      // A game plays the same whatever tsconfig happens to be above it: strict mode, and standard class fields.
      tsconfigRaw: { compilerOptions: { alwaysStrict: true, useDefineForClassFields: true } },
      ...esbuild,
      plugins: [...(esbuild.plugins ?? []), enginePlugin(withEngine), sourcesPlugin(urlOf)],
    });
    const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const imports = Object.values(metafile?.outputs ?? {}).flatMap((each) => each.imports.map(({ path }) => path));
    const inputs = Object.keys(metafile?.inputs ?? {}).map((path) => resolve(path.replace(/\?world$/, "")));
    return { code: output(".js"), map: output(".map"), inputs, folder, imports };
  } catch (error) {
    return fail((error as BuildFailure).errors ? explain(error as BuildFailure) : messageOf(error));
  }
}
