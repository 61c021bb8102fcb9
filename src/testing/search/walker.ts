import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import type { InputEvent } from "../../core/input.js";
import { Director } from "../../graphics/director.js";
import { DrawList } from "../../graphics/draw-list.js";
import { screenOf } from "../../graphics/show.js";
import type { ReplayFile } from "../../state/recorder.js";
import { openSave } from "../../state/save.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "../../state/snapshot.js";
import { startFrom } from "../../state/start.js";
import { type Job, ownWork } from "../slices.js";
import { traps } from "../traps.js";
import { eventsOfAll, type Holds, holdsIn } from "./holds.js";
import { type Beat, eventsFrom, eventsOf, type Move, NO_EVENTS, timedEvents } from "./moves.js";

/** A point that play has reached, and the way there. Few have a snapshot: the rest are played to from one that has. */
export interface Moment {
  readonly before: Moment | undefined;
  readonly move: Move;
  /** Where the move ended, which is early if the run did. */
  tick: number;
  snapshot: RunCopy | undefined;
  /** For how many of its ticks nothing in the game changed, as on a screen that waits for a key. */
  idle: number;
  /** The state is known to be wrong here. What follows from that is no new fault. */
  spoilt: boolean;
  /** How often play has gone on from here and soon died, and whether it has ever lived. */
  deaths: number;
  lived: boolean;
}

/** Whether all that is known of a moment is that play from it soon dies. */
export const isDoomed = ({ deaths, lived }: Moment): boolean => deaths > 0 && !lived;

/** The index of the player that a search was leading at a moment. */
export const leaderAt = ({ move }: Moment): number => move[move.length - 1]?.by ?? 0;

export function movesTo(moment: Moment): Move[] {
  const moves: Move[] = [];
  for (let at = moment; at.before; at = at.before) moves.push(at.move);
  return moves.reverse();
}

/** How many bytes, roughly, the snapshots of one walker may hold between them. */
const SNAPSHOT_BYTES = 150_000_000;
/** Work on a state that takes more effort than this is done where no watchdog is waiting. */
export const SLOW = 2000;
/** A death this soon after a moment may have been certain by then. */
const FATAL_TICKS = 30;
/** One that play has outlived by this much more is safe. */
const SAFE_TICKS = 40;

/**
 * Takes one run from moment to moment. It counts its effort in about microseconds, worked out from sizes and never
 * from a clock, so that what is decided by effort is the same on every machine.
 */
export class Walker {
  readonly engine: Engine;
  /** Where every path begins: a replay with no input. */
  readonly origin: ReplayFile;
  readonly root: Moment;
  /** Where the run is. After a throw, it is the move in which that was. */
  at: Moment;
  ticks = 0;
  effort = 0;
  /** What a tick has lately taken. */
  tickEffort = 2;
  /** What the last frame took to draw. */
  drawEffort = 0;
  /** Whether the game's `setup` has ever finished. */
  hasStarted = false;
  /** False for a game that keeps state which snapshots miss. It is then always played from the start. */
  trustsSnapshots = true;
  /** Asked after each tick. Once it holds, the move ends there. */
  goal: (() => boolean) | undefined;
  /** Whether the last move ended at the goal. */
  arrived = false;
  /** The size of the state, which whoever reads it keeps up to date. Until then it is taken to be large. */
  size = { values: 1e6, objects: 0 };
  /** Whether the last tick threw, and so never finished. */
  #isBroken = false;
  #down: string[] = [];
  #holds: Holds = [];
  #kept: Moment[] = [];
  /** The effort that it would take to play to `at` from the last snapshot before it. */
  #unkept = 0;

  constructor(game: AnyGame, origin: ReplayFile) {
    this.engine = new Engine(game);
    this.engine.checksInvariants = true;
    this.engine.replayFormat = origin.formatVersion;
    this.origin = origin;
    const tick = origin.save ? openSave(game, origin.save).data.tick : 0;
    this.at = this.root = {
      before: undefined,
      move: [],
      tick,
      snapshot: undefined,
      idle: 0,
      spoilt: false,
      deaths: 0,
      lived: true,
    };
  }

  get restoreEffort(): number {
    return 6 + 0.6 * this.size.objects + 0.004 * this.size.values;
  }

  /** The index of the player whose moves these are. */
  get leader(): number {
    return leaderAt(this.at);
  }

  /** Whether the run can go on. */
  get playing(): boolean {
    return this.engine.playing && !this.arrived && !this.#isBroken;
  }

  /** Does some work of the search's own on the state, and counts it. */
  *own<T>(effort: number, task: () => T): Job<T> {
    this.effort += effort;
    return effort > SLOW ? yield* ownWork(task) : task();
  }

  *#begin(): Job {
    const { engine, origin } = this;
    this.at = this.root;
    this.ticks++;
    const { save } = origin;
    if (save) yield* ownWork(() => engine.adopt(openSave(engine.definition, save).data));
    else {
      traps.watch(engine);
      startFrom(engine, origin);
      traps.rest();
    }
    this.hasStarted = true;
    this.#down = [...engine.data.input.held.keys()];
    this.#holds = holdsIn(engine.data);
    this.#unkept = Infinity;
    this.arrived = this.goal?.() ?? false;
    yield;
  }

  *goTo(goal: Moment): Job {
    const path: Moment[] = [];
    let base = goal;
    for (; base.before && !(base.snapshot && this.trustsSnapshots); base = base.before) path.push(base);
    const { snapshot } = base;
    this.arrived = this.#isBroken = false;
    if (snapshot && this.trustsSnapshots) {
      yield* this.own(this.restoreEffort, () => restoreSnapshot(this.engine, snapshot));
      this.at = base;
      this.#unkept = 0;
    } else yield* this.#begin();
    for (let i = path.length - 1; i >= 0 && this.playing; i--) {
      yield* this.play(path[i].move, path[i].tick);
      if (this.at.tick === path[i].tick) this.at = path[i];
      // One halfway, so that its neighbours on a long way are soon reached too.
      if (i === path.length >> 1 && i > 8) yield* this.keep();
    }
    yield* this.keep();
  }

  /** Plays a move, up to the end of the run, the goal or tick `last`. */
  *play(given: Move, last = Infinity): Job {
    const { engine, goal } = this;
    const { data } = engine;
    const before = this.at;
    const move = data.players ? given.map((beat) => ({ ...beat, by: beat.by ?? leaderAt(before) })) : given;
    const at = (this.at = {
      before,
      move,
      tick: before.tick,
      snapshot: undefined,
      idle: before.idle,
      spoilt: before.spoilt,
      deaths: 0,
      lived: false,
    });
    // Most of a crowd is scenery.
    const { length } = engine.stage.data.objects;
    let each = engine.definition.screen ? 1.5 + 0.02 * length + 0.08 * Math.min(100, length) : 40;
    for (const mover of engine.stage.movers) each += 15 + 4 * mover.objects.length;
    // Movers are made again on the first tick after a restore.
    if (before.snapshot) each = Math.max(each, this.tickEffort);
    else this.tickEffort = each;
    for (const beat of move) {
      for (let i = 0; i < beat.ticks && at.tick < last && this.playing; i++) {
        at.tick++;
        this.ticks++;
        this.effort += each;
        this.#unkept += each;
        traps.watch(engine);
        engine.step(i === 0 ? this.#eventsOf(beat) : NO_EVENTS);
        traps.rest();
        if (goal?.()) this.arrived = true;
        yield;
      }
    }
  }

  #eventsOf(beat: Beat): readonly InputEvent[] {
    const { data } = this.engine;
    return data.players ? eventsOfAll(beat, holdsIn(data)) : eventsOf(beat, data.input.held);
  }

  /** Whether a snapshot here would cost less than playing to here again so many times. */
  isWorthKeeping(times: number): boolean {
    return !this.at.snapshot && this.#unkept * times >= 4 * this.restoreEffort && this.trustsSnapshots && this.playing;
  }

  /** Takes a snapshot here, if that is worth it. */
  *keep(times = 2): Job {
    const { at, engine } = this;
    const effort = 4 * this.restoreEffort;
    if (!this.isWorthKeeping(times)) return;
    this.#unkept = 0;
    at.snapshot = yield* this.own(effort, () => {
      try {
        return takeSnapshot(engine);
      } catch {
        // What cannot be copied is reported by the look at the state. This moment is reached by playing instead.
        return undefined;
      }
    });
    const bytes = 6000 + 300 * this.size.objects + 10 * this.size.values;
    if (!at.before || this.#kept.push(at) * bytes < SNAPSHOT_BYTES) return;
    // Every other one of the older half goes, so the old grow ever sparser.
    const goes = (i: number): boolean => i % 2 === 0 && i <= this.#kept.length / 2;
    for (const [i, each] of this.#kept.entries()) if (goes(i)) each.snapshot = undefined;
    this.#kept = this.#kept.filter((each) => each.snapshot);
  }

  /** The frame that a player would see, less its sparks and its darkness. */
  draw(): DrawList {
    const drawing = new DrawList(screenOf(this.engine.definition), 1);
    drawing.plain = true;
    new Director().draw(this.engine, drawing);
    this.drawEffort = 10 + 0.3 * drawing.commands.length;
    this.effort += this.drawEffort;
    return drawing;
  }

  /** Call after the game has thrown. The run cannot go on until it is put somewhere. */
  stumble(): void {
    this.#isBroken = true;
    this.settle(true);
    this.effort += 100;
  }

  /** Notes, of the moments that led here, which were followed by death, if this is one, and which by life. */
  settle(died: boolean): void {
    const soon = this.at.tick - (this.engine.definition.screen ? FATAL_TICKS : 1);
    const past = soon - (this.engine.definition.screen ? SAFE_TICKS : 0);
    for (let at: Moment | undefined = this.at; at && !(at.lived && at.tick < past); at = at.before) {
      if (at.tick < past) at.lived = true;
      else if (died && at.tick >= soon) at.deaths++;
    }
  }

  /** The input that leads to a moment, as a replay with no hashes. */
  replayTo(moment: Moment): ReplayFile {
    const holds = structuredClone(this.#holds);
    const eventsIn = holds.length > 0 ? (beat: Beat) => eventsOfAll(beat, holds) : eventsFrom(this.#down);
    const events = timedEvents(movesTo(moment), eventsIn, this.root.tick, moment.tick);
    return { ...this.origin, events, ticks: moment.tick };
  }
}
