import { platform } from "#platform";
import type { AnyGame, Definition } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { expectKnown, fail, shown } from "../core/errors.js";
import type { Game, Outcome } from "../core/game.js";
import { checkEvent, eventBy, type InputEvent, type OwnEvent, ownerOf } from "../core/input.js";
import { type Options, resolveOptions } from "../core/options.js";
import { isPlainObject, noProfile } from "../core/profile.js";
import type { ColorCheck } from "../graphics/color-check.js";
import { type Show, showOf } from "../graphics/show.js";
import { parseFile } from "../state/envelope.js";
import { hashOf } from "../state/hash.js";
import { formatSave, type OpenedSave, openSave, type SaveFile, saveOf, shapeOf } from "../state/save.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "../state/snapshot.js";
import { partyOf, type RecordedStart, recordProfile, startFrom, startOf } from "../state/start.js";
import { noteHeard, type PlayedSound } from "./heard.js";
import { colorCheckOf } from "./hints.js";
import { type History, replayOf } from "./history.js";
import { expectTicks, type InputView, RunPlayer, SimulatedInput } from "./simulated-input.js";

/** How a simulated run begins. */
export interface SimulateOptions<O extends Options = Options, Profile extends object = object> {
  /** The default is 1. */
  seed?: number;
  options?: Partial<O>;
  /** How many play. The default is the fewest that the game takes. */
  players?: number;
  /** The best scores in each table, as a host would supply them. */
  highScores?: Record<string, number[]>;
  /** What earlier runs left in the profile. It is copied, and gains the defaults that it lacks. */
  profile?: Partial<Profile>;
  /** The text of a save to carry on from, in place of all the above. */
  save?: string;
  /** What the next calls of `game.random.chance` give, in order, before it goes back to drawing. It can go with `save`. */
  luck?: readonly boolean[];
}

/**
 * A moment of a run, to give back to `restore`.
 * @example
 * const run = simulate(definition);
 * const before = run.snapshot();
 * run.tap("fire").step(60).restore(before);
 */
export class Snapshot {
  /** The tick on which it was taken. */
  readonly tick: number;
  /** @internal */ readonly contents: {
    game: AnyGame;
    copy: RunCopy;
    queue: InputEvent[];
    history: History;
    show: Show;
  };

  /** @internal */
  constructor(contents: Snapshot["contents"]) {
    this.tick = contents.copy.data.tick;
    this.contents = contents;
  }
}

const NO_EVENTS: InputEvent[] = [];
/** How often, in ticks, colours are looked at while no objects come or go. */
const COLORS_EVERY = 30;

function checkedLuck(luck: unknown): boolean[] | undefined {
  if (luck === undefined) return undefined;
  const wanted = "luck must be a list of true and false";
  if (isPlainObject(luck))
    fail(`${wanted}, not an object. The explorer's report has a list for each route: give report.luck.win.`);
  if (!Array.isArray(luck)) fail(`${wanted}, such as [true, false], not ${shown(luck)}.`);
  const wrong = luck.findIndex((each) => typeof each !== "boolean");
  if (wrong >= 0) fail(`${wanted}, but luck[${wrong}] is ${shown(luck[wrong])}.`);
  return [...luck];
}

/** Opens a save. New luck takes the place of any that it has, and goes in the file too, from which a replay will begin. */
function openWithLuck(game: AnyGame, text: string, luck: boolean[] | undefined): OpenedSave & { file: SaveFile } {
  const file = parseFile("save", text) as SaveFile;
  const opened = openSave(game, file);
  if (luck) opened.data.luck = luck;
  return { ...opened, file: luck ? saveOf(game, opened.data, opened) : file };
}

function freshStart(game: AnyGame, settings: SimulateOptions): RecordedStart {
  const { seed = 1, options, highScores = {}, profile, players } = settings;
  if (profile !== undefined && !game.config.profile) noProfile();
  if (profile !== undefined && !isPlainObject(profile)) fail("profile must be a plain object, such as { gold: 5 }.");
  const start = startOf({ seed, options: resolveOptions(game, options), highScores });
  return { ...start, profile: recordProfile(game, profile ?? {}), players: partyOf(game, players) };
}

/**
 * A game being played by a test. Time passes only when it is told to, and invariants are checked on every tick.
 * @example
 * const run = simulate(definition).press("right").step(60).release("right");
 * console.log(run.state, run.outcome);
 */
export class Run<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
> extends SimulatedInput<Action> {
  /** What the game has said, oldest first. Only the last few thousand are kept. */
  readonly said: string[] = [];
  /** The sounds that the game has played, oldest first. Only the last few thousand are kept. */
  readonly sounds: PlayedSound[] = [];
  /** @internal */ readonly engine: Engine;
  /** @internal Keeps the sparks and the words that a picture of it would have. */ show: Show;
  #queue: InputEvent[] = [];
  #history: History;
  #colors: ColorCheck;
  /** How many objects there were when their colours were last looked at. */
  #objectsSeen = -1;

  /** @internal */
  constructor(definition: Definition<State, Action, O, Profile>, options: SimulateOptions<O, Profile>) {
    super();
    for (const key of Object.keys(options))
      expectKnown(
        key,
        ["seed", "options", "players", "highScores", "profile", "save", "luck"],
        "a setting of simulate",
      );
    const engine = (this.engine = new Engine(definition));
    const luck = checkedLuck(options.luck);
    const opened = options.save === undefined ? undefined : openWithLuck(definition, options.save, luck);
    const save = opened?.file;
    const start = opened ? startOf(opened.data) : { ...freshStart(definition, options as SimulateOptions), luck };
    engine.checksInvariants = true;
    if (opened) engine.adopt(opened.data);
    else startFrom(engine, start);
    this.#queue = [...(opened?.queued ?? [])];
    this.#history = { start, save, shape: opened?.shape ?? shapeOf(engine), inputs: undefined, threwOn: undefined };
    this.show = showOf(engine);
    this.#colors = colorCheckOf(definition);
    this.#colors.inDefinition(engine);
    this.#checkColors();
    this.#listen();
  }

  /** The `game` that handlers get. */
  get game(): Game<State, Action, O, Profile> {
    return this.engine.game as Game<State, Action, O, Profile>;
  }

  /** What `setup` returned. After `restore` it is a new object, so read it afresh. */
  get state(): State {
    return this.engine.data.state as State;
  }

  /** The profile as it is now. Nothing stores it: give it to the next `simulate` to carry it over. */
  get profile(): Profile {
    return this.engine.game.profile as Profile;
  }

  /** How many ticks have been played. */
  get tick(): number {
    return this.engine.data.tick;
  }

  /** "playing" until the end. */
  get outcome(): Outcome {
    return this.engine.data.outcome;
  }

  /** The name, in the game's `assets`, of the music that a host would be playing now. */
  get music(): string | undefined {
    const { stage, game, definition, playing } = this.engine;
    return playing ? definition.kinds.constants.get(stage.rules.chooseMusic?.(game)) : undefined;
  }

  /** @internal */
  protected send(event: OwnEvent): void {
    this.#send(0, event);
  }

  /** @internal */
  protected get view(): InputView {
    return this.#viewOf(0);
  }

  #viewOf(index: number): InputView {
    return { engine: this.engine, index, waiting: this.#queue };
  }

  #send(index: number, own: OwnEvent): void {
    const { definition, game } = this.engine;
    const event = eventBy(index, own);
    checkEvent(event, definition.owner);
    const coming = this.#queue.map(ownerOf).findLast(([who, [type]]) => who === index && /join|leave/.test(type));
    const present = coming ? coming[1][0] === "join" : game.players[index]?.present;
    if (own[0] !== "join" && !present)
      fail(`run.player(${index}) is not in this run. Give simulate more players, or call its join().`);
    if (own[0] === "join" && !game.players[index] && !definition.takesNewcomers)
      fail(
        `No one new can join ${definition.name} while it runs, as it has no onPlayerJoin. Give simulate more players.`,
      );
    this.#queue.push(event);
  }

  /** The keys of one of the players, from 0. The run's own are the first player's. */
  player(index: number): RunPlayer<Action> {
    checkEvent(["player", index, "key"], this.engine.definition.owner);
    return new RunPlayer(
      (event) => this.#send(index, event),
      () => this.#viewOf(index),
      this,
    );
  }

  /** Plays some ticks, or fewer if the game ends. */
  step(ticks = 1): this {
    expectTicks(ticks);
    const { engine } = this;
    for (let i = 0; i < ticks && engine.playing; i++) this.#tick();
    return this;
  }

  #tick(): void {
    const { engine } = this;
    const tick = engine.data.tick + 1;
    const events = this.#queue.length > 0 ? this.#queue.splice(0) : NO_EVENTS;
    if (events.length > 0) this.#history = { ...this.#history, inputs: { tick, events, before: this.#history.inputs } };
    try {
      engine.step(events);
    } catch (error) {
      this.#history = { ...this.#history, threwOn: this.#history.threwOn ?? tick };
      throw error;
    }
    this.show.afterTick(engine, events);
    if (engine.outputs.length > 0) this.#listen();
    this.#checkColors();
  }

  /** A test draws nothing, so these are only the colours that can be seen without running the game's drawing code. */
  #checkColors(): void {
    const { data, stage } = this.engine;
    if (stage.data.objects.length === this.#objectsSeen && data.tick % COLORS_EVERY !== 1) return;
    this.#objectsSeen = stage.data.objects.length;
    this.#colors.inObjects(this.engine);
  }

  /** Plays a typed line, and returns what was said. After the end it does nothing, unless the line is a way back from a loss, such as "undo". */
  type(line: string): string {
    const { engine } = this;
    if (!engine.playing) {
      checkEvent(["line", line], engine.definition.owner);
      if (!engine.takes([["line", line]])) return "";
      this.#queue = [];
    }
    this.send(["line", line]);
    this.#tick();
    return engine.outputs.flatMap(({ type, text }) => (type === "say" ? [text] : [])).join("\n");
  }

  #listen(): void {
    this.#colors.inOutputs(this.engine);
    noteHeard(this.engine, this);
  }

  /** A fingerprint of the whole run as it stands, the same on every machine. */
  hash(): string {
    return hashOf(this.engine);
  }

  /** The whole run as the text of a save file. */
  save(): string {
    return formatSave(
      saveOf(this.engine.definition, this.engine.flushed(), { shape: this.#history.shape, queued: this.#queue }),
    );
  }

  /**
   * The run so far as the text of a replay file. It plays the run again to make that, and throws if the input alone
   * does not lead here, as when the test has changed the state by hand. If a tick threw, the replay ends in that fault.
   */
  replay(): string {
    return replayOf(this.engine, this.#history);
  }

  /** The whole run as it stands, in memory. */
  snapshot(): Snapshot {
    const { engine } = this;
    return new Snapshot({
      game: engine.definition,
      copy: takeSnapshot(engine),
      queue: [...this.#queue],
      history: this.#history,
      show: this.show.copy(),
    });
  }

  /** Goes back, or forward, to a snapshot of this game. A snapshot can be restored any number of times. */
  restore(snapshot: Snapshot): this {
    if (snapshot?.contents?.game !== this.engine.definition)
      fail("restore() needs a snapshot() of the same game. To load a save, use simulate(game, { save }).");
    restoreSnapshot(this.engine, snapshot.contents.copy);
    this.#queue = [...snapshot.contents.queue];
    this.#history = snapshot.contents.history;
    this.show = snapshot.contents.show.copy();
    return this;
  }
}

/**
 * Starts a run with no screen and no clock, for a test to play.
 * @example
 * const run = simulate(definition, { seed: 1 }).tap("fire").step(30);
 * console.log(run.state.score);
 */
export function simulate<State, Action extends string, O extends Options, Profile extends object = object>(
  game: Definition<State, Action, O, Profile>,
  options: SimulateOptions<NoInfer<O>, NoInfer<Profile>> = {},
): Run<State, Action, O, Profile> {
  if (!game?.config) fail("simulate() needs a game: what defineGame or defineAdventure returned.");
  platform.readAssets(game);
  return new Run(game, options);
}
