import type { RunData } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import type { Engine } from "../core/engine.js";
import { attempt, HangError, InvariantError, messageOf } from "../core/errors.js";
import type { Outcome } from "../core/game.js";
import type { InputEvent } from "../core/input.js";
import { formatToWrite, NEWEST_REPLAY_FORMAT } from "../core/replay-format.js";
import type { Edit } from "./edits.js";
import { type Envelope, envelope } from "./envelope.js";
import { Hasher, hashOf } from "./hash.js";
import { UnsaveableError } from "./heap.js";
import { formatFile, type SaveFile } from "./save.js";
import { takeSnapshot } from "./snapshot.js";
import { type RecordedStart, startIn } from "./start.js";

/** The ways in which a game can be wrong. */
export type FaultKind = "crash" | "invariant" | "nan" | "nondeterminism" | "unsaveable" | "hang";

/** An input event, after the tick that takes it. */
export type TimedEvent = [tick: number, ...event: InputEvent];

export interface ReplayFile extends Envelope, RecordedStart {
  formatVersion: number;
  /** The tick on which it ends. */
  ticks: number;
  outcome: Outcome;
  /** What went wrong on the last tick, when it was recorded. */
  fault?: {
    kind: FaultKind;
    message: string;
  };
  /** Where it starts, if that is not the beginning. */
  save?: SaveFile;
  events: TimedEvent[];
  /** Absent unless the run was changed by hand. */
  edits?: Edit[];
  hashes: [tick: number, hash: string][];
}

/** Whether a fault stops its tick midway. Such a tick cannot be shown, so pictures end just before it. */
export const cutsTickShort = (kind: FaultKind | undefined): boolean => kind === "crash" || kind === "hang";

export function kindOfError(error: unknown): FaultKind {
  if (error instanceof HangError) return "hang";
  return error instanceof InvariantError ? "invariant" : error instanceof UnsaveableError ? "unsaveable" : "crash";
}

/** A run in which the player does nothing. */
export function replayWithNoInput(game: AnyGame, start: RecordedStart, ticks: number): ReplayFile {
  const formatVersion = formatToWrite(game, start, start.formatVersion);
  return { ...envelope("replay", game), ...start, formatVersion, ticks, outcome: "playing", events: [], hashes: [] };
}

export function formatReplay(replay: ReplayFile): string {
  return formatFile(replay, ["events", "edits", "hashes"]);
}

/** How much of a large state's text is hashed on one tick. It takes about a millisecond. */
const CHARACTERS_A_TICK = 40_000;

/** Plays ticks, and keeps what it takes to play them again. */
export class Recorder {
  readonly events: TimedEvent[] = [];
  readonly edits: Edit[] = [];
  readonly hashes: ReplayFile["hashes"] = [];
  readonly start: RecordedStart;
  readonly save: SaveFile | undefined;
  /** Whether its last hash took more than two ticks, so that a save in the middle of play would be felt. */
  isLarge = false;
  /** Hears each hash, with a copy of the run that it is of. */
  hashed?: (hash: string, data: RunData) => void;
  #engine: Engine;
  #nextHash = 0;
  /** The hash of a snapshot, which is worked out over several ticks so that none of them stalls. */
  #underWay: { data: RunData; hasher: Hasher } | undefined;

  /** From here on the engine plays under the start's format, so that the recording cannot claim another. */
  constructor(engine: Engine, start: RecordedStart, save?: SaveFile) {
    this.#engine = engine;
    engine.replayFormat = start.formatVersion ?? NEWEST_REPLAY_FORMAT;
    this.start = startIn(start);
    this.save = save;
  }

  step(events: readonly InputEvent[]): void {
    const engine = this.#engine;
    const { data, definition } = engine;
    if (engine.takes(events)) for (const event of events) this.events.push([data.tick + 1, ...event]);
    engine.step(events);
    if (data.tick >= this.#nextHash && !this.#underWay) {
      // Once a second or once a line, and less often where a crowd makes even a snapshot slow.
      const crowd = 1 + Math.floor(engine.stage.data.objects.length / 200);
      this.#nextHash = data.tick + (definition.screen ? definition.tickRate * crowd : 1);
      // A state that cannot be saved has no hash. The game plays on all the same, and `fuzz` tells its author.
      this.#underWay = attempt(() => {
        const { data: copy } = takeSnapshot(engine);
        return { data: copy, hasher: new Hasher(copy, definition.kinds) };
      });
    }
    this.#hashOn(definition.screen ? CHARACTERS_A_TICK : Infinity);
  }

  #hashOn(characters: number): void {
    const hash = this.#underWay?.hasher.advance(characters);
    if (!this.#underWay) return;
    const { data } = this.#underWay;
    const slow = this.#engine.data.tick - data.tick > 1;
    if (slow || hash !== undefined) this.isLarge = slow;
    if (hash === undefined) return;
    this.hashes.push([data.tick, hash]);
    this.hashed?.(hash, data);
    this.#underWay = undefined;
  }

  #hashNow(): ReplayFile["hashes"] {
    return attempt((): ReplayFile["hashes"] => [[this.#engine.data.tick, hashOf(this.#engine)]]) ?? [];
  }

  /** Forgets what came after `tick`, for a run that has been put back there. */
  rewind(tick: number): void {
    for (const list of [this.events, this.edits]) list.length = list.findLastIndex(([at]) => at <= tick) + 1;
    this.forgetHashesFrom(tick + 1);
  }

  /** Forgets the hashes of `tick` and after, which a change by hand has made untrue. */
  forgetHashesFrom(tick: number): void {
    this.hashes.length = this.hashes.findLastIndex(([at]) => at < tick) + 1;
    this.#nextHash = tick;
    if (this.#underWay && this.#underWay.data.tick >= tick) this.#underWay = undefined;
  }

  /** The recording so far. `crash` holds what was thrown, if the last tick did not finish. */
  finish(crash?: { error: unknown }): ReplayFile {
    const { data, definition } = this.#engine;
    this.#hashOn(Infinity);
    const edits = this.edits.filter(([tick]) => tick <= data.tick);
    return {
      ...envelope("replay", definition),
      ...this.start,
      formatVersion: formatToWrite(definition, this.start, this.#engine.replayFormat),
      ticks: data.tick,
      outcome: data.outcome,
      fault: crash && { kind: kindOfError(crash.error), message: messageOf(crash.error) },
      save: this.save,
      // A run that has been wound back has a future that is no part of it.
      events: this.events.filter(([tick]) => tick <= data.tick),
      edits: edits.length > 0 ? edits : undefined,
      hashes: [...this.hashes.filter(([tick]) => tick < data.tick), ...(crash ? [] : this.#hashNow())],
    };
  }
}
