// What peers and a relay say to each other: one JSON object in each text message of a WebSocket.
// A peer connects to the relay's address to open a room, or to that with `?room=CODE` to enter one, and says "hello".
import type { Entrant } from "../core/data.js";
import { isOwnEvent, type OwnEvent } from "../core/input.js";
import type { Options } from "../core/options.js";
import { MOST_PLAYERS } from "../core/seats.js";
import { isCount, isRecord } from "../state/envelope.js";

/** Raise it when an older peer or relay would misunderstand. */
export const PROTOCOL = 1;

/** What one message may hold. Texts are in characters. */
export const MOST = {
  name: 20,
  profile: 20_000,
  events: 64,
  eventText: 200,
  number: 1e6,
  part: 16_000,
  parts: 64,
  grace: 15,
};

/** What a room is opened for. */
export interface Table {
  min: number;
  max: number;
  /** Whether a new player may be seated in the middle of a match. */
  newcomers: boolean;
  options: Options;
}

export interface Hello {
  type: "hello";
  protocol: number;
  /** Names the game's code. All in a room must have the same. */
  build: string;
  name: string;
  profile: string;
  /** Only from the peer that opens the room. */
  table?: Table;
  /** From one that is coming back. */
  token?: string;
  /** True for one that wants no seat. */
  watch?: boolean;
}

/** A seat's events on the tick `to`, and its word that it had none on the ticks since its last such message. */
interface Input {
  type: "input";
  to: number;
  events: OwnEvent[];
  /** How many ticks it is ahead of what it has had from the others. */
  lead: number;
}

interface Hash {
  type: "hash";
  tick: number;
  hash: string;
}

/** A piece of the state on a tick whose hashes differ. With no `parts`, the sender has nothing to show. */
interface Part {
  type: "part";
  tick: number;
  parts: number;
  text: string;
}

/** No message names a seat: the relay knows whose connection it came on. */
export type MatchMessage =
  | Input
  | Hash
  | Part
  /** Do not wait for me. */
  | { type: "away" }
  /** I will play no more of this match: it has ended, or else it is `broken` here. */
  | { type: "stop"; broken: boolean }
  /** Wait for me again, from `grace` ticks after whoever is furthest on. */
  | { type: "back"; grace: number }
  /** Asks for a page of the log. `since` is the last tick that the peer has no need of. */
  | { type: "fetch"; since: number; from?: number };

/** A message that crossed the start of another match is known by its `match`, and passed over. */
export type ToRelay =
  Hello | { type: "ready"; profile?: string } | { type: "name"; name: string } | (MatchMessage & { match: number });

/** Where a seat's input stands. */
export interface SeatState {
  /** Whether the others wait for it. */
  active: boolean;
  /** Its input is settled up to this tick. */
  through: number;
  /** The `to` of the last input that the relay took from it. Any later one came too late, and must be sent again. */
  taken: number;
}

export type LogEntry = [tick: number, seat: number, events: OwnEvent[]];

export interface MemberView {
  name: string;
  /** In the present match. */
  seat?: number;
  connected: boolean;
  ready: boolean;
  /** Whether their game has crashed, or has turned out differently from another's. */
  broken: boolean;
  watch: boolean;
}

export interface RoomView {
  type: "room";
  /** Oldest first. */
  members: MemberView[];
  /** Which of those is being told. */
  you: number;
  min: number;
  max: number;
  /** True while no one has a seat, or while those who have want another match and are too few for it. */
  waiting: boolean;
}

export interface MatchStart {
  type: "match";
  match: number;
  seed: number;
  options: Options;
  players: Entrant[];
  seat?: number;
  /** True if it is under way, so that the peer must fetch its log before it hears any more. */
  late: boolean;
}

/** `final` is the tick up to which everyone's input is settled. All of that input has been sent before it. */
export type MatchNews =
  | (Input & { seat: number; final: number })
  | (SeatState & { type: "seat"; seat: number; events: OwnEvent[]; final: number })
  | { type: "final"; final: number }
  /** The last page has no `next`, and news follows it. */
  | { type: "page"; entries: LogEntry[]; next?: number; seats: SeatState[]; final: number }
  | ((Hash | Part) & { seat: number });

export type FromRelay = { type: "welcome"; code: string; token: string } | RoomView | MatchStart | MatchNews;

type Check = (value: unknown) => boolean;
/** By a message's `type`. */
type Shapes = Map<unknown, Check>;

const textOf =
  (most: number): Check =>
  (value) =>
    typeof value === "string" && value.length <= most;
const upTo =
  (most: number): Check =>
  (value) =>
    isCount(value) && value <= most;
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check, most = Infinity): Check =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
function recordOf(shape: Record<string, Check>): Check {
  const fields = Object.entries(shape);
  return (value) => isRecord(value) && fields.every(([key, check]) => check(value[key]));
}
const shapesOf = (shapes: Record<string, Record<string, Check>>): Shapes =>
  new Map(Object.entries(shapes).map(([type, shape]) => [type, recordOf(shape)]));
const flag: Check = (value) => typeof value === "boolean";
const seat = upTo(MOST_PLAYERS - 1);
const options: Check = (value) =>
  isRecord(value) && Object.values(value).every((each) => Object(each) !== each) && JSON.stringify(value).length < 4000;
const anyEvent: Check = (value) => Array.isArray(value) && isOwnEvent(value);
/** Only the relay says who has come and gone. */
const sentEvent: Check = (value) =>
  anyEvent(value) &&
  !/join|leave/.test((value as OwnEvent)[0]) &&
  (value as OwnEvent).every((part) =>
    typeof part === "string" ? part.length <= MOST.eventText : Math.abs(part) <= MOST.number,
  );
const table: Check = (value) =>
  recordOf({ min: upTo(MOST_PLAYERS), max: upTo(MOST_PLAYERS), newcomers: flag, options })(value) &&
  (value as Table).min >= 1 &&
  (value as Table).min <= (value as Table).max;

const [name, profile] = [textOf(4 * MOST.name), textOf(MOST.profile)];
const input = { to: isCount, events: listOf(sentEvent, MOST.events), lead: Number.isSafeInteger };
const hash = { tick: isCount, hash: textOf(32) };
const part = { tick: isCount, parts: upTo(MOST.parts), text: textOf(MOST.part) };
const seatState = { active: flag, through: isCount, taken: isCount };
const [match, final] = [isCount, isCount];

const TO_RELAY = /* @__PURE__ */ shapesOf({
  hello: {
    protocol: isCount,
    build: textOf(100),
    name,
    profile,
    table: maybe(table),
    token: maybe(textOf(100)),
    watch: maybe(flag),
  },
  name: { name },
  ready: { profile: maybe(profile) },
  input: { ...input, match },
  hash: { ...hash, match },
  part: { ...part, match },
  away: { match },
  stop: { match, broken: flag },
  back: { match, grace: upTo(MOST.grace) },
  fetch: { match, since: isCount, from: maybe(isCount) },
});

const FROM_RELAY = /* @__PURE__ */ shapesOf({
  welcome: { code: (value) => typeof value === "string" && /^[A-Z\d]{1,32}$/.test(value), token: textOf(100) },
  room: {
    members: listOf(
      recordOf({ name, seat: maybe(seat), connected: flag, ready: flag, broken: flag, watch: flag }),
      100,
    ),
    you: isCount,
    min: isCount,
    max: isCount,
    waiting: flag,
  },
  match: {
    match,
    seed: Number.isSafeInteger,
    options,
    players: listOf(recordOf({ name, profile }), MOST_PLAYERS),
    seat: maybe(seat),
    late: flag,
  },
  input: { ...input, seat, final },
  seat: { ...seatState, seat, events: listOf(anyEvent, 1), final },
  final: { final },
  page: {
    entries: listOf((each) => Array.isArray(each) && isCount(each[0]) && seat(each[1]) && listOf(anyEvent)(each[2])),
    next: maybe(isCount),
    seats: listOf(recordOf(seatState), MOST_PLAYERS),
    final,
  },
  hash: { ...hash, seat },
  part: { ...part, seat },
});

function read(shapes: Shapes, text: string): unknown {
  try {
    const message = JSON.parse(text);
    // Another version's hello may have another shape, and must still be told that it is another version's.
    if (message.type === "hello" && isCount(message.protocol) && message.protocol !== PROTOCOL)
      return shapes.has("hello") ? message : undefined;
    return shapes.get(message.type)?.(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

/** A peer's message, or nothing if it is nonsense. It may have more fields, which must not be passed on. */
export const readFromPeer = (text: string): ToRelay | undefined => read(TO_RELAY, text) as ToRelay | undefined;

/** A relay's message, or nothing if it is nonsense. */
export const readFromRelay = (text: string): FromRelay | undefined => read(FROM_RELAY, text) as FromRelay | undefined;

/** A name as one short line, without what would drive a terminal or turn the text around it. */
export const cleanName = (given: string): string =>
  [...given.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim()]
    .slice(0, MOST.name)
    .join("")
    .replace(/[\s\u200d]+$/, "");
