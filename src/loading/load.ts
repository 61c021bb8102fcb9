import { fileURLToPath, pathToFileURL } from "node:url";
import type { AnyGame } from "../core/definition.js";
import { bundledFile } from "../hosts/node/home.js";
import { printable } from "../hosts/printable.js";
import { findGame, isWorldFile, meansBundled } from "./find.js";
import type { Source } from "./source.js";

/**
 * Loads a game, and tells on standard error of what looks like a slip in it, unless it is to be `quiet`.
 * In one that is `guarded`, a loop or a recursion that never ends throws.
 */
export async function loadSource(name: string, { quiet = false, guarded = false } = {}): Promise<Source> {
  const file = findGame(name);
  // The bundler and the YAML parser each take a while to start.
  const source = isWorldFile(file)
    ? (await import("./world-file.js")).loadWorld(file)
    : await (await import("./module.js")).loadModule(file, guarded);
  if (!quiet) for (const warning of source.warnings) console.warn(printable(warning));
  return source;
}

/**
 * Loads a game as the commands do: from a bundled game's name, or a .ts, .js, .yaml or .json file.
 * @example const run = simulate(await loadGame("world.yaml"));
 */
export async function loadGame(game: string | URL): Promise<AnyGame> {
  const name = game instanceof URL ? fileURLToPath(game) : game;
  // A bundled game is ready to run, which spares starting the bundler.
  if (meansBundled(name)) return (await import(pathToFileURL(bundledFile(name)).href)).default;
  return (await loadSource(name)).game;
}
