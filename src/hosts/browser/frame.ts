import type { AnyGame } from "../../core/definition.js";
import { messageOf } from "../../core/errors.js";
import type { DrawList } from "../../graphics/draw-list.js";
import type { Store } from "../player-data.js";
import { ENDINGS, type RunOptions, Session, type Slot } from "../session.js";
import { button, download, element } from "./dom.js";
import type { PackedFiles } from "./loader.js";
import { FRAME_STYLE } from "./styles.js";

/** How to put a game in a page. */
export interface MountOptions extends RunOptions {
  /** @internal Finds the author's file and line in a stack. */
  locate?(stack: string): Promise<string>;
  /** @internal The files of the game's assets, when they are inside the page. */
  files?: PackedFiles;
}

function browserStore(game: string): Store {
  const key = (name: string): string => `tickwright/${game}/${name}`;
  // Even naming localStorage throws where it is blocked, so that happens only in here.
  const using = <T>(use: () => T): T => {
    try {
      return use();
    } catch {
      throw new Error("this browser's storage is blocked or full.");
    }
  };
  return {
    read: (name) => using(() => localStorage.getItem(key(name)) ?? undefined),
    write: (name, text) => using(() => localStorage.setItem(key(name), text)),
    remove: (name) => using(() => localStorage.removeItem(key(name))),
  };
}

/** What shows a game inside its frame: a canvas, or a transcript. */
export interface PageView {
  /** Call when the run has been started, loaded or moved. */
  refresh(): void;
  focus(): void;
}

/** What is around every game in a page: its buttons, its notices, its endings and its errors. */
export class Frame {
  readonly session: Session;
  readonly root = element("div", { class: "tw" }, element("style", {}, FRAME_STYLE));
  readonly notice = element("p", { role: "status" });
  readonly bar = element("div", { class: "tw-bar" }, this.notice);
  readonly overlay = element("div", { class: "tw-over", role: "alert", hidden: "" });
  readonly life = new AbortController();
  view: PageView | undefined;
  /** While it is true, no ticks are played. */
  paused = false;
  /** Lets the development panel draw over the game. */
  afterDraw?: (screen: DrawList) => void;
  #locate: MountOptions["locate"];

  constructor(definition: AnyGame, options: MountOptions) {
    const session = (this.session = new Session(definition, browserStore(definition.name), options));
    const load = (slot: Slot) => (): void => {
      if (!session.load(slot)) return;
      session.tell("Loaded.");
      this.refresh();
    };
    this.#locate = options.locate;
    session.tell = (notice) => this.notice.replaceChildren(notice);
    if (session.has("resume")) this.addButton("Resume", load("resume"));
    this.addButton("Save", () => session.save("save") && session.tell("Saved."));
    this.addButton("Load", load("save"));
    this.addButton("Download replay", () => this.#downloadReplay());
    this.root.append(this.overlay, this.bar);
    this.listen(window, "pagehide", () => session.keepForLater());
    this.listen(document, "visibilitychange", () => document.hidden && session.keepForLater());
  }

  listen<Name extends keyof WindowEventMap | "visibilitychange">(
    target: EventTarget,
    name: Name,
    listener: (event: (WindowEventMap & DocumentEventMap)[Name]) => void,
  ): void {
    target.addEventListener(name, listener as EventListener, { signal: this.life.signal });
  }

  /** A button in the bar. It gives the keys back to the game, or Space would press it again. */
  addButton(label: string, click: () => void): HTMLButtonElement {
    return this.bar.appendChild(
      button(label, () => {
        this.view?.focus();
        click();
      }),
    );
  }

  #downloadReplay(): void {
    download(`${this.session.definition.name}.replay.json`, this.session.replay());
  }

  /** Shows something over the game, or with nothing, takes that away. */
  show(...content: (Node | string)[]): void {
    this.overlay.hidden = content.length === 0;
    this.overlay.replaceChildren(...content);
  }

  /** Runs some of the game. If it throws, the game stops and the error is shown. */
  guard(task: () => void): void {
    try {
      if (!this.session.crash) task();
    } catch (error) {
      this.session.crash = { error };
      const { stack, cause } = Object(error);
      const text = element("p", {}, `The game stopped: ${messageOf(error)}`);
      const ready = this.session.recorder !== undefined;
      this.show(
        text,
        ...(ready ? [button("Download a replay for the bug report", () => this.#downloadReplay()), this.#again()] : []),
      );
      this.#locate?.(`${cause?.stack ?? stack ?? this.session.engine.current?.site.stack}`).then(
        (place) => place && text.append(`\nat ${place}`),
        () => {},
      );
      console.error(error);
    }
  }

  #again(): HTMLButtonElement {
    return button("Play again", () => {
      this.start();
      this.view?.focus();
    });
  }

  start(): void {
    this.session.crash = undefined;
    this.guard(() => {
      this.session.start();
      this.refresh();
    });
  }

  refresh(): void {
    this.show();
    this.guard(() => this.view?.refresh());
  }

  /** Offers a fresh run, once this one has ended. */
  checkEnding(): void {
    const { playing, data, definition } = this.session.engine;
    if (!playing && this.overlay.hidden)
      this.show(ENDINGS[data.outcome] + (definition.screen ? " Press Enter or" : ""), this.#again());
  }
}
