import { Engine } from "../core/engine.js";
import { eventBy, type InputEvent, type OwnEvent } from "../core/input.js";
import { Recorder, type ReplayFile } from "../state/recorder.js";
import { restoreSnapshot, takeSnapshot } from "../state/snapshot.js";
import type { RecordedStart } from "../state/start.js";
import { Effects, type TimedOutput } from "./effects.js";

const NO_EVENTS: InputEvent[] = [];
const COPY_EVERY = 120;

/**
 * Plays a match twice. The `sure` run takes only input that is final, so it is an ordinary recorded run, and the hashes,
 * the ending and the profile are its. The `shown` run goes ahead on the guess that no one has pressed or released
 * anything more, and when that was wrong, begins again from a copy of the sure one. So a right guess costs no snapshot.
 */
export class Rollback {
  readonly shown: Engine;
  readonly sure: Engine;
  readonly recorder: Recorder;
  /** Everyone's input is known up to this tick. */
  final = 0;
  /** The last tick that has any input. */
  busyUntil = 0;
  rollbacks = 0;
  /** Why the run could not be copied, to be thrown where the game's own errors are. */
  #unsaveable: unknown;
  /** By tick, and then by seat. */
  #input = new Map<number, OwnEvent[][]>();
  /** The first tick whose input has changed since it was shown. */
  #wrongFrom = Infinity;
  /** A tick that would end the game, or break it, and so is not shown until it is final. */
  #heldAt = Infinity;
  #effects = new Effects();

  /** `shown` must have begun from `start`. */
  constructor(shown: Engine, start: RecordedStart) {
    this.shown = shown;
    this.sure = new Engine(shown.definition);
    this.sure.checksInvariants = shown.checksInvariants;
    this.recorder = new Recorder(this.sure, start);
    try {
      restoreSnapshot(this.sure, takeSnapshot(shown));
    } catch (error) {
      this.#unsaveable = error;
      this.sure.adopt(shown.data);
    }
  }

  /** Says what a seat did on a tick that is not yet final. With no events, it takes back what was said. */
  write(tick: number, seat: number, events: OwnEvent[]): void {
    const seats = this.#input.get(tick) ?? [];
    if (tick <= this.final || (events.length === 0 && !seats[seat]?.length)) return;
    seats[seat] = events;
    this.#input.set(tick, seats);
    this.#wrongFrom = Math.min(this.#wrongFrom, tick);
    this.busyUntil = Math.max(this.busyUntil, tick);
  }

  #eventsOf(tick: number): InputEvent[] {
    return this.#input.get(tick)?.flatMap((events, seat) => events.map((event) => eventBy(seat, event))) ?? NO_EVENTS;
  }

  /** Shows the tick `now`, as well as it is known. The shown run's outputs are then those that are new. */
  advance(now: number): void {
    const { shown, sure } = this;
    const [wrongFrom, settled] = [this.#wrongFrom, Math.min(now, this.final)];
    if (wrongFrom <= this.#heldAt || this.#heldAt <= this.final) this.#heldAt = Infinity;
    this.#wrongFrom = Infinity;
    if (wrongFrom <= shown.data.tick) {
      this.#confirm(Math.min(settled, wrongFrom - 1));
      this.#effects.undoAfter(sure.data.tick);
      this.#copy();
      this.rollbacks++;
    }
    const from = shown.data.tick;
    const inputs = Array.from({ length: Math.max(0, settled - from) }, (_, i) => this.#eventsOf(from + i + 1));
    this.#confirm(settled);
    const given = this.#guess(now, (tick) => inputs[tick - from - 1] ?? this.#eventsOf(tick));
    // They can differ only in a game that keeps something outside its state.
    if (shown.playing !== sure.playing) this.#copy();
    shown.outputs = this.#effects.sift(given);
    this.#effects.settle(sure.data.tick);
  }

  /** The match as far as it is confirmed. If it crashed in drawing a guess, it goes on to that. */
  replay(crash?: { error: unknown }): ReplayFile {
    const replay = this.recorder.finish(crash);
    for (; crash && replay.ticks < this.shown.data.tick; replay.ticks++)
      for (const event of this.#eventsOf(replay.ticks + 1)) replay.events.push([replay.ticks + 1, ...event]);
    return replay;
  }

  /** Goes straight to a tick that is final, with no sounds or sparks on the way. */
  skipTo(tick: number): void {
    this.#confirm(tick);
    this.#copy();
    this.#wrongFrom = this.#heldAt = Infinity;
  }

  #confirm(until: number): void {
    const { sure } = this;
    if (this.#unsaveable) throw this.#unsaveable;
    while (sure.data.tick < until && sure.playing) {
      const events = this.#eventsOf(sure.data.tick + 1);
      this.#input.delete(sure.data.tick + 1);
      this.recorder.step(events);
      // A state that cannot be copied is then found by every peer, and not only by one that guesses wrong.
      if (sure.data.tick % COPY_EVERY === 0) takeSnapshot(sure);
    }
  }

  #copy(): void {
    restoreSnapshot(this.shown, takeSnapshot(this.sure));
  }

  #guess(now: number, eventsOf: (tick: number) => InputEvent[]): TimedOutput[] {
    const { shown } = this;
    const given: TimedOutput[] = [];
    for (let tick = shown.data.tick + 1; tick <= now && tick < this.#heldAt && shown.playing; tick++) {
      let stands = false;
      try {
        shown.step(eventsOf(tick));
        stands = shown.playing || tick <= this.final;
      } catch (error) {
        if (tick <= this.final) throw error;
      }
      if (stands) for (const output of shown.outputs) given.push([tick, output]);
      else {
        this.#heldAt = tick;
        this.#copy();
        while (shown.data.tick < tick - 1 && shown.playing) shown.step(eventsOf(shown.data.tick + 1));
      }
    }
    return given;
  }
}
