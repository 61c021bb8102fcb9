import { checkConfig, type GameConfig, type PageOptions } from "./config.js";
import { fail, shown } from "./errors.js";
import type { Game, Player } from "./game.js";
import type { Controls } from "./keys.js";
import { Kinds } from "./kinds.js";
import type { Kind } from "./objects.js";
import type { Options, Widened } from "./options.js";
import { Player as StoredPlayer } from "./players.js";
import { Scene } from "./rules.js";
import type { ScreenConfig } from "./screen.js";
import { type PlayerCount, type PlayerRange, rangeOf } from "./seats.js";

/** The name of the scene at the bottom of the stack: the game itself. */
export const BOTTOM = "game";

/** What a host can offer beside a text game's transcript. The adventure kit supplies one. */
export interface Guide {
  /** The game's language, and its own words for what a host shows around the story. */
  labels: Record<"language" | "prompt" | "enter" | "won" | "lost" | "again" | "restored", string>;
  /** Reminds the player where they are, after a load. */
  recap(game: Game): string;
  /** The name of where the player is, for a list of saves. */
  place(state: unknown): string;
  /** Words that Tab completes. */
  words(game: Game): string[];
  /** Commands to tap, in named groups. */
  shortcuts(game: Game): { group: string; label: string; line: string }[];
  /** A map of what the player has seen, as SVG. */
  map(game: Game): string;
  /** Ways back into a game that has been lost, and a sentence that offers them. */
  comebacks?(game: Game): { offer: string; choices: { label: string; line: string }[] };
  /** Whether a typed line is one of those ways. The game then takes it as if it had not ended. */
  comesBack?(game: Game, line: string): boolean;
  /** Whether a typed line turns those ways down, as "quit" does. */
  quits?(line: string): boolean;
}

/**
 * A game's rules. It holds no state, so any number of runs can share it.
 * @example
 * function rules(definition: Definition<{ lives: number }>) {
 *   definition.invariant("lives never go below 0", ({ state }) => state.lives >= 0);
 * }
 */
export class Definition<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
  Who extends unknown[] = [],
> extends Scene<State, Action, O, Profile, Who> {
  readonly name: string;
  readonly title: string;
  readonly version: number;
  readonly screen: Readonly<ScreenConfig> | undefined;
  readonly tickRate: number;
  readonly controls: Controls<Action>;
  readonly options: Readonly<O>;
  /** @internal Absent for a game that has not asked for them. */
  readonly players: PlayerRange | undefined;
  /** @internal */ readonly page: Required<PageOptions>;
  /** @internal */ readonly choices: Partial<Record<string, readonly O[string][]>>;
  /** @internal */ readonly config: GameConfig<State, Action, O, Profile, PlayerCount | undefined>;
  /** @internal */ readonly scenes = new Map<string, Scene<State, Action, O, Profile, Who>>([[BOTTOM, this]]);
  /** @internal */ readonly kinds: Kinds;
  /** @internal */ guide?: Guide;
  /** @internal Throws if a loaded state no longer fits the game. */
  checkSave?: (state: State) => void;
  /** @internal */ readonly goals = new Map<string, (game: Game<State, Action, O, Profile>) => boolean>();
  /** @internal */ measure?: (game: Game<State, Action, O, Profile>) => number;
  /** @internal */ scoring = {
    points: (game: Game<State, Action, O, Profile>): unknown => (game.state as { score?: unknown } | undefined)?.score,
    table: (_: Game<State, Action, O, Profile>): string => "",
  };

  /** @internal */
  constructor(config: GameConfig<State, Action, O, Profile, PlayerCount | undefined>) {
    const { name, screen, tickRate = 60, version = 1, controls = {} as Controls<Action> } = config;
    checkConfig(config as AnyGame["config"]);
    const listed = { ...config.assets, ...config.kinds };
    // A kind registers itself on loading, and a game may be defined before anything else has loaded this one.
    WITH_PLAYERS: if (config.players !== undefined) listed["@Player"] = StoredPlayer;
    const kinds = new Kinds(listed);
    const nameOf = (kind: Kind): string => {
      if (typeof kind === "string") return `"${kind}"`;
      if (typeof kind !== "function") fail(`A kind is a class or a type string, not ${shown(kind)}.`);
      return kinds.constants.get(kind)?.replace("@", "") ?? "an unlisted class";
    };
    let players: PlayerRange | undefined;
    WITH_PLAYERS: if (config.players !== undefined) players = rangeOf(config.players);
    super({ name, actions: Object.keys(controls), players, nameOf });
    this.players = players;
    this.name = name;
    this.title = config.title ?? name;
    this.version = version;
    this.screen = screen;
    this.tickRate = tickRate;
    this.controls = controls;
    this.options = config.options ?? ({} as O);
    const { saves = true, replay = true, ending = true, menu = true } = config.page ?? {};
    this.page = { saves, replay, ending, menu };
    this.choices = (config.choices ?? {}) as typeof this.choices;
    this.config = config;
    this.kinds = kinds;
  }

  /** @internal Whether someone new may come in the middle of a run. A game that does not hear of that is not ready for it. */
  get takesNewcomers(): boolean {
    return [...this.scenes.values()].some(({ events }) => events.has("player join"));
  }

  /** The scene of this name, made on first use. An opaque scene hides those below it. */
  scene(name: string, options?: { opaque?: boolean }): Scene<State, Action, O, Profile, Who> {
    const scene = this.scenes.get(name) ?? new Scene<State, Action, O, Profile, Who>(this.owner);
    this.scenes.set(name, scene);
    scene.opaque = options?.opaque ?? scene.opaque;
    return scene;
  }

  /** Says what a finished run scored, and in which table. Without it, a numeric `state.score` is kept. */
  highScore(
    points: (game: Game<State, Action, O, Profile>) => number,
    table?: (game: Game<State, Action, O, Profile>) => string,
  ): this {
    this.scoring = { points, table: table ?? this.scoring.table };
    return this;
  }

  /** Names something other than a win for `solve` to reach, such as a level or a score. It must only read the game. */
  goal(name: string, holds: (game: Game<State, Action, O, Profile>) => boolean): this {
    if (typeof name !== "string" || typeof holds !== "function") fail("goal() needs a name and a function.");
    this.goals.set(name, holds);
    return this;
  }

  /** Gives `solve` and `fuzz` a number to push up, for a game in which they cannot tell what progress is. */
  progress(measure: (game: Game<State, Action, O, Profile>) => number): this {
    if (typeof measure !== "function") fail("progress() needs a function that returns a number.");
    this.measure = measure;
    return this;
  }
}

/** Any game, whatever its state, actions and options. */
// biome-ignore lint/suspicious/noExplicitAny: handlers make these types invariant
export type AnyGame = Definition<any, any, any, any, any>;

/**
 * Defines a game. Subscribe its rules on the result, and export that as the file's default.
 * @example
 * export default defineGame({
 *   name: "drift",
 *   screen: { width: 320, height: 240 },
 *   controls: { left: ["ArrowLeft"], right: ["ArrowRight"] },
 *   setup: (world) => ({ hero: world.add(new Movable(150, 110)) }),
 * }).onUpdate(({ state, input }) => (state.hero.vx = 120 * input.axis("left", "right")));
 */
export function defineGame<
  State,
  Action extends string = never,
  O extends Options = Record<never, never>,
  Profile extends object = object,
  Count extends PlayerCount | undefined = PlayerCount | undefined,
>(
  config: GameConfig<State, Action, O, Profile, Count>,
): Definition<State, Action, Widened<O>, Profile, undefined extends Count ? [] : [player: Player<Action, Profile>]> {
  return new Definition(config as AnyGame["config"]);
}
