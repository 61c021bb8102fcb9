import { CONTACT, Collisions } from "./collisions.js";
import { createContext, type RunInPlay, type SceneChange } from "./context.js";
import type { Party, RunData, SceneData, Start } from "./data.js";
import { type AnyGame, BOTTOM, type Guide } from "./definition.js";
import { fail, InvariantError } from "./errors.js";
import type { Game, Output } from "./game.js";
import { type Impact, Swept } from "./impact.js";
import { type InputEvent, newInput } from "./input.js";
import { announce, repeatHeld, type Taker, take } from "./intake.js";
import { WATCHED_DEPTH, watchForCycle } from "./messages.js";
import type { Entity } from "./objects.js";
import { resolveOptions } from "./options.js";
import { admitParty, inputOf, seatIn } from "./players.js";
import { seedWords } from "./random.js";
import { hasComebacks, NEWEST_REPLAY_FORMAT } from "./replay-format.js";
import { type Channel, type CollisionRule, type Handler, type Invariant, type Scene, setCalling } from "./rules.js";
import { Stage } from "./stage.js";
import { PATH } from "./sweep.js";

/** What sent something on the bus: the game, a player, a collision, or the engine's own round of ticks and scenes. */
export type Sender = "game" | "input" | "collision" | "engine";

/** Hears everything on the bus. */
export type Observer = (
  name: string,
  sender: Sender,
  payload: unknown,
  handlers: readonly Handler[],
  more?: unknown,
) => void;

const newScene = (name: string, id: number): SceneData => ({
  name,
  id,
  ticks: 0,
  objects: [],
  timers: [],
  camera: undefined,
});

/** One run of a game: its data, and the tick that turns that data and some input into the next. */
export class Engine implements RunInPlay, Taker {
  readonly definition: AnyGame;
  readonly game: Game;
  /** Timers and working memory may be ahead of it. To read or keep all of it, take `flushed()`. */
  data!: RunData;
  stages: Stage[] = [];
  /** The top scene. */
  stage!: Stage;
  /** What the last tick, or the set-up, gave out. */
  outputs: Output[] = [];
  sceneChanges: SceneChange[] = [];
  /** Whether the game has ever looked at the pointer, so that moving it counts as playing. */
  pointerWasRead = false;
  /** The format whose rules it plays by. Only the input of an older replay is played under any but the newest. */
  replayFormat = NEWEST_REPLAY_FORMAT;
  /** Whether this tick began with the game lost. */
  cameBack = false;
  observer: Observer | undefined;
  checksInvariants = false;
  /** The handler that is running, so that one that never returns can be named. */
  current: Handler | undefined;
  /** How many messages are being sent, one inside another. */
  #depth = 0;
  #trail: string[] = [];
  /** Messages sent by `setup` wait here, because their handlers need the state that it has yet to return. */
  #early: [string, unknown][] | undefined;

  constructor(definition: AnyGame) {
    this.definition = definition;
    this.game = createContext(this);
  }

  /** Begins a fresh run, which takes `profile` as its own. Without one it has a copy of the defaults. */
  start(start: Partial<Start> & Party = {}, profile?: object): this {
    const { seed = 1, options, highScores = {}, luck } = start;
    const { definition } = this;
    this.adopt({
      state: undefined,
      scenes: [newScene(BOTTOM, 0)],
      tick: 0,
      outcome: "playing",
      random: seedWords(seed),
      input: newInput(this.game),
      lastId: 0,
      seed,
      options: resolveOptions(definition, options),
      highScores,
    });
    if (luck) this.data.luck = [...luck];
    if (definition.config.profile) this.data.profile = profile ?? structuredClone(definition.config.profile);
    WITH_PLAYERS: admitParty(this, start);
    const early: [string, unknown][] = (this.#early = []);
    const outer = setCalling(definition.owner);
    try {
      this.data.state = definition.config.setup(this.game);
      if (this.data.state instanceof Promise) fail("setup cannot be async. List files in assets, which load first.");
      this.#early = undefined;
      for (const [message, payload] of early) this.emit(message, payload);
      this.#signal("engine", "enter");
      WITH_PLAYERS: for (const player of this.data.players ?? []) announce(this, "join", player);
      this.#settle();
    } finally {
      setCalling(outer);
    }
    return this;
  }

  /** Takes over the data of a run, such as one from a snapshot. */
  adopt(data: RunData): void {
    for (const stage of this.stages) stage.release();
    this.data = data;
    Object.freeze(data.options);
    WITH_PLAYERS: for (const player of data.players ?? []) seatIn(this, player);
    this.stages = data.scenes.map(
      (scene, i) => new Stage(scene, this.#rulesOf(scene.name), this.stages[i], data.aside?.[i]),
    );
    this.stage = this.stages[this.stages.length - 1];
    this.outputs = [];
    this.sceneChanges = [];
    this.#early = this.current = undefined;
  }

  /** All that the run knows, with nothing left in working memory alone. A hash needs nothing of what is kept `aside`. */
  flushed(aside = true): RunData {
    for (const stage of this.stages) stage.flush();
    const kept = aside ? this.stages.map((stage) => stage.aside()) : [];
    if (kept.some((each) => Object.keys(each).length > 0)) this.data.aside = kept;
    else if (aside && this.data.aside) delete this.data.aside;
    return this.data;
  }

  /** Clears up after a tick that was cut off from outside, in which no `finally` will have run. */
  recover(): void {
    setCalling(undefined);
    Collisions.firing = undefined;
    this.#depth = 0;
    this.stage = this.stages[this.stages.length - 1];
  }

  #rulesOf(name: string): Scene {
    return this.definition.scenes.get(name) ?? fail(`${this.definition.name} has no scene called "${name}".`);
  }

  get playing(): boolean {
    return this.data.outcome === "playing";
  }

  /** The guide that may let the run come back, if it has been lost. */
  get rescuer(): Guide | undefined {
    return this.data.outcome === "lost" && hasComebacks(this.replayFormat) ? this.definition.guide : undefined;
  }

  /** Whether `step` would play a tick with this input. After the end, it must begin with a line that is a way back. */
  takes(events: readonly InputEvent[]): boolean {
    return this.playing || (events[0]?.[0] === "line" && Boolean(this.rescuer?.comesBack?.(this.game, events[0][1])));
  }

  /** Plays one tick with these input events, if it `takes` them. */
  step(events: readonly InputEvent[]): void {
    if (this.outputs.length > 0) this.outputs = [];
    if (!this.takes(events)) return;
    const { data, stage, definition } = this;
    this.cameBack = !this.playing;
    data.outcome = "playing";
    data.tick++;
    stage.data.ticks++;
    const outer = setCalling(definition.owner);
    try {
      stage.begin(this.game);
      for (let i = 0; i < events.length && this.playing; i++) take(this, events[i]);
      const count = data.players?.length ?? 1;
      for (let i = 0; i < count; i++) if (inputOf(data, i).held.size > 0) repeatHeld(this, i);
      while (this.playing) {
        const timer = stage.timers.takeDue(stage.data.ticks);
        if (!timer) break;
        this.emit(timer.message, timer.payload);
      }
      if (this.playing) this.#signal("engine", "update");
      this.#updateObjects();
      if (this.playing) {
        stage.move(this.game, definition.tickRate);
        this.#collide();
        if (stage.data.touching) this.#part();
        for (const mover of stage.movers) mover.finish?.(this.game, stage);
        stage.data.camera?.track(this.game);
        WITH_PLAYERS: if (stage.data.cameras)
          for (const player of this.game.players) player.camera?.track(this.game, player.area);
      }
      this.#settle();
      for (let i = 0; i < count; i++) if (inputOf(data, i).pressed.length > 0) inputOf(data, i).pressed = [];
      if (this.checksInvariants) this.checkInvariants(this.#refuse);
    } finally {
      Collisions.firing = undefined;
      setCalling(outer);
    }
  }

  emit(message: string, payload: unknown): void {
    if (this.#early) return void this.#early.push([message, payload]);
    const channel = this.stage.rules.messages.get(message);
    if (!channel && typeof message !== "string") fail(`emit() needs a message, not ${message}.`);
    this.observer?.(message, "game", payload, channel?.handlers ?? []);
    if (!channel) return;
    const depth = ++this.#depth;
    try {
      if (depth > WATCHED_DEPTH) watchForCycle(this.#trail, depth, message);
      this.#send(channel, payload);
    } finally {
      this.#depth = depth - 1;
    }
  }

  #signal(sender: Sender, name: string, payload?: unknown, more?: unknown): void {
    const channel = this.stage.rules.events.get(name);
    this.observer?.(name, sender, payload, channel?.handlers ?? [], more);
    if (channel) this.#send(channel, payload, more);
  }

  #send({ handlers }: Channel, a?: unknown, b?: unknown, c?: unknown): void {
    const outer = this.current;
    for (let i = 0; i < handlers.length; i++) {
      this.current = handlers[i];
      handlers[i].run(this.game, a, b, c);
    }
    this.current = outer;
  }

  hear(channel: string | Channel, a?: unknown, b?: unknown): void {
    if (typeof channel === "string") return this.#signal("input", channel, a, b);
    this.observer?.(channel.name, "input", a, channel.handlers);
    this.#send(channel, a);
  }

  #updateObjects(): void {
    const { data, game } = this;
    const { objects } = this.stage.data;
    // An object added by another's update waits for the next tick, or a spawner of spawners would never finish.
    for (let i = 0, count = objects.length; i < count && data.outcome === "playing"; i++) {
      const object = objects[i];
      if (object.update !== undefined && !object.dead) object.update(game);
    }
  }

  #collide(): void {
    const { stage } = this;
    const count = stage.findContacts();
    const { collisions, paths, movers } = stage;
    const { contacts, order } = collisions;
    const { objects } = stage.data;
    for (const { meetings } of movers) for (const meeting of meetings) this.#meet(true, ...meeting);
    const solver = movers.find((mover) => mover.covers);
    Collisions.firing = collisions;
    for (let i = 0; i < count && this.playing; i++) {
      const at = (collisions.firingAt = order[i] * CONTACT);
      const a = contacts[at + 1] | 0;
      const b = contacts[at + 2] | 0;
      const first = objects[a];
      const second = objects[b];
      const rule = stage.rules.collisions[contacts[at + 3] | 0];
      if (((first.dead || second.dead) && rule.when !== "part") || solver?.covers?.(first, second)) continue;
      const normal = { x: contacts[at + 4], y: contacts[at + 5] };
      const contact = new Swept(contacts[at], normal, first, second, paths, a * PATH, b * PATH);
      this.#meet(rule.when === "collide" || collisions.lasts(paths, a, b, objects), rule, first, second, contact);
    }
    Collisions.firing = undefined;
  }

  #meet(lasts: boolean, rule: CollisionRule, first: Entity, second: Entity, contact?: Impact): void {
    if (!this.playing) return;
    if (rule.when === "touch" || rule.when === "part") {
      if (!this.stage.touching.meet(rule, first, second, lasts)) return;
    } else if (first.dead || second.dead) return;
    this.observer?.(rule.name, "collision", contact, rule.handlers);
    this.#send(rule, first, second, contact);
  }

  /** The end of step 5. A handler may kill something, which ends its other contacts too. */
  #part(): void {
    const { touching, rules } = this.stage;
    for (let ended = touching.takeEnded(); ended.length > 0; ended = touching.takeEnded()) {
      for (const [key, first, second] of ended) {
        const rule = rules.collisions.find((each) => each.key === key);
        if (rule?.when !== "part" || !this.playing) continue;
        this.observer?.(rule.name, "collision", undefined, rule.handlers);
        this.#send(rule, first, second);
      }
    }
  }

  /** Step 6: the dead are removed, and scene changes take effect. */
  #settle(): void {
    this.stage.removeDead();
    for (let i = 0; i < this.sceneChanges.length && this.playing; i++) {
      const { leave, enter, result } = this.sceneChanges[i];
      const before = this.stage;
      if (i >= WATCHED_DEPTH) watchForCycle(this.#trail, i + 1, `scene ${enter ?? "pop"}`);
      if (leave && (enter !== undefined || this.stages.length > 1)) {
        this.#signal("engine", "leave");
        for (const object of this.stage.data.objects) object.dead = true;
        this.stages.pop()?.release();
        this.data.scenes.pop();
      }
      if (enter !== undefined) {
        const scene = newScene(enter, ++this.data.lastId);
        this.data.scenes.push(scene);
        this.stages.push(new Stage(scene, this.#rulesOf(enter)));
      }
      this.stage = this.stages[this.stages.length - 1];
      if (enter !== undefined) this.#signal("engine", "enter");
      else if (this.stage !== before && this.stage.rules.events.has("resume"))
        this.#signal("engine", "resume", result, before.data.name);
      this.stage.removeDead();
    }
    if (this.sceneChanges.length > 0) this.sceneChanges = [];
  }

  /** Puts a scene on the stack now, outside any tick. */
  enter(scene: string): void {
    this.sceneChanges.push({ leave: false, enter: scene });
    this.#settle();
  }

  /** Calls `read` with the game as a scene lower in the stack sees it: its own objects, time and camera. */
  within(stage: Stage, read: () => void): void {
    const top = this.stage;
    this.stage = stage;
    try {
      read();
    } finally {
      this.stage = top;
    }
  }

  /** Step 7: calls `broke` for each invariant that does not hold. Each scene on the stack answers for its own. */
  checkInvariants(broke: (invariant: Invariant) => void): void {
    for (const stage of this.stages) {
      if (stage.rules.invariants.length === 0) continue;
      this.within(stage, () => {
        for (const invariant of stage.rules.invariants) {
          this.current = invariant;
          if (!invariant.run(this.game)) broke(invariant);
        }
      });
    }
    this.current = undefined;
  }

  #refuse = ({ label, site }: Invariant): never => {
    throw new InvariantError(label, this.data.tick, site);
  };
}
