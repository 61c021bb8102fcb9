import type { Duplex } from "node:stream";
import { WebSocket } from "ws";
import { readFromPeer, type ToRelay } from "../online/protocol.js";
import { REFUSALS, type Refusal } from "../online/refusals.js";
import type { Line } from "../online/room.js";
import { Allowance, type Limits } from "./limits.js";

/** The close codes of RFC 6455 that `ws` gives to a message that is too large, or is in too many pieces. */
const OVERSIZED = [1008, 1009];

type Counted = "messages" | "bytes" | "pings" | "fetches" | "requests";

/** The messages that make far more work than they are, and so have a rate of their own. */
const COSTLY: Partial<Record<ToRelay["type"], Counted>> = { fetch: "fetches", name: "requests", ready: "requests" };

/** `ws` answers a bad frame by itself, with a bare close code, before it tells of the error. This adds the reason. */
export class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code === undefined || reason !== undefined) return super.close(code, reason);
    const [ours, text] = REFUSALS[OVERSIZED.includes(code) ? "tooLarge" : "nonsense"];
    super.close(ours, text);
  }
}

/** What the parts of a relay share. */
export interface Surroundings {
  limits: Limits;
  now(): number;
  /** Is told of a fault of the relay's own. */
  onError(error: unknown): void;
}

/** Whoever a connection reports to. */
export interface Listener {
  /** Takes a message, or says why the connection must be closed. */
  hear(message: ToRelay): Refusal | undefined;
  /** No more will be heard. It is called once, and never from inside `send` or `close`. */
  leave(): void;
}

/** One peer's WebSocket, held to the limits of a connection. */
export class Connection implements Line {
  listener: Listener | undefined;
  #socket: WebSocket;
  #around: Surroundings;
  #allowed: Record<Counted, Allowance>;
  /** Until it has said something. */
  #helloByMs: number;
  #pingAtMs: number;
  #missedPings = 0;
  #closedAtMs: number | undefined;

  constructor(socket: WebSocket, stream: Duplex, around: Surroundings) {
    [this.#socket, this.#around] = [socket, around];
    const { limits } = around;
    const nowMs = around.now();
    this.#allowed = {
      messages: new Allowance(limits.messages, nowMs),
      bytes: new Allowance(limits.bytes, nowMs),
      pings: new Allowance(limits.pings, nowMs),
      fetches: new Allowance(limits.fetches, nowMs),
      requests: new Allowance(limits.requests, nowMs),
    };
    this.#helloByMs = nowMs + limits.helloMs;
    this.#pingAtMs = nowMs + limits.pingMs;
    // Bytes are counted beneath `ws`, so that frames which never make a message count too.
    stream.prependListener("data", (chunk: Buffer) => this.#count(chunk.length));
    socket.on("message", (data, isBinary) => this.#guarded(() => this.#read(data as Buffer, isBinary)));
    socket.on("ping", (data) => this.#spend("pings") && socket.pong(data));
    socket.on("pong", () => this.#spend("pings"));
    socket.on("error", () => this.#end());
    socket.on("close", () => this.#end());
  }

  /** How many bytes are waiting to be sent. */
  get backlog(): number {
    return this.#socket.bufferedAmount;
  }

  send(text: string): void {
    if (this.#closedAtMs !== undefined) return;
    this.#socket.send(text);
    if (this.backlog > this.#around.limits.backlogBytes) this.close("tooSlow");
  }

  close(why: Refusal): void {
    if (this.#closedAtMs !== undefined) return;
    const [code, reason] = REFUSALS[why];
    this.#socket.close(code, reason);
    this.#end();
  }

  /** Frees all that it holds at once. To the peer it is a lost connection, which it may make again. */
  cut(): void {
    this.#socket.terminate();
    this.#end();
  }

  /** Call a few times a second. */
  sweep(nowMs: number): void {
    const { closingMs, pingMs, missedPings } = this.#around.limits;
    if (this.#closedAtMs !== undefined) return void (nowMs - this.#closedAtMs >= closingMs && this.cut());
    if (nowMs >= this.#helloByMs) return this.close("idle");
    if (nowMs < this.#pingAtMs) return;
    // Pings are counted, and not time, so that a stall of the relay's own drops no one.
    if (this.#missedPings++ >= missedPings) return this.cut();
    this.#pingAtMs = nowMs + pingMs;
    this.#socket.ping();
  }

  #count(bytes: number): void {
    this.#missedPings = 0;
    if (this.#allowed.bytes.spend(this.#around.now(), bytes)) return;
    // One that goes on flooding is no longer read. To cut it now could lose the reason on its way.
    if (this.#closedAtMs !== undefined) this.#socket.pause();
    this.close("tooFast");
  }

  #spend(what: Counted): boolean {
    if (!this.#allowed[what].spend(this.#around.now())) this.close("tooFast");
    return this.#closedAtMs === undefined;
  }

  #read(data: Buffer, isBinary: boolean): void {
    if (!this.#spend("messages")) return;
    this.#helloByMs = Infinity;
    const message = isBinary ? undefined : readFromPeer(data.toString());
    const costly = message && COSTLY[message.type];
    if (costly && !this.#spend(costly)) return;
    const refusal = message ? this.listener?.hear(message) : "nonsense";
    if (refusal) this.close(refusal);
  }

  #end(): void {
    if (this.#closedAtMs !== undefined) return;
    const { now, limits } = this.#around;
    this.#closedAtMs = now();
    // Enough to read its answer, behind whatever was already on the way.
    this.#allowed.bytes = new Allowance({ burst: 4 * limits.messageBytes, perSecond: 0 }, now());
    queueMicrotask(() => this.#guarded(() => this.listener?.leave()));
  }

  /** Whatever goes wrong with one peer's message costs only that peer its connection. */
  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#around.onError(error);
      this.close("nonsense");
    }
  }
}
