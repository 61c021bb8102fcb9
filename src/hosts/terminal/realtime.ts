import type { ScreenConfig } from "../../core/screen.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { Clock } from "../clock.js";
import { endingOf, type Front } from "../player/front.js";
import type { Abilities } from "../player/pages.js";
import type { Session } from "../player/session.js";
import { SharedSession } from "../player/shared/session.js";
import { SLOTS } from "../player/slots.js";
import { terminalAbilities } from "./abilities.js";
import type { KeyReport, MouseReport, Report } from "./decoder.js";
import type { Display, Panel } from "./display.js";
import { type App, runFullscreen } from "./fullscreen.js";
import { InferredHolds } from "./holds.js";
import { keysLine } from "./keys-line.js";
import { itemLines } from "./menu-lines.js";

const NOTICE_MS = 4000;
const BUTTONS = ["PointerPrimary", "PointerMiddle", "PointerSecondary"];

/** Makes what is around the game, given what a terminal can do, and a way to quit. */
type FrontMaker = (can: Abilities, quit: () => void) => Front;

/** A real-time game in the terminal. */
class Realtime implements App {
  readonly front: Front;
  #session: Session;
  #clock: Clock;
  #holds: InferredHolds;
  #notice = { text: "", untilMs: 0 };
  quitting = false;

  constructor(makeFront: FrontMaker) {
    const quit = (): boolean => (this.quitting = true);
    const front = (this.front = makeFront(terminalAbilities(quit), quit));
    const { session } = front;
    this.#session = session;
    this.#clock = new Clock(session.definition.tickRate);
    this.#holds = new InferredHolds({
      press: (code) => front.press(code, "keys"),
      release: (code) => session.seat.release(code),
      ...(session instanceof SharedSession && {
        ownerOf: (code) => session.seats.withKey(code),
        clashed: () => this.log("This terminal sees only one held key. Tap, or play with --web."),
      }),
    });
    session.notices.on((text) => this.log(text));
  }

  log(text: string): void {
    this.#notice = { text, untilMs: performance.now() + NOTICE_MS };
  }

  input(report: Report, nowMs: number, display: Display): boolean {
    if (report.type === "blur") this.front.wait();
    else if (report.type === "mouse") this.#mouse(report, display);
    else if (report.phase === "release") this.#session.seat.release(report.code);
    else this.#key(report, nowMs);
    return this.quitting;
  }

  #mouse({ column, row, button, phase }: MouseReport, display: Display): void {
    const { run, seat } = this.#session;
    const { x, y } = display.pointAt(column, row);
    const { menu } = this.front;
    const item = display.panelLineAt(column, row);
    run.point(x, y);
    // The oldest kind of report does not say which button came up.
    if (phase === "release") for (const key of BUTTONS[button] ? [BUTTONS[button]] : BUTTONS) seat.release(key);
    if (phase !== "press") return;
    if (menu.page && item !== undefined && menu.page.items[item].choose) menu.choose(item);
    else if (BUTTONS[button]) this.front.click(BUTTONS[button], "keys");
  }

  /** Whether Escape is the game's, or opens the menu, since one slip must not take a player out of a match. */
  get #keepsEscape(): boolean {
    const { seat, run, definition } = this.#session;
    return seat.binds("Escape") || (definition.page.menu && run.engine.data.online === true);
  }

  #key({ code, control, phase }: KeyReport, nowMs: number): void {
    const { front } = this;
    const { seat, run } = this.#session;
    const { page } = front.menu;
    if (phase === "repeat" && !(page && code.startsWith("Arrow"))) return;
    if (code === "Escape" && (page ? page.stays : !run.playing || !this.#keepsEscape)) this.quitting = true;
    else if (page) front.press(code, "keys");
    else if (control && this.#shortcut(code)) return;
    else if (code.startsWith("Control") && !seat.binds(code)) return;
    else if (phase || !run.playing) front.press(code, "keys");
    else this.#holds.typed(code, nowMs);
  }

  /** Returns whether Ctrl and this key is one of the host's own. */
  #shortcut(code: string): boolean {
    const { front } = this;
    const session = this.#session;
    const { menu } = session.definition.page;
    const shortcuts: Record<string, (() => unknown) | false> = {
      KeyS: () => session.save() && this.log(`Saved in slot ${SLOTS.indexOf(session.slot) + 1}. Ctrl-O loads it.`),
      KeyO: () => session.load() && this.log("Loaded. Ctrl-R goes back."),
      KeyR: () => front.pages.leaving("Resume", () => session.resume()),
      KeyK: menu && (() => front.openMenu(front.pages.controls)),
      KeyP: menu && (() => front.openMenu()),
    };
    const shortcut = shortcuts[code];
    if (shortcut) shortcut();
    return Boolean(shortcut);
  }

  #status(nowMs: number, columns: number): [text: string, urgent: boolean] {
    const { run, seat, definition } = this.#session;
    const { showing, menu, caption } = this.front;
    const quit = this.#keepsEscape && run.playing ? "Ctrl-C quit" : "Esc quit";
    if (this.#notice.text && nowMs < this.#notice.untilMs) return [this.#notice.text, true];
    if (menu.page) return [`↑↓ choose  Enter confirm  Esc ${menu.page.stays ? "quit" : "back"}`, false];
    if (showing === "waiting") return ["Paused. Press a key to play.", true];
    if (caption) {
      const again = caption.again && `Enter: ${caption.again.toLowerCase()}`;
      return [`${[caption.title, caption.text, again].filter(Boolean).join("  ")} · ${quit}`, true];
    }
    if (showing === "ended" && definition.page.ending)
      return [`${endingOf(run.engine)}  Enter plays again · ${quit}`, true];
    const own = [
      definition.page.saves && run.playing && !run.engine.data.online ? "^S save" : [],
      definition.page.menu ? "^P menu" : [],
    ].flat();
    const seats = this.#session instanceof SharedSession ? this.#session.seats.all : [seat];
    return [keysLine(run.playing ? seats.map(({ controls }) => controls) : [], [...own, quit], columns), false];
  }

  #panel(): Panel | undefined {
    const { page, cursor } = this.front.menu;
    return page && { ...page, cursor, lines: itemLines(page, (i) => (i === cursor ? "► " : "  ")) };
  }

  frame(nowMs: number, display: Display): string {
    const { run, seat } = this.#session;
    this.#holds.expire(nowMs);
    for (let ticks = this.#clock.advance(nowMs); ticks > 0 && display.fits; ticks--) this.front.tick();
    const draw = (screen: DrawList): void => {
      screen.hints = seat;
      if (!run.attempt(() => run.director.draw(run.engine, screen))) throw run.crash?.error;
    };
    return display.frame(draw, ...this.#status(nowMs, display.columns), this.#panel());
  }
}

export async function playRealtime(makeFront: FrontMaker, begin: (front: Front) => void): Promise<void> {
  const app = new Realtime(makeFront);
  const { session } = app.front;
  begin(app.front);
  if (!session.run.crash) await runFullscreen(session.definition.screen as ScreenConfig, app);
}
