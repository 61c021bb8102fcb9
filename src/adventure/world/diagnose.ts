// Finds what is wrong with a world's YAML by trying what its author may have meant, and seeing which of it reads.
import { visit, type YAMLError } from "yaml";
import { TickwrightError } from "../../core/errors.js";
import { WORLD_LIMITS, WorldDocument } from "./document.js";
import { indentMends, indentOf, isBlank, type Mend, textMends } from "./mends.js";
import type { Problem } from "./problems.js";
import { readShape } from "./shape.js";
import type { Remark } from "./slips.js";

/** How many lines above a fault may be its cause, how many around it are parsed for each guess, and how much in all. */
const REACH = { text: 6, indent: 4, context: 16, characters: 400_000 };

/** Where a fault of syntax begins. A quote that is never closed is noticed far below, and other faults at the comments above them. */
export function startOfError({ yaml, text }: WorldDocument, error: YAMLError): number {
  let [start] = error.pos;
  visit(yaml, {
    Scalar(_, { type, range }) {
      if (error.code === "MISSING_CHAR" && type?.startsWith("QUOTE") && range && range[0] < start && start <= range[1])
        start = range[0];
    },
  });
  const comments = /^(?: *(?:#.*)?\n)+(?=.)/my;
  comments.lastIndex = start;
  return comments.test(text) ? comments.lastIndex : start;
}

/** What to say of a fault of syntax for which no mend was found. */
export function explain({ code, message }: YAMLError, line: string): string {
  if (/^\s*\t/.test(line) || code === "TAB_AS_INDENT") return "this line is indented with a tab. YAML needs spaces.";
  if (/^\s*(- )?command: *\*/.test(line)) return 'put the star in quotes: command: "*"';
  if (code === "MULTIPLE_DOCS") return 'a second document starts here. Remove the "---".';
  if (code === "RESOURCE_EXHAUSTION") return `this nests past the limit of ${WORLD_LIMITS.nesting} levels.`;
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return "a text with a colon in it needs quotes around it, or else the spaces before this line or the next are wrong.";
  if (code === "MULTILINE_IMPLICIT_KEY" || (code === "MISSING_CHAR" && !/["'{}[\]]/.test(line)))
    return 'this line needs a key, a colon and a space, as in "description: A dusty hall."';
  if (code === "UNEXPECTED_TOKEN")
    return "there is more here after a closing quote or bracket. Put quotes around the whole text, or a comma before the next entry.";
  if (code === "BAD_INDENT")
    return "this line must start right under the others of its kind, or else a { or [ above it is never closed.";
  return `${message.replace(/\.?$/, ".")} Check the indentation, quotes and brackets here.`;
}

/** The rows from `first` to `last`, less the entries of other sections and the earlier entries of their own. */
function excerpt(lines: string[], first: number, last: number): number[] {
  const startsAt = (depth: number) => (line: string, row: number) =>
    row <= first && !isBlank(line) && indentOf(line) === depth;
  const section = Math.max(
    0,
    lines.findLastIndex((line, row) => startsAt(0)(line, row) && line[0] !== "-"),
  );
  const child = lines.find((line, row) => row > section && !isBlank(line)) ?? "";
  const entry = Math.max(section + 1, lines.findLastIndex(startsAt(indentOf(child))));
  // It ends between entries, so that nothing is left open.
  const end = lines.findIndex((line, row) => row > last && /^ {0,4}(- |[^\s:]+:$)/.test(line));
  return [section, ...Array.from({ length: (end < 0 ? lines.length : end) - entry }, (_, i) => entry + i)];
}

interface Reading {
  /** The row of the first fault of syntax, or Infinity. */
  readsTo: number;
  /** If it has none, the row of each thing that is not in the shape of a world. */
  misfits: number[];
}

function read(lines: string[]): Reading {
  const document = new WorldDocument(lines.join("\n"), "");
  const [error] = document.yaml.errors;
  if (error) return { readsTo: document.rowOf(startOfError(document, error)), misfits: [] };
  const remarks: Remark[] = [];
  const problems: Problem[] = [];
  try {
    readShape(document.data(remarks), problems);
  } catch (thrown) {
    if (thrown instanceof TickwrightError) return { readsTo: 0, misfits: [] };
    throw thrown;
  }
  // What the whole world lacks may only be outside the excerpt, and an alias may be named there.
  const offsets = problems.flatMap(({ path, inKey }) => (path.length > 0 ? document.offsetOf(path, inKey) : []));
  return {
    readsTo: Infinity,
    misfits: [...remarks.map(({ offset }) => offset), ...offsets].map((at) => document.rowOf(at)),
  };
}

const isBetter = (a: Reading, b: Reading): boolean =>
  a.readsTo === b.readsTo ? a.misfits.length < b.misfits.length : a.readsTo > b.readsTo + 1;

/** A slip at or just above `offset`, and the text without it, if mending one line makes more of the text read as a world. */
export function diagnose(document: WorldDocument, offset: number): { remark: Remark; text: string } | undefined {
  if (document.isJson) return undefined;
  const all = document.text.split("\n");
  const faulty = document.rowOf(offset);
  const rows = excerpt(all, Math.max(0, faulty - REACH.context), faulty + REACH.context);
  const lines = rows.map((row) => all[row]);
  const size = lines.join("\n").length;
  const at = rows.indexOf(faulty);
  const near = [...lines.keys()].filter((row) => row <= at && !isBlank(lines[row])).reverse();
  // A list where none belongs, and a line that is too far in, are noticed on the line before.
  const next = isBlank(lines[at + 1] ?? "") ? [] : [at + 1];
  const suspects = [...near.slice(0, REACH.text), ...next];
  const openers = near.filter((row, i) =>
    near.slice(1, i).every((below) => indentOf(lines[below]) > indentOf(lines[row])),
  );
  const moves = new Set(indentMends(lines, [...new Set([...near.slice(0, REACH.indent), ...next, ...openers])]));
  const mends = [...suspects.flatMap((row) => [...textMends(lines[row], row)]), ...moves];
  const before = read(lines);
  if (before.readsTo === Infinity && !before.misfits.includes(at)) return undefined;
  let best: { mend?: Mend; reading: Reading } = { reading: before };
  for (const mend of mends.slice(0, REACH.characters / size)) {
    const reading = read(lines.toSpliced(mend.row, mend.lines.length, ...mend.lines));
    // Almost any move puts a fault off for a few lines.
    const readsOn = moves.has(mend) ? reading.readsTo === Infinity : reading.readsTo > at;
    const isMended = readsOn && !reading.misfits.some((row) => row === mend.row || row === at);
    if (isMended && isBetter(reading, best.reading)) best = { mend, reading };
  }
  if (!best.mend) return undefined;
  const { row, column, lines: mended, message } = best.mend;
  return {
    remark: { offset: document.lines.lineStarts[rows[row]] + column, message },
    text: all.toSpliced(rows[row], mended.length, ...mended).join("\n"),
  };
}
