import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import { FileAsset } from "../assets/file.js";
import type { AnyGame } from "../core/definition.js";
import { TickwrightError } from "../core/errors.js";
import { builtFile } from "./home.js";
import { located } from "./load.js";

/** Stands in for the Tiled reader, because the maps in a page have been read already. */
const plugin: Plugin = {
  name: "packed maps",
  setup(build) {
    const contents = "export const readTiled = (url, bytes) => JSON.parse(new TextDecoder().decode(bytes(url)));";
    build.onLoad({ filter: /read\.js$/ }, ({ path }) =>
      path === builtFile("assets/tiled/read.js") ? { contents } : undefined,
    );
  },
};

/** Loads a game's files, which checks them, and gives those that a page needs. */
export async function packAssets(
  game: AnyGame,
): Promise<{ files: Map<string, Uint8Array>; inputs: string[]; plugin: Plugin }> {
  const assets = game.kinds.assets.filter((asset) => asset instanceof FileAsset);
  if (assets.length > 0) await loadAssetsOf(game);
  const inputs = assets.flatMap((asset) => [...asset.sources.keys()].map((url) => fileURLToPath(url)));
  return { files: new Map(assets.flatMap((asset) => [...asset.packed()])), inputs, plugin };
}

/** Loads a game's pictures, and names the author's line that asked for one that fails. */
export async function loadAssetsOf(game: AnyGame): Promise<void> {
  const { loadAssets } = await import("../hosts/node/pixels.js");
  await loadAssets(game).catch((error) => Promise.reject(new TickwrightError(located(error))));
}
