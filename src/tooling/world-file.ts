import { basename, extname } from "node:path";
import { parseWorld, WORLD_LIMITS } from "../adventure/world/file.js";
import type { WorldSpec } from "../adventure/world/types.js";
import { readText, shortPath } from "../hosts/node/files.js";

/** Reads and checks a world file. One with no title is called after the file. */
export function readWorld(path: string): WorldSpec {
  return parseWorld(readText(path, WORLD_LIMITS.bytes), shortPath(path), basename(path, extname(path)));
}

/** A module whose default export is the world. As JSON text, because in a literal `__proto__` is not a key. */
export function worldModule(path: string): string {
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(readWorld(path)))});`;
}
