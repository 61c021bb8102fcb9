import type { Box, Point } from "./geometry.js";
import type { Input } from "./input.js";
import type { Memory } from "./memory.js";
import type { PayloadArguments } from "./messages.js";
import type { Entity, Kind, ObjectOf } from "./objects.js";
import type { Options } from "./options.js";
import type { Random } from "./random.js";
import type { Screen, Transition } from "./screen.js";

/** How a run stands: still going, or how it ended. */
export type Outcome = "playing" | "won" | "lost" | "quit";

/** How a change of scene looks. The change itself is not put off. */
export interface TransitionOptions {
  /** "fade" goes through black, "dissolve" blends the two, and "wipe" uncovers the new from the left. */
  transition?: "fade" | "dissolve" | "wipe" | Transition;
  /** The default is 400. */
  durationMs?: number;
}

/** The stack of scenes. Changes take effect, in order, at the end of the tick. */
export interface Scenes {
  /** The name of the top scene. The game itself is called "game". */
  readonly current: string;
  /** Covers the top scene, which freezes until it is uncovered. */
  push(name: string, options?: TransitionOptions): void;
  // Each also has a form with no options, so that `names.forEach(scenes.push)` compiles.
  /** The same, with no transition. */
  push(name: string): void;
  /**
   * Leaves the top scene, and gives `result` to the `onResume` of the one beneath. The bottom one stays, so two presses
   * in one tick do no harm.
   */
  pop(result?: unknown, options?: TransitionOptions): void;
  /** The same, with no result. */
  pop(): void;
  /** Leaves the top scene and enters another in its place. */
  replace(name: string, options?: TransitionOptions): void;
  /** The same, with no transition. */
  replace(name: string): void;
  /** @internal How many changes are waiting for the end of the tick. */
  readonly pending: number;
  /** @internal Is offered each change and each end, and says whether it has taken that to make later. */
  holdBack?(call: "push" | "pop" | "replace" | "end", value: unknown, options?: TransitionOptions): boolean;
}

/** What decides which part of a scene is on the screen. `Camera` is one. */
export interface View {
  /** The place in the scene that is in the middle of the screen. */
  x: number;
  y: number;
  /** How many times larger things look. */
  zoom: number;
  /** What it keeps in the middle. */
  follow: Box | undefined;
  /** What it never looks outside of. */
  bounds: Box | undefined;
  /** How long it takes to close half of the gap to what it follows. */
  lagMs: number;
  /** @internal Runs after motion and collisions, so that it sees where things ended up. `area` is its part of the screen. */
  track(game: World, area?: Box): void;
  /** @internal Calls `draw` with the screen placed. `alpha` is how far the display is between two ticks. */
  show(screen: Screen, alpha: number, draw: () => void): void;
  /** The place in the scene that a point of the screen shows. */
  toWorld(point: Point): Point;
}

/** One of those who play a game. A state may keep it, as in `ship.player = player`. */
export interface Player<Action extends string = string, Profile extends object = object> {
  /** Their place in `game.players`, from 0. It never changes. */
  readonly index: number;
  /** What they called themselves online, or else "Player 1", "Player 2" and so on. */
  readonly name: string;
  /** False while they have left. They then hold nothing, and may come back. */
  readonly present: boolean;
  /** What they are doing now. */
  readonly input: Input<Action>;
  /** Online, the profile from their own machine. At one machine the first has `game.profile`, and the rest the defaults. */
  readonly profile: Profile;
  /** Their own camera in the top scene. Giving one to any player splits the screen. */
  camera: View | undefined;
  /** The part of the screen that shows their camera: an even share unless it is set, and online all of it. */
  area: Box;
}

/** Something that a game gives out and never reads back: words, a sound, sparks. */
export interface Output {
  type: string;
  text?: string;
}

/** What a text game asks of its host when the player types `save`, `restore` or `restart`. The game's reply follows it. */
export interface Request extends Output {
  type: "save" | "restore" | "restart";
  /** The state at that moment, since the rest of the line may change it. */
  state: unknown;
  /** The commands that were to follow. */
  rest: string;
}

/** What `setup` gets: a game before it has a state or any input. */
export interface World<O extends Options = Options, Profile extends object = object> {
  /** How many ticks have begun. */
  readonly tick: number;
  /** How long the top scene has been running. */
  readonly timeMs: number;
  /** The length of one tick. */
  readonly tickMs: number;
  /** The width of the screen, or 0 in a text game. */
  readonly width: number;
  /** The height of the screen, or 0 in a text game. */
  readonly height: number;
  readonly options: Readonly<O>;
  /** Data that outlasts runs, such as unlocks and settings. Change it like the state, and the host stores it. */
  profile: Profile;
  /** Everyone who has been in this run, by `index`. A game without `players` has one. */
  readonly players: readonly Player<string, Profile>[];
  readonly outcome: Outcome;
  readonly random: Random;
  readonly scenes: Scenes;
  /** @internal A number that tells one visit to a scene from another. */
  readonly sceneId: number;
  /** @internal The `formatVersion` of the replay that is being played, or else the newest. It is no part of the state. */
  readonly replayFormat: number;
  /** @internal Whether this tick began with the game lost, and with a line that is a way back. */
  readonly cameBack: boolean;
  /** The top scene's camera, if it has been given one. */
  camera: View | undefined;
  /** Puts an object in the top scene, reviving it if it is dead, and returns it. */
  add<T extends Entity>(object: T): T;
  /** The top scene's living objects of a kind, oldest first, in a list that is yours to keep. */
  all<K extends Kind>(kind: K): ObjectOf<K>[];
  /** All of the top scene's living objects. */
  all(): Entity[];
  /** Runs the message's subscribers now, in the order in which they subscribed. */
  emit<Name extends string>(message: Name, ...payload: PayloadArguments<Name>): void;
  /** Sends a message once, on a later tick. Returns an id for `cancel`. */
  after<Name extends string>(ms: number, message: Name, ...payload: PayloadArguments<Name>): number;
  /** Sends a message again and again. Returns an id for `cancel`. */
  every<Name extends string>(ms: number, message: Name, ...payload: PayloadArguments<Name>): number;
  /** Stops a timer. One that has already gone is no error. */
  cancel(id: number): void;
  /** Tells the player something: a text game's transcript, or a screen reader's announcement. */
  say(text: string): void;
  /** The best scores from before this run, highest first. */
  highScores(table?: string): readonly number[];
  /** Ends the run once the current event has been handled. The first ending stands. */
  end(outcome: Exclude<Outcome, "playing">): void;
  /** @internal */
  output<T extends Output>(output: T): void;
  /** @internal Says that something has just been moved smoothly by this much, and has not jumped. */
  glide(object: object, x: number, y: number): void;
  /** @internal The top scene's one instance of a class of working memory. */
  memory<T extends Memory>(kind: new () => T): T;
}

/** What every handler gets. */
export interface Game<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
> extends World<O, Profile> {
  /** Whatever `setup` returned. */
  state: State;
  /** The first player's. */
  readonly input: Input<Action>;
  /** Everyone who has been in this run, by `index`. A game without `players` has one. */
  readonly players: readonly Player<Action, Profile>[];
}
