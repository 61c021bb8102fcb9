import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { MADE_BY } from "../hosts/browser/document.js";
import { readText } from "../hosts/node/files.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadSource } from "../loading/load.js";
import { expectOnline } from "../online/table.js";
import { replayWithNoInput } from "../state/recorder.js";
import { examine } from "../testing/examine.js";
import { colorCheckOf } from "../testing/hints.js";
import { withTraps } from "../testing/traps.js";
import { buildPage } from "../tooling/build.js";
import type { JsonFlag, StartFlags } from "./flags.js";
import { complain, EXIT, report } from "./output.js";

/** A relay's address as a WebSocket needs it. */
function relayUrl(given: string): string {
  const url = /^(ws|http)s?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
  if (!url) return fail(`--relay must be a URL such as wss://relay.example.com, not "${given}".`);
  if (url.username || url.password || /[?#]/.test(url.href))
    fail("--relay must have no password, ? or # in it. Give only the relay's host, port and path.");
  // A Content Security Policy can name nothing else, and other characters could end its rule.
  if (!/^[a-z\d-]+(\.[a-z\d-]+)*\.?$/.test(url.hostname) || url.hostname === "0.0.0.0")
    fail(`A page cannot be allowed to reach "${url.hostname}". Give --relay the relay's name, or its IPv4 address.`);
  return url.href.replace(/^http/, "ws");
}

export async function run(
  name: string,
  flags: JsonFlag & StartFlags & { out: string; relay?: string },
): Promise<number> {
  const { out } = flags;
  const relay = flags.relay === undefined ? undefined : relayUrl(flags.relay);
  if (!/\.html?$/i.test(out)) fail(`--out must name an .html file, not "${out}".`);
  if (existsSync(out) && !readText(out, Infinity).includes(MADE_BY))
    fail(`${out} was not made by build, so it has been left alone. Choose another file with --out.`);
  const source = await loadSource(name);
  const { game } = source;
  if (relay) expectOnline(game, flags.option);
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
  const page = await buildPage(source, flags.option && opening.options, relay);
  const [bytes, gzipBytes] = [Buffer.byteLength(page), gzipSync(page, { level: 9 }).length];
  const kB = (count: number): string => `${(count / 1000).toFixed(1)} kB`;
  writeAtomically(out, page);
  if (relay && !/^wss:|^ws:\/\/(localhost|127\.0\.0\.1)[:/]/.test(relay))
    complain(
      `A page that is served over https cannot reach ${relay}. Before you upload it, give --relay a wss:// URL.`,
    );
  report(
    flags,
    { ok: true, out, bytes, gzipBytes, relay },
    `Wrote ${out}: ${kB(bytes)}, or ${kB(gzipBytes)} gzipped. It plays from disk, and is ready to upload.${relay ? ` Its players meet at ${relay}` : ""}`,
  );
  return EXIT.fine;
}
