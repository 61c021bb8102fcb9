import type { Party } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { fail, messageOf } from "../core/errors.js";
import { checkEvent, type InputEvent } from "../core/input.js";
import { clamp } from "../core/maths.js";
import { resolveOptions } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import { applyEdit, type Edit, isEditable } from "./edits.js";
import { checkEnvelope, checkOwner, damaged, isCount, isRecord, LIMITS, parseFile } from "./envelope.js";
import type { ReplayFile } from "./recorder.js";
import { isLuck, isStart, openSave } from "./save.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "./snapshot.js";
import { openProfile, startFrom } from "./start.js";

function isParty({ players = [], online = false }: Party): boolean {
  const isEntrant = (each: unknown): boolean =>
    isRecord(each) && [each.name, each.profile].every((text) => typeof (text ?? "") === "string");
  return Array.isArray(players) && players.every(isEntrant) && typeof online === "boolean";
}

/** Reads a replay, and checks all that can be checked without its game. */
export function parseReplay(text: string): ReplayFile {
  const parsed = parseFile("replay", text);
  checkEnvelope("replay", parsed);
  const replay = parsed as ReplayFile;
  if (!isLuck(replay.luck)) damaged("replay", "its luck is not a list of true and false");
  if (replay.luck && replay.formatVersion < 2) damaged("replay", "it has luck, which needs a formatVersion of 2");
  if (!isParty(replay)) damaged("replay", "its players are malformed");
  if (!isStart(replay)) damaged("replay", "its seed, options or high scores are missing or malformed");
  if (!isCount(replay.ticks)) damaged("replay", "it does not say how many ticks it lasts");
  if (replay.ticks > LIMITS.ticks)
    fail(`This replay lasts ${replay.ticks} ticks, which is over the limit of ${LIMITS.ticks}.`);
  const { fault } = replay;
  if (
    fault !== undefined &&
    !(isRecord(fault) && typeof fault.kind === "string" && typeof fault.message === "string")
  ) {
    damaged("replay", "its fault is malformed");
  }
  for (const list of ["events", "hashes"] as const) {
    if (!Array.isArray(replay[list])) damaged("replay", `it has no list of ${list}`);
    let last = list === "events" ? 1 : 0;
    replay[list].forEach((item, i) => {
      const fits = Array.isArray(item) && isCount(item[0]) && typeof item[1] === "string";
      if (!fits) damaged("replay", `item ${i + 1} of its ${list} is malformed`);
      if (item[0] < last || item[0] > replay.ticks)
        damaged("replay", `item ${i + 1} of its ${list} is out of order, or past the end`);
      last = item[0];
    });
  }
  const { edits = [] } = replay;
  const isEdit = (edit: unknown): boolean =>
    Array.isArray(edit) &&
    isCount(edit[0]) &&
    Array.isArray(edit[1]) &&
    edit[1].every((key) => typeof key === "string" || isCount(key)) &&
    isEditable(edit[2]);
  if (!Array.isArray(edits) || !edits.every(isEdit)) damaged("replay", "its edits are malformed");
  return replay;
}

/** Refuses a replay that this game cannot play, and returns the tick that it starts from. */
export function checkReplayFits(replay: ReplayFile, definition: AnyGame): number {
  checkOwner("replay", replay, definition);
  const { name, owner } = definition;
  const first = replay.save === undefined ? 0 : openSave(definition, replay.save).data.tick;
  if (first > replay.ticks || replay.events[0]?.[0] <= first)
    damaged("replay", "it has input from before the save that it starts from");
  try {
    if (replay.profile !== undefined) openProfile(definition, replay.profile);
  } catch {
    damaged("replay", "its profile is malformed, or holds something that the game no longer lists");
  }
  try {
    if (replay.save === undefined) resolveOptions(definition, replay.options);
    if (replay.players) expectCount(owner, replay.players.length);
    for (const [, ...event] of replay.events) checkEvent(event, owner);
  } catch (error) {
    fail(`This replay does not fit ${name}: ${messageOf(error)}`);
  }
  return first;
}

const NO_EVENTS: readonly InputEvent[] = [];
const MAX_KEYFRAMES = 64;

/** Plays a recording, and seeks in it by going back to a keyframe and playing on. */
export class Playback {
  readonly engine: Engine;
  readonly replay: ReplayFile;
  firstTick = 0;
  #nextEvent = 0;
  #keyframes: RunCopy[] = [];
  #spacing: number;
  #edits = new Map<number, Edit[]>();

  /** Without `seekable` it keeps no keyframes, and seeks by starting again. */
  constructor(definition: AnyGame, replay: ReplayFile, seekable = false) {
    this.engine = new Engine(definition);
    this.engine.replayFormat = replay.formatVersion;
    this.replay = replay;
    this.#spacing = seekable ? 120 : Infinity;
    for (const edit of replay.edits ?? []) {
      if (!this.#edits.has(edit[0])) this.#edits.set(edit[0], []);
      this.#edits.get(edit[0])?.push(edit);
    }
  }

  /** Goes to the start. This runs the game's `setup`, which may throw. */
  begin(): this {
    const { engine, replay } = this;
    if (replay.save === undefined) startFrom(engine, replay);
    else engine.adopt(openSave(engine.definition, replay.save).data);
    this.firstTick = this.tick;
    this.#nextEvent = 0;
    this.#edit();
    return this;
  }

  #edit(): void {
    for (const [, path, value] of this.#edits.get(this.tick) ?? []) applyEdit(this.engine.flushed(), path, value);
  }

  get tick(): number {
    return this.engine.data.tick;
  }

  get done(): boolean {
    return this.tick >= this.replay.ticks || !(this.engine.playing || this.engine.takes(this.#nextInput()));
  }

  #nextInput(): readonly InputEvent[] {
    const { events } = this.replay;
    let input = NO_EVENTS;
    for (let i = this.#nextEvent; events[i]?.[0] === this.tick + 1; i++)
      input = [...input, events[i].slice(1) as InputEvent];
    return input;
  }

  /** Plays the next tick, and returns the input that it took. */
  step(): readonly InputEvent[] {
    const input = this.#nextInput();
    this.#nextEvent += input.length;
    this.engine.step(input);
    if (this.#edits.size > 0) this.#edit();
    if (this.tick >= (this.#keyframes.at(-1)?.data.tick ?? this.firstTick) + this.#spacing) this.#keepKeyframe();
    return input;
  }

  #keepKeyframe(): void {
    try {
      this.#keyframes.push(takeSnapshot(this.engine));
    } catch {
      // A state that cannot be copied can still be reached from the start.
      this.#spacing = Infinity;
    }
    // Thinning them out keeps memory bounded however long the recording is.
    if (this.#keyframes.length <= MAX_KEYFRAMES) return;
    this.#keyframes = this.#keyframes.filter((_, i) => i % 2 === 1);
    this.#spacing *= 2;
  }

  get keyframeCount(): number {
    return this.#keyframes.length;
  }

  /** Puts the run back where a snapshot of this same playback was taken. */
  restore(snapshot: RunCopy): void {
    restoreSnapshot(this.engine, snapshot);
    this.#nextEvent = this.replay.events.findLastIndex(([tick]) => tick <= snapshot.data.tick) + 1;
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), this.firstTick, this.replay.ticks);
    const keyframe = this.#keyframes.findLast((each) => each.data.tick <= target);
    if (keyframe && (target < this.tick || keyframe.data.tick > this.tick)) this.restore(keyframe);
    else if (target < this.tick) this.begin();
    while (this.tick < target && !this.done) this.step();
  }
}
