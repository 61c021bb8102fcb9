/** What may be done `burst` times at once, and `perSecond` times a second for ever. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** All that a relay holds strangers to. docs/relay.md has the same table, and a test compares the two. */
export const LIMITS = {
  // For each connection.
  messageBytes: 65_536,
  /** The frames that one message may come in. */
  fragments: 64,
  /** The reads that one frame may take. Each is kept until the last, at a cost of far more than a byte. */
  chunks: 1024,
  /** The burst is what a busy peer has saved up after the longest stall that the heartbeat allows. */
  messages: { burst: 3000, perSecond: 400 },
  /** The burst holds a whole state, which a peer sends when hashes differ. */
  bytes: { burst: 2_000_000, perSecond: 100_000 },
  /** Pings and pongs. */
  pings: { burst: 30, perSecond: 2 },
  /** A page of the log is a thousand times the size of the request for it. The burst is two whole logs. */
  fetches: { burst: 120, perSecond: 2 },
  /** A new name or a call for a match makes a message for each member of the room. */
  requests: { burst: 30, perSecond: 1 },
  /** What may wait to be sent to it. The start of a match, with eight of the largest profiles, is half of this. */
  backlogBytes: 1_000_000,
  helloMs: 10_000,
  pingMs: 2000,
  /** It is dropped when this many pings have each had their time, and nothing has been heard. */
  missedPings: 4,
  /** How long it has to answer when it is closed. */
  closingMs: 2000,

  // For each address. A class of thirty behind one router has one address.
  connectionsPerAddress: 100,
  roomsPerAddress: 60,
  arrivals: { burst: 300, perSecond: 10 },
  /** Wrong codes and tokens. */
  guesses: { burst: 60, perSecond: 0.5 },
  /** Sockets that are not yet WebSockets, or that are being turned away. */
  plainSocketsPerAddress: 200,

  // For the whole relay.
  connections: 4000,
  rooms: 1000,
  totalBacklogBytes: 64_000_000,
  /** The input that all rooms together keep for latecomers. */
  totalLogCharacters: 100_000_000,
  plainSockets: 2000,
  plainSocketMs: 10_000,
  /** For a plain socket that is still being sent a page. */
  downloadMs: 120_000,
  emptyRoomMs: 120_000,
  /** For a room in which no one has sent a message. */
  idleRoomMs: 1_800_000,
};

export type Limits = typeof LIMITS;

/** What is left of a rate: a token bucket. */
export class Allowance {
  #rate: Rate;
  #left: number;
  #atMs: number;

  constructor(rate: Rate, nowMs: number) {
    [this.#rate, this.#left, this.#atMs] = [rate, rate.burst, nowMs];
  }

  left(nowMs: number): number {
    const { burst, perSecond } = this.#rate;
    return Math.min(burst, this.#left + ((nowMs - this.#atMs) * perSecond) / 1000);
  }

  /** Returns false, and takes nothing, if there is not enough. */
  spend(nowMs: number, amount = 1): boolean {
    const left = this.left(nowMs);
    if (left < amount) return false;
    this.#left = left - amount;
    this.#atMs = nowMs;
    return true;
  }

  /** Whether a new one would be no different. */
  isWhole(nowMs: number): boolean {
    return this.left(nowMs) === this.#rate.burst;
  }
}
