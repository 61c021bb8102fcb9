import { fail } from "../../core/errors.js";
import { checkWorld } from "../checker/check.js";
import { compileWorld, type Rulebook } from "../rules/compile.js";
import { diagnose, explain, startOfError } from "./diagnose.js";
import { WORLD_LIMITS, WorldDocument } from "./document.js";
import { listProblems, type Problem, showPath, WorldError } from "./problems.js";
import { commentInJson, droppedText, type Remark } from "./slips.js";
import type { WorldSpec } from "./types.js";

export { WORLD_LIMITS };

export interface ParsedWorld {
  world: WorldSpec;
  book: Rulebook;
  /** What looks like a slip, each with its file and line. */
  warnings: string[];
}

/** A remark, at a place that outlasts a mend to another line. */
interface Note {
  line: number;
  col: number;
  message: string;
}

/** How many of a world's mistakes are looked into, in case they come of a slip in its YAML. Each mend reads it all again. */
const LOOKED_INTO = { lines: 4, mends: 3 };

const notesOf = ({ lines }: WorldDocument, remarks: Remark[]): Note[] =>
  remarks.map(({ offset, message }) => ({ ...lines.linePos(offset), message }));

function listed(file: string, notes: Note[]): string[] {
  const sorted = notes.toSorted((a, b) => a.line - b.line || a.col - b.col);
  return [...new Set(sorted.map(({ line, col, message }) => `${file}:${line}:${col}: ${message}`))];
}

const MOST_WARNINGS = 20;

/** Warnings come before each game, and must not bury it. */
function atMostShown(warnings: string[]): string[] {
  const more = warnings.length - MOST_WARNINGS;
  return more > 1 ? [...warnings.slice(0, MOST_WARNINGS), `… and ${more} more warnings.`] : warnings;
}

function remarkOn(document: WorldDocument, { path, message, inKey }: Problem): Remark {
  const where = showPath(inKey && message.includes(`"${path.at(-1)}"`) ? path.slice(0, -1) : path);
  return { offset: document.offsetOf(path, inKey), message: where ? `${where}: ${message}` : message };
}

function faultsOfSyntax(document: WorldDocument): Remark[] {
  const comment = document.isJson && commentInJson(document.text);
  if (comment) return [comment];
  const { errors } = document.yaml;
  if (errors.length === 0) return [];
  const rows = document.text.split("\n");
  const tabs = errors.filter((error) => error.code === "TAB_AS_INDENT");
  // One slip of syntax confuses the parser for lines afterwards, so only the first is worth reporting.
  return (tabs.length > 0 ? tabs : errors.slice(0, 1)).map((error) => {
    const offset = startOfError(document, error);
    const line = rows[document.rowOf(offset)] ?? "";
    const isPlain =
      tabs.length > 0 || /^\s*\t|^\s*(- )?command: *\*/.test(line) || error.code === "RESOURCE_EXHAUSTION";
    return (!isPlain && diagnose(document, offset)?.remark) || { offset, message: explain(error, line) };
  });
}

interface Compiled {
  world: WorldSpec;
  book: Rulebook | undefined;
  mistakes: Remark[];
}

function compile(document: WorldDocument, defaultTitle: string): Compiled {
  const { file } = document;
  const mistakes: Remark[] = [];
  const data = document.data(mistakes);
  if (data === null) fail(`${file}: this file is empty. A world needs at least "start" and "rooms".`);
  const kind = /^tickwright-(save|replay)$/.exec(String(Object(data).format))?.[1];
  if (kind)
    fail(
      `${file} is a ${kind}, not a game. Name its game, and give this file to ${kind === "save" ? "--load" : "replay, or to screenshot's --replay"}.`,
    );
  const world = (
    typeof data === "object" && !Array.isArray(data) ? { title: defaultTitle, ...data } : data
  ) as WorldSpec;
  if (document.isJson && world.title === null) world.title = defaultTitle;
  try {
    return { world, book: compileWorld(world), mistakes };
  } catch (error) {
    if (!(error instanceof WorldError)) throw error;
    const problems = error.problems.map((problem) => remarkOn(document, problem));
    return { world, book: undefined, mistakes: [...mistakes, ...problems] };
  }
}

/** The mistakes of a world, with a slip in its YAML in the place of all those that come of it. */
function causesOf(document: WorldDocument, mistakes: Remark[], mendsLeft = LOOKED_INTO.mends): Note[] {
  const byRow = new Map(mistakes.map(({ offset }) => [document.rowOf(offset), offset]));
  for (const { offset, isCause } of mistakes) if (isCause) byRow.delete(document.rowOf(offset));
  const firsts = [...byRow.values()].sort((a, b) => a - b).slice(0, mendsLeft && LOOKED_INTO.lines);
  for (const offset of firsts) {
    const found = diagnose(document, offset);
    const mended = found && new WorldDocument(found.text, document.file);
    if (!mended || mended.yaml.errors.length > 0) continue;
    const left = compile(mended, "").mistakes;
    if (left.length < mistakes.length)
      return [...notesOf(document, [found.remark]), ...causesOf(mended, left, mendsLeft - 1)];
  }
  return notesOf(document, mistakes);
}

/** Reads a world from YAML or JSON, or throws with everything that is wrong, each with its file and line. */
export function parseWorld(source: string, file: string, defaultTitle: string): ParsedWorld {
  if (source.length > WORLD_LIMITS.bytes)
    fail(`${file}: this world is over the limit of ${WORLD_LIMITS.bytes / 1e6} MB.`);
  // Text that was copied from a page or a chat has no-break spaces where YAML needs real ones, or a code fence around it.
  const text = source
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u00a0]+|(?<=^[ \u00a0]*-|:)\u00a0/gm, (spaces) => " ".repeat(spaces.length))
    .replace(/^```\w*$/gm, "");
  if (new RegExp(`(?:[[{]\\s*){${WORLD_LIMITS.nesting}}`).test(text))
    fail(`${file}: this world nests past the limit of ${WORLD_LIMITS.nesting} levels.`);
  const document = new WorldDocument(text, file);
  const refuse = (notes: Note[]): never => fail(listProblems(listed(file, notes)));
  const faults = faultsOfSyntax(document);
  if (faults.length > 0) refuse(notesOf(document, faults));
  const { world, book, mistakes } = compile(document, defaultTitle);
  if (!book || mistakes.length > 0) return refuse(causesOf(document, mistakes));
  const slips = [...droppedText(document.yaml, text), ...checkWorld(book).map((slip) => remarkOn(document, slip))];
  return { world, book, warnings: atMostShown(listed(file, notesOf(document, slips))) };
}
