import { fail, messageOf, shown, TickwrightError } from "../core/errors.js";
import { decodeText } from "../state/text.js";
import { AssetError, NotYet } from "./file.js";

/** Part of an editor's file, as JSON. Numbers and booleans may still be text. */
// biome-ignore lint/suspicious/noExplicitAny: it is checked as it is read
export type Raw = Record<string, any>;

export function parseJson<T = Raw>(bytes: Uint8Array): T {
  try {
    return Object(JSON.parse(decodeText(bytes)));
  } catch (error) {
    return fail(bytes.length === 0 ? "it is empty" : `it is not valid JSON (${messageOf(error).replace(/\s+/g, " ")})`);
  }
}

/** One field of a file has the wrong sort of value. Its message is a sentence of its own. */
class FieldError extends TickwrightError {}

export function refuse(key: string, wanted: string): never {
  throw new FieldError(`"${key}" must be ${wanted}`);
}

/** A number that may be text, or missing. */
export function numberOf(raw: Raw | undefined, key: string, usual = 0): number {
  const value = Number(raw?.[key] ?? usual);
  return Number.isFinite(value) ? value : refuse(key, `a number, not ${shown(raw?.[key])}`);
}

export function flagOf(value: unknown, usual: boolean): boolean {
  return value === undefined ? usual : [true, 1, "1", "true"].includes(value as string);
}

/** A list of objects, which may be missing. */
export function listIn(raw: Raw, key: string): Raw[] {
  const list = raw[key] ?? [];
  return Array.isArray(list) && list.every((item) => Object(item) === item) ? list : refuse(key, "a list");
}

export function textOf(raw: Raw, key: string): string {
  return typeof raw[key] === "string" ? raw[key] : refuse(key, `text, not ${shown(raw[key])}`);
}

/** Calls `read`, and puts a layer's name before the message of what it throws, which reads on from that. */
export function inLayer<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotYet || error instanceof AssetError) throw error;
    return fail(`the layer "${name}"${error instanceof FieldError ? ":" : ""} ${messageOf(error)}`);
  }
}

/** A copy with no undefined and no -0. A state may keep what a map gives it, and its hash would see those. */
export const settled = <T>(value: T): T => JSON.parse(JSON.stringify(value));
