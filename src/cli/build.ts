import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { readText } from "../hosts/node/files.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadSource } from "../loading/load.js";
import { replayWithNoInput } from "../state/recorder.js";
import { examine } from "../testing/examine.js";
import { colorCheckOf } from "../testing/hints.js";
import { withTraps } from "../testing/traps.js";
import { buildPage } from "../tooling/build.js";
import { MADE_BY } from "../tooling/web.js";
import type { JsonFlag, StartFlags } from "./flags.js";
import { complain, EXIT, report } from "./output.js";

export async function run(name: string, flags: JsonFlag & StartFlags & { out: string }): Promise<number> {
  const { out } = flags;
  if (!/\.html?$/i.test(out)) fail(`--out must name an .html file, not "${out}".`);
  if (existsSync(out) && !readText(out, Infinity).includes(MADE_BY))
    fail(`${out} was not made by build, so it has been left alone. Choose another file with --out.`);
  const source = await loadSource(name);
  const { game } = source;
  const opening = replayWithNoInput(game, { seed: 1, options: resolveOptions(game, flags.option), highScores: {} }, 1);
  const { fault } = withTraps(() => examine(game, opening, { state: true, colors: colorCheckOf(game) }));
  if (fault?.kind === "unsaveable") complain(`Players will not be able to save: ${fault.message}`);
  else if (fault) {
    report(
      flags,
      { ok: false, error: fault.message },
      `Nothing was written, because the game breaks as it starts.\n${fault.message}`,
    );
    return EXIT.fault;
  }
  const page = await buildPage(source, flags.option && opening.options);
  const [bytes, gzipBytes] = [Buffer.byteLength(page), gzipSync(page, { level: 9 }).length];
  const kB = (count: number): string => `${(count / 1000).toFixed(1)} kB`;
  writeAtomically(out, page);
  report(
    flags,
    { ok: true, out, bytes, gzipBytes },
    `Wrote ${out}: ${kB(bytes)}, or ${kB(gzipBytes)} gzipped. It plays from disk, and is ready to upload.`,
  );
  return EXIT.fine;
}
