import { createRandom, type Random } from "../core/random.js";
import type { Dial, SocketListener } from "./peer.js";
import { readFromPeer, type Table } from "./protocol.js";
import { REFUSALS, type Refusal } from "./refusals.js";
import { type Line, Room } from "./room.js";

/** What all the peers on a pretend network say that they are running. */
export const PRETEND_BUILD = "pretend";
const WATCH_EVERY_MS = 250;

/** One way of a connection. As with TCP, nothing in it overtakes. */
type Lane = { atMs: number; arrive(): void }[];

/** One peer's way to the relay. */
export class Cable {
  /** Nothing arrives, either way, before this. */
  stalledUntilMs = 0;
  /** While it is cut, dialling fails. */
  isCut = false;
  /** How long each way takes, if that is not half of the network's latency. */
  delayMs: number | undefined;
  readonly lanes: [up: Lane, down: Lane] = [[], []];
  #network: PretendNetwork;
  #breaks = new Set<() => void>();

  constructor(network: PretendNetwork) {
    this.#network = network;
  }

  /** Whether anything is on its way. */
  get busy(): boolean {
    return this.lanes.some((lane) => lane.length > 0);
  }

  #post(way: 0 | 1, arrive: () => void): void {
    this.lanes[way].push({ atMs: this.#network.arrivalMs(this.delayMs), arrive });
  }

  /** Loses what is on the way, and tells both ends that the connection has gone. */
  cut(): void {
    this.isCut = true;
    for (const lane of this.lanes) lane.length = 0;
    for (const end of [...this.#breaks]) end();
  }

  dial: Dial = (_, listener: SocketListener) => {
    const { room } = this.#network;
    let [entered, closed] = [false, false];
    const end = (why?: Refusal): void => {
      closed = true;
      this.#post(0, () => room.exit(line));
      this.#post(1, () => this.#breaks.delete(end) && listener.close(why && REFUSALS[why][0]));
    };
    const line: Line = { send: (text) => closed || this.#post(1, () => listener.message(text)), close: end };
    const arrive = (text: string): void => {
      const message = readFromPeer(text);
      const greets = !entered && message?.type === "hello";
      entered = true;
      const refusal = !message ? "nonsense" : greets ? room.enter(line, message) : room.receive(line, message);
      if (refusal) end(refusal);
    };
    this.#breaks.add(end);
    if (this.isCut) end();
    else this.#post(1, listener.open);
    return {
      send: (text) => this.#post(0, () => closed || arrive(text)),
      close: () => this.#post(0, () => closed || end()),
    };
  };
}

/** A real room, reached by connections that are only late. Time passes when it is told to, and jitter comes from the seed. */
export class PretendNetwork {
  readonly room: Room;
  /** One way, from peer to peer. Half is on each side of the relay. */
  latencyMs = 0;
  /** The most that is added to that, at random. */
  jitterMs = 0;
  nowMs = 0;
  #cables: Cable[] = [];
  #random: Random;
  #watchAtMs = 0;

  /** The first match has the seed, and each rematch the next number. */
  constructor(table: Table, seed: number) {
    let [tokens, matches] = [0, 0];
    this.#random = createRandom(seed);
    this.room = new Room("PRETEND", PRETEND_BUILD, table, { token: () => `${++tokens}`, seed: () => seed + matches++ });
  }

  connect(): Cable {
    const cable = new Cable(this);
    this.#cables.push(cable);
    return cable;
  }

  /** When something that is sent now arrives. */
  arrivalMs(delayMs = this.latencyMs / 2): number {
    return this.nowMs + delayMs + this.#random.range(0, this.jitterMs / 2);
  }

  /** Lets time pass, and delivers what is due, in order. */
  pass(ms: number): void {
    const endMs = this.nowMs + ms;
    for (;;) {
      let next: { lane: Lane; atMs: number } | undefined;
      for (const { lanes, stalledUntilMs } of this.#cables) {
        for (const lane of lanes) {
          const atMs = Math.max(lane[0]?.atMs ?? Infinity, stalledUntilMs, this.nowMs);
          if (atMs <= endMs + 1e-6 && atMs < (next?.atMs ?? Infinity)) next = { lane, atMs };
        }
      }
      if (!next) break;
      this.nowMs = next.atMs;
      next.lane.shift()?.arrive();
    }
    this.nowMs = endMs;
    if (endMs < this.#watchAtMs) return;
    this.#watchAtMs = endMs + WATCH_EVERY_MS;
    this.room.watchClock(endMs);
  }
}
