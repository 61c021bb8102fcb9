import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import remapping from "@jridgewell/remapping";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { isAuthors } from "../hosts/node/home.js";
import { meterCode } from "../instrument/coverage.js";
import { instrument } from "../instrument/instrument.js";
import type { Numbering } from "../instrument/meter.js";
import { decodeText } from "../state/text.js";
import { compile, withMapInside } from "./bundle.js";
import { bundleForNode } from "./module.js";
import type { Bundle, Source } from "./source.js";

/** A line of the author's, and a branch of the meter's that counts some code on it. */
export type MeteredLine = [file: string, line: number, branch: number];

/** A game's code, made to tell a meter what it does. */
export interface Metered {
  bundle: Bundle;
  numbering: Numbering;
  lines: MeteredLine[];
}

async function meterFile(path: string, numbering: Numbering, lines: MeteredLine[]): Promise<string> {
  const compiled = await compile(path, decodeText(readFileSync(path)), pathToFileURL(path).href);
  const { code } = compiled;
  // A file that was itself built, as a bundled game is, has a map beside it.
  const beside = existsSync(`${path}.map`) ? [readFileSync(`${path}.map`, "utf8")] : [];
  const map = remapping([compiled.map, ...beside], () => null).toString();
  const trace = new TraceMap(map);
  const starts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const found: [offset: number, branch: number][] = [];
  const metered = instrument(code, [meterCode(code, numbering, (offset, branch) => found.push([offset, branch]))]);
  let row = 0;
  for (const [offset, branch] of found.sort(([a], [b]) => a - b)) {
    while (starts[row + 1] <= offset) row++;
    const { source, line } = originalPositionFor(trace, { line: row + 1, column: offset - starts[row] });
    if (source) lines.push([beside.length > 0 ? resolve(dirname(path), source) : path, line, branch]);
  }
  return withMapInside({ code: metered.code, map: remapping([metered.map, map], () => null).toString() });
}

/** Meters the author's own files of a game that has loaded. A world has none. */
export async function meterSource({ file, inputs, bundle }: Source): Promise<Metered | undefined> {
  if (!bundle) return undefined;
  const numbering = { branches: 0, comparisons: 0 };
  const lines: MeteredLine[] = [];
  const compiled = new Map<string, string>();
  // One at a time and in order, so that the numbers, and the search that goes by them, are the same every time.
  for (const path of inputs.filter((each) => /\.[cm]?[jt]s$/i.test(each) && isAuthors(each)).sort()) {
    // Code that cannot be read as a module is played as it is.
    await meterFile(path, numbering, lines).then(
      (code) => compiled.set(path, code),
      () => {},
    );
  }
  return { bundle: await bundleForNode(file, { compiled }), numbering, lines };
}
