import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { fail } from "../core/errors.js";
import { lanAddresses } from "../tooling/host.js";
import { PLAYGROUND } from "../tooling/pack-engine.js";
import { type Route, serve } from "../tooling/server.js";
import { complain, EXIT, print } from "./output.js";

/** A browser keeps projects by address, so this is the same every time, and no other command's. */
const USUAL_PORT = 4682;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".txt": "text/plain",
};

function routes(): Record<string, Route> {
  if (!existsSync(PLAYGROUND))
    fail("This copy of the engine is a project's own, and has no playground. Use `tickwright dev` here.");
  const all: Record<string, Route> = {};
  for (const path of readdirSync(PLAYGROUND, { recursive: true, encoding: "utf8" })) {
    const file = join(PLAYGROUND, path);
    if (!statSync(file).isFile()) continue;
    const reply = { type: TYPES[extname(path)] ?? "application/octet-stream", body: readFileSync(file) };
    all[`GET /playground/${path.replaceAll("\\", "/")}`] = () => reply;
  }
  // It is under a path of its own, so that its offline copy never stands in for another page at this port.
  const leadOn: Route = (_, response) => void response.writeHead(302, { location: "/playground/" }).end();
  return { ...all, "GET /playground/": all["GET /playground/index.html"], "GET /playground": leadOn, "GET /": leadOn };
}

export async function run(_: string, { port: wanted, lan }: { port?: number; lan?: boolean }): Promise<number> {
  const { url } = await serve(routes(), wanted, { lan, usualPort: USUAL_PORT });
  const { port } = new URL(url);
  const addresses = lan ? lanAddresses() : [];
  if (lan && addresses.length === 0) complain("This machine is on no network, so no other can reach it.");
  if (wanted === undefined && port !== `${USUAL_PORT}`)
    complain(`Port ${USUAL_PORT} is taken. A browser keeps projects by address, so it will not show those made there.`);
  print(
    [
      `The playground is at ${url}playground/`,
      ...addresses.map((address) => `From this network: http://${address}:${port}/playground/`),
      ...(lan ? [] : ["Only this machine can reach it. --lan lets others in."]),
      "Projects are kept in each browser, and not here. Ctrl-C stops it.",
    ].join("\n"),
  );
  return EXIT.fine;
}
