import type { RunData } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import { type Difference, firstDifference } from "../state/difference.js";
import { canonicalEntries } from "../state/heap.js";
import { formatReplay, type Recorder } from "../state/recorder.js";
import { type MatchMessage, MOST } from "./protocol.js";

/** Two peers have taken the same input, and have come to different states. */
export interface Mismatch {
  /** The first tick whose hashes differ. */
  tick: number;
  /** The first place in the state that differs, unless the other's state could not be had. */
  path: string | undefined;
  message: string;
  /** The match up to that tick, with this peer's hashes and with the other's. */
  replays: [own: string, other: string];
}

/** How many of the states that were hashed are kept, for the other's hash to be late by. */
const KEPT_STATES = 5;
/** How many of another's hashes are kept. They last over half a day. */
const KEPT_HASHES = 50_000;
const PARTS_A_SECOND = 4;
const PATIENCE_SECONDS = 3;

interface Dispute {
  tick: number;
  seat: number;
  /** This peer's state on that tick, if it has it still. */
  own: string | undefined;
  /** How many of its parts have been sent. */
  sent: number;
  ticks: number;
  heardAt: number;
}

/** Compares the hashes of confirmed ticks. When two differ, it swaps the states with the other peer to find where. */
export class Referee {
  mismatch: Mismatch | undefined;
  #game: AnyGame;
  #recorder: Recorder;
  #send: (message: MatchMessage) => void;
  #own = new Map<number, string>();
  #states = new Map<number, RunData>();
  /** By seat. */
  #theirs: Map<number, string>[] = [];
  #shown: { tick: number; parts: number; texts: string[] }[] = [];
  #unsent: MatchMessage | undefined;
  #dispute: Dispute | undefined;

  constructor(game: AnyGame, recorder: Recorder, send: (message: MatchMessage) => void) {
    [this.#game, this.#recorder, this.#send] = [game, recorder, send];
    // A game with no screen is hashed on every tick.
    recorder.hashed = (hash, data) =>
      (game.screen || (data.tick - 1) % Math.ceil(game.tickRate) === 0) && this.note(hash, data);
  }

  /** Whether two hashes have differed, so that there is no use in playing on. */
  get objects(): boolean {
    return this.#dispute !== undefined;
  }

  /** Takes one of this peer's hashes, and the state that it is of, which must not change. */
  note(hash: string, data: RunData): void {
    const { tick } = data;
    if (this.#dispute) return;
    this.#own.set(tick, hash);
    this.#states.set(tick, data);
    for (const old of [...this.#states.keys()].slice(0, -KEPT_STATES)) this.#states.delete(old);
    this.#unsent = { type: "hash", tick, hash };
    this.#theirs.forEach((_, seat) => void this.#compare(seat, tick));
  }

  hear(news: Extract<MatchMessage, { type: "hash" | "part" }> & { seat: number }): void {
    const { seat, tick } = news;
    if (news.type === "hash") {
      const theirs = (this.#theirs[seat] ??= new Map());
      if (theirs.set(tick, news.hash).size > KEPT_HASHES) theirs.delete(theirs.keys().next().value as number);
      return this.#compare(seat, tick);
    }
    if (this.#shown[seat]?.tick !== tick) this.#shown[seat] = { tick, parts: news.parts, texts: [] };
    const { texts, parts } = this.#shown[seat];
    if (texts.length < parts) texts.push(news.text);
    if (this.#dispute?.seat === seat) this.#dispute.heardAt = this.#dispute.ticks;
  }

  #compare(seat: number, tick: number): void {
    const [own, theirs] = [this.#own.get(tick), this.#theirs[seat].get(tick)];
    if (this.#dispute || own === undefined || theirs === undefined || own === theirs) return;
    const data = this.#states.get(tick);
    const text = data && JSON.stringify(canonicalEntries(data, this.#game.kinds));
    this.#dispute = { tick, seat, own: text, sent: 0, ticks: 0, heardAt: 0 };
    // One that came late never heard it.
    this.#unsent = { type: "hash", tick, hash: own };
  }

  /** Whether it has something to send or to wait for. */
  get busy(): boolean {
    const dispute = this.#dispute;
    return Boolean(this.#unsent ?? (dispute && (!this.mismatch || dispute.sent < Math.max(1, partsOf(dispute)))));
  }

  /** Call on every tick, but for those of catching up, whose hashes are of states that the others no longer have. */
  tick(nameOf: (seat: number) => string): void {
    if (this.#unsent) this.#send(this.#unsent);
    this.#unsent = undefined;
    const dispute = this.#dispute;
    if (!dispute) return;
    const { tick, seat, own = "", sent } = dispute;
    const { tickRate } = this.#game;
    const parts = partsOf(dispute);
    if (dispute.ticks++ % Math.ceil(tickRate / PARTS_A_SECOND) === 0 && sent < Math.max(1, parts)) {
      this.#send({ type: "part", tick, parts, text: parts ? own.slice(sent * MOST.part, (sent + 1) * MOST.part) : "" });
      dispute.sent++;
    }
    const shown = this.#shown[seat]?.tick === tick ? this.#shown[seat] : undefined;
    const whole = shown && shown.texts.length === shown.parts;
    if (whole || dispute.ticks - dispute.heardAt > PATIENCE_SECONDS * tickRate)
      this.mismatch ??= this.#rule(dispute, nameOf(seat), differenceOf(own, shown?.texts.join("") ?? ""));
  }

  #rule({ tick, seat }: Dispute, name: string, difference: Difference | undefined): Mismatch {
    const theirs = this.#theirs[seat];
    const agreed = [...this.#own].findLast(([at, hash]) => at < tick && theirs.get(at) === hash);
    const whole = this.#recorder.finish();
    const replayWith = (hashes: Map<number, string>): string =>
      formatReplay({
        ...whole,
        ticks: tick,
        outcome: tick < whole.ticks ? "playing" : whole.outcome,
        events: whole.events.filter(([at]) => at <= tick),
        hashes: [...hashes].filter(([at]) => at <= tick).sort(([a], [b]) => a - b),
      });
    const path = difference && plain(difference.path, 200);
    const message = [
      `This game and ${name}'s differ on tick ${tick}${agreed ? `, and last agreed on tick ${agreed[0]}` : ""}.`,
      difference && `${path} is ${plain(difference.one, 60)} here, and ${plain(difference.other, 60)} there.`,
      "The game keeps something outside its state, such as Math.random or a variable, which fuzz can find.",
    ];
    return {
      tick,
      path,
      message: message.filter(Boolean).join(" "),
      replays: [replayWith(this.#own), replayWith(theirs)],
    };
  }
}

/** Part of it is a stranger's text, and it may be printed. */
const plain = (text: string, most: number): string => text.slice(0, most).replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");

/** A state that is too large to send has none. */
function partsOf({ own = "" }: Dispute): number {
  const parts = Math.ceil(own.length / MOST.part);
  return parts > MOST.parts ? 0 : parts;
}

function differenceOf(own: string, theirs: string): Difference | undefined {
  try {
    return firstDifference(JSON.parse(own), JSON.parse(theirs));
  } catch {
    // It is a stranger's, and may be anything.
    return undefined;
  }
}
