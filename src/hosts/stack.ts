import { parseStack } from "error-stack-parser-es/lite";

/** A place in a file, counted from 1. */
export interface StackFrame {
  file: string;
  line: number;
  column: number;
}

/** The parser drops the brackets from a name such as "game (1)/game.ts", so they are taken from the frame's text. */
function wholeName(file: string, raw: string): string {
  const characters = [...file].map((each) => each.replace(/[\\^$.*+?[\]{}|]/, "\\$&"));
  return new RegExp(`${characters.join("[()]*")}[()]*(?=:)`).exec(raw)?.[0] ?? file;
}

/** The frames of a stack from any browser or from Node, innermost first. */
export function framesOf(stack: string | undefined): StackFrame[] {
  // The parser takes "async" for part of the name of a file that awaits at its top level.
  return parseStack(stack ?? "").flatMap(({ file, line, col, raw = "" }) =>
    file && line && col ? { file: wholeName(file.replace(/^async /, ""), raw), line, column: col } : [],
  );
}
