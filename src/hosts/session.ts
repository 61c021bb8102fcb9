import type { AnyGame } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import type { InputEvent } from "../core/input.js";
import { type Options, resolveOptions } from "../core/options.js";
import { Director } from "../graphics/director.js";
import { parseFile } from "../state/envelope.js";
import { digest } from "../state/hash.js";
import { formatReplay, Recorder } from "../state/recorder.js";
import { formatSave, isCurrentSave, openSave, type SaveFile, saveOf, shapeOf } from "../state/save.js";
import { Bindings } from "./bindings.js";
import {
  chosenControls,
  newPlayerData,
  type PlayerData,
  readPlayerData,
  type Store,
  withScore,
} from "./player-data.js";

/** How to start a run. */
export interface RunOptions {
  /** The same seed and the same input give the same run. */
  seed?: number;
  /** Overrides for the game's `options`. */
  options?: Partial<Options>;
}

/** "save" is the player's own, and "resume" is written for them when they leave. */
export type Slot = "save" | "resume";

export const ENDINGS = { playing: "", won: "You won!", lost: "Game over.", quit: "Goodbye." };

/** Calls some of a game's code, and may cut it off if it hangs. Nothing that it calls may write to the store. */
export type HangGuard = (engine: Engine, task: () => void) => void;

/** All of playing a game that is the same in every host: input, recording, saves, scores and starting again. */
export class Session {
  readonly definition: AnyGame;
  readonly engine: Engine;
  readonly bindings: Bindings;
  director = new Director();
  recorder!: Recorder;
  player = newPlayerData();
  /** The fields that this run started with, which its saves record. */
  shape: string[] = [];
  /** Set by a host when the game has thrown. The replay then ends in that fault. */
  crash: { error: unknown } | undefined;
  /** Shows the player a passing notice. */
  tell: (notice: string) => void = () => {};
  /** Called as a finished run makes way for a fresh one. */
  beforeRestart?: () => void;
  /** For the development panel. */
  beforeTick?: () => void;
  afterTick?: () => void;
  #store: Store;
  #guard: HangGuard;
  /** The text that it last wrote in each slot, which needs no checking before it is replaced. */
  #written = new Map<Slot, string>();
  /** The run that the player left last time. It stays on offer here after this run has taken over its slot. */
  #left: string | undefined;
  #seed: number | undefined;
  #options: Options;
  #queue: InputEvent[] = [];
  #pointer: Point | undefined;
  /** Where this run has been told that the pointer is. */
  #pointerSent: Point | undefined;
  /** Whether the "resume" slot holds this run, and so is stale once it ends. */
  #resumed = false;

  constructor(
    definition: AnyGame,
    store: Store,
    { seed, options }: RunOptions,
    guard: HangGuard = (_, task) => task(),
  ) {
    this.definition = definition;
    this.engine = new Engine(definition);
    this.#store = store;
    this.#guard = guard;
    this.#seed = seed;
    this.#options = resolveOptions(definition, options);
    try {
      this.#left = store.read("resume");
      this.player = readPlayerData(store);
    } catch {
      // The player hears of it when something cannot be kept.
    }
    this.bindings = new Bindings(chosenControls(definition, this.player), (event) => this.send(event));
  }

  /** Begins a fresh run. This calls the game's `setup`, which may throw. */
  start(): void {
    if (this.recorder) this.beforeRestart?.();
    this.#resumed = false;
    const seed = this.#seed ?? Math.floor(Math.random() * 1e9);
    const start = { seed, options: this.#options, highScores: this.player.highScores };
    this.switchTo(new Recorder(this.engine, start), () =>
      this.#guard(this.engine, () => this.engine.start({ ...start, highScores: structuredClone(start.highScores) })),
    );
    this.shape = shapeOf(this.engine);
  }

  /** Moves to another run, or another moment of this one, with no keys held. */
  switchTo(recorder: Recorder, move: () => void): void {
    this.bindings.releaseAll();
    this.crash = undefined;
    this.recorder = recorder;
    this.director = new Director();
    this.#pointerSent = undefined;
    move();
    this.#queue = [...this.engine.data.input.held.keys()].map((action) => ["release", action]);
    this.director.afterTick(this.engine);
  }

  send(event: InputEvent): void {
    if (this.engine.data && this.engine.playing) this.#queue.push(event);
  }

  /** Moves the pointer. It reaches the game rounded, and once a tick at most. */
  point(x: number, y: number): void {
    this.#pointer = { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Presses a pointer button where the pointer is. */
  click(button: "PointerPrimary" | "PointerSecondary"): void {
    this.#sendPointer();
    if (button === "PointerPrimary") this.send(["click"]);
    this.bindings.press(button);
  }

  #sendPointer(): void {
    const now = this.#pointer;
    const before = this.#pointerSent ?? this.engine.data?.input.pointer;
    if (now && before && (now.x !== before.x || now.y !== before.y)) this.send(["point", now.x, now.y]);
    this.#pointerSent = now;
  }

  tick(): void {
    const { engine, definition } = this;
    const { playing, game } = engine;
    this.#sendPointer();
    this.beforeTick?.();
    this.#guard(engine, () => this.recorder.step(this.#queue.splice(0)));
    this.director.afterTick(engine);
    this.afterTick?.();
    if (!playing || engine.playing || game.outcome === "quit") return;
    let points: unknown;
    let table = "";
    this.#guard(engine, () => ([points, table] = [definition.scoring.points(game), definition.scoring.table(game)]));
    if (Number.isFinite(points))
      this.remember(({ highScores }) => ({ highScores: withScore(highScores, table, points as number) }));
    if (this.#resumed) this.#try("clear the resumed game", () => this.#store.remove("resume"));
  }

  /** Changes the player's data. It is read afresh first, because another window may have changed it. */
  remember(change: (player: PlayerData) => Partial<PlayerData>): void {
    this.player = { ...this.player, ...change(this.player) };
    this.#try("save scores and settings", () => {
      const stored = readPlayerData(this.#store);
      this.#store.write("profile", JSON.stringify({ ...stored, ...change(stored) }));
    });
  }

  /** Gives an action a new key in place of its keys of the same device. With no key, it gets the game's own back. */
  rebind(action: string, key?: string): void {
    const isPad = (each: string): boolean => each.startsWith("Pad");
    const changes = Object.entries(this.bindings.controls).flatMap(([name, keys]) => {
      if (name === action && key) return [[name, [key, ...keys.filter((each) => isPad(each) !== isPad(key))]]];
      return key && keys.includes(key) ? [[name, keys.filter((each) => each !== key)]] : [];
    });
    this.remember(({ controls }) => ({
      controls: Object.fromEntries([...Object.entries(controls).filter(([name]) => name !== action), ...changes]),
    }));
    this.bindings.controls = chosenControls(this.definition, this.player);
  }

  #try(what: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.tell(`Cannot ${what}: ${messageOf(error)}`);
      return false;
    }
  }

  has(slot: Slot): boolean {
    try {
      return this.#store.read(slot) !== undefined;
    } catch {
      return false;
    }
  }

  /** Returns false, having told the player why, if it could not. */
  save(slot: Slot): boolean {
    return this.#try("save", () => {
      if (this.crash || !this.engine.playing) fail("this run is over.");
      const text = formatSave(saveOf(this.engine, this.shape));
      const old = this.#store.read(slot);
      // A save that this version may be unable to open may yet be wanted, so it is set aside.
      if (old !== undefined && old !== this.#written.get(slot) && !isCurrentSave(this.definition, this.shape, old))
        this.#store.write(`${slot}-unopened-${digest(old)}`, old);
      this.#store.write(slot, text);
      this.#written.set(slot, text);
      if (slot === "resume") this.#resumed = true;
    });
  }

  /** Keeps a run that the player is leaving, unless they never touched it. */
  keepForLater(): boolean {
    const touched = this.recorder?.events.some(([, type]) => type !== "point" || this.engine.pointerWasRead);
    return !this.crash && Boolean(touched) && this.engine.playing && this.save("resume");
  }

  /** Loads a save's text. If that throws, the run goes on as it was. */
  open(text: string, resumed = false): void {
    const file = parseFile("save", text) as SaveFile;
    const { data, shape } = openSave(this.definition, file);
    this.switchTo(new Recorder(this.engine, data, file), () => this.engine.adopt(data));
    this.shape = shape;
    this.#resumed = resumed;
  }

  /** Returns false, having told the player why, if it could not. */
  load(slot: Slot): boolean {
    return this.#try("load", () =>
      this.open(
        (slot === "resume" ? this.#left : undefined) ?? this.#store.read(slot) ?? fail("there is no saved game yet."),
        slot === "resume",
      ),
    );
  }

  /** The recording of this run so far, as the text of a replay file. */
  replay(): string {
    return formatReplay(this.recorder.finish(this.crash));
  }
}

/** A game threw while it was being played. `cause` is what it threw. */
export class GameCrash extends TickwrightError {
  /** A replay that ends in the fault, if one could be written. */
  replayFile: string | undefined;
  /** Its stack says where the handler that was running was subscribed. */
  site: Error | undefined;
}
