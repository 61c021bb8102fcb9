import type { RunData } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import { type Options, resolveOptions } from "../../core/options.js";
import { parseFile } from "../../state/envelope.js";
import { formatSave, isCurrentSave, OutdatedSaveError, openSave, saveOf } from "../../state/save.js";
import { type RecordedStart, recordProfile } from "../../state/start.js";
import { type HangGuard, LiveRun } from "./live-run.js";
import { Notices } from "./notices.js";
import { Player, type Score } from "./player.js";
import { Records } from "./records.js";
import { Seat } from "./seat.js";
import { newSitting, notePlay, type Sitting } from "./sitting.js";
import { type About, aboutOf, isRun, RESUME, SLOTS, Slots } from "./slots.js";
import type { Store } from "./store.js";
import { withToday } from "./today.js";

/** How to start a run. */
export interface RunOptions {
  /** The same seed and the same input give the same run. */
  seed?: number;
  /** Overrides for the game's `options`. */
  options?: Partial<Options>;
  /** How many begin, in a game that has `players`. By default it is the fewest, and others join by a press. */
  players?: number;
}

/** What a session needs from where it runs. */
export interface Host {
  store: Store;
  guard?: HangGuard;
  now?(): number;
  /** True when input comes from a script, which is asked nothing, and whose runs are not kept to be resumed. */
  scripted?: boolean;
  /** A small picture of the game as it is, as a data URL. */
  picture?(): string | undefined;
}

/** How many lines of a transcript are kept with a run. */
const KEPT_LINES = 300;
/** How often a run is kept in the middle of play, unless it is large. */
const KEEP_EVERY_MS = 10_000;
const NO_SAVES = "this game has no saves.";

/**
 * One player's visit to a game: the run in play, and what is stored of it and of others.
 * Its rule is that nothing replaces a run or a save unless the player chose that or can undo it.
 */
export class Session {
  readonly definition: AnyGame;
  readonly host: Host;
  readonly run: LiveRun;
  readonly player: Player;
  readonly slots: Slots;
  readonly notices = new Notices();
  sitting!: Sitting;
  /** The slot that was last saved to or loaded, which a quick save uses. */
  slot = SLOTS[0];
  /** What the run scored, once it has ended. */
  score: Score | undefined;
  #start: { seed?: number; options: Options };
  #now: () => number;
  #keepAt = 0;

  constructor(definition: AnyGame, host: Host, { seed, options }: RunOptions = {}) {
    this.definition = definition;
    this.host = host;
    const run = (this.run = this.makeRun());
    this.#start = { seed, options: resolveOptions(definition, options) };
    this.#now = host.now ?? Date.now;
    this.slots = new Slots(
      host.store,
      this.#now,
      (text) => isCurrentSave(definition, run.shape, text),
      (notice) => this.notices.send(notice),
    );
    this.player = new Player(run, new Records(definition, host.store, this.#now), this.notices, this.makeSeat());
    this.#sit();
  }

  /** The constructor calls this and the next, before a subclass has its fields. */
  protected makeRun(): LiveRun {
    return new LiveRun(this.definition, this.host.guard);
  }

  protected makeSeat(): Seat {
    return new Seat({}, (event) => this.run.send(event));
  }

  get seat(): Seat {
    return this.player.seat;
  }

  #sit(known?: Partial<Sitting>): void {
    this.sitting = newSitting(known);
    this.#keepAt = this.#now() + KEEP_EVERY_MS;
    this.score = undefined;
  }

  /** Begins a fresh run, and sets aside the one in play. A `backdrop` is only to be looked at, and stores nothing. */
  start({ backdrop = false } = {}, players?: RecordedStart["players"]): void {
    this.notices.send("");
    this.leave();
    this.player.refresh();
    const { highScores, profile, removed } = this.player.data;
    const { seed = Math.floor(Math.random() * 1e9), options } = this.#start;
    const start = { seed, options, highScores, profile: recordProfile(this.definition, profile, removed) };
    this.player.watchProfile(backdrop ? undefined : start.profile);
    this.run.start({ ...start, players });
    this.player.storeProfile();
  }

  /** Plays a tick. `between` runs before anything is stored, and may load another run. */
  tick(between?: () => void): void {
    const { run, sitting } = this;
    const { playing, recorder, engine } = run;
    const plays = run.takes();
    const events = run.tick();
    if (!plays) return;
    const note = (): void => notePlay(sitting, events, engine.pointerWasRead, this.#now);
    if (playing) note();
    if (!run.crash) between?.();
    // A way back from a loss counts as play only now, so that a `restart` or a `restore` sets no lost game aside.
    if (!playing) note();
    if (run.crash || run.recorder !== recorder) return;
    this.score = undefined;
    // A typed `restart` or `restore` leaves one sitting, and the run goes on as the next.
    if (this.sitting !== sitting) this.#sit({ playedAt: sitting.playedAt, precious: true, unkept: true });
    const { screen, page } = this.definition;
    if (!run.playing) this.#finish();
    else if (!screen || (page.saves && !recorder.isLarge && this.#now() >= this.#keepAt)) this.keep();
    else this.player.afterTick();
  }

  #finish(): void {
    const { sitting } = this;
    this.player.storeProfile();
    // A player who quits may come back.
    if (this.run.engine.data.outcome === "quit") return void this.keep();
    this.score = this.player.score(sitting.run);
    const clear = (): void => {
      this.slots.release(sitting.kept);
      this.slots.dropEarlier(sitting.id);
    };
    if (sitting.kept) this.notices.tryQuietly("clear the finished game", clear);
    sitting.precious = sitting.unkept = false;
  }

  /** The run as the text of a save. `state` stands for a moment in the middle of the last tick. */
  #text(state?: unknown, picture = this.host.picture?.()): string {
    const { definition, sitting } = this;
    const { engine, shape, playing, transcript } = this.run;
    if (!playing && state === undefined) fail("this run is over.");
    const data: RunData = state === undefined ? engine.flushed() : { ...engine.flushed(), state, outcome: "playing" };
    const about: About = {
      run: sitting.run,
      sitting: sitting.id,
      savedAt: this.#now(),
      playedAt: sitting.playedAt,
      ticks: data.tick,
      effort: sitting.effort,
      place: definition.guide?.place(data.state),
      picture,
      transcript: definition.screen ? undefined : transcript.slice(-KEPT_LINES),
    };
    return formatSave(saveOf(definition, data, { shape, about }));
  }

  /** What the run would be resumed from. After a crash, or a typed `quit`, that is where it was last kept. */
  #resumable(picture?: string): string | undefined {
    const { playing, crash, engine } = this.run;
    if (playing) return this.#text(undefined, picture);
    const quit = !crash && this.definition.screen && engine.data.outcome === "quit";
    return quit ? this.#text(engine.data.state) : this.sitting.kept;
  }

  /** A script leaves the kept run alone, unless it has taken the only copy. */
  get #keeps(): boolean {
    return !this.host.scripted || (!this.definition.page.saves && this.sitting.kept !== undefined);
  }

  /** Stores the profile, and the run if it has been played. Returns whether the run can be resumed. */
  keep(picture?: string): boolean {
    const { sitting, run } = this;
    const write = (): void => {
      const text = this.#resumable(picture);
      if (text === undefined) return;
      this.slots.keep(text, sitting.id, sitting.playedAt, sitting.kept);
      sitting.kept = text;
      sitting.unkept = false;
    };
    this.player.storeProfile();
    if (sitting.unkept && this.#keeps) this.notices.tryQuietly("keep this game for later", write);
    this.#keepAt = this.#now() + KEEP_EVERY_MS;
    return run.playing && !sitting.unkept && sitting.kept !== undefined;
  }

  /** What can be set aside of the run. */
  #remains(state?: unknown): string | undefined {
    try {
      if (state !== undefined) return this.#text(state);
      return this.definition.page.saves ? this.#resumable() : undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether leaving the run now could not be undone, so that the player must be asked. */
  get leavingLoses(): boolean {
    const { precious, kept } = this.sitting;
    return precious && (this.run.playing || kept !== undefined) && this.#remains() === undefined;
  }

  /** Sets the run aside, as it is or as it was at `state`. What is played after this is another sitting. */
  leave(state?: unknown): void {
    const { sitting, slots } = this;
    const text = sitting.precious ? this.#remains(state) : undefined;
    const setAside = (): void => {
      if (text) slots.setAside("run", text, true);
      else slots.dropEarlier(sitting.id);
      slots.release(sitting.kept);
    };
    this.player.storeProfile();
    if (this.#keeps && (text || sitting.kept)) this.notices.tryQuietly("clear the last game", setAside);
    this.#sit();
  }

  /** The name of a run, other than the one in play, that the player has left and can carry on with. */
  get left(): string | undefined {
    const { slots, sitting, run } = this;
    const text = slots.peek(RESUME);
    if (text !== undefined && (text !== sitting.kept || !run.playing)) return RESUME;
    return slots.earlier("run").find((name) => !name.endsWith(sitting.id));
  }

  /** Gives up a kept run, for a player who would rather start again. */
  decline(name: string): void {
    this.notices.try("clear the last game", () => {
      const text = this.slots.read(name);
      if (text !== undefined && this.definition.page.saves) this.slots.setAside("run", text, true);
      this.slots.remove(name);
    });
  }

  /** The run as the text of a save file, or nothing if the player has been told why not. */
  export(): string | undefined {
    let text: string | undefined;
    this.notices.try("save", () => (text = this.#text()));
    return text;
  }

  /** Returns false, having told the player why, if it could not. */
  save(slot = this.slot, state?: unknown): boolean {
    return this.notices.try("save", () => {
      if (!this.definition.page.saves) fail(NO_SAVES);
      this.slots.save(slot, this.#text(state));
      this.slot = slot;
    });
  }

  /** Loads a save's text, which came `from` a slot or from a file. If that throws, the run goes on as it was. */
  open(text: string, from = "", leftAt?: unknown): void {
    const { definition, run, slots } = this;
    const opened = openSave(definition, parseFile("save", text));
    this.notices.send("");
    this.player.storeProfile();
    this.player.refresh();
    const { data, save, profile } = withToday(definition, opened, this.player.data);
    const about = aboutOf(text);
    const resumed = isRun(from);
    // The story goes on from what is on the page, unless the player has only just come.
    const story = this.sitting.playedAt > 0 ? [...run.transcript] : undefined;
    this.leave(leftAt);
    this.#sit({
      playedAt: this.#now(),
      unkept: true,
      precious: resumed,
      ...(resumed && { run: about.run, effort: about.effort }),
    });
    this.player.watchProfile(profile);
    if (resumed) this.sitting.kept = text;
    if (SLOTS.includes(from)) this.slot = from;
    run.open(data, save, story ?? about.transcript ?? [], !resumed || story !== undefined);
    // With no saves, a run is taken out of storage to be played, so that it cannot be gone back to.
    // Otherwise it is kept at once, with its own picture, since the host has yet to draw it.
    const moved = !definition.page.saves || (this.keep(about.picture ?? "") && from !== RESUME);
    if (resumed && moved) this.notices.tryQuietly("clear the last game", () => slots.remove(from));
  }

  #openForPlayer(text: string, from?: string, leftAt?: unknown): void {
    try {
      this.open(text, from, leftAt);
    } catch (error) {
      // Its advice is for the game's author.
      throw error instanceof OutdatedSaveError && !this.host.scripted ? new Error(error.reason) : error;
    }
  }

  /** Call when the player comes back. If they have changed their profile elsewhere, the run goes on with that, as after a load. */
  catchUp(): void {
    const { definition, player, run } = this;
    if (!definition.config.profile || !run.playing) return;
    player.storeProfile();
    player.refresh();
    if (!player.changedElsewhere) return;
    this.notices.tryQuietly("take up the profile", () => {
      const { data, save, profile } = withToday(
        definition,
        openSave(definition, JSON.parse(this.#text())),
        player.data,
      );
      player.watchProfile(profile);
      run.open(data, save, run.transcript);
    });
  }

  /** Loads the newest save, or the one named. Returns false, having told the player why, if it could not. */
  load(name = this.slots.newest(), leftAt?: unknown): boolean {
    return this.notices.try("load", () => {
      if (!this.definition.page.saves && !isRun(name ?? "")) fail(NO_SAVES);
      const text = (name && this.slots.read(name)) ?? fail(`there is no saved game ${name ? "there" : "yet"}.`);
      this.#openForPlayer(text, name, leftAt);
    });
  }

  /** Goes back to the run that was left last. Returns false, having told the player why, if it could not. */
  resume(): boolean {
    const { left } = this;
    return left ? this.load(left) : this.notices.try("resume", () => fail("there is no other game to go back to."));
  }

  /** Loads the text of a save file. Returns false, having told the player why, if it could not. */
  import(text: string): boolean {
    return this.notices.try("load", () => this.#openForPlayer(text));
  }
}
