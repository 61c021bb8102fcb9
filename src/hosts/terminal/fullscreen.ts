import { format } from "node:util";
import { fail } from "../../core/errors.js";
import type { ScreenConfig } from "../../core/screen.js";
import { printable } from "../printable.js";
import { Decoder, type Report } from "./decoder.js";
import { Display } from "./display.js";
import { onEndingSignals } from "./signals.js";

// The other screen, no cursor, no wrapping, focus and mouse reports, then the kitty keyboard protocol with
// releases and base layout keys, and a question whether the terminal knows it. Each screen has its own
// keyboard mode, so that is set last and unset first.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?1003h\x1b[?1006h\x1b[>15u\x1b[?u";
const LEAVE = "\x1b[<u\x1b[?1006l\x1b[?1003l\x1b[?1004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const LOGGERS = ["log", "info", "warn", "error", "debug"] as const;

/** Something that fills the terminal: a game, or a replay. */
export interface App {
  /** Returns true to quit. */
  input(report: Report, nowMs: number, display: Display): boolean | undefined;
  /** Returns the bytes of the next frame. */
  frame(nowMs: number, display: Display): string;
  /** Hears what the game logs, which would otherwise tear the picture. */
  log?(text: string): void;
  /** Set when it has to stop for some reason other than a key. */
  readonly quitting?: boolean;
}

export function expectTerminal(advice: string): void {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    fail(`This needs a terminal, and its input or output is not one. ${advice}`);
}

/** Node 20 takes tmux for 256 colours whatever it says of itself, and any terminal under CI for none. */
function colorDepth(): number {
  const { CI: _, ...env } = process.env;
  const depth = process.stdout.getColorDepth(env);
  return depth > 1 && env.FORCE_COLOR === undefined && /^(truecolor|24bit)$/.test(env.COLORTERM ?? "") ? 24 : depth;
}

/** Runs an app until it quits or throws. However that happens, the terminal is put back as it was. */
export async function runFullscreen(screen: ScreenConfig, app: App): Promise<void> {
  const { stdin, stdout } = process;
  const decoder = new Decoder();
  const logged: string[] = [];
  const loggers = LOGGERS.map((name) => console[name]);
  const undo: (() => void)[] = [];
  let display: Display;
  let entered = false;
  let escapeTimer: NodeJS.Timeout | undefined;
  let frameTimer: NodeJS.Timeout | undefined;

  const measure = (): void => {
    display = new Display(screen, stdout.columns || 80, stdout.rows || 24, colorDepth());
  };
  const enter = (): void => {
    stdin.setRawMode(true);
    if (!entered) stdout.write(ENTER);
    entered = true;
    measure();
  };
  const leave = (): void => {
    if (!entered) return;
    entered = false;
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  };
  const listen = <T>(source: NodeJS.EventEmitter, event: string, listener: (value: T) => void): void => {
    source.on(event, listener);
    undo.push(() => source.off(event, listener));
  };
  const suspend = (): void => {
    if (process.platform === "win32") return;
    app.input({ type: "blur" }, performance.now(), display);
    leave();
    process.off("SIGTSTP", suspend);
    // To the whole group, as the terminal would send it, so that `npm start` stops too. This returns on `fg`.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    enter();
  };

  try {
    await new Promise<void>((resolve, reject) => {
      const read = (text: string, final: boolean): void => {
        clearTimeout(escapeTimer);
        for (const report of decoder.read(text, final)) {
          const shortcut = report.type === "key" && report.control && report.phase !== "release" ? report.code : "";
          if (shortcut === "KeyZ") suspend();
          else if (shortcut === "KeyC" || app.input(report, performance.now(), display)) return resolve();
        }
        if (decoder.waiting) escapeTimer = setTimeout(read, 40, "", true);
      };
      const frame = (): void => {
        const began = performance.now();
        try {
          const bytes = app.frame(began, display);
          if (bytes) stdout.write(bytes);
          if (app.quitting) return resolve();
          // Waiting on a timer also lets the canvas library free the frame's memory.
          frameTimer = setTimeout(frame, Math.max(1, 16 - (performance.now() - began)));
        } catch (error) {
          reject(error);
        }
      };
      undo.push(onEndingSignals(resolve));
      listen(process, "exit", leave);
      listen(process, "uncaughtException", reject);
      if (process.platform !== "win32") {
        listen(process, "SIGTSTP", suspend);
        listen(process, "SIGCONT", enter);
      }
      listen(stdout, "resize", measure);
      listen(stdin, "end", () => resolve());
      listen(stdin, "data", (text: string) => read(text, false));
      // A terminal that has been closed cannot be written to or restored, and that is no fault of the game's.
      for (const stream of [stdin, stdout]) stream.on("error", () => resolve());
      for (const name of LOGGERS) {
        console[name] = (...values: unknown[]): void => {
          if (logged.push(format(...values)) > 200) logged.shift();
          app.log?.(logged.at(-1) as string);
        };
      }
      stdin.setEncoding("utf8").resume();
      enter();
      frame();
    });
  } finally {
    clearTimeout(frameTimer);
    clearTimeout(escapeTimer);
    for (const step of undo) step();
    leave();
    stdin.pause();
    for (const [i, name] of LOGGERS.entries()) console[name] = loggers[i];
    for (const line of logged) stdout.write(`${printable(line)}\n`);
  }
}
