import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { shortPath } from "../hosts/node/files.js";
import { HOME } from "./home.js";

const maps = new Map<string, { map: SourceMap; folder: string } | undefined>();
const texts = new Map<string, { text: string; folder: string }>();

/** Says how to read the frames of a bundle that goes by `name` in stacks. Its sources are relative to `folder`. */
export function registerMap(name: string, text: string, folder: string): void {
  maps.delete(name);
  texts.set(name, { text, folder });
}

function mapFor(file: string): { map: SourceMap; folder: string } | undefined {
  if (!maps.has(file)) {
    const beside = file.startsWith(join(HOME, "dist", "games")) && existsSync(`${file}.map`);
    const source =
      texts.get(file) ?? (beside ? { text: readFileSync(`${file}.map`, "utf8"), folder: dirname(file) } : undefined);
    maps.set(file, source && { map: new SourceMap(JSON.parse(source.text)), folder: source.folder });
  }
  return maps.get(file);
}

function isAuthors(file: string): boolean {
  const engine =
    [join(HOME, "src"), join(HOME, "dist", "src")].some((folder) => file.startsWith(folder)) &&
    !file.endsWith(".test.ts");
  return !engine && !/^node:|^evalmachine|[\\/]node_modules[\\/](?!tickwright[\\/](dist[\\/])?games)/.test(file);
}

/** The innermost frame of a stack that is the author's own, as "file:line:column". */
export function placeIn(stack: string | undefined): string | undefined {
  for (const line of stack?.split("\n") ?? []) {
    // The frames of V8, and then of the other browsers.
    const frame = /^\s+at (?:.*? \()?(.+?):(\d+):(\d+)\)?$/.exec(line) ?? /^[^\s@]*@(.+?):(\d+):(\d+)$/.exec(line);
    if (!frame) continue;
    let file = frame[1].startsWith("file:") ? fileURLToPath(frame[1]) : frame[1].replace(/^http:\/\/[^/]+|\?.*$/g, "");
    let at = [Number(frame[2]), Number(frame[3])];
    const bundle = mapFor(file);
    if (bundle) {
      const entry = bundle.map.findEntry(at[0] - 1, at[1] - 1);
      if (!("originalSource" in entry) || !entry.originalSource) continue;
      file = resolve(bundle.folder, decodeURI(entry.originalSource.replace(/%(?![0-9a-f]{2})/gi, "%25")));
      at = [entry.originalLine + 1, entry.originalColumn + 1];
    }
    if (isAuthors(file)) return `${shortPath(file)}:${at.join(":")}`;
  }
  return undefined;
}

/** Where in the author's code an error comes from. `site` stands in when what was thrown has no stack. */
export function placeOf(error: unknown, site?: Error): string | undefined {
  const { cause, stack } = Object(error);
  return (cause === undefined ? undefined : placeOf(cause)) ?? placeIn(stack) ?? placeIn(site?.stack);
}
