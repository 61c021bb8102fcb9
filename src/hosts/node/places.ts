import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { framesOf, type StackFrame } from "../stack.js";
import { shortPath } from "./files.js";
import { HOME, isAuthors } from "./home.js";

const maps = new Map<string, { map: TraceMap; folder: string } | undefined>();
const texts = new Map<string, { text: string; folder: string }>();

/** Says how to read the frames of a bundle that goes by `name` in stacks. Its sources are relative to `folder`. */
export function registerMap(name: string, text: string, folder: string): void {
  maps.delete(name);
  texts.set(name, { text, folder });
}

function mapFor(file: string): { map: TraceMap; folder: string } | undefined {
  if (!maps.has(file)) {
    const beside = file.startsWith(join(HOME, "dist", "games")) && existsSync(`${file}.map`);
    const source =
      texts.get(file) ?? (beside ? { text: readFileSync(`${file}.map`, "utf8"), folder: dirname(file) } : undefined);
    maps.set(file, source && { map: new TraceMap(source.text), folder: source.folder });
  }
  return maps.get(file);
}

/** Where a frame is in the source, or undefined if it is in code that the bundler added. */
function inSource(frame: StackFrame): StackFrame | undefined {
  const file = frame.file.startsWith("file:")
    ? fileURLToPath(frame.file)
    : frame.file.replace(/^http:\/\/[^/]+|\?.*$/g, "");
  const bundle = mapFor(file);
  if (!bundle) return { ...frame, file };
  const { source, line, column } = originalPositionFor(bundle.map, { line: frame.line, column: frame.column - 1 });
  if (!source) return undefined;
  return {
    file: resolve(bundle.folder, decodeURI(source.replace(/%(?![0-9a-f]{2})/gi, "%25"))),
    line,
    column: column + 1,
  };
}

export function placeIn(stack: string | undefined): string | undefined {
  for (const frame of framesOf(stack)) {
    const place = inSource(frame);
    if (place && isAuthors(place.file)) return `${shortPath(place.file)}:${place.line}:${place.column}`;
  }
  return undefined;
}
