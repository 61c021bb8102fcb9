// Runs a compiled project. The frame, its workers and a downloaded page all do it this way.
import { defineAdventure } from "../../adventure/define.js";
import type { WorldSpec } from "../../adventure/world/types.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { browserLoader } from "../../hosts/browser/loader.js";
import { gameIn } from "../../hosts/exported.js";
import { bytesOf, type Files, isCode } from "../../project/project.js";
import { pathOf } from "./urls.js";

type Exports = Record<string, unknown>;

export interface Module {
  run(module: { exports: Exports }, exports: Exports, require: (from: string) => unknown): void;
  links: Record<string, string>;
}

/** Gives a function that imports a module by its path. Each module runs once, for all the calls of that function. */
export function importer(modules: Record<string, Module>, entries: Map<string, object>): (path: string) => Exports {
  const begun = new Map<string, { exports: Exports }>(
    [...entries].map(([name, entry]) => [name, { exports: { ...entry, __esModule: true } }]),
  );
  const load = (path: string): Exports => {
    if (!begun.has(path)) {
      const module = { exports: {} };
      const { run, links } = modules[path];
      begun.set(path, module);
      run(module, module.exports, (from) => load(links[from] ?? fail(`Import "${from}" at the top of ${path}.`)));
    }
    return begun.get(path)?.exports as Exports;
  };
  return load;
}

const readerOf =
  (files: Files) =>
  (url: string): Uint8Array => {
    const path = pathOf(url);
    return Object.hasOwn(files, path) ? bytesOf(files[path]) : fail(`the project has no file "${path}"`);
  };

/** The game that a project's main file gives, with what its rules need of its assets. */
export function gameOf(exported: Exports, main: string, files: Files): AnyGame {
  const game = isCode(main) ? gameIn(exported, main) : defineAdventure(exported as unknown as WorldSpec);
  for (const asset of game.kinds.assets) asset.read?.(readerOf(files));
  return game;
}

/** Loads what it takes to draw a game and to play its sounds. Its frame then finds that done. */
export async function loadAssetsFrom(game: AnyGame, files: Files): Promise<void> {
  const loader = { ...browserLoader(), bytes: async (url: string) => readerOf(files)(url) };
  await Promise.all(game.kinds.assets.map((asset) => asset.load?.(loader)));
}
