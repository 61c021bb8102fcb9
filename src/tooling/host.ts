import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { Options } from "../core/options.js";
import { buildIdOf } from "../loading/build-id.js";
import type { Source } from "../loading/source.js";
import { expectOnline } from "../online/table.js";
import { buildScript } from "./build.js";
import { isOurs, type Route, serve } from "./server.js";
import { pageFor } from "./web.js";

/** Homes and schools use these, in this order of likelihood. Containers and VPNs favour the later ones. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /./];

/** The addresses by which other machines may reach this one, the likeliest first. */
export function lanAddresses(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces()): string[] {
  const rank = (address: string): number => PRIVATE.findIndex((range) => range.test(address));
  return Object.values(interfaces)
    .flatMap((each = []) => each.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
}

/** Serves a game's page and a relay on one port, with a room that stays open. */
export async function hostGame(
  source: Source,
  { options, port, lan }: { options?: Options; port?: number; lan?: boolean },
): Promise<{ port: number; code: string; close(): Promise<void> }> {
  const table = expectOnline(source.game, options);
  const [script, build, { Relay }] = await Promise.all([
    buildScript(source, table.options, ""),
    buildIdOf(source),
    import("../relay/relay.js"),
  ]);
  // Bytes are shared by all who are downloading them, where a string would be copied for each.
  const bytes = Buffer.from(script);
  const routes: Record<string, Route> = {
    "GET /": (_, { req }) => ({
      type: "text/html",
      body: pageFor(source.game.title, { src: "/game.js" }, `ws://${req.headers.host}`),
    }),
    "GET /game.js": () => ({ type: "text/javascript", body: bytes }),
  };
  const { url, server } = await serve(routes, port, { lan });
  const relay = new Relay(server, { allows: (request) => isOurs(request, lan) });
  return { port: Number(new URL(url).port || 80), code: relay.keepRoom(build, table), close: () => relay.close() };
}
