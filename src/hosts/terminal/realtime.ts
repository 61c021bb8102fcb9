import type { ScreenConfig } from "../../core/screen.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { keyLabel } from "../bindings.js";
import { Clock } from "../clock.js";
import { guarded } from "../node/watchdog.js";
import { ENDINGS, type Session } from "../session.js";
import type { Report } from "./decoder.js";
import type { Display } from "./display.js";
import { type App, runFullscreen } from "./fullscreen.js";
import { InferredHolds } from "./holds.js";

const NOTICE_MS = 4000;
/** So that a player who is still hammering Enter sees the ending. */
const RESTART_AFTER_MS = 400;

/** A real-time game in the terminal. */
class Realtime implements App {
  #session: Session;
  #clock: Clock;
  #holds: InferredHolds;
  #notice = { text: "", untilMs: 0 };
  #endedMs: number | undefined;
  #restartWanted = false;
  /** The actions that are waiting for a new key. */
  #rebinding: string[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#clock = new Clock(session.definition.tickRate);
    this.#holds = new InferredHolds(session.bindings);
    session.tell = (text) => this.log(text);
    if (session.has("resume") && !session.recorder.save) this.log("Ctrl-R resumes the game that you left.");
  }

  log(text: string): void {
    this.#notice = { text, untilMs: performance.now() + NOTICE_MS };
  }

  input(report: Report, nowMs: number, display: Display): boolean | undefined {
    const session = this.#session;
    const { bindings } = session;
    if (report.type === "blur") bindings.releaseAll();
    else if (report.type === "mouse") {
      const { x, y } = display.pointAt(report.column, report.row);
      const button = report.button === 2 ? "PointerSecondary" : "PointerPrimary";
      session.point(x, y);
      if (report.phase === "press") session.click(button);
      if (report.phase === "release") bindings.release(button);
    } else if (report.phase === "release") bindings.release(report.code);
    else if (report.phase === "repeat") return false;
    else if (this.#rebinding.length > 0) this.#rebind(report.code);
    else if (report.control && this.#shortcut(report.code)) return false;
    else if (report.code === "Escape" && (!session.engine.playing || bindings.actionsOf("Escape").length === 0))
      return true;
    else if (this.#endedMs !== undefined)
      this.#restartWanted = report.code === "Enter" && nowMs - this.#endedMs > RESTART_AFTER_MS;
    else if (report.code.startsWith("Control") && bindings.actionsOf(report.code).length === 0) return false;
    else if (report.phase) bindings.press(report.code);
    else this.#holds.typed(report.code, nowMs);
    return false;
  }

  #shortcut(code: string): boolean {
    const session = this.#session;
    if (code === "KeyS" && session.save("save")) this.log("Saved. Ctrl-O loads it.");
    if (code === "KeyO" && session.load("save")) this.log("Loaded.");
    if (code === "KeyR" && session.load("resume")) this.log("Resumed.");
    if (code === "KeyK") this.#rebinding = Object.keys(session.bindings.controls);
    return ["KeyS", "KeyO", "KeyR", "KeyK"].includes(code);
  }

  #rebind(code: string): void {
    const action = this.#rebinding.shift() as string;
    if (code === "Escape") this.#rebinding = [];
    else if (code === "Backspace") this.#session.rebind(action);
    else if (code !== "Enter") this.#session.rebind(action, code);
  }

  #status(nowMs: number, columns: number): [text: string, urgent: boolean] {
    const { engine, bindings } = this.#session;
    const quit = bindings.actionsOf("Escape").length > 0 && engine.playing ? "Ctrl-C quit" : "Esc quit";
    if (this.#rebinding.length > 0)
      return [`New key for "${this.#rebinding[0]}"?  Enter keeps · Backspace resets · Esc stops`, true];
    if (nowMs < this.#notice.untilMs) return [this.#notice.text, true];
    if (!engine.playing) return [`${ENDINGS[engine.data.outcome]}  Enter plays again · ${quit}`, true];
    let keys = Object.entries(bindings.controls).flatMap(([action, [key]]) =>
      key ? `${keyLabel(key)} ${action}` : [],
    );
    const line = (): string => [...keys, "^S save", "^O load", "^K keys", quit].join("  ");
    // Where there is no room for all of the game's keys, the arrows go first: they explain themselves.
    if (line().length > columns) keys = keys.filter((key) => !/^[←→↑↓]/.test(key));
    while (keys.length > 0 && line().length > columns) keys.pop();
    return [line(), false];
  }

  frame(nowMs: number, display: Display): string {
    const session = this.#session;
    const { engine } = session;
    const ticks = this.#clock.advance(nowMs);
    this.#holds.expire(nowMs);
    if (this.#restartWanted) session.start();
    this.#restartWanted = false;
    for (let i = 0; i < ticks && display.fits && this.#rebinding.length === 0; i++) session.tick();
    this.#endedMs = engine.playing ? undefined : (this.#endedMs ?? nowMs);
    const draw = (screen: DrawList): void => guarded(engine, () => session.director.draw(engine, screen));
    return display.frame(draw, ...this.#status(nowMs, display.columns));
  }
}

export function playRealtime(session: Session): Promise<void> {
  return runFullscreen(session.definition.screen as ScreenConfig, new Realtime(session));
}
