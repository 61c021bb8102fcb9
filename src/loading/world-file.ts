import { basename, extname } from "node:path";
import { adventureOf } from "../adventure/define.js";
import { type ParsedWorld, parseWorld, WORLD_LIMITS } from "../adventure/world/file.js";
import { readText, shortPath } from "../hosts/node/files.js";
import type { Source } from "./source.js";

/** Reads and checks a world file. One with no title is called after the file. */
export function readWorld(path: string): ParsedWorld {
  return parseWorld(readText(path, WORLD_LIMITS.bytes), shortPath(path), basename(path, extname(path)));
}

export function loadWorld(file: string): Source {
  const { world, book, warnings } = readWorld(file);
  const game = adventureOf(book);
  return { game, file, inputs: [file], code: "", world: JSON.stringify(world), warnings, fresh: () => game };
}
