import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { NEWEST_REPLAY_FORMAT } from "../core/replay-format.js";

/** Far above real use: ten hours of moving the pointer on every tick is about 60 MB and 2,160,000 ticks. */
export const LIMITS = { bytes: 128_000_000, nesting: 16, ticks: 50_000_000 };

const NEWEST_FORMAT = { save: 1, replay: NEWEST_REPLAY_FORMAT };

export type FileKind = "save" | "replay";

/** The fields with which every save and replay begins. */
export interface Envelope {
  format: string;
  formatVersion: number;
  game: string;
  gameVersion: number;
}

export function envelope(kind: FileKind, game: AnyGame): Envelope {
  return {
    format: `tickwright-${kind}`,
    formatVersion: NEWEST_FORMAT[kind],
    game: game.name,
    gameVersion: game.version,
  };
}

export function damaged(kind: FileKind, how: string): never {
  return fail(`This ${kind} is damaged: ${how}. Try another copy of it.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function checkSize(kind: FileKind, text: string): string {
  return text.length > LIMITS.bytes ? fail(`This ${kind} is over the limit of ${LIMITS.bytes / 1e6} MB.`) : text;
}

/** Parses a file's text, after a quick look that it is within the limits. */
export function parseFile(kind: FileKind, text: string): unknown {
  if (typeof text !== "string") fail(`A ${kind} is text, not ${typeof text}.`);
  checkSize(kind, text);
  for (let i = 0, depth = 0, quoted = false; i < text.length; i++) {
    const character = text[i];
    if (character === "\\") i++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > LIMITS.nesting) {
      damaged(kind, `it nests past the limit of ${LIMITS.nesting} levels`);
    }
  }
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    if (/^[^{}\n]+\.json$/i.test(text))
      fail(`This needs the text of a ${kind}, and "${text.slice(0, 200)}" is a file's name. Read the file first.`);
    return damaged(kind, text.trim() ? "it is cut short, or is not JSON" : "it is empty");
  }
}

/** Refuses a file of another kind, or from a newer Tickwright. */
export function checkEnvelope(kind: FileKind, file: unknown): asserts file is Envelope {
  const { format, formatVersion, game, gameVersion } = Object(file);
  const other = kind === "save" ? "replay" : "save";
  if (format === `tickwright-${other}`) fail(`This is a ${other}, not a ${kind}.`);
  if (format !== `tickwright-${kind}`) fail(`This is not a Tickwright ${kind}.`);
  if (!isCount(formatVersion) || formatVersion < 1) damaged(kind, "it has no format version");
  if (formatVersion > NEWEST_FORMAT[kind])
    fail(`This ${kind} is from a newer Tickwright (format ${formatVersion}). Upgrade to open it.`);
  if (typeof game !== "string" || !Number.isInteger(gameVersion)) damaged(kind, "it does not name its game");
}

/** Refuses a file of another game, or of a newer version of this one. */
export function checkOwner(kind: FileKind, file: Envelope, { name, version }: AnyGame): void {
  if (file.game !== name) fail(`This ${kind} belongs to "${file.game.slice(0, 80)}", not to "${name}".`);
  if (file.gameVersion > version) {
    fail(
      `This ${kind} is from a newer version of ${name} (${file.gameVersion}, and this is ${version}). Upgrade the game.`,
    );
  }
}
