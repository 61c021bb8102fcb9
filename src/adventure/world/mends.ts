// What someone who is new to YAML may have meant by a line. These are only guesses, which diagnose.ts tries out.
import { PROSE } from "./slips.js";

/** Other text for some lines, from `row` on, and what to tell their author. */
export interface Mend {
  row: number;
  column: number;
  lines: string[];
  message: string;
}

type Guess = [column: number, line: string, why: string, part?: string];

export const indentOf = (line: string): number => line.search(/[^ ]|$/);
export const isBlank = (line: string): boolean => /^\s*(#|$)/.test(line);

const KEY = String.raw`[\p{L}\p{N}_$][\p{L}\p{N}_ '-]*`;
const pattern = (source: string, flags = ""): RegExp => new RegExp(source.replaceAll("KEY", KEY), `u${flags}`);
const WRITE = "Write it like this:";
const SPACE = "a colon needs a space after it.";
const COLON = "a key needs a colon and a space after it.";
const BRACES = '"name: value" pairs on the line of their key need { } around them.';
const COMMA = "the entries inside { } need commas between them.";

/** A pattern, what it may have been meant as, and why that is needed. */
const REWRITES: [RegExp, string, string][] = [
  [/^( *)\/\/ ?/, "$1# ", 'a comment starts with "#".'],
  [/^( *)(?:-(?=[^\s-])|[–—•*] ?)/, "$1- ", "an entry of a list starts with a plain dash and a space."],
  [pattern("((?:^ *(?:- )?|[{,] *)KEY):(?=[^ ])", "g"), "$1: ", SPACE],
  [pattern("^( *(?:- )?KEY?) *[;=：] *"), "$1: ", COLON],
  [pattern("^( *(?:- )?[^\\s:]+) +(?=[^\\s:])"), "$1: ", COLON],
  [pattern("^( *KEY?) *$"), "$1:", "a key needs a colon after it."],
  [/([{,] *\w+)(?: *= *| +)(?=[^:,{}]+[,}])/, "$1: ", COLON],
  [/; *(?=\w+:)/g, ", ", COMMA],
  [/(: +[^:,{}]*[^\s:,{}]|[}\]]) +(?=\w+: )/g, "$1, ", COMMA],
  [/, *$/, "", "there is no comma at the end of a line, unless it is inside { } or [ ]."],
  [/: +[([]? *(\w[\w ]*?) *(?:=|: ) *(.*?) *[)\]}]? *$/, ": { $1: $2 }", BRACES],
  [/^( *) {2}(?=[\w{])/, "$1- ", "each entry of a list starts with a dash."],
  [/^( *)(?=[\w{])/, "$1- ", "each entry of a list starts with a dash."],
  [/^( *)- /, "$1", "a dash starts an entry of a list, and this is not a list."],
  [/^( *)- /, "$1  ", "a dash starts a new entry of a list, and this line seems to need none."],
];

function* rewritten(line: string): Generator<Guess> {
  for (const [slip, meant, why] of REWRITES) {
    const mended = line.replace(slip, meant).trimEnd();
    if (mended === line.trimEnd()) continue;
    yield [`${line}\n`.split("").findIndex((each, i) => each !== mended[i]), mended, why];
  }
}

const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };

function* bracketed(line: string): Generator<Guess> {
  const open: number[] = [];
  const [code] = line.split(/ +# /);
  for (const { 0: mark, index } of code.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\]]/g)) {
    if (mark in CLOSERS) open.push(index);
    if (mark !== "}" && mark !== "]") continue;
    const opener = line[open.pop() ?? -1];
    const [before, after] = [line.slice(0, index), line.slice(index + 1)];
    if (!opener) yield [index, before.trimEnd() + after, `this ${mark} closes nothing.`];
    else if (CLOSERS[opener] !== mark) {
      const why = `a ${opener} must be closed by ${CLOSERS[opener]}.`;
      yield [index, before + CLOSERS[opener] + after, why];
      yield [index, `${before.trimEnd()}${CLOSERS[opener]} ${mark}${after}`, why];
    }
  }
  if (open.length === 0) return;
  const closers = open.map((at) => (line[at] === "{" ? " }" : "]")).reverse();
  const why = `this line has a ${line[open[0]]} that is never closed.`;
  yield [open[0], code.trimEnd() + closers.join(""), why];
  for (const { index } of code.matchAll(/,/g))
    yield [open[0], code.slice(0, index) + closers[0] + code.slice(index), why];
}

/** The quotes that ask for the least escaping. */
const quoted = (text: string): string => (/["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`);

/** A text in quotes that YAML will read as its author meant it, and why it needs them. */
function requoted(text: string, isProse: boolean): [string, string] | undefined {
  const [first] = text;
  const inner = text.slice(1, -1);
  if (first === '"' || first === "'") {
    const isClosed = text.length > 1 && text.endsWith(first);
    if (isClosed && !inner.includes(first))
      return inner.includes("\\") ? [quoted(inner), "a text with a \\ in it needs single quotes."] : undefined;
    if (isClosed && (first === "'" || /^[^"]* "/.test(inner)))
      return [quoted(inner), `a text with ${first} in it needs the other kind of quotes around it.`];
    if (!text.includes(first, 1) && !/^'(tis|twas|em|til)\b/i.test(text))
      return [text.replace(/['"“”]?$/, first), `this text has an opening ${first} and no closing one.`];
  }
  if (/^["'!&*@`%{[>|?-]/.test(first))
    return [quoted(text), `a text that starts with ${first} needs quotes around the whole of it.`];
  if (/:( |$)/.test(text)) return [quoted(text), "a text with a colon in it needs quotes around it."];
  if (isProse && text.includes(","))
    return [quoted(text), "inside { }, a text with a comma in it needs quotes around it."];
  if (/[{[]/.test(text)) return [quoted(text), "inside { }, a text with brackets in it needs quotes around it."];
  return undefined;
}

function* withQuotes(line: string): Generator<Guess> {
  const starts = [...line.matchAll(pattern("(?<=^ *(?:- )?|[{,] *)(KEY): +(?=[^ ])|^ *- +(?=[^ ])", "g"))];
  for (const { 0: head, 1: key, index } of starts.reverse()) {
    const from = index + head.length;
    const rest = line.slice(from);
    // These are structures with something else wrong. Quotes would hide that.
    if (/^(\[ *)?\{ *\w+:/.test(rest) || (rest[0] === "[" && !PROSE.includes(key))) continue;
    if (!key && pattern("^KEY:").test(rest)) continue;
    const isInside = /[{[]/.test(line.slice(0, index));
    for (const end of rest.matchAll(isInside ? /, *\w+:|(?<! ) *[}\]]/g : / +# |(?<! ) *$/g)) {
      const [text, why] = requoted(rest.slice(0, end.index), isInside && PROSE.includes(key)) ?? [];
      if (text && why) yield [from, line.slice(0, from) + text + rest.slice(end.index), why, head.trimStart() + text];
      if (end[0][0] === ",") break;
    }
  }
}

/** Longer lines than this are not guessed at, since each guess is parsed. */
const LONGEST = 2000;

const shortened = (text: string): string => (text.length > 120 ? `${text.slice(0, 60)} … ${text.slice(-40)}` : text);

/** The ways in which one line's own text may be wrong, the likeliest first. */
export function* textMends(line: string, row: number): Generator<Mend> {
  if (line.length > LONGEST) return;
  for (const guesses of [bracketed, rewritten, withQuotes])
    for (const [column, mended, why, part = mended.trim()] of guesses(line)) {
      const moved = indentOf(mended) - indentOf(line);
      const where = moved === 0 ? WRITE : `Write it like this, after ${indentOf(mended)} spaces:`;
      yield { row, column: Math.max(0, column), lines: [mended], message: `${why} ${where} ${shortened(part)}` };
    }
}

const MOST_LEVEL = 8;

/** The other depths at which these lines may belong. A move to a common depth, two further in than its parent, comes first. */
export function indentMends(lines: string[], rows: number[]): Mend[] {
  const uses = new Map<number, number>();
  for (const line of lines) if (!isBlank(line)) uses.set(indentOf(line), (uses.get(indentOf(line)) ?? 0) + 1);
  const mends = rows.flatMap((row) => {
    const own = indentOf(lines[row]);
    const above = lines.slice(0, row).findLast((line) => !isBlank(line)) ?? "";
    const end = lines.findIndex((line, i) => i > row && !isBlank(line) && indentOf(line) <= own);
    const family = lines.slice(row, end < 0 ? undefined : end);
    const isText = !/:( |$)|^ *- /.test(lines[row]);
    const depths = new Set([...uses.keys(), above.search(/[^ -]|$/) + 2]);
    const fitness = (depth: number): number => {
      const parent = lines.findLast((line, i) => i < row && !isBlank(line) && indentOf(line) < depth);
      return Math.min(2, uses.get(depth) ?? 0) + (parent === undefined || indentOf(parent) + 2 === depth ? 2 : 0);
    };
    return [...depths].flatMap((depth) => {
      const needs = `needs ${depth || "no"} space${depth === 1 ? "" : "s"} before it, and has ${own || "none"}.`;
      const move = (moved: string[], message: string) => ({
        row,
        column: own,
        lines: moved.map((line) => " ".repeat(Math.max(0, indentOf(line) + depth - own)) + line.trimStart()),
        message,
        gain: fitness(depth) - fitness(own),
      });
      if (depth === own) return [];
      if (isText) return move([lines[row]], `if this line goes on with the text above it, it ${needs}`);
      const alone = move([lines[row]], `this line ${needs}`);
      const mends =
        family.length > 1 ? [alone, move(family, `this line ${needs} Move the lines under it as far.`)] : [alone];
      // All that belongs under a key may have been written level with it.
      if (depth === own + 2 && above.endsWith(":") && indentOf(above) === own)
        for (let more = 1; more <= MOST_LEVEL && indentOf(lines[row + more] ?? "") >= own && own > 0; more++)
          mends.push(
            move(
              lines.slice(row, row + more + 1),
              `this line ${needs} Move the next ${more > 1 ? `${more} lines` : "line"} as far.`,
            ),
          );
      return mends;
    });
  });
  return mends.sort((a, b) => b.gain - a.gain);
}
