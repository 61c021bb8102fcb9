import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import { placeIn, registerMap } from "../hosts/node/places.js";
import { earlierNames } from "../hosts/node/recordings.js";
import { expectWritable, writeAtomically } from "../hosts/node/writing.js";
import { loadSource } from "../loading/load.js";
import { parseReplay } from "../state/playback.js";
import { type Route, serve } from "../tooling/server.js";
import { bundleForWeb, pageFor } from "../tooling/web.js";
import type { PlayFlags } from "./flags.js";
import { EXIT, print } from "./output.js";

/** Takes a run's id and its replay so far. The newest run is kept in `record`, and those before it beside that. */
function recording(record: string): Route {
  const nextName = earlierNames(record);
  const earlier = new Map<string, string>();
  let newest: { id: string; text: string } | undefined;
  return (body) => {
    const id = body.slice(0, body.indexOf(" "));
    const text = body.slice(id.length + 1);
    parseReplay(text);
    if (newest && newest.id !== id && !earlier.has(id)) {
      earlier.set(newest.id, nextName());
      writeAtomically(earlier.get(newest.id) as string, newest.text);
    }
    if (!earlier.has(id)) newest = { id, text };
    writeAtomically(earlier.get(id) ?? record, text);
    return { type: "text/plain", body: "" };
  };
}

export async function run(name: string, flags: PlayFlags): Promise<number> {
  const { seed, players, option, record, port, resume, load } = flags;
  if (resume || load)
    fail("--resume and --load are for the terminal. The page offers to continue, and its menu can import a save.");
  if (record !== undefined) expectWritable(record);
  const source = await loadSource(name);
  if (players !== undefined) expectCount(source.game.owner, players);
  const options = { seed, players, options: resolveOptions(source.game, option), record: record !== undefined };
  const { code, map, folder } = await bundleForWeb(source, { starter: "hosts/browser/served.js", options });
  registerMap("/game.js", map, folder);
  const routes: Record<string, Route> = {
    "GET /": () => ({ type: "text/html", body: pageFor(source.game.title, { src: "/game.js" }) }),
    "GET /game.js": () => ({ type: "text/javascript", body: code }),
    "POST /place": (stack) => ({ type: "text/plain", body: placeIn(stack) ?? "" }),
  };
  if (record !== undefined) routes["POST /replay"] = recording(record);
  const { url } = await serve(routes, port);
  print(`${source.game.title} is at ${url}\nOpen that in a browser. Ctrl-C stops it.`);
  return EXIT.fine;
}
