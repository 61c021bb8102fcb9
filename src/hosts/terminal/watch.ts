import { type Show, screenOf, showOf } from "../../graphics/show.js";
import type { Playback } from "../../state/playback.js";
import { Clock } from "../clock.js";
import { guarded } from "../node/watchdog.js";
import type { Report } from "./decoder.js";
import type { Display } from "./display.js";
import { type App, expectTerminal, runFullscreen } from "./fullscreen.js";

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];

/** A replay in the terminal, with pause, speed and seeking. */
class Viewer implements App {
  #playback: Playback;
  #clock: Clock;
  #show: Show;
  /** A text game plays a line a second. */
  #tickRate: number;
  #speed = SPEEDS.indexOf(1);
  #paused = false;
  /** A tick to get to. A far one takes several frames, so that the keys still answer. */
  #target: number | undefined;
  #last: number;
  #fault: string | undefined;

  /** `fault` is what goes wrong on the last tick, which is then shown and not played. */
  constructor(playback: Playback, last: number, fault: string | undefined) {
    this.#playback = playback;
    this.#show = showOf(playback.engine);
    const { screen, tickRate } = playback.engine.definition;
    this.#tickRate = screen ? tickRate : 1;
    this.#clock = new Clock(this.#tickRate);
    this.#target = playback.tick;
    this.#last = last;
    this.#fault = fault;
  }

  input(report: Report): boolean {
    if (report.type !== "key" || report.phase === "release") return false;
    const { code } = report;
    const { tick, firstTick } = this.#playback;
    const jump = 5 * this.#tickRate;
    const from = this.#target ?? tick;
    const targets: Record<string, number> = {
      ArrowLeft: from - jump,
      ArrowRight: from + jump,
      Comma: from - 1,
      Period: from + 1,
      Home: 0,
      End: this.#last,
    };
    const target = code.startsWith("Digit")
      ? firstTick + ((this.#last - firstTick) * Number(code[5])) / 10
      : targets[code];
    if (target !== undefined) this.#target = Math.max(firstTick, Math.min(this.#last, Math.round(target)));
    if (code === "Space") this.#paused = !this.#paused;
    if (code === "Comma" || code === "Period") this.#paused = true;
    if (code === "ArrowUp" || code === "Equal") this.#speed = Math.min(SPEEDS.length - 1, this.#speed + 1);
    if (code === "ArrowDown" || code === "Minus") this.#speed = Math.max(0, this.#speed - 1);
    return code === "Escape" || code === "KeyQ";
  }

  #seek(target: number, nowMs: number): void {
    const playback = this.#playback;
    const { engine, firstTick } = playback;
    // The last few ticks are played in the usual way, which brings back their words and sparks.
    const near = Math.max(firstTick, target - 20);
    do playback.seek(Math.min(near, playback.tick + 200));
    while (playback.tick < near && !playback.done && performance.now() - nowMs < 50);
    if (playback.tick < near && !playback.done) return;
    this.#target = undefined;
    this.#show = showOf(engine);
    while (playback.tick < target && !playback.done) this.#show.afterTick(engine, playback.step());
  }

  frame(nowMs: number, display: Display): string {
    const playback = this.#playback;
    const { engine } = playback;
    const due = this.#clock.advance(nowMs, this.#paused ? 0 : SPEEDS[this.#speed]);
    const time = (ticks: number): string => {
      const seconds = Math.floor(ticks / this.#tickRate);
      return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    };
    let bytes = "";
    guarded(engine, () => {
      if (this.#target !== undefined) this.#seek(this.#target, nowMs);
      else
        for (let i = 0; i < due && playback.tick < this.#last && performance.now() - nowMs < 50; i++)
          this.#show.afterTick(engine, playback.step());
      const over = playback.tick >= this.#last;
      const mode = over ? "end" : this.#paused ? "paused" : `×${SPEEDS[this.#speed]}`;
      const status = `${time(playback.tick)}/${time(this.#last)} tick ${playback.tick} ${mode}  Space pause  ←→ seek  ↑↓ speed  ,. step  Esc quit`;
      const fault = over ? this.#fault : undefined;
      bytes = display.frame((screen) => this.#show.draw(engine, screen), fault ?? status, fault !== undefined);
    });
    return bytes;
  }
}

export function watchReplay(playback: Playback, last: number, fault: string | undefined): Promise<void> {
  expectTerminal("Leave out --watch, or use --gif.");
  return runFullscreen(screenOf(playback.engine.definition), new Viewer(playback, last, fault));
}
