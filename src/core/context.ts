import type { PlayerData } from "./data.js";
import type { AnyGame } from "./definition.js";
import { expectKnown, fail } from "./errors.js";
import type { Game, Output, TransitionOptions } from "./game.js";
import { inputOver } from "./input.js";
import type { Entity, Kind } from "./objects.js";
import { type Home, Player, seatIn } from "./players.js";
import { isPlainObject, NO_PROFILE, noProfile } from "./profile.js";
import { randomOver } from "./random.js";
import type { Stage } from "./stage.js";
import { expectDuration, ticksIn } from "./time.js";

export interface SceneChange {
  leave: boolean;
  enter?: string;
  /** For the scene that is uncovered. */
  result?: unknown;
}

/** The run that a `game` acts on. */
export interface RunInPlay extends Home {
  readonly definition: AnyGame;
  readonly stages: Stage[];
  readonly stage: Stage;
  readonly outputs: Output[];
  readonly sceneChanges: SceneChange[];
  readonly replayFormat: number;
  readonly cameBack: boolean;
  emit(message: string, payload: unknown): void;
}

/** The `game` that handlers get. Its methods need no `this`, so they survive being destructured. */
export function createContext(engine: RunInPlay): Game {
  const { definition } = engine;
  const { tickRate, name } = definition;

  const startTimer = (ticks: number, period: number, message: string, payload: unknown): number => {
    if (typeof message !== "string") {
      fail('A timer sends a message, because a function cannot be saved. Write after(ms, "name") and on("name", …).');
    }
    const { data, timers } = engine.stage;
    const id = ++engine.data.lastId;
    timers.add({ id, due: data.ticks + ticks, period, message, payload });
    return id;
  };

  const changeScene = (leave: boolean, enter?: string, options?: TransitionOptions, result?: unknown): void => {
    if (enter !== undefined) expectKnown(enter, [...definition.scenes.keys()], `a scene of ${name}`);
    if (game.scenes.holdBack?.(enter === undefined ? "pop" : leave ? "replace" : "push", enter ?? result, options))
      return;
    engine.sceneChanges.push({ leave, enter, result });
    const { transition, durationMs = 400 } = options ?? {};
    if (!transition) return;
    if (typeof transition !== "function") expectKnown(transition, ["fade", "dissolve", "wipe"], "a transition");
    expectDuration(durationMs, "A transition's durationMs");
    game.output({ type: "transition", transition, durationMs });
  };

  let alone: PlayerData[] | undefined;

  const game: Omit<Game, "all"> & { all(kind?: Kind): Entity[] } = {
    get state() {
      return engine.data.state;
    },
    set state(state) {
      engine.data.state = state;
    },
    get tick() {
      return engine.data.tick;
    },
    get timeMs() {
      return (engine.stage.data.ticks * 1000) / tickRate;
    },
    get sceneId() {
      return engine.stage.data.id;
    },
    get options() {
      return engine.data.options;
    },
    get profile() {
      return engine.data.profile ?? NO_PROFILE;
    },
    set profile(profile) {
      if (!engine.data.profile) noProfile();
      if (!isPlainObject(profile)) fail("game.profile must stay a plain object.");
      engine.data.profile = profile;
    },
    get players() {
      return (
        engine.data.players?.slice() ?? (alone ??= [seatIn(engine, Object.assign(new Player(0), { present: true }))])
      );
    },
    get outcome() {
      return engine.data.outcome;
    },
    get camera() {
      return engine.stage.data.camera;
    },
    set camera(camera) {
      engine.stage.data.camera = camera;
      camera?.track(game as Game);
    },
    get replayFormat() {
      return engine.replayFormat;
    },
    get cameBack() {
      return engine.cameBack;
    },
    tickMs: 1000 / tickRate,
    width: definition.screen?.width ?? 0,
    height: definition.screen?.height ?? 0,
    random: randomOver(
      () => engine.data.random,
      () => engine.data.luck?.shift(),
    ),
    input: inputOver(
      () => engine.data.input,
      definition.owner,
      () => (engine.pointerWasRead = true),
    ),
    scenes: {
      get current() {
        return engine.stage.data.name;
      },
      get pending() {
        return engine.sceneChanges.length;
      },
      push: (scene: string, options?: TransitionOptions) => changeScene(false, scene, options),
      pop: (result?: unknown, options?: TransitionOptions) => changeScene(true, undefined, options, result),
      replace: (scene: string, options?: TransitionOptions) => changeScene(true, scene, options),
    },
    add(object) {
      if (typeof object?.x !== "number")
        fail("add() needs an object: new GameObject(x, y), or { ...gameObject, x, y }.");
      const home = engine.stages.find((stage) => stage.roster.has(object));
      if (home && !object.dead) fail("This object is already in the game. Add it once, or make a new one.");
      (object as { "@added"?(): void })["@added"]?.();
      if (home !== engine.stage) {
        home?.removeDead();
        engine.stage.roster.add(object);
      }
      object.dead = false;
      object.livedMs = 0;
      return object;
    },
    all: (kind?: Kind) => engine.stage.roster.all(kind),
    emit: (message: string, payload?: unknown) => engine.emit(message, payload),
    after(ms: number, message: string, payload?: unknown) {
      expectDuration(ms, "after()");
      return startTimer(Math.max(1, ticksIn(ms, tickRate)), 0, message, payload);
    },
    every(ms: number, message: string, payload?: unknown) {
      if (!(ms >= 0.01)) fail(`every() needs a time of at least 0.01 milliseconds, not ${ms}.`);
      return startTimer((ms * tickRate) / 1000, (ms * tickRate) / 1000, message, payload);
    },
    cancel(id) {
      for (const { timers } of engine.stages) timers.cancel(id);
    },
    say: (text) => void engine.outputs.push({ type: "say", text: String(text) }),
    output: (output) => void engine.outputs.push(output),
    glide(object, x, y) {
      const { glides } = engine.stage;
      const before = glides.get(object) ?? { x: 0, y: 0 };
      glides.set(object, { x: before.x + x, y: before.y + y });
    },
    memory: (kind) => engine.stage.memory(kind),
    highScores: (table = "") => Object.entries(engine.data.highScores).find(([key]) => key === table)?.[1] ?? [],
    end(outcome) {
      expectKnown(outcome, ["won", "lost", "quit"], "a way to end");
      if (engine.data.outcome === "playing" && !game.scenes.holdBack?.("end", outcome)) engine.data.outcome = outcome;
    },
  };
  return game as Game;
}
