import { hint } from "./hints.js";

/**
 * A mistake in a game, a file or a command. Its message says what is wrong and how to mend it.
 * @example
 * const explain = (error: unknown) => (error instanceof TickwrightError ? error.message : "A bug in the game");
 */
export class TickwrightError extends Error {
  override name = "TickwrightError";
}

/** A rule that a game declared with `invariant` no longer holds. */
export class InvariantError extends TickwrightError {
  /** Says which one, whatever the tick. */
  readonly label: string;

  constructor(label: string, tick: number, site: Error) {
    super(`The ${label} broke on tick ${tick}.`, { cause: site });
    this.label = label;
  }
}

/** A game ran for too long without finishing its tick. */
export class HangError extends TickwrightError {}

export function fail(message: string): never {
  throw new TickwrightError(message);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error);
}

/** A wrong value, as a message names it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value === "function") return value.name || "a function";
  return Array.isArray(value) ? "a list" : Object(value) === value ? "an object" : String(value);
}

/** Refuses a name that is not one of `known`. `what` reads like "an action of shooter". */
export function expectKnown(name: string, known: readonly string[], what: string): void {
  if (!known.includes(name)) fail(`"${String(name)}" is not ${what}.${hint(String(name), known)}`);
}

/** What a function returns, or undefined if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
