import { fstatSync, writeFileSync } from "node:fs";
import { reasonFor } from "../hosts/node/files.js";
import { printable } from "../hosts/printable.js";
import type { JsonFlag } from "./flags.js";

export const EXIT = { fine: 0, fault: 1, usage: 2, unproven: 3 };

let stdoutFailed = false;

function cannotPrint(error: NodeJS.ErrnoException): void {
  // A reader that has seen enough, such as `head`, closes the pipe, and a window can be closed. Those are no error.
  if (stdoutFailed || error.code === "EPIPE" || process.stdout.isTTY) return;
  stdoutFailed = true;
  complain(`Cannot write to standard output: ${reasonFor(error)}.`);
  process.once("exit", () => (process.exitCode = EXIT.usage));
}

/** Lets a command finish whatever becomes of its output, and fail if that was lost. */
export function watchStdout(): void {
  process.stdout.on("error", cannotPrint);
  process.stderr.on("error", () => {});
}

function write(text: string): void {
  if (!fstatSync(1).isFile()) return void process.stdout.write(text);
  // The stream takes it for success when a disk has room for only part of the text.
  try {
    writeFileSync(1, text);
  } catch (error) {
    cannotPrint(error as NodeJS.ErrnoException);
  }
}

export function print(text: string): void {
  write(`${printable(text)}\n`);
}

/** Prints lines of the engine's own in black on white, whatever a terminal's colours are. */
export function printOnWhite(lines: string[]): void {
  // From the 256 colours, since a theme may change the first sixteen.
  for (const line of lines) write(`\x1b[38;5;16;48;5;231m${line}\x1b[0m\n`);
}

export function complain(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves these control characters as they are, and some terminals obey them.
  write(
    `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`)}\n`,
  );
}

/** Prints a command's result in the form that was asked for. */
export function report({ json }: JsonFlag, value: object, text: string): void {
  if (json) printJson(value);
  else print(text);
}

/** Sends whatever a game logs to standard error. */
export function keepStdoutForJson(): void {
  globalThis.console = new console.Console(process.stderr);
}

/** How to type this program's name. Under npm it is not on the shell's own PATH. */
export const PROGRAM = process.env.npm_command ? "npx tickwright" : "tickwright";

/** A word as a shell needs it. */
export function quoted(word: string): string {
  if (/^[\w@%+=:,./\\-]+$/.test(word) && (process.platform === "win32" || !word.includes("\\"))) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Shows how a long job is going: on one line in a terminal, and now and then in a log. */
export function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  let nextMs = performance.now() + (stderr.isTTY ? 300 : 2000);
  return {
    show(text) {
      if (performance.now() < nextMs) return;
      nextMs = performance.now() + (stderr.isTTY ? 150 : 10_000);
      stderr.write(stderr.isTTY ? `\r${text.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${text}\n`);
    },
    clear: () => void (stderr.isTTY && stderr.write("\r\x1b[K")),
  };
}
