import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { fail } from "../core/errors.js";
import { PROTOCOL } from "../online/protocol.js";
import { Relay, type RelayOptions } from "./relay.js";

/** A relay that is listening. */
export interface RunningRelay {
  /** Such as ws://127.0.0.1:4681/. */
  url: string;
  relay: Relay;
  close(): Promise<void>;
}

/** Starts a relay with a server of its own: by default on any free port, for this machine only. */
export async function startRelay(options: RelayOptions & { port?: number; host?: string } = {}): Promise<RunningRelay> {
  const { port = 0, host = "127.0.0.1" } = options;
  const server = createServer(({ method }, response) => {
    const asks = method === "GET" || method === "HEAD";
    response.writeHead(asks ? 200 : 405, {
      "content-type": "text/plain; charset=utf-8",
      "cache-control": "no-store",
      allow: "GET, HEAD",
      connection: "close",
    });
    response.end(`This is a Tickwright relay, protocol ${PROTOCOL}. Games reach it by WebSocket.\n`);
  });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) =>
    fail(
      code === "EADDRINUSE" || code === "EACCES"
        ? `Cannot use port ${port} (${code}). Choose another with --port.`
        : `Cannot listen on "${host}" (${code}). Give --host an address of this machine, or 0.0.0.0 for all of them.`,
    ),
  );
  const relay = new Relay(server, options);
  const { address, port: taken } = server.address() as AddressInfo;
  return { url: `ws://${isIPv6(address) ? `[${address}]` : address}:${taken}/`, relay, close: () => relay.close() };
}
