import type { AnyGame } from "../../core/definition.js";
import type { DrawList } from "../../graphics/draw-list.js";
import type { Front } from "../player/front.js";
import type { Abilities } from "../player/pages.js";
import type { Host, RunOptions, Session } from "../player/session.js";
import { Signal } from "../player/signal.js";
import { frontFor, sessionFor } from "../player/visit.js";
import { pageAbilities } from "./abilities.js";
import { bannerOf, type Locate } from "./banner.js";
import { button, element } from "./dom.js";
import type { PackedFiles } from "./loader.js";
import { menuView } from "./menu-view.js";
import { browserStore } from "./store.js";
import { FRAME_STYLE } from "./styles.js";

/** How to put a game in a page. */
export interface MountOptions extends RunOptions {
  /** @internal */
  locate?: Locate;
  /** @internal What an author is told after a crash, in place of a player's buttons. */
  crashAdvice?: string;
  /** @internal The files of the game's assets, when they are inside the page. */
  files?: PackedFiles;
  /** @internal Makes the visit, in place of the usual one. */
  makeFront?(host: Host, can: Abilities): Front;
}

/** What shows a game inside its frame: a canvas, or a transcript. */
export interface PageView {
  /** What has the focus while the game is played. */
  readonly keys: HTMLElement;
  /** Called when the run, or what is in front of it, has changed. */
  show?(): void;
  /** What the ending offers, if there is more to it than playing again. */
  choices?(): HTMLElement[] | undefined;
  /** Called on each of the display's frames. */
  frame?(nowMs: number): void;
  /** A small picture of the game, as a data URL. */
  picture?(): string;
  hasSound?(): boolean;
}

const NOTICE_MS = 3000;
/** How much longer a notice stays for each letter of it. */
const READING_MS = 40;

/** What is around every game in a page. It shows the `Front`, and has no state of its own. */
export class Frame {
  readonly session: Session;
  readonly front: Front;
  /** The view puts itself in here, and gives `banner` and `opener` their places. */
  readonly inside = element("div", { class: "tw-inside" });
  readonly root = element("div", { class: "tw" }, element("style", {}, FRAME_STYLE), this.inside);
  readonly banner = element("div", { class: "tw-banner", role: "alert" });
  readonly opener = button("", () => this.front.openMenu());
  readonly life = new AbortController();
  /** Each frame, before it is painted. */
  readonly drawn = new Signal<DrawList>();
  view: PageView | undefined;

  constructor(definition: AnyGame, options: MountOptions) {
    const host = { store: browserStore(definition), picture: () => this.view?.picture?.() };
    const abilities = pageAbilities(this.root, (notice) => session.notices.send(notice));
    const can = { ...abilities, hasSound: () => Boolean(this.view?.hasSound?.()) };
    const front = (this.front = options.makeFront?.(host, can) ?? frontFor(sessionFor(definition, host, options), can));
    const session: Session = (this.session = front.session);
    const menu = menuView(front.menu);
    Object.assign(this.opener, { className: "tw-opener", title: "Menu", hidden: !definition.page.menu });
    this.opener.setAttribute("aria-label", "Menu");
    this.inside.append(this.banner);
    this.root.append(menu.root, this.#noticeBoard());

    front.changed.on(() => {
      // It takes the focus from nothing else in the page.
      const focused = this.hasFocus;
      this.inside.inert = Boolean(front.menu.page);
      this.banner.replaceChildren(...bannerOf(front, options.locate, options.crashAdvice, this.view?.choices?.()));
      this.view?.show?.();
      menu.show(focused);
      if (focused && !front.menu.page) this.focus();
    });
    session.run.news.on((news) => news === "crashed" && console.error(session.run.crash?.error));
    this.listen(window, "pagehide", () => front.wait());
    this.listen(document, "visibilitychange", () => document.hidden && front.wait());
    this.listen(document, "fullscreenchange", () => front.menu.refresh());
    this.listen(window, "storage", () => session.player.refresh());
  }

  #noticeBoard(): HTMLElement {
    const board = element("div", { class: "tw-notice", role: "status" });
    this.session.notices.on((notice) => {
      const shown = element("p", {}, notice);
      const duration = NOTICE_MS + READING_MS * notice.length;
      board.replaceChildren(notice && shown);
      shown.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, duration).onfinish = () => shown.remove();
    });
    return board;
  }

  /** Whether the focus is in this frame, or nowhere. */
  get hasFocus(): boolean {
    const { activeElement } = this.root.getRootNode() as Document;
    return document.activeElement === document.body || this.root.contains(activeElement);
  }

  /** Gives the keys to the game. */
  focus(): void {
    this.view?.keys.focus({ preventScroll: true });
  }

  listen<Name extends keyof (WindowEventMap & DocumentEventMap)>(
    target: EventTarget,
    name: Name,
    listener: (event: (WindowEventMap & DocumentEventMap)[Name]) => void,
  ): void {
    target.addEventListener(name, listener as EventListener, { signal: this.life.signal });
  }

  /** Takes the game out of the page. */
  close(): void {
    this.life.abort();
    this.root.remove();
  }
}
