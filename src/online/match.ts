import type { Engine } from "../core/engine.js";
import { checkEvent, type OwnEvent } from "../core/input.js";
import { hashOf } from "../state/hash.js";
import { takeSnapshot } from "../state/snapshot.js";
import type { RecordedStart } from "../state/start.js";
import { Outbox } from "./outbox.js";
import { Pace } from "./pace.js";
import { cleanName, type LogEntry, type MatchMessage, type MatchNews, MOST, type SeatState } from "./protocol.js";
import { Referee } from "./referee.js";
import { Rollback } from "./rollback.js";

/** A press is played on the second tick after it, which is one later than at one machine. */
const INPUT_TICKS = 2;
/** How far a peer guesses at the others before it waits for them. */
const MOST_GUESSED = 15;
/** How far it goes past what the relay has called final, which takes a round trip to hear. */
const MOST_UNCONFIRMED = 3 * MOST_GUESSED;
/** One that is only following hurries when it is behind by the first of these, and skips when by the second. */
const [HURRY_BEHIND, SKIP_BEHIND] = [12, 60];
const SKIP_TICKS = 120;
/** How often a peer that is pressing nothing says so. */
const IDLE_MESSAGES_A_SECOND = 30;

/**
 * "fetching" is until it has the log, and "following" is while no one waits for it. The relay decides when a seat
 * is waited for, so each change of that has a standing of its own, until the answer comes.
 */
type Standing = "fetching" | "following" | "returning" | "playing" | "leaving";

/** One peer's part in one match: when it may play a tick, what it tells the others, and what it makes of their news. */
export class Match {
  readonly seat: number | undefined;
  readonly rollback: Rollback;
  readonly referee: Referee;
  /** Its own clock. The game stops short of it at an ending that is not yet final. */
  now = 0;
  /** It goes no further than this tick. */
  limit = Infinity;
  /** How many ticks in a row it has waited for the others, or for the relay. */
  waited = 0;
  /** How many ticks it was guessing at when it last played one. */
  lead = 0;
  /** The profile with which its player entered, as it travelled. A newcomer has none until they have joined. */
  brought: string | undefined;
  #standing: Standing;
  #seats: (SeatState & { lead?: number })[];
  #outbox: Outbox | undefined;
  #pace = new Pace();
  #fetched: LogEntry[] = [];
  #hidden = false;
  #broken = false;
  /** Whether the relay has been told, on this connection, that it is over here. */
  #saidStop = false;
  #send: (message: MatchMessage) => void;

  /** `shown` must have begun from `start`. */
  constructor(shown: Engine, start: RecordedStart, seat: number | undefined, send: (message: MatchMessage) => void) {
    const seated = (message: MatchMessage): unknown =>
      seat !== undefined && this.#standing !== "fetching" && send(message);
    this.seat = seat;
    this.brought = start.players?.[seat ?? -1]?.profile;
    this.#send = send;
    this.#standing = seat === undefined ? "following" : "playing";
    this.#seats = (start.players ?? []).map(() => ({ active: true, through: 1, taken: 1 }));
    this.rollback = new Rollback(shown, start);
    this.referee = new Referee(shown.definition, this.rollback.recorder, seated);
    this.#outbox = seat === undefined ? undefined : new Outbox(seat, this.rollback, send);
  }

  /** Whether the game has ended for certain, has broken, or has turned out differently elsewhere. */
  get over(): boolean {
    return this.#broken || this.referee.objects || !this.rollback.sure.playing;
  }

  /** Whether it is far behind, and is going through what it missed. */
  get catchingUp(): boolean {
    return !this.over && (this.#standing === "fetching" || this.rollback.final - this.now > SKIP_BEHIND);
  }

  /** The seats whose input it is waiting for. */
  get awaited(): number[] {
    return this.#others.filter((seat) => this.now - this.#seats[seat].through >= MOST_GUESSED);
  }

  get #others(): number[] {
    return this.#seats.flatMap(({ active }, seat) => (active && seat !== this.seat ? seat : []));
  }

  /** What has been pressed and has no tick yet. */
  get waiting(): readonly OwnEvent[] {
    return this.#outbox?.waiting ?? [];
  }

  /** The tick by which all the input that it knows of will have been played. */
  get busyUntil(): number {
    const next = this.waiting.length > 0 ? Math.max(this.now + INPUT_TICKS, (this.#outbox?.through ?? 0) + 1) : 0;
    return Math.max(this.now, this.rollback.busyUntil, next);
  }

  /** Whether it shows this tick, or the end, and nothing more is to come that could change that. */
  isSettled(tick: number): boolean {
    const { sure } = this.rollback;
    const stands = this.#standing === (this.#outbox ? "playing" : "following");
    return !this.referee.busy && (this.over || (stands && this.now === tick && sure.data.tick === tick));
  }

  nameOf = (seat: number): string => this.rollback.shown.data.players?.[seat]?.name ?? `Player ${seat + 1}`;

  input(event: OwnEvent): void {
    if (!this.over) this.#outbox?.add(event);
  }

  /** Says whether this peer's clock has stopped, as a hidden tab's does. The others then go on without it. */
  hide(hidden: boolean): void {
    this.#hidden = hidden;
    if (hidden) this.#outbox?.releaseAll();
    this.#stepAside();
  }

  /** Call when the game has thrown. */
  abandon(): void {
    this.#broken = true;
    this.#stepAside();
  }

  #stepAside(): void {
    const outbox = this.#outbox;
    if (outbox && this.over && !this.#saidStop && this.#standing !== "fetching") {
      this.#send({ type: "stop", broken: this.#broken || this.referee.objects });
      this.#saidStop = true;
    }
    // Releases that the relay refused would otherwise wait until the tab is shown.
    if (this.#standing === "following" && this.#hidden && !this.over && outbox?.waiting.length) this.#return();
    if (!outbox || this.#standing !== "playing" || !(this.#hidden || this.over)) return;
    // The releases of what was held must go first.
    if (!this.over && outbox.waiting.length > 0) outbox.decide(outbox.through + 1, this.lead);
    this.#send({ type: "away" });
    this.#standing = "leaving";
  }

  /** Call when the connection has been lost. */
  cutOff(): void {
    this.#standing = "fetching";
  }

  /** Asks for what it has missed. */
  fetch(): void {
    this.#standing = "fetching";
    this.#fetched = [];
    this.#saidStop = false;
    this.#send({ type: "fetch", since: this.rollback.final });
  }

  hear(news: MatchNews): void {
    if (news.type === "hash" || news.type === "part") return this.referee.hear(news);
    if (news.type === "page") {
      for (const entry of news.entries) this.#fetched.push(entry);
      if (news.next !== undefined) return this.#send({ type: "fetch", since: this.rollback.final, from: news.next });
      this.#seats = news.seats;
      this.#standing = "following";
      this.#outbox?.reset(news.seats[this.seat as number] ?? { through: 0, taken: 0 });
      for (const entry of this.#fetched.splice(0)) this.#write(...entry);
    } else if (news.type === "input") {
      this.#seats[news.seat] = { active: true, through: news.to, taken: news.to, lead: news.lead };
      this.#write(news.to, news.seat, news.events);
    } else if (news.type === "seat") {
      this.#seats[news.seat] = news;
      if (news.seat === this.seat) this.#reseat(news);
      this.#write(news.through, news.seat, news.events);
    }
    this.rollback.final = Math.max(this.rollback.final, news.final);
    this.#stepAside();
  }

  #reseat(state: SeatState & { events: OwnEvent[] }): void {
    this.#outbox?.reset(state);
    if (state.events[0]?.[0] === "join") this.#outbox?.pressAgain();
    this.#standing = state.active ? "playing" : "following";
    this.#pace = new Pace();
  }

  /** What this game cannot take is left out, and alike by every peer. */
  #write(tick: number, seat: number, events: OwnEvent[]): void {
    const taken = events.flatMap((event): OwnEvent[] => {
      try {
        checkEvent(["player", seat, ...event], this.rollback.shown.definition.owner);
        return [event[0] === "join" ? ["join", cleanName(event[1]), event[2]] : event];
      } catch {
        return [];
      }
    });
    if (seat === this.seat && taken[0]?.[0] === "join") this.brought ??= taken[0][2];
    if (taken.length > 0 && !this.over) this.rollback.write(tick, seat, taken);
  }

  /** Call at the game's tick rate. It runs the game's code, and throws what that throws on a tick that is final. */
  tick(): void {
    const { rollback, referee } = this;
    rollback.shown.outputs = [];
    if (!this.over) {
      if (this.#standing === "playing") this.#play(this.#outbox as Outbox);
      else this.#follow();
      rollback.advance(this.now);
      if (!rollback.sure.playing) this.vouch();
    }
    if (!this.catchingUp) referee.tick(this.nameOf);
    this.#stepAside();
  }

  /** Has the last confirmed tick compared with the others', besides the one in each second. */
  vouch(): void {
    const { sure } = this.rollback;
    if (!this.#broken) this.referee.note(hashOf(sure), takeSnapshot(sure).data);
  }

  #play(outbox: Outbox): void {
    const slowest = this.#others.map((seat) => this.#seats[seat]).sort((a, b) => a.through - b.through)[0];
    const furthest = Math.min((slowest?.through ?? Infinity) + MOST_GUESSED, this.rollback.final + MOST_UNCONFIRMED);
    const lead = (this.lead = slowest ? this.now - slowest.through : 0);
    const skips = slowest?.lead !== undefined && this.now < this.limit && this.#pace.skips(lead, slowest.lead);
    // One that has just come back is given ticks to spare, and goes straight to the end of those.
    const wanted = Math.max(this.now + (skips ? 0 : 1), outbox.through + 1 - INPUT_TICKS);
    const next = Math.min(wanted, furthest, this.limit);
    this.waited = this.now >= furthest ? this.waited + 1 : 0;
    if (next <= this.now) return outbox.flush(lead);
    this.now = next;
    if (next + INPUT_TICKS - 1 > outbox.through) outbox.decide(next + INPUT_TICKS - 1, lead);
    const { tickRate } = this.rollback.shown.definition;
    if (outbox.unsent >= Math.min(4, tickRate / IDLE_MESSAGES_A_SECOND)) outbox.flush(lead);
  }

  #follow(): void {
    const end = Math.min(this.rollback.final, this.limit);
    const behind = end - this.now;
    this.waited = this.#standing === "returning" || this.#standing === "fetching" ? this.waited + 1 : 0;
    if (behind > SKIP_BEHIND) this.rollback.skipTo((this.now = Math.min(end, this.now + SKIP_TICKS)));
    else if (behind > 0) this.now += behind > HURRY_BEHIND ? 2 : 1;
    if (!this.#outbox || this.#standing !== "following" || this.#hidden || this.catchingUp || this.over) return;
    this.#return();
  }

  #return(): void {
    this.#send({ type: "back", grace: Math.max(0, Math.min(MOST.grace, this.lead)) });
    this.#standing = "returning";
  }
}
