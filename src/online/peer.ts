import type { Engine } from "../core/engine.js";
import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import type { RecordedStart } from "../state/start.js";
import { Match } from "./match.js";
import {
  cleanName,
  type FromRelay,
  type MatchStart,
  MOST,
  PROTOCOL,
  type RoomView,
  readFromRelay,
  type Table,
  type ToRelay,
} from "./protocol.js";
import { REFUSALS, type Refusal, refusalOf } from "./refusals.js";

/** A connection to a relay. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketListener {
  open(): void;
  message(text: string): void;
  /** With the WebSocket's close code, if there was one. */
  close(code?: number): void;
}

/** Connects to a room, or with no code, to open one. It calls the listener only after it has returned. */
export type Dial = (code: string | undefined, listener: SocketListener) => Socket;

/** What a peer needs from where it runs. */
export interface PeerHost {
  /** The run that is shown. */
  readonly engine: Engine;
  dial: Dial;
  /** Begins that run. Returns false if the game's `setup` threw. */
  begin(start: RecordedStart): boolean;
  /** The player's profile as it is now, from `packLuggage`. */
  luggage(): string;
  /** Called when its status, its room or its match has changed. */
  changed?(): void;
}

/** Who is coming, and to which room: one with a code, or a new one for a table. */
export interface Visit {
  build: string;
  name: string;
  code?: string;
  table?: Table;
  token?: string;
  watch?: boolean;
}

/** How long it goes on trying to get back into a room, and how long it waits for a relay that says nothing. */
const [RETRY_SECONDS, SILENCE_SECONDS] = [120, 8];
const ASK_AGAIN_SECONDS = 2;
/** After these, there is no reason why another try should not work. */
const PASSING: (Refusal | undefined)[] = [undefined, "tooSlow"];

/** One player's visit to a room. It gets back in when it is cut off, and has no clock but its ticks. */
export class Peer {
  status: "connecting" | "present" | "reconnecting" | "closed" = "connecting";
  /** Why it is closed, unless that was asked for. */
  problem: string | undefined;
  refusal: Refusal | undefined;
  room: RoomView | undefined;
  match: Match | undefined;
  /** Counts the room's matches. */
  matchId = 0;
  readonly visit: Visit;
  #host: PeerHost;
  #socket: Socket | undefined;
  #hidden = false;
  /** What it last said in asking for a match, unless one has begun since, or the connection is new. */
  #asked: { profile: string; wasOver: boolean; ticksAgo: number } | undefined;
  /** In ticks: since it was last in the room, since it last heard anything, and when it is to dial again. */
  #time = { out: 0, silent: 0, retryAt: Infinity };

  constructor(host: PeerHost, visit: Visit) {
    this.#host = host;
    this.visit = { ...visit, name: cleanName(visit.name) };
    this.#luggage();
    this.#dial();
  }

  #luggage(): string {
    const text = this.#host.luggage();
    return text.length <= MOST.profile
      ? text
      : fail(`Your profile takes ${text.length} characters, and only ${MOST.profile} can be taken online.`);
  }

  /** A profile that has outgrown the limit in the middle of a match is left behind, and is then not stored over. */
  #luggageThatFits(): string {
    const text = this.#host.luggage();
    return text.length <= MOST.profile ? text : "";
  }

  #dial(): void {
    const { build, name, code, table, token, watch } = this.visit;
    const hello = { protocol: PROTOCOL, build, name, token, watch, table: code === undefined ? table : undefined };
    this.#hangUp();
    const socket: Socket = this.#host.dial(code, {
      open: () => socket === this.#socket && this.#send({ type: "hello", ...hello, profile: this.#luggageThatFits() }),
      message: (text) => socket === this.#socket && this.#receive(readFromRelay(text)),
      close: (closeCode) => socket === this.#socket && this.#lose(refusalOf(closeCode)),
    });
    this.#socket = socket;
    Object.assign(this.#time, { silent: 0, retryAt: Infinity });
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.match?.cutOff();
    socket?.close();
  }

  #send(message: ToRelay): void {
    if (this.status === "present" || message.type === "hello") this.#socket?.send(JSON.stringify(message));
  }

  #lose(refusal?: Refusal): void {
    const { tickRate } = this.#host.engine.definition;
    const time = this.#time;
    // The room has gone on to another match, or never began one. It can be entered afresh.
    const isStale = refusal === "token" && this.visit.token !== undefined;
    if (isStale) this.visit.token = undefined;
    else if (!PASSING.includes(refusal)) return this.close(REFUSALS[refusal as Refusal][1], refusal);
    else if (this.status === "connecting") return this.close("The relay cannot be reached. Check that it is running.");
    else if (time.out > RETRY_SECONDS * tickRate) return this.close("The connection was lost, and did not come back.");
    this.#hangUp();
    time.retryAt = time.out + Math.min(4 * tickRate, time.out / 2);
    if (this.status === "present") this.status = "reconnecting";
    this.#host.changed?.();
  }

  /** Leaves the room. Its seat is kept, for a visit that has the same token. */
  close(problem?: string, refusal?: Refusal): void {
    this.#hangUp();
    Object.assign(this, { status: "closed", problem, refusal });
    this.#host.changed?.();
  }

  #receive(message: FromRelay | undefined): void {
    this.#time.silent = 0;
    if (!message) return this.close("The relay sent something that makes no sense.");
    if (message.type === "welcome") {
      Object.assign(this.visit, { code: message.code, token: message.token });
      this.status = "present";
      this.#asked = undefined;
      this.#time.out = 0;
    } else if (message.type === "room")
      this.room = { ...message, members: message.members.map((each) => ({ ...each, name: cleanName(each.name) })) };
    else if (message.type === "match") this.#enter(message);
    else return this.match?.hear(message);
    this.#host.changed?.();
  }

  #enter({ match: id, seed, options, players, seat, late }: MatchStart): void {
    const { engine } = this.#host;
    this.#asked = undefined;
    if (id !== this.matchId || seat !== this.match?.seat || !late) {
      const entrants = players.map(({ name = "", profile }) => ({
        name: cleanName(name) || undefined,
        profile: profile || undefined,
      }));
      const start: RecordedStart = { seed, options, highScores: {}, players: entrants, online: true };
      try {
        start.options = resolveOptions(engine.definition, options);
        expectCount(engine.definition.owner, players.length);
      } catch {
        return this.close(REFUSALS.build[1], "build");
      }
      const began = this.#host.begin(start);
      this.matchId = id;
      this.match = new Match(engine, start, seat, (message) => this.#send({ ...message, match: id }));
      if (late) this.match.cutOff();
      if (!began) this.match.abandon();
    }
    if (late) this.match?.fetch();
    this.match?.hide(this.#hidden);
  }

  /** Asks for the first match to begin, or for another. */
  ready(): void {
    this.#ask(this.#luggage());
  }

  /** A relay takes few of these, and a player may hammer the key, so it is said again only with a new profile. */
  #ask(profile: string): void {
    if (profile !== this.#asked?.profile) this.#send({ type: "ready", profile });
    this.#asked = { profile, wasOver: Boolean(this.match?.over), ticksAgo: 0 };
  }

  /** The game hears of it from the next match. */
  rename(name: string): void {
    this.#send({ type: "name", name: (this.visit.name = cleanName(name)) });
  }

  /** Says whether its ticks have stopped coming, so that no one is kept waiting. */
  hide(hidden: boolean): void {
    this.match?.hide(hidden);
    this.#hidden = hidden;
  }

  /** Call at the game's tick rate, whatever its status. It runs none of the game's code: that is `match.tick`. */
  tick(): void {
    const time = this.#time;
    if (this.status === "closed") return;
    if (this.status !== "present") time.out++;
    const [asked, { tickRate }] = [this.#asked, this.#host.engine.definition];
    // One who asks in the middle of a match goes on changing their profile.
    if (asked && !asked.wasOver && this.match && (this.match.over || ++asked.ticksAgo > ASK_AGAIN_SECONDS * tickRate))
      this.#ask(this.#luggageThatFits());
    const expectsNews = this.status !== "present" || (this.match?.waited && !this.match.over);
    time.silent = this.#socket && expectsNews ? time.silent + 1 : 0;
    if (time.silent > SILENCE_SECONDS * tickRate) this.#lose();
    else if (time.out >= time.retryAt) this.#dial();
  }
}
