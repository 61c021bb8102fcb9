import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { Allowance, type Limits } from "./limits.js";

/** What an address is counted under. A household has a whole /64 of IPv6, and an IPv4 address may be written as IPv6. */
export function networkOf(address = ""): string {
  if (isIP(address) !== 6) return address;
  // A URL writes it in one way only: in hex, in lower case, and with at most one gap.
  const [before, after = []] = new URL(`http://[${address.split("%")[0]}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => (half ? half.split(":") : []));
  const groups = [...before, ...Array<string>(8 - before.length - after.length).fill("0"), ...after];
  if (groups.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return `${groups.slice(0, 4).join(":")}::/64`;
  return groups
    .slice(6)
    .flatMap((group) => [Number.parseInt(group, 16) >> 8, Number.parseInt(group, 16) & 255])
    .join(".");
}

/** Whose request this is. Only the last forwarded address is the proxy's word: a client can write those before it. */
export function senderOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? `${headers["x-forwarded-for"]}`.split(",").pop()?.trim() : undefined;
  return networkOf(forwarded && isIP(forwarded) ? forwarded : socket.remoteAddress);
}

/** What one address is using. */
export interface Account {
  connections: number;
  rooms: number;
  arrivals: Allowance;
  guesses: Allowance;
}

/** The account of each address that has been seen lately. */
export class Accounts {
  #limits: Limits;
  #all = new Map<string, Account>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get size(): number {
    return this.#all.size;
  }

  of(address: string, nowMs: number): Account {
    const account = this.#all.get(address) ?? {
      connections: 0,
      rooms: 0,
      arrivals: new Allowance(this.#limits.arrivals, nowMs),
      guesses: new Allowance(this.#limits.guesses, nowMs),
    };
    this.#all.set(address, account);
    return account;
  }

  /** Forgets those that are as good as new. */
  sweep(nowMs: number): void {
    for (const [address, { connections, rooms, arrivals, guesses }] of this.#all)
      if (connections + rooms === 0 && arrivals.isWhole(nowMs) && guesses.isWhole(nowMs)) this.#all.delete(address);
  }
}
