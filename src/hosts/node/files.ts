import { readFileSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import { fail, messageOf, TickwrightError } from "../../core/errors.js";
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
  EDQUOT: "the disk is full",
  EFBIG: "it would be larger than this system allows",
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

/** Reads a text file and gives it to `parse`. What is wrong in the file is told with the file's name before it. */
export function parseTextFile<T>(path: string, limit: number, parse: (text: string) => T): T {
  const text = readText(path, limit);
  return inFile(path, () => parse(text));
}

/** Calls `check`, and puts a file's name before the message of a mistake that it finds. */
export function inFile<T>(path: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (error instanceof TickwrightError) error.message = `${path}: ${error.message}`;
    throw error;
  }
}
