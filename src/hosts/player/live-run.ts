import type { RunData } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import { eventBy, type InputEvent } from "../../core/input.js";
import { inputOf } from "../../core/players.js";
import { Director } from "../../graphics/director.js";
import { formatReplay, Recorder } from "../../state/recorder.js";
import { type SaveFile, shapeOf } from "../../state/save.js";
import { type RecordedStart, startFrom, startOf } from "../../state/start.js";
import { Signal } from "./signal.js";
import type { Line } from "./slots.js";

/** Calls some of a game's code, and may cut it off if it hangs. Nothing that it calls may write to the store. */
export type HangGuard = (engine: Engine, task: () => void) => void;

/** What was thrown, and an error whose stack says where the handler that was running was subscribed. */
export interface Crash {
  error: unknown;
  site?: Error;
}

/**
 * "leaving" comes while a run that is about to be replaced is still there, and "began" when the next one is.
 * "moved" is a jump within one run.
 */
export type RunNews = "leaving" | "began" | "moved" | "ticking" | "ticked" | "crashed";

/** A run that is being played and recorded. It stores nothing, and what its game throws is kept in `crash`. */
export class LiveRun {
  readonly engine: Engine;
  readonly news = new Signal<RunNews>();
  director = new Director();
  recorder!: Recorder;
  /** The fields that it started with, which its saves record. */
  shape: string[] = [];
  crash: Crash | undefined;
  /** What has been typed and said in a text game. */
  transcript: Line[] = [];
  /** Whose the pointer is, if it is not the first player's. */
  declare pointerOwner?: number;
  #guard: HangGuard;
  #queue: InputEvent[] = [];
  #pointer: Point | undefined;
  /** Where this run has been told that the pointer is. */
  #pointerSent: Point | undefined;

  constructor(definition: AnyGame, guard: HangGuard = (_, task) => task()) {
    this.engine = new Engine(definition);
    this.#guard = guard;
  }

  /** Whether it has begun, and has neither ended nor crashed. */
  get playing(): boolean {
    return !this.crash && this.engine.data?.outcome === "playing";
  }

  /** The profile that is the player's to keep. */
  get profile(): object | undefined {
    return this.engine.data?.profile;
  }

  /** Whether a tick with this input would be played: by default, the input that is waiting. */
  takes(events: readonly InputEvent[] = this.#queue): boolean {
    return !this.crash && Boolean(this.engine.data) && this.engine.takes(events);
  }

  /** Runs some of the game's code, unless it has crashed. Returns whether that went well. */
  attempt(task: () => void): boolean {
    try {
      if (!this.crash) this.#guard(this.engine, task);
    } catch (error) {
      this.crash = { error, site: this.engine.current?.site };
      this.news.send("crashed");
    }
    return !this.crash;
  }

  start(start: RecordedStart): void {
    const { engine } = this;
    this.#begin(new Recorder(engine, start), [], () => (this.shape = shapeOf(startFrom(engine, start))));
  }

  /** Begins from `data`, of which `save` is a copy. `reminds` is for a transcript that does not lead up to it. */
  open(data: RunData, save: SaveFile, transcript: Line[], reminds = false): void {
    const { engine } = this;
    this.#begin(new Recorder(engine, startOf(data), save), transcript, () => {
      this.shape = save.shape;
      engine.adopt(data);
      if (!engine.definition.screen && (reminds || transcript.length === 0)) transcript.push({ text: this.reminder });
    });
  }

  #begin(recorder: Recorder, transcript: Line[], begin: () => void): void {
    if (this.recorder) this.news.send("leaving");
    this.recorder = recorder;
    this.transcript = transcript;
    if (this.#move(begin)) this.#transcribe();
    this.news.send("began");
  }

  /** Goes to another moment of its own recording. */
  jump(data: RunData, transcript: Line[], crash?: Crash): void {
    this.transcript = transcript;
    this.#move(() => this.engine.adopt(data));
    this.crash ??= crash;
    this.news.send("moved");
  }

  #move(move: () => void): boolean {
    this.crash = this.#pointerSent = undefined;
    this.director = new Director();
    if (!this.attempt(move)) return false;
    // Whatever was held down then is not now.
    this.#queue = this.engine.game.players.flatMap(({ index }) =>
      [...inputOf(this.engine.data, index).held.keys()].map((action) => eventBy(index, ["release", action])),
    );
    this.director.afterTick(this.engine);
    return true;
  }

  send(event: InputEvent): void {
    WITH_PLAYERS: if (event[0] === "point" || event[0] === "click") event = eventBy(this.pointerOwner ?? 0, event);
    if (this.playing) this.#queue.push(event);
    else if (this.takes([event])) this.#queue = [event];
  }

  /** Moves the pointer. It reaches the game rounded, and only when there is a tick or a click to take it. */
  point(x: number, y: number): void {
    this.#pointer = { x: Math.floor(x), y: Math.floor(y) };
  }

  sendPointer(): void {
    const now = this.#pointer;
    WITH_PLAYERS: if (this.pointerOwner)
      this.#pointerSent ??= this.engine.data?.inputs?.[this.pointerOwner - 1]?.pointer;
    const before = this.#pointerSent ?? this.engine.data?.input.pointer;
    if (now && before && (now.x !== before.x || now.y !== before.y)) this.send(["point", now.x, now.y]);
    this.#pointerSent = now;
  }

  /** Plays a tick with the input that is waiting, and returns that. After the end, it lets the last sparks fall. */
  tick(): InputEvent[] {
    if (this.takes()) this.news.send("ticking");
    this.sendPointer();
    const events = this.#queue.splice(0);
    this.play(events);
    return events;
  }

  /** Plays a tick with this input and no other. */
  play(events: readonly InputEvent[]): void {
    const plays = this.takes(events);
    for (const [type, text] of events) if (type === "line") this.transcript.push({ text, typed: true });
    if (!this.attempt(() => this.recorder.step(events))) return;
    this.director.afterTick(this.engine);
    this.#transcribe();
    if (plays) this.news.send("ticked");
  }

  #transcribe(): void {
    const { outputs, definition } = this.engine;
    if (!definition.screen)
      for (const { type, text = "" } of outputs) if (type === "say") this.transcript.push({ text });
  }

  /** Words that tell the player of a text game where a load has put them. */
  get reminder(): string {
    const { definition, game } = this.engine;
    return `${definition.guide?.labels.restored ?? "Restored."}\n${definition.guide?.recap(game) ?? ""}`.trim();
  }

  /** The recording so far, as the text of a replay file. */
  replay(): string {
    return formatReplay(this.recorder.finish(this.crash));
  }
}
