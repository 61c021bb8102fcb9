import type { AnyGame } from "../../../core/definition.js";
import type { Command, Report, Settings } from "../../author/messages.js";
import { canRehearse } from "../../author/online/rehearsal.js";
import { Workbench } from "../../author/workbench.js";
import type { Front } from "../../player/front.js";
import type { Crash } from "../../player/live-run.js";
import type { Abilities } from "../../player/pages.js";
import type { Store } from "../../player/store.js";
import { frontFor, sessionFor } from "../../player/visit.js";
import { pointOn } from "../canvas-view.js";
import { Frame, type MountOptions } from "../frame.js";
import { setUp, type ViewMaker } from "../open.js";
import { SidesView } from "./sides.js";

const CRASH_ADVICE = "Save a mend, and it is tried again from the tick before.";

export interface StageOptions extends MountOptions {
  /** Where the game's saves and scores go, in the place of the browser's storage. */
  store?: Store;
  /** Hears each time that the run stops at a throw. */
  onCrash?(crash: Crash): void;
}

/**
 * What is beside the panel: the author's run, or two players online. While those show, the run has no frame, so that
 * no key, pad or tick can reach it and its music stops.
 */
export class Stage {
  readonly bench: Workbench;
  #game: AnyGame;
  #options: StageOptions;
  #view: ViewMaker;
  #main = document.querySelector("main") as HTMLElement;
  #visit: { front: Front; can: Abilities } | undefined;
  #frame: Frame;
  #sides: SidesView | undefined;
  #settings!: Settings;

  constructor(game: AnyGame, options: StageOptions, view: ViewMaker) {
    [this.#game, this.#options, this.#view] = [game, options, view];
    this.#frame = this.#newFrame();
    this.bench = new Workbench(this.#frame.front);
    const { run } = this.#frame.session;
    run.news.on((news) => news === "crashed" && run.crash && options.onCrash?.(run.crash));
  }

  /** Every frame shows the same visit, which takes its pictures and its full screen from the newest. */
  #newFrame(): Frame {
    const game = this.#game;
    const makeFront: MountOptions["makeFront"] = (host, can) => {
      const { store = host.store } = this.#options;
      const visit = (this.#visit ??= {
        front: frontFor(sessionFor(game, { ...host, store }, this.#options), can),
        can,
      });
      Object.assign(visit.can, can);
      visit.front.session.host.picture = host.picture;
      return visit.front;
    };
    const frame = new Frame(game, { crashAdvice: CRASH_ADVICE, ...this.#options, makeFront });
    frame.drawn.on((screen) => this.bench.decorate(screen));
    frame.listen(frame.root, "pointerdown", (event) => {
      const canvas = frame.root.querySelector("canvas");
      if (canvas && game.screen && frame.view?.keys.contains(event.target as Node))
        this.bench.pickAt(pointOn(canvas, game.screen, event));
    });
    return frame;
  }

  /** Shows the game, and calls `begin` once its assets have loaded. */
  open(begin: () => void): void {
    setUp(this.#frame, this.#main, this.#options, this.#view, begin);
  }

  #goOnline(): void {
    const { session } = this.#frame;
    session.seat.releaseAll();
    session.keep();
    this.#frame.close();
    this.#sides = new SidesView(this.#game, this.#main, this.#options, this.#view, () => this.#settings);
    this.#sides.rehearsal.soundAs(session.player.data);
  }

  #comeBack(): void {
    this.#sides?.close();
    this.#sides = undefined;
    const frame = (this.#frame = this.#newFrame());
    this.open(() => {
      frame.focus();
      frame.front.changed.send();
    });
  }

  /** Gives a command to whichever is showing. The run also hears of settings while it is out of sight. */
  take(command: Command): ReturnType<Workbench["take"]> {
    const rehearsal = this.#sides?.rehearsal;
    const replay = command.do === "showMatch" && rehearsal?.replay();
    if (replay) this.bench.showMatch(replay);
    rehearsal?.take(command);
    const answer = !rehearsal || "settings" in command ? this.bench.take(command) : undefined;
    if ("settings" in command) this.#settings = command.settings;
    const isOnline = this.#settings.online.shown && canRehearse(this.#game);
    if (isOnline && !rehearsal) this.#goOnline();
    if (!isOnline && rehearsal) this.#comeBack();
    if (/^(play|restart|playBack|takeControl)$/.test(command.do)) (this.#sides ?? this.#frame).focus();
    return answer;
  }

  /** Brings the stage's own words up to date too. */
  report(): Report {
    this.#sides?.show();
    return { ...this.bench.report(), canGoOnline: canRehearse(this.#game), online: this.#sides?.rehearsal.report() };
  }

  close(): void {
    this.#sides?.close();
    this.#frame.close();
  }
}
