import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { AnyGame } from "../../core/definition.js";
import { reasonFor } from "./files.js";
import { installFont } from "./fonts.js";

export function readUrl(url: string): Uint8Array {
  try {
    return readFileSync(fileURLToPath(url));
  } catch (error) {
    throw new Error(reasonFor(error));
  }
}

/** Reads the part of a game's assets that its rules can depend on. */
export function readAssets(definition: AnyGame): void {
  for (const asset of definition.kinds.assets) asset.read?.(readUrl, installFont);
}
