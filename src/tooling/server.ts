import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv4 } from "node:net";
import { fail, messageOf } from "../core/errors.js";

export interface Reply {
  type: string;
  body: string | Uint8Array;
}

/** Answers a request, given its body. A route that keeps the response open for itself returns nothing. */
export type Route = (body: string, response: ServerResponse) => Reply | undefined | Promise<Reply | undefined>;

const MOST_BYTES = 130_000_000;

/**
 * Another site can point its own name at this address, and any page can post to it or open a WebSocket. Neither is
 * let in. Other machines must ask by number, since no site can make a number mean something else.
 */
export function isOurs({ headers: { host = "", origin }, socket }: IncomingMessage, lan = false): boolean {
  const [, name = "", port = "80"] = /^(.*?)(?::(\d+))?$/.exec(host.toLowerCase()) ?? [];
  const known = ["127.0.0.1", "localhost", "[::1]"].includes(name) || (lan && isIPv4(name));
  return known && port === `${socket.localPort}` && (origin === undefined || origin === `http://${host}`);
}

async function answer(
  routes: Record<string, Route>,
  lan: boolean,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, { type, body }: Reply): void => {
    response.writeHead(status, {
      "content-type": `${type}; charset=utf-8`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
    });
    response.end(body);
  };
  const refuse = (status: number, body: string): void => send(status, { type: "text/plain", body });
  const { localAddress, localPort } = request.socket;
  if (!isOurs(request, lan)) return refuse(403, `This game is served only as http://${localAddress}:${localPort}/`);
  const key = `${request.method === "HEAD" ? "GET" : request.method} ${request.url?.split("?")[0]}`;
  if (!Object.hasOwn(routes, key)) return refuse(404, "There is nothing here.");
  try {
    let body = "";
    for await (const chunk of request.setEncoding("utf8")) {
      body += chunk;
      if (body.length > (request.method === "POST" ? MOST_BYTES : 0)) return refuse(413, "That is too large.");
    }
    const reply = await routes[key](body, response);
    if (reply) send(200, reply);
  } catch (error) {
    refuse(400, messageOf(error));
  }
}

/** The usual port keeps a game's saves in one place, since a browser stores them by address. */
const USUAL_PORT = 4680;

/** Serves some routes, such as "GET /", on this machine only unless to the `lan`. It never looks a path up on disk. */
export async function serve(
  routes: Record<string, Route>,
  wantedPort?: number,
  { lan = false, usualPort = USUAL_PORT } = {},
): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) => answer(routes, lan, request, response));
  const listen = (port: number): Promise<unknown> =>
    new Promise((resolve, reject) =>
      server
        .once("error", reject)
        .listen(port, lan ? "0.0.0.0" : "127.0.0.1", () => resolve(server.off("error", reject))),
    );
  try {
    await listen(wantedPort ?? usualPort);
  } catch (error) {
    if (wantedPort !== undefined)
      fail(
        `Cannot use port ${wantedPort} (${(error as NodeJS.ErrnoException).code}). Choose another, or leave --port out.`,
      );
    await listen(0);
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
