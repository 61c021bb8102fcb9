// The part "player.js": the engine, for a page that is downloaded.
import { start } from "../../hosts/browser/built.js";
import { canvasView } from "../../hosts/browser/canvas-view.js";
import { textView } from "../../hosts/browser/text-view.js";
import { decodeBase64 } from "../../state/text.js";
import { GAME_ENTRIES } from "./entries.js";
import { gameOf, importer, loadAssetsFrom, type Module } from "./link.js";

/** `packed` has the files of the game's assets, in base 64. */
async function play(
  main: string,
  modules: Record<string, Module>,
  names: string[],
  packed: Record<string, string>,
): Promise<void> {
  const entries = new Map<string, object>();
  for (const name of names) entries.set(name, await GAME_ENTRIES[name]());
  const files = Object.fromEntries(Object.entries(packed).map(([path, text]) => [path, decodeBase64(text)]));
  const game = gameOf(importer(modules, entries)(main), main, files);
  // The frame meets the same failure, and shows it.
  await loadAssetsFrom(game, files).catch(() => {});
  start(game, {}, game.screen ? canvasView : textView);
}

Object.assign(globalThis, { tickwrightPlay: play });
