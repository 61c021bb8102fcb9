// Reads a lesson's Markdown. docs/teachers.md describes the format.
// It is left out of the package, where markdown-it is only to be had inside the playground.
import MarkdownIt from "markdown-it";
import { fail } from "../core/errors.js";
import { hint } from "../core/hints.js";
import { isText, mainOf, whatIsWrongWith } from "../project/project.js";
import { CHECKS_FILE, LESSON_FILE } from "./messages.js";
import { patched } from "./patch.js";

/** The text of files, by their paths. */
export type Texts = Record<string, string>;

export interface Step {
  /** Also the name of its check. */
  title: string;
  /** Markdown, as are `hints` and `answer`. */
  text: string;
  hints: string[];
  /** The model solution as it was written, if the step has one. */
  answer: string | undefined;
  /** Every file before the step. */
  start: Texts;
  /** Every file after it. */
  solution: Texts;
}

export interface Lesson {
  title: string;
  /** Markdown, without the starting files. */
  introduction: string;
  /** The path of the file that is the game. */
  main: string;
  start: Texts;
  steps: Step[];
}

/** A fenced block. Lines are counted from 0, and `to` is the one after its last. */
interface Block {
  from: number;
  to: number;
  language: string;
  path: string;
  code: string;
}

/** A heading that the format gives a meaning to, and what follows it. */
interface Section {
  kind: "title" | "step" | "hint" | "solution";
  heading: string;
  line: number;
  from: number;
  to: number;
  blocks: Block[];
}

const refuse = (line: number, problem: string): never => fail(`${LESSON_FILE}:${line + 1}: ${problem}`);

function kindOf(tag: string, heading: string): Section["kind"] | undefined {
  if (tag === "h1") return "title";
  if (tag === "h2") return "step";
  if (/^hints?( \d+)?:?$/i.test(heading)) return "hint";
  return /^solution:?$/i.test(heading) ? "solution" : undefined;
}

function sectionsOf(lines: string[]): Section[] {
  const tokens = new MarkdownIt().parse(lines.join("\n"), {});
  const sections: Section[] = [];
  for (const [i, { type, tag, level, map, info, content, markup }] of tokens.entries()) {
    if (!map) continue;
    const heading = type === "heading_open" && level === 0 ? tokens[i + 1].content : undefined;
    const kind = heading === undefined ? undefined : kindOf(tag, heading);
    const open = sections.at(-1);
    if (!open && kind !== "title") break;
    if (kind) {
      if (open) open.to = map[0];
      sections.push({ kind, heading: heading ?? "", line: map[0], from: map[1], to: lines.length, blocks: [] });
    } else if (type === "fence") {
      const isClosed = map[1] - map[0] > 1 && lines[map[1] - 1].includes(markup);
      if (!isClosed || content.split("\n").some((line) => line.startsWith(markup)))
        refuse(map[0], `This block of code is never closed. End it with a line of ${markup}.`);
      const [language, ...rest] = info.trim().split(/\s+/);
      open?.blocks.push({ from: map[0], to: map[1], language, path: rest.join(" "), code: content });
    }
  }
  return sections;
}

function withBlocks(before: Texts, blocks: Block[]): Texts {
  const files = { ...before };
  for (const { from, language, path, code } of blocks) {
    if (!path) refuse(from, `Say which file this is, after the language: \`\`\`${language || "js"} game.js`);
    const wrong = whatIsWrongWith(path);
    if (wrong) refuse(from, wrong);
    if (!isText(path)) refuse(from, `A block cannot hold "${path}", which is not text. Add it to the project.`);
    if (path === LESSON_FILE || path === CHECKS_FILE) refuse(from, `${path} is the lesson's own. Choose another name.`);
    if (language === "diff" && !Object.hasOwn(files, path))
      refuse(from, `There is no "${path}" to change yet.${hint(path, Object.keys(files))}`);
    files[path] = language === "diff" ? patched(files[path], code, (at, why) => refuse(from + 1 + at, why)) : code;
  }
  return files;
}

/** Reads a lesson, or throws an error that gives the line and the mend. */
export function readLesson(markdown: string): Lesson {
  const lines = markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const textOf = ({ from, to }: Section, without: Block[] = []): string =>
    lines
      .slice(from, to)
      .filter((_, i) => !without.some((block) => from + i >= block.from && from + i < block.to))
      .join("\n")
      .replace(/^\s*\n|\s+$/g, "");

  const [top, ...sections] = sectionsOf(lines);
  if (!top?.heading) refuse(top?.line ?? 0, 'A lesson begins with its title, such as "# Catch the ball".');
  const starting = top.blocks.filter(({ path }) => path);
  const start = withBlocks({}, starting);
  const main =
    mainOf(start) ??
    refuse(top.line, "There is no starting code. Put it before the first step, in a block that begins ```js game.js");

  const steps: Step[] = [];
  for (const section of sections) {
    const { kind, heading, line, blocks } = section;
    const step = steps.at(-1);
    if (kind === "title") refuse(line, 'A lesson has one title. Begin a step with "##".');
    else if (kind === "step") {
      if (!heading) refuse(line, 'Give this step a title, after the "##".');
      if (steps.some(({ title }) => title === heading))
        refuse(line, `Two steps are called "${heading}". Rename one, since a check is found by its step's title.`);
      const named = blocks.find(({ path }) => path && !whatIsWrongWith(path));
      if (named)
        refuse(named.from, `Put "### Solution" above this block, or take "${named.path}" off it if it is an example.`);
      const files = step?.solution ?? start;
      steps.push({
        title: heading,
        text: textOf(section),
        hints: [],
        answer: undefined,
        start: files,
        solution: files,
      });
    } else if (!step) refuse(line, `A ${kind} belongs to a step. Begin one above it, such as "## Move the bat".`);
    else if (kind === "hint") step.hints.push(textOf(section));
    else {
      if (step.answer !== undefined) refuse(line, `"${step.title}" has two solutions. Keep one.`);
      if (blocks.length === 0) refuse(line, "This solution has no code. Add a block that begins ```diff game.js");
      Object.assign(step, { answer: textOf(section), solution: withBlocks(step.start, blocks) });
    }
  }
  if (steps.length === 0) refuse(top.line, 'There are no steps. Begin each with a heading, such as "## Move the bat".');
  return { title: top.heading, introduction: textOf(top, starting), main, start, steps };
}
