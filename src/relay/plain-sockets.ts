import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { networkOf } from "./addresses.js";
import type { Limits } from "./limits.js";

/** The sockets that have not been let in as peers. No reason can be given to these, so one that passes a limit is cut. */
export class PlainSockets {
  #limits: Limits;
  #trustProxy: boolean;
  /** Oldest first. */
  #all = new Map<Duplex, { address: string; sinceMs: number }>();
  #counts = new Map<string, number>();

  constructor(limits: Limits, trustProxy: boolean) {
    [this.#limits, this.#trustProxy] = [limits, trustProxy];
  }

  get size(): number {
    return this.#all.size;
  }

  add(socket: Socket, nowMs: number): void {
    const address = networkOf(socket.remoteAddress);
    const count = this.#counts.get(address) ?? 0;
    // Behind a proxy, everyone has the proxy's address until their request has been read.
    if (!this.#trustProxy && count >= this.#limits.plainSocketsPerAddress) return void socket.destroy();
    // The oldest makes way, or those who open sockets and say nothing could keep everyone else out.
    if (this.#all.size >= this.#limits.plainSockets) this.#cut(this.#all.keys().next().value as Duplex);
    this.#counts.set(address, count + 1);
    this.#all.set(socket, { address, sinceMs: nowMs });
    socket.once("close", () => this.release(socket));
  }

  /** Stops counting a socket. */
  release(socket: Duplex): void {
    const address = this.#all.get(socket)?.address;
    if (address === undefined) return;
    this.#all.delete(socket);
    const count = (this.#counts.get(address) ?? 0) - 1;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }

  /** Cuts those that have had their time. */
  sweep(nowMs: number): void {
    const { plainSocketMs, downloadMs } = this.#limits;
    for (const [socket, { sinceMs }] of this.#all)
      if (nowMs - sinceMs >= (socket.writableLength > 0 ? downloadMs : plainSocketMs)) this.#cut(socket);
  }

  #cut(socket: Duplex): void {
    this.release(socket);
    socket.destroy();
  }
}
