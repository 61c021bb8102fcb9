import type { Entrant } from "../core/data.js";
import type { OwnEvent } from "../core/input.js";
import { Ledger } from "./ledger.js";
import {
  cleanName,
  type FromRelay,
  type Hello,
  type MatchMessage,
  type MatchNews,
  MOST,
  PROTOCOL,
  type Table,
  type ToRelay,
} from "./protocol.js";
import type { Refusal } from "./refusals.js";

/** Players and watchers together. */
export const MOST_MEMBERS = 24;
/** How long the others are kept waiting for a seat, before the match goes on without its input. */
export const PATIENCE_MS = 2000;
/** A seat that hears from no one is told what is final when that has moved on this many ticks. */
const TELL_EVERY = 4;

/** A peer's connection, as a room needs it. Neither method may call back into the room before it returns. */
export interface Line {
  send(text: string): void;
  close(why: Refusal): void;
}

/** Where a room gets what must not be guessed. */
export interface Secrets {
  token(): string;
  seed(): number;
}

interface Member extends Required<Entrant> {
  token: string;
  watch: boolean;
  /** What they are to be called from the next match. */
  nextName?: string;
  line: Line | undefined;
  ready: boolean;
  /** The rest is of the present match. */
  seat: number | undefined;
  /** Whether the game has been told that they are there. */
  present: boolean;
  /** Whether they have all of the log, and so can be sent news. */
  current: boolean;
  /** How it has stopped for them, if it has. */
  stopped?: "ended" | "broken";
  told: number;
  parts: number;
}

interface Match {
  id: number;
  seed: number;
  players: Entrant[];
  ledger: Ledger;
  /** How many seats have been given out. */
  seated: number;
}

/** Some peers who play one game, match after match. It knows nothing of that game, of sockets or of clocks. */
export class Room {
  readonly code: string;
  #build: string;
  #table: Table;
  #secrets: Secrets;
  #members: Member[] = [];
  #match: Match | undefined;
  #stuck = { at: "", sinceMs: 0 };

  /** Whoever opens it must still `enter`. */
  constructor(code: string, build: string, table: Table, secrets: Secrets) {
    [this.code, this.#build, this.#table, this.#secrets] = [code, build, table, secrets];
  }

  /** The match's input that is kept for latecomers, which a relay that is short of memory may cut down. */
  get log(): Pick<Ledger, "size" | "forget"> | undefined {
    return this.#match?.ledger;
  }

  /** Lets a peer in, or says why not, in which case the caller closes its line. */
  enter(line: Line, hello: Hello): Refusal | undefined {
    if (hello.protocol !== PROTOCOL) return "protocol";
    if (hello.build !== this.#build) return "build";
    const known = this.#members.find(({ token }) => token === hello.token);
    if (hello.token !== undefined && !known) return "token";
    if (!known && this.#members.length >= MOST_MEMBERS) return "roomFull";
    if (known?.line) {
      known.line.close("replaced");
      this.#unplug(known);
    }
    const member = known ?? this.#newMember(hello);
    member.line = line;
    this.#tell(member, { type: "welcome", code: this.code, token: member.token });
    const match = this.#match;
    const { newcomers, max } = this.#table;
    const goesOn = this.#members.some((each) => each.line && this.#isPlaying(each));
    if (match && goesOn && newcomers && !member.watch && member.seat === undefined && match.seated < max)
      member.seat = match.seated++;
    if (match) this.#tellStart(member, match, true);
    this.#review();
    return undefined;
  }

  #isPlaying({ seat, stopped }: Member): boolean {
    return seat !== undefined && !stopped;
  }

  #newMember({ name, profile, watch = false }: Hello): Member {
    const who = { name: this.#freeName(name), profile, watch, token: this.#secrets.token(), line: undefined };
    const member: Member = { ...who, ready: false, seat: undefined, present: false, current: false, told: 0, parts: 0 };
    this.#members.push(member);
    return member;
  }

  /** Two tabs on one machine come with one name, and must still be told apart. */
  #freeName(wanted: string, asker?: Member): string {
    const name = cleanName(wanted);
    const isTaken = (each: string): boolean => this.#members.some((other) => other !== asker && other.name === each);
    let free = name;
    for (let n = 2; name && isTaken(free); n++) free = `${[...name].slice(0, MOST.name - 3).join("")} ${n}`;
    return free;
  }

  /** Call when a line has closed, for whatever reason. A seat is kept for whoever has its token. */
  exit(line: Line): void {
    const member = this.#members.find((each) => each.line === line);
    if (!member) return;
    this.#unplug(member);
    if (member.seat === undefined) this.#members.splice(this.#members.indexOf(member), 1);
    this.#review();
  }

  #unplug(member: Member): void {
    const { seat, present } = member;
    Object.assign(member, { line: undefined, ready: false, present: false, current: false, stopped: undefined });
    if (this.#match && seat !== undefined && present) this.#spread(this.#match.ledger.suspend(seat, [["leave"]]));
  }

  /** Takes a message, or says why its line must be closed. */
  receive(line: Line, message: ToRelay): Refusal | undefined {
    const member = this.#members.find((each) => each.line === line);
    if (!member) return undefined;
    if (message.type === "hello") return "nonsense";
    if (message.type !== "ready" && message.type !== "name")
      return message.match === this.#match?.id ? this.#play(member, this.#match, message) : undefined;
    const before = `${member.ready} ${member.name}`;
    // The game has the name that a seat began with, and one player must not go by two.
    if (message.type === "name") {
      member.nextName = this.#freeName(message.name, member);
      if (!this.#isPlaying(member)) member.name = member.nextName;
    } else Object.assign(member, { ready: true, profile: message.profile ?? member.profile });
    if (before !== `${member.ready} ${member.name}`) this.#review();
    return undefined;
  }

  #play(member: Member, { ledger }: Match, message: MatchMessage): Refusal | undefined {
    if (message.type === "fetch") {
      const page = member.current ? undefined : ledger.page(message.since, message.from);
      if (!page) return member.current ? "nonsense" : "tooLate";
      member.current = page.next === undefined;
      return void this.#tell(member, page);
    }
    const { seat } = member;
    if (seat === undefined || !member.current) return "nonsense";
    const active = ledger.seats[seat]?.active;
    switch (message.type) {
      case "input": {
        // Input that crossed the news that it is no longer waited for. Its sender will send it again.
        if (!active) return;
        const { to, events, lead } = message;
        if (!ledger.take(seat, to, events)) return "nonsense";
        const { final } = ledger;
        this.#spread({ type: "input", seat, to, events, lead, final }, member);
        if (final - member.told >= TELL_EVERY) this.#tell(member, { type: "final", final });
        return;
      }
      case "away":
        return void (active && this.#spread(ledger.suspend(seat)));
      case "stop":
        if (member.stopped) return;
        member.stopped = message.broken ? "broken" : "ended";
        return void (message.broken && this.#review());
      case "back": {
        if (active) return "nonsense";
        const isNew = !ledger.seats[seat]?.through;
        const joins: OwnEvent[] = member.present ? [] : [["join", member.name, isNew ? member.profile : ""]];
        member.present = true;
        return void this.#spread(ledger.resume(seat, message.grace, joins));
      }
      case "hash":
        return void this.#spread({ type: "hash", seat, tick: message.tick, hash: message.hash }, member);
      case "part": {
        if (++member.parts > MOST.parts) return "nonsense";
        const { tick, parts, text } = message;
        return void this.#spread({ type: "part", seat, tick, parts, text }, member);
      }
    }
  }

  /** Call a few times a second. It stops waiting for a seat that has held the others up for too long. */
  watchClock(nowMs: number): void {
    if (!this.#match) return;
    const { id, ledger } = this.#match;
    const { final, holdingUp: late } = ledger;
    const at = `${id} ${final} ${late}`;
    if (at !== this.#stuck.at) return void (this.#stuck = { at, sinceMs: nowMs });
    for (const member of this.#members)
      if (member.current && member.told < final) this.#tell(member, { type: "final", final });
    if (nowMs - this.#stuck.sinceMs >= PATIENCE_MS) for (const seat of late) this.#spread(ledger.suspend(seat));
  }

  /**
   * Begins a match if it is time to, and tells everyone who is here. While any player of the last one is left, that is
   * when they have all asked. Otherwise it is when the oldest player says so, or when the first match's seats are full.
   * A later one never begins by itself, since those who have lost their connections may be on their way back.
   */
  #review(): void {
    const { min, max } = this.#table;
    const here = this.#members.filter(({ line, watch }) => line && !watch);
    const seated = here.filter(({ seat }) => seat !== undefined);
    const voters = seated.length > 0 ? seated : here.slice(0, 1);
    const agreed = voters.length > 0 && voters.every(({ ready }) => ready);
    const begins = here.length >= min && (agreed || (!this.#match && here.length >= max));
    if (begins) this.#begin([...new Set([...seated, ...here])].slice(0, max));
    const members = this.#members.map(({ name, seat, line, ready, watch, stopped }) => ({
      ...{ name, seat, ready, watch },
      connected: line !== undefined,
      broken: stopped === "broken",
    }));
    const waiting = !begins && (seated.length === 0 || agreed);
    this.#members.forEach((member, you) => void this.#tell(member, { type: "room", members, you, min, max, waiting }));
  }

  #begin(seated: Member[]): void {
    for (const member of this.#members)
      Object.assign(member, { name: member.nextName ?? member.name, nextName: undefined });
    const match = (this.#match = {
      id: (this.#match?.id ?? 0) + 1,
      seed: this.#secrets.seed(),
      players: seated.map(({ name, profile }) => ({ name, profile })),
      ledger: new Ledger(seated.length),
      seated: seated.length,
    });
    this.#members = this.#members.filter(({ line }) => line);
    for (const member of this.#members) {
      const present = seated.includes(member);
      const seat = present ? seated.indexOf(member) : undefined;
      Object.assign(member, { seat, present, ready: false, current: true, stopped: undefined, told: 0, parts: 0 });
      this.#tellStart(member, match, false);
    }
  }

  #tellStart(member: Member, { id, seed, players }: Match, late: boolean): void {
    const { options } = this.#table;
    this.#tell(member, { type: "match", match: id, seed, options, players, seat: member.seat, late });
  }

  #spread(news: MatchNews, except?: Member): void {
    const text = JSON.stringify(news);
    for (const member of this.#members) if (member.current && member !== except) this.#tell(member, news, text);
  }

  #tell(member: Member, message: FromRelay, text = JSON.stringify(message)): void {
    if ("final" in message) member.told = message.final;
    member.line?.send(text);
  }
}
