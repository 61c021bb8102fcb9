import type { Start } from "../core/data.js";
import type { Engine } from "../core/engine.js";
import { InvariantError, messageOf } from "../core/errors.js";
import type { Outcome } from "../core/game.js";
import type { InputEvent } from "../core/input.js";
import { type Envelope, envelope } from "./envelope.js";
import { hashOf } from "./hash.js";
import { UnsaveableError } from "./heap.js";
import { formatFile, type SaveFile } from "./save.js";

/** The ways in which a game can be wrong. */
export type FaultKind = "crash" | "invariant" | "nan" | "nondeterminism" | "unsaveable" | "hang";

/** An input event, after the tick that takes it. */
export type TimedEvent = [tick: number, ...event: InputEvent];

export interface ReplayFile extends Envelope, Start {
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
  hashes: [tick: number, hash: string][];
}

export function kindOfError(error: unknown): FaultKind {
  return error instanceof InvariantError ? "invariant" : error instanceof UnsaveableError ? "unsaveable" : "crash";
}

export function formatReplay(replay: ReplayFile): string {
  return formatFile(replay, ["events", "hashes"]);
}

/** Plays ticks, and keeps what it takes to play them again. */
export class Recorder {
  readonly events: TimedEvent[] = [];
  readonly hashes: ReplayFile["hashes"] = [];
  readonly start: Start;
  readonly save: SaveFile | undefined;
  #engine: Engine;
  #nextHash = 0;

  constructor(engine: Engine, { seed, options, highScores }: Start, save?: SaveFile) {
    this.#engine = engine;
    this.start = { seed, options: { ...options }, highScores };
    this.save = save;
  }

  step(events: readonly InputEvent[]): void {
    const engine = this.#engine;
    const { data, definition } = engine;
    if (engine.playing) for (const event of events) this.events.push([data.tick + 1, ...event]);
    engine.step(events);
    if (data.tick < this.#nextHash) return;
    this.hashes.push(...this.#hash());
    // Once a second or once a line, and less often where a crowd makes hashing slow.
    const crowd = 1 + Math.floor(engine.stage.data.objects.length / 200);
    this.#nextHash = data.tick + (definition.screen ? definition.tickRate * crowd : 1);
  }

  /** A state that cannot be saved has no hash. The game plays on all the same, and `fuzz` tells its author. */
  #hash(): ReplayFile["hashes"] {
    try {
      return [[this.#engine.data.tick, hashOf(this.#engine)]];
    } catch {
      return [];
    }
  }

  /** Forgets what came after `tick`, for a run that has been put back there. */
  rewind(tick: number): void {
    for (const list of [this.events, this.hashes]) list.length = list.findLastIndex(([at]) => at <= tick) + 1;
    this.#nextHash = tick + 1;
  }

  /** The recording so far. `crash` holds what was thrown, if the last tick did not finish. */
  finish(crash?: { error: unknown }): ReplayFile {
    const { data, definition } = this.#engine;
    return {
      ...envelope("replay", definition),
      ...this.start,
      ticks: data.tick,
      outcome: data.outcome,
      fault: crash && { kind: kindOfError(crash.error), message: messageOf(crash.error) },
      save: this.save,
      // A run that has been wound back has a future that is no part of it.
      events: this.events.filter(([tick]) => tick <= data.tick),
      hashes: [...this.hashes.filter(([tick]) => tick < data.tick), ...(crash ? [] : this.#hash())],
    };
  }
}
