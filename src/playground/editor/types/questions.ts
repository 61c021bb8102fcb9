// All that passes between the editor and the type checker's worker. Places are offsets into a file's text.
import type { Diagnostic } from "@codemirror/lint";

/** A name's declaration and its doc comment. */
export interface Described {
  code: string;
  words: string;
}

export interface Suggestion {
  label: string;
  /** What to write, where that is not the label. */
  insert?: string;
  /** From 0, for the likeliest. */
  rank: number;
  /** The module from which it has yet to be imported. */
  module?: string;
  isType?: boolean;
  /** What TypeScript needs to find it again. */
  handle: { source?: string; data?: unknown };
}

export interface Signature {
  /** The text before the parameter that the cursor is in, that parameter, and the rest. */
  parts: [string, string, string];
  words: string;
}

export interface Questions {
  /** Reads the library, which takes a while, before anyone is waiting. */
  prepare(): void;
  problems(path: string): Pick<Diagnostic, "from" | "to" | "message" | "severity">[];
  /** `trigger` is the mark just typed, if that is the only reason for asking. */
  suggestions(path: string, offset: number, trigger?: string): { from: number; list: Suggestion[] } | undefined;
  details(path: string, offset: number, suggestion: Suggestion): Described | undefined;
  hover(path: string, offset: number): (Described & { from: number; to: number }) | undefined;
  signature(path: string, offset: number): Signature | undefined;
}

/** Files that have changed since the last question. One that has gone has no text. */
export type Changes = [path: string, text: string | undefined][];

export interface Request {
  /** The part "types.json", with the first request. */
  library?: string;
  changes: Changes;
  question: keyof Questions;
  about: unknown[];
}
