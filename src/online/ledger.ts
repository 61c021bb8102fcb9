import type { OwnEvent } from "../core/input.js";
import type { LogEntry, MatchNews, SeatState } from "./protocol.js";

/** The most characters of a match's input that are kept for latecomers. The oldest go first. */
export const MOST_LOG = 2_000_000;
/** No honest peer's input is this many ticks past what is final. */
const MOST_AHEAD = 120;
const PAGE = 48_000;

const tickOf = (entry: string): number => Number.parseInt(entry.slice(1, 18), 10);

/** The one true order of a match's input, which the relay keeps: how far each seat has got, and what they did. */
export class Ledger {
  readonly seats: SeatState[];
  /** The first tick never has input, since none could arrive in time. */
  final = 1;
  /** Each entry as JSON, which takes a fraction of the memory that its arrays would. */
  #log: string[] = [];
  #size = 0;
  /** How many entries have been dropped from the log, and the last tick among them. */
  #forgotten = { entries: 0, tick: 0 };

  constructor(players: number) {
    this.seats = Array.from({ length: players }, () => ({ active: true, through: 1, taken: 1 }));
  }

  /** Returns false if no honest peer would have sent this. */
  take(seat: number, to: number, events: OwnEvent[]): boolean {
    const state = this.seats[seat];
    if (to <= state.through || to > this.final + MOST_AHEAD) return false;
    state.taken = to;
    this.#write(seat, to, events);
    return true;
  }

  /** Stops waiting for a seat. `events` go on the first tick that is still open to it. */
  suspend(seat: number, events: OwnEvent[] = []): MatchNews {
    const { through } = Object.assign(this.seats[seat], { active: false });
    return this.#change(seat, events.length > 0 ? Math.max(through, this.final) + 1 : through, events);
  }

  /** Waits for a seat again, or for a new one, from a tick that its input can still be in time for. */
  resume(seat: number, grace: number, events: OwnEvent[]): MatchNews {
    while (this.seats.length <= seat) this.seats.push({ active: false, through: 0, taken: 0 });
    const furthest = Math.max(this.final, ...this.seats.map(({ active, through }) => (active ? through : 0)));
    this.seats[seat].active = true;
    // With no bound, one that went and came again and again could push the rest past what they may send.
    const from = Math.min(furthest, this.final + MOST_AHEAD / 2) + grace + 1;
    return this.#change(seat, Math.max(from, this.seats[seat].through + events.length), events);
  }

  #change(seat: number, through: number, events: OwnEvent[]): MatchNews {
    this.#write(seat, through, events);
    return { type: "seat", seat, ...this.seats[seat], events, final: this.final };
  }

  #write(seat: number, tick: number, events: OwnEvent[]): void {
    this.seats[seat].through = tick;
    let least = Infinity;
    for (const { active, through } of this.seats) if (active && through < least) least = through;
    if (least < Infinity) this.final = Math.max(this.final, least);
    if (events.length === 0) return;
    const entry = JSON.stringify([tick, seat, events] satisfies LogEntry);
    this.#log.push(entry);
    if ((this.#size += entry.length) > MOST_LOG) this.forget();
  }

  /** How many characters the log holds. */
  get size(): number {
    return this.#size;
  }

  /** Drops the oldest quarter of the log. */
  forget(): void {
    for (const dropped of this.#log.splice(0, Math.ceil(this.#log.length / 4))) {
      this.#size -= dropped.length;
      this.#forgotten = { entries: this.#forgotten.entries + 1, tick: Math.max(this.#forgotten.tick, tickOf(dropped)) };
    }
  }

  /** The seats that others are waiting for. */
  get holdingUp(): number[] {
    const { seats, final } = this;
    const waits = seats.some(({ active, through }) => active && through > final);
    return seats.flatMap(({ active, through }, seat) => (waits && active && through === final ? seat : []));
  }

  /** A page of the input after the tick `since`, or nothing if some of that has been dropped. */
  page(since: number, from?: number): Extract<MatchNews, { type: "page" }> | undefined {
    const { entries: first, tick } = this.#forgotten;
    if (from === undefined ? since < tick : from < first) return undefined;
    const entries: LogEntry[] = [];
    let at = (from ?? first) - first;
    // What is passed over counts for a little, so that no one request makes a long search.
    for (let size = 0; at < this.#log.length && size < PAGE; at++) {
      const each = this.#log[at];
      const wanted = tickOf(each) > since;
      size += wanted ? each.length : 4;
      if (wanted) entries.push(JSON.parse(each));
    }
    const next = at < this.#log.length ? first + at : undefined;
    return { type: "page", entries, next, seats: this.seats, final: this.final };
  }
}
