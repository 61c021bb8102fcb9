import { expectKnown, fail } from "./errors.js";
import type { Game, Player } from "./game.js";
import type { Point } from "./geometry.js";
import type { BlockedImpact, Impact } from "./impact.js";
import type { Actions } from "./input.js";
import type { Asset } from "./kinds.js";
import type { PayloadOf } from "./messages.js";
import { type Entity, GameObject, type Kind, Movable, type ObjectOf } from "./objects.js";
import type { Options } from "./options.js";
import type { Screen } from "./screen.js";
import { expectDuration } from "./time.js";

// biome-ignore lint/suspicious/noExplicitAny: the subscribing methods check each handler's own type
type Callback = (game: any, ...rest: any) => unknown;

export interface Handler {
  run: Callback;
  /** Such as `onPress("fire")`. It names the handler in logs and reports. */
  label: string;
  /** Its stack says where the handler was subscribed. */
  site: Error;
  /** True for one that a part of the engine subscribed, which its game's author never wrote. */
  isEngines?: boolean;
}

/** One name on the bus and its subscribers. Input and collisions have their own, so no message can clash with them. */
export interface Channel {
  name: string;
  handlers: Handler[];
}

export interface CollisionRule extends Channel {
  /** `onCrushed` has only the first. */
  kinds: Kind[];
  when: "collide" | "touch" | "part" | "blocked" | "crushed";
  /** Its name, made different from any other rule's in the scene. Saves go by it. */
  key: string;
}

/** Whether any object of a class could be a `Body`. */
const mayBeBody = (kind: Exclude<Kind, string>): boolean =>
  kind === GameObject || kind === Movable || ("stepMotion" in kind.prototype && !("@isRigid" in kind.prototype));

/** How a held action repeats, like a key in a text editor. */
export interface Repeat {
  /** The wait between the press and the first repeat. */
  delayMs: number;
  /** The wait between repeats. */
  everyMs: number;
}

/** Where an `onDraw` handler's drawing goes. */
export interface DrawOptions {
  /** Its place among the objects' layers. It is over all of them unless this is given: use -1 for a backdrop. */
  layer?: number;
  /** False to draw in the scene's coordinates, which the camera moves. The default is the screen's. */
  fixedToScreen?: boolean;
  /** True to draw once over a screen that is split, and not in each player's part of it. */
  wholeScreen?: boolean;
}

/** Draws the objects at some of these indexes, by calling `draw` with each. */
export type Sorter = (screen: Screen, objects: Entity[], indexes: number[], draw: (index: number) => void) => void;

/** What scenes share with their game. */
export interface Owner extends Actions {
  nameOf(kind: Kind): string;
}

export interface Invariant extends Handler {
  name: string;
}

/** Whose `setup` or tick is on the call stack. */
let calling: Owner | undefined;

/** Says that a game's rules are about to be called, or with undefined that none are. Returns what to put back. */
export function setCalling(owner: Owner | undefined): Owner | undefined {
  const outer = calling;
  calling = owner;
  return outer;
}

/**
 * The rules of one scene. A game's definition is the scene at the bottom of the stack.
 * `Who` is what handlers of input get last: `[Player]` in a game that has `players`, and else nothing.
 * @example
 * const pause = definition.scene("pause");
 * pause.onAnyKey(({ scenes }) => scenes.pop());
 */
export class Scene<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
  Who extends unknown[] = [],
> {
  /** @internal Those that answer a message, input or a collision, in the order of subscribing. */
  readonly handlers: Handler[] = [];
  /** @internal */ readonly messages = new Map<string, Channel>();
  /** @internal The engine's own channels, such as "update" and "press fire". */
  readonly events = new Map<string, Channel>();
  /** @internal */ readonly collisions: CollisionRule[] = [];
  /** @internal Those of `onBlocked` and `onCrushed`, which need no sweep. */
  readonly stops: CollisionRule[] = [];
  /** @internal */ readonly repeats: (Channel & Repeat & { action: string })[] = [];
  /** @internal */ readonly drawings: (Handler & DrawOptions & { layer: number })[] = [];
  /** @internal */ readonly invariants: Invariant[] = [];
  /** @internal */ chooseMusic?: Callback;
  /** @internal */ musicFadeMs?: number;
  /** @internal What draws the objects of some layers, in an order of its own. */
  readonly sorters = new Map<number, Sorter>();
  /** @internal */ opaque = false;
  /** @internal */ readonly owner: Owner;

  /** @internal */
  constructor(owner: Owner) {
    this.owner = owner;
  }

  #handler(label: string, run: Callback): Handler {
    if (typeof run !== "function") fail(`${label} needs a function to call.`);
    if (calling === this.owner) {
      fail(
        `${label} was called while the game was running. Subscribe once, beside defineGame, and use state to decide.`,
      );
    }
    return { run, label, site: new Error() };
  }

  #subscriber(label: string, run: Callback): Handler {
    const handler = this.#handler(label, run);
    this.handlers.push(handler);
    return handler;
  }

  #listen(channels: Map<string, Channel>, name: string, label: string, run: Callback): this {
    const handler = this.#subscriber(label, run);
    if (!channels.has(name)) channels.set(name, { name, handlers: [] });
    channels.get(name)?.handlers.push(handler);
    return this;
  }

  #rule(rules: CollisionRule[], when: CollisionRule["when"], kinds: Kind[], run: Callback): this {
    const names = kinds.map((kind) => this.owner.nameOf(kind));
    const handlers = [this.#subscriber(`on${when[0].toUpperCase()}${when.slice(1)}(${names.join(", ")})`, run)];
    const [kind] = kinds;
    if (rules === this.stops && typeof kind === "function" && !mayBeBody(kind))
      fail(`${handlers[0].label} would never run, because solids stop only bodies. Make ${kind.name} extend Body.`);
    const name = `${when} ${names.join(" ")}`;
    rules.push({ name, kinds, handlers, when, key: `${name} ${rules.filter((rule) => rule.name === name).length}` });
    return this;
  }

  #action(action: string): string {
    expectKnown(action, this.owner.actions, `an action of ${this.owner.name}`);
    return action;
  }

  /** Subscribes to a message, whether it is sent by `emit` or by a timer. */
  on<Name extends string>(
    message: Name,
    handler: (game: Game<State, Action, O, Profile>, payload: PayloadOf<Name>) => void,
  ): this {
    if (typeof message !== "string") fail(`on() needs a message, not ${message}. Make one with message("name").`);
    return this.#listen(this.messages, message, `on("${message}")`, handler);
  }

  /** Runs on every tick, before the objects' own `update`. */
  onUpdate(handler: (game: Game<State, Action, O, Profile>) => void): this {
    return this.#listen(this.events, "update", "onUpdate", handler);
  }

  /** Runs when an action goes down. */
  onPress(action: Action, handler: (game: Game<State, Action, O, Profile>, ...player: Who) => void): this {
    return this.#listen(this.events, `press ${this.#action(action)}`, `onPress("${action}")`, handler);
  }

  /** Runs when an action comes up. */
  onRelease(action: Action, handler: (game: Game<State, Action, O, Profile>, ...player: Who) => void): this {
    return this.#listen(this.events, `release ${this.#action(action)}`, `onRelease("${action}")`, handler);
  }

  /** Runs when an action goes down, and again and again while it is held. */
  onRepeat(
    action: Action,
    repeat: Repeat,
    handler: (game: Game<State, Action, O, Profile>, ...player: Who) => void,
  ): this {
    expectDuration(repeat.delayMs, "onRepeat's delayMs");
    if (!(repeat.everyMs > 0)) fail(`onRepeat's everyMs must be more than 0, not ${repeat.everyMs}.`);
    this.#listen(this.events, `press ${this.#action(action)}`, `onRepeat("${action}")`, handler);
    this.repeats.push({ ...repeat, action, name: `repeat ${action}`, handlers: this.handlers.slice(-1) });
    return this;
  }

  /** Runs when any key or button goes down, bound or not, and on a click. */
  onAnyKey(handler: (game: Game<State, Action, O, Profile>, ...player: Who) => void): this {
    return this.#listen(this.events, "key", "onAnyKey", handler);
  }

  /** Runs on a click or a touch, with its place on the screen. */
  onClick(handler: (game: Game<State, Action, O, Profile>, point: Point, ...player: Who) => void): this {
    return this.#listen(this.events, "click", "onClick", handler);
  }

  /** Runs for each line that the player types. */
  onLine(handler: (game: Game<State, Action, O, Profile>, line: string, ...player: Who) => void): this {
    return this.#listen(this.events, "line", "onLine", handler);
  }

  /**
   * Runs for each player as the run begins, for one who comes back, and for one who is new, whom only a game with this
   * handler lets in while it is running. Scenes that are covered hear it too.
   */
  onPlayerJoin(handler: (game: Game<State, Action, O, Profile>, player: Player<Action, Profile>) => void): this {
    return this.#party("join", "onPlayerJoin", handler);
  }

  /** Runs when a player's pad is unplugged or their connection is lost. Scenes that are covered hear it too. */
  onPlayerLeave(handler: (game: Game<State, Action, O, Profile>, player: Player<Action, Profile>) => void): this {
    return this.#party("leave", "onPlayerLeave", handler);
  }

  #party(news: string, label: string, run: Callback): this {
    if (!this.owner.players) fail(`${label} is for a game that has players. Give defineGame players: 2.`);
    return this.#listen(this.events, `player ${news}`, label, run);
  }

  /** Runs once for each pair of these kinds that overlaps at some moment of a tick. */
  onCollide<A extends Kind, B extends Kind>(
    first: A,
    second: B,
    handler: (game: Game<State, Action, O, Profile>, first: ObjectOf<A>, second: ObjectOf<B>, contact: Impact) => void,
  ): this {
    return this.#rule(this.collisions, "collide", [first, second], handler);
  }

  /** Runs once when a pair of these kinds begins to overlap. */
  onTouch<A extends Kind, B extends Kind>(
    first: A,
    second: B,
    handler: (game: Game<State, Action, O, Profile>, first: ObjectOf<A>, second: ObjectOf<B>, contact: Impact) => void,
  ): this {
    return this.#rule(this.collisions, "touch", [first, second], handler);
  }

  /** Runs once when a pair of these kinds no longer overlaps, or one of the two has died. */
  onPart<A extends Kind, B extends Kind>(
    first: A,
    second: B,
    handler: (game: Game<State, Action, O, Profile>, first: ObjectOf<A>, second: ObjectOf<B>) => void,
  ): this {
    return this.#rule(this.collisions, "part", [first, second], handler);
  }

  /** Runs on each tick in which a `Body` is stopped by a solid object, or by `Tiles`. Standing on one counts. */
  onBlocked<A extends Kind, B extends Kind>(
    body: A,
    solid: B,
    handler: (
      game: Game<State, Action, O, Profile>,
      body: ObjectOf<A>,
      solid: ObjectOf<B>,
      contact: BlockedImpact,
    ) => void,
  ): this {
    return this.#rule(this.stops, "blocked", [body, solid], handler);
  }

  /** Runs on each tick in which a `Body` is caught between two solids. `by` is the one that is pressing on it. */
  onCrushed<A extends Kind>(
    body: A,
    handler: (game: Game<State, Action, O, Profile>, body: ObjectOf<A>, by: Entity) => void,
  ): this {
    // biome-ignore lint/complexity/noArguments: a third parameter would be part of the signature
    if (arguments.length > 2) fail("onCrushed takes one kind. What crushed it is the handler's third argument.");
    return this.#rule(this.stops, "crushed", [body], handler);
  }

  /** Runs when the scene is put on the stack. Add its objects here. */
  onEnter(handler: (game: Game<State, Action, O, Profile>) => void): this {
    return this.#listen(this.events, "enter", "onEnter", handler);
  }

  /** Runs just before the scene is taken off the stack. */
  onLeave(handler: (game: Game<State, Action, O, Profile>) => void): this {
    return this.#listen(this.events, "leave", "onLeave", handler);
  }

  /** Runs when the scene above is popped, with what was given to `pop` and its name. The objects are this scene's again. */
  // biome-ignore lint/suspicious/noExplicitAny: as with a plain message, the handler may say what it expects
  onResume<Result = any>(handler: (game: Game<State, Action, O, Profile>, result: Result, from: string) => void): this {
    return this.#listen(this.events, "resume", "onResume", handler);
  }

  /** Draws, over the objects and fixed to the screen unless `options` says otherwise. It must only read the game. */
  onDraw(handler: (game: Game<State, Action, O, Profile>, screen: Screen) => void, options: DrawOptions = {}): this {
    this.drawings.push({ ...this.#handler("onDraw", handler), layer: Infinity, fixedToScreen: true, ...options });
    this.drawings.sort((a, b) => a.layer - b.layer || 0);
    return this;
  }

  /**
   * Says which music loops while this scene is on top. It is asked afresh, so a loaded game has the right tune.
   * With `fadeMs`, one tune fades into the next.
   */
  music(choose: (game: Game<State, Action, O, Profile>) => Asset | undefined, options?: { fadeMs?: number }): this {
    expectDuration((this.musicFadeMs = options?.fadeMs ?? 0), "music's fadeMs");
    this.chooseMusic = choose;
    return this;
  }

  /** States something that must hold after every tick. Tests, `fuzz` and `dev` check it. */
  invariant(name: string, holds: (game: Game<State, Action, O, Profile>) => boolean): this {
    this.invariants.push({ ...this.#handler(`invariant "${name}"`, holds), name });
    return this;
  }
}
