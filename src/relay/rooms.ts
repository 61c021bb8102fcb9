import { type Hello, PROTOCOL, type Table } from "../online/protocol.js";
import type { Refusal } from "../online/refusals.js";
import { type Line, Room } from "../online/room.js";
import type { Account } from "./addresses.js";
import { newCode, SECRETS, tidyCode } from "./codes.js";
import type { Listener, Surroundings } from "./connection.js";

interface Entry {
  room: Room;
  /** Who opened it. One that the relay opened itself has no one, and is never freed. */
  owner: Account | undefined;
  lines: Set<Line>;
  /** When someone last spoke, came or went. */
  usedMs: number;
}

/** A relay's rooms: who may open one, who may enter, and when one is freed. */
export class Rooms {
  #around: Surroundings;
  #prefix: string;
  #all = new Map<string, Entry>();

  constructor(around: Surroundings, prefix: string) {
    [this.#around, this.#prefix] = [around, prefix];
  }

  get size(): number {
    return this.#all.size;
  }

  /** Opens a room that is never freed, and gives its code. */
  keep(build: string, table: Table): string {
    return this.#open(build, table, undefined).room.code;
  }

  /** Takes a line through its hello to the room that `code` names, or to a new one if there is no code. */
  listenerFor(line: Line, account: Account, code: string | undefined): Listener {
    const { now } = this.#around;
    let entry: Entry | undefined;
    return {
      hear: (message) => {
        if (entry) {
          entry.usedMs = now();
          return entry.room.receive(line, message);
        }
        if (message.type !== "hello") return "nonsense";
        if (message.protocol !== PROTOCOL) return "protocol";
        const found =
          code === undefined ? this.#host(line, message, account) : this.#join(line, message, account, code);
        if (typeof found === "string") return found;
        entry = found;
        entry.lines.add(line);
        entry.usedMs = now();
        return undefined;
      },
      leave: () => {
        if (!entry?.lines.delete(line)) return;
        entry.usedMs = now();
        entry.room.exit(line);
      },
    };
  }

  #host(line: Line, hello: Hello, account: Account): Entry | Refusal {
    const { roomsPerAddress, rooms } = this.#around.limits;
    if (!hello.table || hello.token !== undefined) return "nonsense";
    if (account.rooms >= roomsPerAddress) return "crowded";
    if (this.#all.size >= rooms) return "relayFull";
    const entry = this.#open(hello.build, hello.table, account);
    return entry.room.enter(line, hello) ?? entry;
  }

  #join(line: Line, hello: Hello, { guesses }: Account, code: string): Entry | Refusal {
    const nowMs = this.#around.now();
    // An address that is out of guesses learns nothing, even from a right code. A right token is no guess, so one
    // pupil's guessing keeps no other from their seat.
    const barred = guesses.left(nowMs) < 1;
    if (barred && hello.token === undefined) return "guessing";
    const entry = this.#all.get(tidyCode(code));
    const outcome = entry ? (entry.room.enter(line, hello) ?? entry) : "noRoom";
    if (outcome === "noRoom" || outcome === "token") guesses.spend(nowMs);
    return barred && outcome !== entry ? "guessing" : outcome;
  }

  #open(build: string, { min, max, newcomers, options }: Table, owner: Account | undefined): Entry {
    let code: string;
    do code = newCode(this.#prefix);
    while (this.#all.has(code));
    const room = new Room(code, build, { min, max, newcomers, options }, SECRETS);
    const entry = { room, owner, lines: new Set<Line>(), usedMs: this.#around.now() };
    this.#all.set(code, entry);
    if (owner) owner.rooms++;
    return entry;
  }

  /** Call a few times a second. */
  sweep(nowMs: number): void {
    const { limits, onError } = this.#around;
    for (const entry of this.#all.values()) {
      const { room, owner, lines, usedMs } = entry;
      try {
        room.watchClock(nowMs);
        if (owner && nowMs - usedMs >= (lines.size > 0 ? limits.idleRoomMs : limits.emptyRoomMs))
          this.#free(entry, "idle");
      } catch (error) {
        onError(error);
        this.#free(entry, "nonsense");
      }
    }
    this.#shedLogs();
  }

  /** The largest logs lose their oldest input, so a room that keeps little does not suffer for one that keeps much. */
  #shedLogs(): void {
    const logs = [...this.#all.values()].flatMap(({ room }) => room.log ?? []);
    let excess = logs.reduce((sum, { size }) => sum + size, -this.#around.limits.totalLogCharacters);
    while (excess > 0) {
      const largest = logs.reduce((a, b) => (b.size > a.size ? b : a));
      const before = largest.size;
      largest.forget();
      excess -= before - largest.size;
    }
  }

  #free({ room, owner, lines }: Entry, why: Refusal): void {
    this.#all.delete(room.code);
    if (owner) owner.rooms--;
    for (const line of lines) line.close(why);
    lines.clear();
  }
}
