import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import type { Table } from "../online/protocol.js";
import type { Refusal } from "../online/refusals.js";
import { type Account, Accounts, senderOf } from "./addresses.js";
import { Connection, ExplainingSocket, type Surroundings } from "./connection.js";
import { LIMITS, type Limits } from "./limits.js";
import { PlainSockets } from "./plain-sockets.js";
import { Rooms } from "./rooms.js";

const SWEEP_MS = 250;

export interface RelayOptions {
  limits?: Partial<Limits>;
  /** What every code starts with, so that a proxy can tell which relay has the room. */
  prefix?: string;
  /** Whether to believe X-Forwarded-For. */
  trustProxy?: boolean;
  /** Whether a request may become a WebSocket. By default a page from anywhere may use a relay. */
  allows?(request: IncomingMessage): boolean;
  /** A clock in milliseconds, for a test, which must then call `sweep` itself. */
  now?(): number;
  /** Is told of a fault of the relay's own, after which it carries on. */
  onError?(error: unknown): void;
}

/** Takes the WebSockets that come to an HTTP server, and puts them in rooms. */
export class Relay {
  #server: Server;
  #around: Surroundings;
  #trustProxy: boolean;
  #accounts: Accounts;
  #plain: PlainSockets;
  #rooms: Rooms;
  #connections = new Set<Connection>();
  /** How many of those were let in, and not turned away. */
  #admitted = 0;
  #timer: NodeJS.Timeout | undefined;
  #stopped: Promise<void> | undefined;

  constructor(server: Server, options: RelayOptions = {}) {
    const { prefix = "", trustProxy = false, allows, now = () => performance.now(), onError = console.error } = options;
    const limits = { ...LIMITS, ...options.limits };
    [this.#server, this.#around, this.#trustProxy] = [server, { limits, now, onError }, trustProxy];
    this.#accounts = new Accounts(limits);
    this.#plain = new PlainSockets(limits, trustProxy);
    this.#rooms = new Rooms(this.#around, prefix);
    const upgrader = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      // Messages are tiny, and a compressor for each peer would cost more than all else.
      perMessageDeflate: false,
      autoPong: false,
      maxPayload: limits.messageBytes,
      maxBufferedChunks: limits.chunks,
      maxFragments: limits.fragments,
      WebSocket: ExplainingSocket,
      verifyClient: allows && (({ req }, answer) => answer(allows(req), 403)),
    } as ServerOptions);
    server.on("connection", (socket) => this.#plain.add(socket, now()));
    server.on("upgrade", (request, stream, head) => {
      try {
        upgrader.handleUpgrade(request, stream, head, (socket) => this.#arrive(socket, stream, request));
      } catch (error) {
        onError(error);
        stream.destroy();
      }
    });
    // Such as running out of file descriptors while accepting.
    server.on("error", onError);
    if (!options.now) this.#timer = setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  /** How much it is holding. */
  get counts(): { rooms: number; connections: number; plainSockets: number; addresses: number } {
    const [rooms, plainSockets, addresses] = [this.#rooms.size, this.#plain.size, this.#accounts.size];
    return { rooms, connections: this.#admitted, plainSockets, addresses };
  }

  /** Opens a room that is never freed, and gives its code. */
  keepRoom(build: string, table: Table): string {
    return this.#rooms.keep(build, table);
  }

  #arrive(socket: WebSocket, stream: Duplex, request: IncomingMessage): void {
    const connection = new Connection(socket, stream, this.#around);
    this.#connections.add(connection);
    socket.once("close", () => this.#connections.delete(connection));
    const account = this.#accounts.of(senderOf(request, this.#trustProxy), this.#around.now());
    const refusal = this.#refusalFor(account);
    // It goes on counting as a plain socket, so that there is a limit to those being turned away too.
    if (refusal) return connection.close(refusal);
    this.#plain.release(stream);
    this.#admitted++;
    account.connections++;
    socket.once("close", () => {
      this.#admitted--;
      account.connections--;
    });
    const code = new URLSearchParams(/\?.*/.exec(request.url ?? "")?.[0]).get("room") ?? undefined;
    connection.listener = this.#rooms.listenerFor(connection, account, code);
  }

  #refusalFor({ connections, arrivals }: Account): Refusal | undefined {
    const { limits, now } = this.#around;
    if (this.#stopped) return "stopping";
    if (connections >= limits.connectionsPerAddress || !arrivals.spend(now())) return "crowded";
    return this.#admitted >= limits.connections ? "relayFull" : undefined;
  }

  /** Does all that depends on the time. */
  sweep(): void {
    const nowMs = this.#around.now();
    for (const part of [...this.#connections, this.#rooms, this.#plain, this.#accounts]) part.sweep(nowMs);
    this.#shedBacklog();
  }

  /** Many slow readers, each within its own limit, could still fill memory. The slowest go first. */
  #shedBacklog(): void {
    let excess = -this.#around.limits.totalBacklogBytes;
    for (const { backlog } of this.#connections) excess += backlog;
    if (excess <= 0) return;
    for (const connection of [...this.#connections].sort((a, b) => b.backlog - a.backlog)) {
      excess -= connection.backlog;
      connection.cut();
      if (excess <= 0) return;
    }
  }

  /** Tells every peer that the relay is stopping, and closes the server. */
  close(): Promise<void> {
    return (this.#stopped ??= new Promise((resolve) => {
      clearInterval(this.#timer);
      const patience = setTimeout(() => {
        for (const connection of this.#connections) connection.cut();
        this.#plain.sweep(Infinity);
      }, this.#around.limits.closingMs);
      this.#server.close(() => resolve(clearTimeout(patience)));
      this.#server.closeAllConnections();
      for (const connection of this.#connections) connection.close("stopping");
    }));
  }
}
