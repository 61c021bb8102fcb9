import type { Start } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import type { InputEvent } from "../../core/input.js";
import { type Options, resolveOptions } from "../../core/options.js";
import type { Random } from "../../core/random.js";
import type { Handler } from "../../core/rules.js";
import { ColorCheck } from "../../graphics/color-check.js";
import { type ReplayFile, replayWithNoInput, type TimedEvent } from "../../state/recorder.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "../../state/snapshot.js";
import { drawBlind, type Fault, faultInState, faultOfError, faultOfTrap } from "../faults.js";
import { traps } from "../traps.js";
import { Novelty } from "./novelty.js";
import { type Player, playersFor } from "./players.js";

/** A stretch of play: where it began, and its input. */
interface Stretch {
  start: Start;
  from: Moment | undefined;
  events: TimedEvent[];
  /** The tick from which its state is known to be spoilt. What follows from that is no new fault. */
  spoiltAt: number;
  /** The tick on which it threw. */
  crashedAt?: number;
}

/** A tick of a stretch. It gets a snapshot only once it is chosen, since most never are. */
interface Moment {
  stretch: Stretch;
  tick: number;
  snapshot?: RunCopy;
}

/** One try: first the known input that leads back to `goal`, and then a player's own. */
interface Attempt {
  goal: Moment | undefined;
  script: TimedEvent[];
  next: number;
  player: Player;
  patience: number;
  /** The tick on which it gives up, which each new thing puts off, but never past `latest`. */
  until: number;
  latest: number;
  scanAt: number;
}

/** How long an attempt goes on after the last new thing, in ticks. Most give up soon, and a few wait long. */
const PATIENCE = [4, 8, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 128, 128, 128, 256, 256, 512, 1024, 2048];
/** How many values the kept snapshots may hold between them. */
const SNAPSHOT_VALUES = 4_000_000;
/** A fault that takes longer than an hour of play to reach would be too slow to check and shrink. */
const DEEPEST_TICK = 216_000;
const MOST_FAILED_STARTS = 20;

/** Plays a game again and again, each time going on from a moment that reached something new. */
export class Search {
  readonly engine: Engine;
  readonly handlers = new Set<Handler>();
  readonly scenes = new Set<string>();
  readonly endings = new Set<string>();
  readonly colors = new ColorCheck();
  /** The ticks that it has played, and an allowance for its other work. */
  ticks = 0;
  /** Faults met since these were last taken, each with the input that led there. */
  faults: { fault: Fault; replay: ReplayFile }[] = [];
  /** False once the game is known to keep state that snapshots miss. Every attempt then plays from the start. */
  trustsSnapshots = true;
  #starts = { tried: 0, done: 0 };
  #random: Random;
  #fixed: Partial<Options>;
  #novelty = new Novelty<Moment>(() => this.#now());
  #newPlayer: (random: Random) => Player;
  #seen = new Map<string, number>();
  #kept: Moment[] = [];
  #stateSize = 1;
  #moment: Moment | undefined;
  #stretch: Stretch | undefined;
  #attempt: Attempt | undefined;

  constructor(game: AnyGame, code: string, random: Random, fixed: Partial<Options>) {
    this.engine = new Engine(game);
    this.#random = random;
    this.#fixed = fixed;
    this.#newPlayer = playersFor(game, code);
    this.engine.checksInvariants = true;
    this.engine.observer = (name, sender, _, handlers) => {
      if (sender === "game") this.#novelty.noteEvent("messages", name);
      for (const handler of handlers) {
        if (this.handlers.has(handler)) continue;
        this.handlers.add(handler);
        this.#novelty.noteEvent("handlers", `${this.handlers.size}`);
      }
    };
  }

  /** Whether the game's `setup` has ever finished. */
  get hasStarted(): boolean {
    return this.#starts.done > 0;
  }

  /** True once the game has failed to start with so many seeds and options that there is no more to learn. */
  get cannotStart(): boolean {
    return !this.hasStarted && this.#starts.tried >= MOST_FAILED_STARTS;
  }

  #now(): Moment {
    const { tick } = this.engine.data;
    const stretch = this.#stretch as Stretch;
    if (this.#moment?.stretch !== stretch || this.#moment.tick !== tick) this.#moment = { stretch, tick };
    return this.#moment;
  }

  /** The input that leads from `from`, or from the start, to a moment. */
  #eventsTo(moment: Moment, from?: Moment): TimedEvent[] {
    const parts: TimedEvent[][] = [];
    for (let at: Moment | undefined = moment; at && at !== from; at = at.stretch.from) {
      const { tick } = at;
      parts.push(at.stretch.events.filter((event) => event[0] <= tick));
    }
    return parts.reverse().flat();
  }

  /** A replay of everything up to the present moment. */
  replay(): ReplayFile {
    const moment = this.#now();
    const replay = replayWithNoInput(this.engine.definition, moment.stretch.start, moment.tick);
    return { ...replay, events: this.#eventsTo(moment) };
  }

  /** Notes a fault. The first few times are kept, in case the first does not happen again from the start. */
  report(fault: Fault): void {
    const times = (this.#seen.get(fault.key) ?? 0) + 1;
    this.#seen.set(fault.key, times);
    if (times <= 3) this.faults.push({ fault, replay: this.replay() });
  }

  /** Gives up the attempt in hand, after a fault from which the run cannot go on. */
  abandon(error: unknown): void {
    traps.rest();
    this.report(faultOfError(error, this.engine.current?.site));
    this.#now().stretch.crashedAt = this.engine.data.tick;
    this.#attempt = undefined;
    this.ticks += 20;
  }

  /** Plays one tick, or starts an attempt. Returns true when an attempt has just finished well. */
  step(): boolean {
    try {
      if (this.#attempt) return this.#play(this.#attempt);
      this.#begin();
    } catch (error) {
      this.abandon(error);
    }
    return false;
  }

  #newStart(): Start {
    const random = this.#random;
    const { definition } = this.engine;
    const varied = Object.entries<Options[string]>(definition.options).map(([key, value]) => {
      const choices = definition.choices[key] ?? (typeof value === "boolean" ? [value, !value] : [value]);
      return [key, random.pick(choices)];
    });
    return {
      seed: random.int(1, 99_999),
      options: resolveOptions(definition, { ...Object.fromEntries(varied), ...this.#fixed }),
      highScores: {},
    };
  }

  #begin(): void {
    const { engine } = this;
    const random = this.#random;
    let goal = random.chance(0.04) ? undefined : this.#novelty.choose(random);
    // The tick of a crash was never finished, so the one before it is the place to go on from.
    if (goal && goal.stretch.crashedAt === goal.tick)
      goal = goal.tick > (goal.stretch.from?.tick ?? 0) ? { ...goal, tick: goal.tick - 1 } : goal.stretch.from;
    if (goal && goal.tick > DEEPEST_TICK) goal = undefined;
    let base = this.trustsSnapshots ? goal : undefined;
    while (base && !base.snapshot) base = base.stretch.from;
    const start = goal?.stretch.start ?? this.#newStart();
    const script = goal ? this.#eventsTo(goal, base) : [];
    // Until the goal is reached, the run is retracing a path, and a fault on the way belongs to that path.
    this.#stretch = {
      start,
      from: base,
      events: script,
      spoiltAt: goal && goal.stretch.spoiltAt <= goal.tick ? 0 : Infinity,
    };
    const patience = Math.ceil(random.pick(PATIENCE) / (engine.definition.screen ? 1 : 16));
    this.#attempt = {
      goal,
      script,
      next: 0,
      player: this.#newPlayer(random),
      patience,
      until: 0,
      latest: 0,
      scanAt: 0,
    };
    this.ticks++;
    if (base) return restoreSnapshot(engine, base.snapshot as RunCopy);
    traps.watch(engine);
    this.#starts.tried++;
    engine.start(start);
    this.#starts.done++;
    traps.rest();
    if (!goal) this.#look();
  }

  #tick(events: readonly InputEvent[]): void {
    this.ticks++;
    traps.watch(this.engine);
    this.engine.step(events);
    traps.rest();
  }

  #play(attempt: Attempt): boolean {
    const { engine } = this;
    const { goal, script } = attempt;
    const tick = engine.data.tick + 1;
    if (goal && tick <= goal.tick && engine.playing) {
      const events: InputEvent[] = [];
      while (script[attempt.next]?.[0] === tick) events.push(script[attempt.next++].slice(1) as InputEvent);
      this.#tick(events);
      return false;
    }
    if (attempt.until === 0) {
      if (goal) this.#keep(goal);
      const { start, spoiltAt } = this.#stretch as Stretch;
      if (goal) this.#stretch = { start, from: goal, events: [], spoiltAt };
      // No one attempt may take much of the search so far, or a small budget would go on a few idle players.
      attempt.latest = tick + Math.min(2 * attempt.patience + 1000, 60 + (this.ticks >> 4));
      attempt.until = Math.min(attempt.latest, tick + attempt.patience);
    }
    const { discoveries } = this.#novelty;
    if (engine.playing) {
      const events = attempt.player(engine);
      for (const event of events) (this.#stretch as Stretch).events.push([tick, ...event]);
      this.#tick(events);
    }
    const last = tick >= attempt.until || !engine.playing;
    if (last || tick >= attempt.scanAt || traps.caught.length > 0) {
      this.#look();
      // A large state is looked at less often, so that looking never takes most of the time.
      attempt.scanAt = tick + (engine.definition.screen ? Math.ceil(this.#stateSize / 40) : 1);
    }
    if (this.#novelty.discoveries > discoveries) attempt.until = Math.min(attempt.latest, tick + attempt.patience);
    if (tick < attempt.until && engine.playing) return false;
    drawBlind(engine, this.colors);
    this.#attempt = undefined;
    return true;
  }

  #look(): void {
    const { engine } = this;
    const novelty = this.#novelty;
    const stretch = this.#stretch as Stretch;
    for (const trapped of traps.caught.splice(0)) this.report(faultOfTrap(trapped));
    this.scenes.add(engine.stage.data.name);
    if (engine.playing) {
      novelty.noteEvent("scenes", engine.stage.data.name);
      for (const { text } of engine.outputs)
        if (text) novelty.noteEvent("words", text.slice(0, 24).replace(/\d+/g, ""));
      novelty.suspicious = false;
      this.#stateSize = novelty.scan(engine);
    } else this.endings.add(engine.data.outcome);
    // The quick look can be wrong either way, as with a getter, so it is backed by a full one now and then.
    if (
      stretch.spoiltAt < Infinity ||
      (engine.playing && !novelty.suspicious && engine.data.tick > 0 && !this.#random.chance(0.002))
    )
      return;
    const fault = faultInState(engine);
    if (!fault) return;
    stretch.spoiltAt = engine.data.tick;
    this.report(fault);
  }

  #keep(moment: Moment): void {
    if (moment.snapshot || !this.trustsSnapshots || !this.engine.playing) return;
    try {
      moment.snapshot = takeSnapshot(this.engine);
    } catch {
      // What cannot be copied is reported by the look at the state. This moment is reached by playing instead.
      return;
    }
    this.#kept.push(moment);
    if (this.#kept.length * (this.#stateSize + 200) < SNAPSHOT_VALUES) return;
    for (const each of this.#kept) if (this.#random.chance(0.5)) each.snapshot = undefined;
    this.#kept = this.#kept.filter((each) => each.snapshot);
  }
}
