import type { RunData } from "../../core/data.js";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../state/hash.js";
import { UnsaveableError } from "../../state/heap.js";
import { Playback } from "../../state/playback.js";
import type { ReplayFile } from "../../state/recorder.js";
import { takeSnapshot } from "../../state/snapshot.js";
import type { Crash, LiveRun } from "../player/live-run.js";
import type { Line } from "../player/slots.js";
import type { Journey } from "./journey.js";
import type { Log } from "./log.js";

/** The end of a run that has been wound back. It is kept as it was, since playing it again might not lead there. */
interface Head {
  data: RunData;
  crash: Crash | undefined;
  transcript: Line[];
  replay: ReplayFile;
  playback?: Playback;
}

const DRIFTS =
  "Playing the input again does not give what was played, so the past that is shown is not the real one. The game keeps something outside its state, which fuzz can find.";

/** Moves a run back and forth along its own recording. */
export class Timeline {
  /** The tick on which the recording begins. */
  first = 0;
  /** What led up to that, if the code has been edited since the run began. */
  before: Journey | undefined;
  /** The whole of a journey that the code as it is now cannot play to its end. */
  unfinished: Journey | undefined;
  /** What stood in the way of the last move. */
  trouble: string | undefined;
  #run: LiveRun;
  #log: Log;
  #head: Head | undefined;
  /** How long a text game's transcript was after each tick. */
  #told: number[] = [];

  constructor(run: LiveRun, log: Log) {
    this.#run = run;
    this.#log = log;
  }

  /** Call when a run has begun. */
  reset(): void {
    this.first = this.#run.engine.data?.tick ?? 0;
    this.before = this.unfinished = this.#head = this.trouble = undefined;
    this.#told = [];
    this.noteTranscript();
  }

  /** Call when the tick shown has said all that it will. */
  noteTranscript(): void {
    const { engine, transcript } = this.#run;
    if (!engine.definition.screen && !this.#head) this.#told[this.tick - this.first] = transcript.length;
  }

  get tick(): number {
    return this.#run.engine.data?.tick ?? 0;
  }

  get last(): number {
    return this.#head?.data.tick ?? this.tick;
  }

  get inPast(): boolean {
    return this.#head !== undefined;
  }

  /** What is wrong with the timeline, for the author to read. */
  get hints(): string[] {
    const { crash } = this.#head ?? this.#run;
    const why = crash ? messageOf(crash.error).replace(/\.$/, "") : "it ends there";
    const stops =
      this.unfinished &&
      `With this code the run stops on tick ${this.last}: ${why}. Your input up to tick ${this.unfinished.ticks} is kept.`;
    return [this.trouble ?? [], stops ?? []].flat();
  }

  /** What has been recorded, to the last tick. */
  get recorded(): Journey {
    const { start, save, events, edits } = this.#run.recorder;
    return { start, save, events: [...events], edits: [...edits], ticks: this.last };
  }

  /** The same from the very start. */
  get journey(): Journey {
    const { before, recorded, first } = this;
    if (this.unfinished || !before) return this.unfinished ?? recorded;
    const join = <T extends [number, ...unknown[]]>(old: T[], later: T[]): T[] => [
      ...old.filter(([at]) => at <= first),
      ...later,
    ];
    return {
      ...before,
      events: join(before.events, recorded.events),
      edits: join(before.edits, recorded.edits),
      ticks: this.last,
    };
  }

  /** Makes the tick shown the last. */
  dropFuture(): void {
    this.unfinished = undefined;
    if (!this.#head) return;
    this.#head = undefined;
    this.#run.recorder.rewind(this.tick);
    this.#log.forgetAfter(this.tick);
  }

  seek(wanted: number): void {
    const run = this.#run;
    const { engine, recorder, crash, transcript } = run;
    const tick = Math.max(this.first, Math.min(this.last, Math.round(wanted)));
    this.noteTranscript();
    if (tick === this.last) {
      const head = this.#head ?? { data: engine.flushed(), crash, transcript };
      this.#head = undefined;
      return run.jump(head.data, head.transcript, head.crash);
    }
    const head = this.#head ?? { data: engine.flushed(), crash, transcript, replay: recorder.finish(crash) };
    const data = this.#dataAt(head, tick);
    if (!data) return;
    this.#head = head;
    run.jump(data, head.transcript.slice(0, this.#told[tick - this.first]));
  }

  /** Goes one tick on from the past. Unlike a seek, it keeps sparks and sounds going, and is quick enough to watch. */
  advance(): void {
    const run = this.#run;
    const { engine } = run;
    const next = this.tick + 1;
    const replay = this.#head?.replay;
    if (!replay || replay.edits || next === this.last || !engine.definition.screen || !run.playing)
      return this.seek(next);
    const input = replay.events.filter(([at]) => at === next).map(([, ...event]) => event);
    const { observer } = engine;
    // The log has heard this tick already.
    engine.observer = undefined;
    if (run.attempt(() => engine.step(input))) run.director.afterTick(engine);
    engine.observer = observer;
  }

  #dataAt(head: Head, tick: number): RunData | undefined {
    const { definition } = this.#run.engine;
    const [hashed = -1, hash] = head.replay.hashes.findLast(([at]) => at <= tick) ?? [];
    this.trouble = undefined;
    try {
      const playback = (head.playback ??= new Playback(definition, head.replay, true).begin());
      if (hash) playback.seek(hashed);
      if (hash && hashOf(playback.engine) !== hash) this.trouble = DRIFTS;
      playback.seek(tick);
      return takeSnapshot(playback.engine).data;
    } catch (error) {
      const { playback } = head;
      head.playback = undefined;
      if (!(error instanceof UnsaveableError) || playback?.tick !== tick)
        return void (this.trouble = `Tick ${tick} cannot be shown: ${messageOf(error)}`);
      // It cannot be copied, so it is taken, and the next move plays from the start.
      this.trouble = `This game cannot be saved, and is slow to wind back: ${error.message}.`;
      return playback.engine.flushed();
    }
  }
}
