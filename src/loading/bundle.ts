import { readFileSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import type { AnyNode } from "acorn";
import {
  type BuildFailure,
  type BuildOptions,
  build,
  type Loader,
  type OnLoadResult,
  type Plugin,
  transform,
} from "esbuild";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { hint } from "../core/hints.js";
import { NO_AWAIT } from "../hosts/exported.js";
import { shortPath } from "../hosts/node/files.js";
import { builtFile, bundledFile, bundledGames, engineEntries, isAuthors } from "../hosts/node/home.js";
import { decodeText } from "../state/text.js";
import { type Bundle, SourceError } from "./source.js";

export interface BundleOptions {
  /** False to leave imports of the engine as they are, for the running copy to answer. */
  withEngine: boolean;
  /** What `import.meta.url` means in a file. */
  urlOf(path: string): string;
  /** True to make the game's own loops and recursions throw if they never end. */
  guarded?: boolean;
  /** Code to use in the place of some files, by their paths. It has been compiled, and ends with its source map. */
  compiled?: ReadonlyMap<string, string>;
  esbuild: Omit<BuildOptions, "plugins">;
}

/** Always this copy of the engine, whatever is installed beside the game, or classes would differ. */
function enginePlugin(withEngine: boolean): Plugin {
  const entries = engineEntries();
  const names = [...entries.keys(), ...bundledGames().map((name) => `tickwright/games/${name}`)];
  return {
    name: "tickwright",
    setup(plugin) {
      plugin.onResolve({ filter: /^tickwright(\/|$)/ }, ({ path }) => {
        if (!names.includes(path))
          return { errors: [{ text: `"${path}" is not part of the package.${hint(path, names)}` }] };
        if (path.startsWith("tickwright/games/")) return { path: bundledFile(path.split("/")[2]) };
        return withEngine
          ? { path: builtFile(entries.get(path)?.browser as string), sideEffects: false }
          : { path, external: true };
      });
    },
  };
}

/** What a game's code means, which must be the same wherever it is bundled for. */
const LANGUAGE = {
  target: "es2022",
  // A game may read a class's `name`, which bundling and minifying would otherwise change.
  keepNames: true,
  // Whatever tsconfig happens to be above it: strict mode, and standard class fields.
  tsconfigRaw: { compilerOptions: { alwaysStrict: true, useDefineForClassFields: true } },
} as const;

/** An expression for some JSON. It is not a literal, because there `__proto__` is not a key. */
export const expressionFor = (json: string): string => `JSON.parse(${JSON.stringify(json)})`;

/** JavaScript, and the source map that leads to the author's lines. */
export interface Script {
  code: string;
  map: string;
}

const loaderFor = (path: string): Loader => (/ts$/i.test(extname(path)) ? "ts" : "js");

/** Compiles one file by itself. */
export function compile(path: string, contents: string, url: string): Promise<Script> {
  const define = { "import.meta.url": JSON.stringify(url) };
  return transform(contents, {
    ...LANGUAGE,
    loader: loaderFor(path),
    define,
    sourcemap: true,
    sourcefile: basename(path),
  });
}

export function withMapInside({ code, map }: Script): string {
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}\n`;
}

/** To keep a function's name, esbuild wraps it in a call, which would hide the variable that it calls itself by. */
const keepsName = (node: AnyNode): boolean =>
  node.type === "CallExpression" && node.callee.type === "Identifier" && /^__name\d*$/.test(node.callee.name);

async function withGuards({ code, map }: Script): Promise<Script> {
  const [{ instrument }, { guardLoops }, { guardRecursion }, { default: remapping }] = await Promise.all([
    import("../instrument/instrument.js"),
    import("../instrument/loops.js"),
    import("../instrument/recursion.js"),
    import("@jridgewell/remapping"),
  ]);
  const guarded = instrument(code, [
    guardLoops,
    (node, ancestors, text) =>
      guardRecursion(
        node,
        ancestors.filter((each) => !keepsName(each)),
        text,
      ),
  ]);
  return { code: guarded.code, map: remapping([guarded.map, map], () => null).toString() };
}

/**
 * Compiled by itself, a file still names the types that it passes on, which only TypeScript's loader lets go. Any other
 * is read as the JavaScript that it now is, since to that loader `[a < b, c > (d || e)]` holds a call.
 */
const asCompiled = (path: string, contents: string): OnLoadResult => ({
  contents,
  loader: /\bexport\s*\{/.test(contents) ? loaderFor(path) : "js",
});

/** A file is compiled by itself first if it needs something of its own: its `import.meta.url`, its names kept, or guards. */
async function loadCode(path: string, options: BundleOptions, keepsNames: boolean): Promise<OnLoadResult> {
  const ready = options.compiled?.get(path);
  if (ready !== undefined) return asCompiled(path, ready);
  const loader = loaderFor(path);
  const contents = decodeText(readFileSync(path));
  const guards = options.guarded && isAuthors(path);
  const namesAreSafe = keepsNames || !isAuthors(path);
  if (namesAreSafe && !guards && !/\bimport\s*\.\s*meta\b/.test(contents)) return { contents, loader };
  try {
    const compiled = await compile(path, contents, options.urlOf(path));
    return asCompiled(path, withMapInside(guards ? await withGuards(compiled) : compiled));
  } catch {
    // The bundler meets the same mistake, and says where.
    return { contents, loader };
  }
}

function sourcesPlugin(options: BundleOptions, keepNames: boolean, warnings: string[]): Plugin {
  return {
    name: "sources",
    setup(plugin) {
      plugin.onLoad({ filter: /\.[cm]?[jt]s$/i }, ({ path }) => loadCode(path, options, keepNames));
      plugin.onLoad({ filter: /\.ya?ml$/i }, async ({ path }) => {
        const { readWorld } = await import("./world-file.js");
        try {
          const parsed = readWorld(path);
          warnings.push(...parsed.warnings);
          return { contents: `export default ${expressionFor(JSON.stringify(parsed.world))};`, loader: "js" };
        } catch (error) {
          throw new SourceError(messageOf(error), [path]);
        }
      });
    },
  };
}

function explain({ errors }: BuildFailure): string {
  const lines = errors.map(({ location, text, detail }) => {
    if (detail instanceof TickwrightError || !location) return text;
    // esbuild gives this error no id.
    const advice = text.startsWith("Top-level await") ? NO_AWAIT : text;
    return `${shortPath(resolve(location.file))}:${location.line}:${location.column + 1}: ${advice}`;
  });
  return lines.join("\n");
}

/** Bundles a module with all that it imports. `entry` is a file, or the text of a module that stands beside `near`. */
export async function bundle(entry: string | { text: string; near: string }, options: BundleOptions): Promise<Bundle> {
  const { withEngine, guarded, esbuild } = options;
  const folder = dirname(typeof entry === "string" ? entry : entry.near);
  const warnings: string[] = [];
  // Nothing reads the names of the engine's own functions, and in a minified page they would be a twentieth of it.
  const keepNames = !esbuild.minify;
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
      ...LANGUAGE,
      keepNames,
      sourcemap: "external",
      outfile: resolve(folder, "bundle.js"),
      inject: guarded ? [builtFile("instrument/loop-guard.js")] : [],
      ...esbuild,
      plugins: [enginePlugin(withEngine), sourcesPlugin(options, keepNames, warnings)],
    });
    const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const imports = Object.values(metafile?.outputs ?? {}).flatMap((each) => each.imports.map(({ path }) => path));
    const inputs = Object.keys(metafile?.inputs ?? {}).map((path) => resolve(path));
    return { code: output(".js"), map: output(".map"), inputs, folder, imports, warnings };
  } catch (error) {
    const { errors } = error as BuildFailure;
    if (!errors) return fail(messageOf(error));
    const files = errors.flatMap(({ location, detail }) =>
      detail instanceof SourceError ? detail.files : location ? resolve(location.file) : [],
    );
    throw new SourceError(explain(error as BuildFailure), files);
  }
}
