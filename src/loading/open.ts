import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import type { AnyGame } from "../core/definition.js";
import { gameIn } from "../hosts/exported.js";
import { located } from "../hosts/located.js";
import { readAssets } from "../hosts/node/assets.js";
import { shortPath } from "../hosts/node/files.js";
import { engineEntries } from "../hosts/node/home.js";
import { registerMap } from "../hosts/node/places.js";
import { METER, type Meter } from "../instrument/meter.js";
import { type Bundle, SourceError } from "./source.js";

/** The running copy of each entry of the engine that a game imports. One may have to wait, as WebAssembly does. */
async function importEntries(imports: string[]): Promise<Map<string, object>> {
  const loaded = new Map<string, object>();
  for (const [name, { node }] of engineEntries()) {
    const path = `../${node}`;
    if (imports.includes(name)) loaded.set(name, await import(/* @vite-ignore */ path));
  }
  return loaded;
}

let bundles = 0;

/** Gives a function that runs a game's bundle afresh. A metered bundle needs its meter. */
export async function openBundle(file: string, bundle: Bundle): Promise<(meter?: Meter) => AnyGame> {
  const { code, map, folder, inputs, imports } = bundle;
  const name = `game-${++bundles}.js`;
  registerMap(name, map, folder);
  const entries = await importEntries(imports);
  const requireOther = createRequire(file);
  // As a function and not an import, it can be run again at no cost, and is collected when it is done with.
  const run = compileFunction(code, ["module", "exports", "require", METER], { filename: name });
  return (meter) => {
    const module = { exports: {} as Record<string, unknown> };
    try {
      run(module, module.exports, (path: string) => entries.get(path) ?? requireOther(path), meter);
      const game = gameIn(module.exports, shortPath(file));
      readAssets(game);
      return game;
    } catch (cause) {
      // The runtime says which name is missing only in words.
      const usesPage = cause instanceof ReferenceError && /^(document|window) /.test(cause.message);
      const advice = usesPage ? ". Keep the game in a file of its own, apart from the code that mounts it." : "";
      throw new SourceError(located(cause) + advice, inputs);
    }
  };
}
