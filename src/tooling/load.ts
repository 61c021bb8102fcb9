import { readdirSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { type AnyGame, Definition } from "../core/definition.js";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { closest, hint } from "../core/hints.js";
import { readAssets } from "../hosts/node/assets.js";
import { shortPath } from "../hosts/node/files.js";
import { bundledFile, bundledGames } from "./home.js";
import { placeOf, registerMap } from "./places.js";

/** A game, and where it came from. */
export interface Source {
  game: AnyGame;
  file: string;
  /** The files that it was made from. */
  inputs: string[];
  /** Its code, if it has any of its own. */
  code: string;
  /** Runs its code again, giving a game whose module variables are as new. */
  fresh(): AnyGame;
}

const ENTRIES: Record<string, () => Promise<object>> = {
  tickwright: () => import("../index.js"),
  "tickwright/adventure": () => import("../adventure/index.js"),
  "tickwright/testing": () => import("../testing/index.js"),
  "tickwright/browser": () => import("../hosts/browser/index.js"),
  "tickwright/terminal": () => import("../hosts/terminal/index.js"),
};

export const isWorldFile = (path: string): boolean => /\.(ya?ml|json)$/i.test(path);

/** The file that a command's `<game>` means. */
export function findGame(name: string): string {
  const bundled = bundledGames();
  if (bundled.includes(name)) return bundledFile(name);
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats?.isFile()) {
    if (!isWorldFile(name) && !/\.[cm]?[jt]s$/i.test(name))
      fail(`${name} is not a game. A game is a .ts, .js, .yaml or .json file.`);
    return realpathSync(name);
  }
  const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const gamesIn = (folder: string): string[] =>
    isFolder(folder) ? readdirSync(folder).filter((each) => /\.([jt]s|ya?ml|json)$/i.test(each)) : [];
  if (stats) {
    const main = gamesIn(name).find((each) => /^(game|index|world)\.([jt]s|ya?ml)$/.test(each));
    return main
      ? realpathSync(resolve(name, main))
      : fail(
          `${name === "." ? "This folder" : name} has no game.ts or world.yaml in it. Name a game's file, or one of: ${bundled.join(", ")}.`,
        );
  }
  const beside = closest(basename(name), gamesIn(dirname(name)));
  const advice =
    beside && !closest(name, bundled)
      ? ` Did you mean "${name.slice(0, -basename(name).length)}${beside}"?`
      : hint(name, bundled);
  return fail(
    extname(name)
      ? `There is no file called "${name}".${beside || closest(name, bundled) ? advice : ""}`
      : `"${name}" is not a bundled game or a file.${advice}`,
  );
}

/** An error's message with the author's file and line before it. */
export function located(error: unknown, site?: Error): string {
  const place = placeOf(error, site);
  const name =
    error instanceof Error && !(error instanceof TickwrightError) && error.name !== "Error" ? `${error.name}: ` : "";
  return `${place ? `${place}: ` : ""}${name}${messageOf(error)}`;
}

let bundles = 0;

async function loadModule(file: string): Promise<Omit<Source, "game">> {
  const { bundle } = await import("./bundle.js");
  const esbuild = { format: "cjs", platform: "node", banner: { js: '"use strict";' } } as const;
  const { code, map, folder, inputs, imports } = await bundle(file, {
    withEngine: false,
    urlOf: (path) => pathToFileURL(path).href,
    esbuild,
  });
  const name = `game-${++bundles}.js`;
  registerMap(name, map, folder);
  const entries = new Map<string, object>();
  for (const path of imports) if (Object.hasOwn(ENTRIES, path)) entries.set(path, await ENTRIES[path]());
  const requireOther = createRequire(file);
  // As a function and not an import, it can be run again at no cost, and is collected when it is done with.
  const run = compileFunction(code, ["module", "exports", "require"], { filename: name });
  const fresh = (): AnyGame => {
    const module = { exports: {} as Record<string, unknown> };
    try {
      run(module, module.exports, (path: string) => entries.get(path) ?? requireOther(path));
      const game = [module.exports.default, module.exports].find((each) => each instanceof Definition);
      if (!game)
        fail(
          `${shortPath(file)} does not export a game. End it with "export default", and what defineGame or defineAdventure gave you.`,
        );
      readAssets(game);
      return game;
    } catch (cause) {
      const usesPage = cause instanceof ReferenceError && /^(document|window) /.test(cause.message);
      throw new TickwrightError(
        located(cause) + (usesPage ? ". Keep the game in a file of its own, apart from the code that mounts it." : ""),
      );
    }
  };
  return { file, inputs, code, fresh };
}

export async function loadSource(name: string): Promise<Source> {
  const file = findGame(name);
  if (isWorldFile(file)) {
    const [{ readWorld }, { defineAdventure }] = await Promise.all([
      import("./world-file.js"),
      import("../adventure/define.js"),
    ]);
    const game = defineAdventure(readWorld(file));
    return { game, file, inputs: [file], code: "", fresh: () => game };
  }
  const module = await loadModule(file);
  return { ...module, game: module.fresh() };
}

/** Loads a game as the commands do: from a bundled game's name, or a .ts, .js, .yaml or .json file. */
export async function loadGame(game: string | URL): Promise<AnyGame> {
  const name = game instanceof URL ? fileURLToPath(game) : game;
  // A bundled game is ready to run, which spares starting the bundler.
  if (bundledGames().includes(name)) return (await import(pathToFileURL(bundledFile(name)).href)).default;
  return (await loadSource(name)).game;
}
