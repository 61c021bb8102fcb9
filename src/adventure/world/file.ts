import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type YAMLError,
} from "yaml";
import { fail } from "../../core/errors.js";
import { compileWorld, type Rulebook } from "../rules/compile.js";
import { listProblems, type Path, type Problem, showPath, WorldError } from "./problems.js";
import { commentInJson, droppedText, type Remark } from "./slips.js";
import type { WorldSpec } from "./types.js";

/** A world of 2,000 well-described rooms is about 1 MB and 30,000 values. */
export const WORLD_LIMITS = { bytes: 8_000_000, values: 500_000, nesting: 64 };

function explain(error: YAMLError, line: string): string {
  if (/^\s*\t/.test(line) || error.code === "TAB_AS_INDENT")
    return "this line is indented with a tab. YAML needs spaces.";
  if (/^\s*(- )?command: *\*/.test(line)) return 'put the star in quotes: command: "*"';
  const mark = /^\s*(?:- )?[\w ]+: +([!&*@`%]|["'](?=.*["'] +[^#\s]))/.exec(line)?.[1];
  if (mark)
    return `a text that starts with ${mark} needs ${mark === "'" ? "double" : "single"} quotes around the whole of it.`;
  if (error.code === "BLOCK_AS_IMPLICIT_KEY")
    return "a text with a colon in it needs quotes around it, or else this line's indentation is off.";
  if (error.code === "MULTIPLE_DOCS") return 'a second document starts here. Remove the "---".';
  if (error.code === "RESOURCE_EXHAUSTION") return `this nests past the limit of ${WORLD_LIMITS.nesting} levels.`;
  return `${error.message.replace(/\.?$/, ".")} Check the indentation, quotes and brackets here.`;
}

/** The document as plain data. Aliases are followed here, where what they expand to can be counted. */
function plainData(
  document: Document,
  file: string,
  json: boolean,
  report: (offset: number, message: string) => void,
): unknown {
  const anchors = new Map<string, unknown>();
  let values = 0;
  let characters = 0;
  const read = (node: unknown, depth: number, copied: boolean): unknown => {
    if (++values > WORLD_LIMITS.values || characters > 4 * WORLD_LIMITS.bytes) {
      fail(`${file}: this world is over the limit of ${WORLD_LIMITS.values} values, counting what its aliases repeat.`);
    }
    if (depth > WORLD_LIMITS.nesting)
      fail(`${file}: this world nests past the limit of ${WORLD_LIMITS.nesting} levels, or an alias holds itself.`);
    if (isAlias(node)) {
      if (!anchors.has(node.source) && !copied)
        report(node.range?.[0] ?? 0, `a text that starts with "*" needs quotes around it.`);
      return read(anchors.get(node.source), depth + 1, true);
    }
    const anchor = (node as Node | null)?.anchor;
    if (anchor && !copied) anchors.set(anchor, node);
    if (isSeq(node)) return node.items.map((item) => read(item, depth + 1, copied));
    if (isScalar(node)) {
      characters += String(node.value).length;
      return node.type === "PLAIN" && (node.value === "" || (json && node.value === "null"))
        ? null
        : (node.value ?? null);
    }
    if (!isMap(node)) return null;
    const result: Record<string, unknown> = Object.create(null);
    const own = new Set<string>();
    for (const pair of node.items) {
      const key = isScalar(pair.key) ? String(pair.key.value) : "?";
      const value = read(pair.value, depth + 1, copied);
      if (key === "<<") {
        for (const merged of [value].flat())
          for (const [name, inner] of Object.entries(merged ?? {})) result[name] ??= inner;
      } else if (!own.has(key)) result[key] = value;
      else if (!copied)
        report(
          (pair.key as Node).range?.[0] ?? 0,
          `"${key}" is a duplicate: it is given twice here. Rename or remove one.`,
        );
      own.add(key);
    }
    return result;
  };
  return read(document.contents, 0, false);
}

/** Where in the text a problem lies: at the deepest part of its path that the file spells out. */
function offsetOf(document: Document, path: Path, inKey: boolean | undefined): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const [i, key] of path.entries()) {
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && String(each.key.value) === key)
      : undefined;
    node = pair ? pair.value : isSeq(node) ? node.items[key as number] : undefined;
    const useKey = pair && (!isScalar(node) || (inKey && i === path.length - 1));
    offset = ((useKey ? pair.key : node) as Node | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}

export interface ParsedWorld {
  world: WorldSpec;
  book: Rulebook;
  /** What looks like a slip, each with its file and line. */
  warnings: string[];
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
  const lines = new LineCounter();
  // The failsafe schema leaves every word as text, so that rooms called no, null or 01 keep their names.
  const document = parseDocument(text, {
    schema: "failsafe",
    lineCounter: lines,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const found: Remark[] = [];
  const report = (offset: number, message: string): void => void found.push({ offset, message });
  const locate = (remarks: Remark[]): string[] => {
    const located = remarks
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, message }) => {
        const { line, col } = lines.linePos(offset);
        return `${file}:${line}:${col}: ${message}`;
      });
    return [...new Set(located)];
  };
  const refuse = (): never => fail(listProblems(locate(found)));

  const json = /\.json$/i.test(file) && /^\s*[{/]/.test(text);
  const comment = json ? commentInJson(text) : undefined;
  if (comment) {
    report(comment.offset, comment.message);
    refuse();
  }
  if (document.errors.length > 0) {
    const rows = text.split("\n");
    const tabs = document.errors.filter((error) => error.code === "TAB_AS_INDENT");
    // One slip of syntax confuses the parser for lines afterwards, so only the first is worth reporting.
    for (const error of tabs.length > 0 ? tabs : document.errors.slice(0, 1)) {
      report(error.pos[0], explain(error, rows[lines.linePos(error.pos[0]).line - 1] ?? ""));
    }
    refuse();
  }
  const data = plainData(document, file, json, report);
  if (data === null) fail(`${file}: this file is empty. A world needs at least "start" and "rooms".`);
  const kind = /^tickwright-(save|replay)$/.exec(String(Object(data).format))?.[1];
  if (kind)
    fail(
      `${file} is a ${kind}, not a game. Name its game, and give this file to ${kind === "save" ? "--load" : "replay, or to screenshot's --replay"}.`,
    );
  const world = (
    typeof data === "object" && !Array.isArray(data) ? { title: defaultTitle, ...data } : data
  ) as WorldSpec;
  if (json && world.title === null) world.title = defaultTitle;
  let problems: Problem[] = [];
  let book: Rulebook | undefined;
  try {
    book = compileWorld(world);
  } catch (error) {
    if (!(error instanceof WorldError)) throw error;
    problems = error.problems;
  }
  for (const { path, message, inKey } of problems) {
    const where = showPath(inKey && message.includes(`"${path.at(-1)}"`) ? path.slice(0, -1) : path);
    report(offsetOf(document, path, inKey), where ? `${where}: ${message}` : message);
  }
  if (!book || found.length > 0) return refuse();
  return { world, book, warnings: locate(droppedText(document, text)) };
}
