// TypeScript's account of a name, made short enough to read.
import ts from "typescript";
import type { Described } from "./questions.js";

type Info = Pick<ts.QuickInfo, "displayParts" | "documentation" | "tags">;

/** Enough for `<string, string>`. A game's own type arguments spell out its whole state, and run to many lines. */
const LONGEST_TYPE_ARGUMENTS = 24;

export const plain = ts.displayPartsToString;

/** A declaration, without its longer type arguments. */
export function brief(parts: ts.SymbolDisplayPart[] = []): string {
  const open = [""];
  for (const { text } of parts) {
    if (text === "<") open.push("");
    else if (text === ">" && open.length > 1) {
      const inside = open.pop() ?? "";
      open[open.length - 1] += inside.length > LONGEST_TYPE_ARGUMENTS ? "<...>" : `<${inside}>`;
    } else open[open.length - 1] += text;
  }
  return open.join("<");
}

export function described({ displayParts, documentation, tags = [] }: Info): Described {
  const tagged = tags.map(({ name, text }) => (name === "example" ? plain(text) : `${name}: ${plain(text)}`));
  return {
    code: brief(displayParts).replace(/^\([a-z ]+\) (\w+<\.{3}>\.)?|\n(import|export) \w+$/g, ""),
    words: [plain(documentation), ...tagged].join("\n\n").replace(/\{@link ([^}]*?) ?\}/g, "`$1`"),
  };
}
