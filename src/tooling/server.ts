import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fail, messageOf } from "../core/errors.js";

export interface Reply {
  type: string;
  body: string;
}

/** Answers a request, given its body. A route that keeps the response open for itself returns nothing. */
export type Route = (body: string, response: ServerResponse) => Reply | undefined | Promise<Reply | undefined>;

const MOST_BYTES = 130_000_000;

async function answer(
  routes: Record<string, Route>,
  port: number,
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
  // Another site can point its own name at this address, and any page can post to it. Neither is let in.
  const { host = "", origin } = request.headers;
  const ours = ["127.0.0.1", "localhost", "[::1]"].some((name) => host.toLowerCase() === `${name}:${port}`);
  if (!ours || (origin !== undefined && origin !== `http://${host}`))
    return refuse(403, `This game is served only as http://127.0.0.1:${port}/`);
  const key = `${request.method === "HEAD" ? "GET" : request.method} ${request.url?.split("?")[0]}`;
  if (!Object.hasOwn(routes, key)) return refuse(404, "There is nothing here.");
  try {
    let body = "";
    for await (const chunk of request.setEncoding("utf8")) {
      body += chunk;
      if (body.length > MOST_BYTES) return refuse(413, "That is too large.");
    }
    const reply = await routes[key](body, response);
    if (reply) send(200, reply);
  } catch (error) {
    refuse(400, messageOf(error));
  }
}

/** The usual port keeps a game's saves in one place, since a browser stores them by address. */
const USUAL_PORT = 4680;

/** Serves some routes, such as "GET /", on this machine only. It never looks a path up on disk. */
export async function serve(
  routes: Record<string, Route>,
  wantedPort?: number,
): Promise<{ url: string; server: Server }> {
  const server = createServer((request, response) =>
    answer(routes, (server.address() as AddressInfo).port, request, response),
  );
  const listen = (port: number): Promise<unknown> =>
    new Promise((resolve, reject) =>
      server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server.off("error", reject))),
    );
  try {
    await listen(wantedPort ?? USUAL_PORT);
  } catch (error) {
    if (wantedPort !== undefined)
      fail(
        `Cannot use port ${wantedPort} (${(error as NodeJS.ErrnoException).code}). Choose another, or leave --port out.`,
      );
    await listen(0);
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
