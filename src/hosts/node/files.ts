import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { fail, messageOf } from "../../core/errors.js";
import { decodeText } from "../../state/text.js";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function reasonFor(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

/** A path as short as it can be made from the current folder. */
export function shortPath(path: string): string {
  const near = relative(process.cwd(), path);
  return near && !near.startsWith("..") && !isAbsolute(near) ? near : resolve(path);
}

/** Reads a text file however it was saved. One over `limit` bytes is refused without being read. */
export function readText(path: string, limit: number): string {
  let bytes: Uint8Array | undefined;
  try {
    if (statSync(path).size <= limit) bytes = readFileSync(path);
  } catch (error) {
    fail(`Cannot read ${path}: ${reasonFor(error)}.`);
  }
  return decodeText(bytes ?? fail(`${path} is over the limit of ${limit / 1e6} MB.`));
}

/** Writes a file whole or not at all, making its folder if need be. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  let opened = false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const file = openSync(draft, "w");
    opened = true;
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } catch (error) {
    if (opened) rmSync(draft, { force: true });
    fail(`Cannot write ${path}: ${reasonFor(error)}.`);
  }
}

/** Calls `read`, and puts a file's name before the message of an error in that file. */
export function inFile<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && error.name === "TickwrightError" && !error.message.includes(path))
      error.message = `${path}: ${error.message}`;
    throw error;
  }
}
