import { describe, expect, test } from "vitest";
import { readLesson } from "./read.js";

const block = (info, ...lines) => [`\`\`\`${info}`, ...lines, "```"].join("\n");
const START = `# Count\n\nHello.\n\n${block("js game.js", "let a = 1;", "", "let b = 2;", "b++;", "b++;")}\n`;
/** Its step is on line 13, and what follows that begins on line 14. */
const withStep = (...lines) => `${START}\n## One\n${lines.join("\n")}\n`;
const solved = (...diff) => withStep("### Solution", block("diff game.js", ...diff));

const WHOLE = withStep(
  ...["Do it.", block("js", "## not a step"), "### Aside", "More.", "### Hint", "First.", "### Hint 2", "Second."],
  ...["### Solution", block("diff game.js", "-let a = 1;", "+let a = 5;", "", " let b = 2;", "@@", "+end();")],
  ...["## Two", "Only read.", "## Three", "### Solution", block("js game.js", "all();"), block("md a b.md", "new")],
);

describe("a lesson", () => {
  test("has steps that each start from the solution of the one before", () => {
    const start = { "game.js": "let a = 1;\n\nlet b = 2;\nb++;\nb++;\n" };
    const after = { "game.js": "let a = 5;\n\nlet b = 2;\nb++;\nb++;\nend();\n" };
    expect(readLesson(WHOLE)).toEqual({
      ...{ title: "Count", introduction: "Hello.", main: "game.js", start },
      steps: [
        {
          ...{
            title: "One",
            text: "Do it.\n```js\n## not a step\n```\n### Aside\nMore.",
            hints: ["First.", "Second."],
          },
          ...{ answer: expect.stringMatching(/^```diff game.js\n-let a/), start, solution: after },
        },
        { title: "Two", text: "Only read.", hints: [], answer: undefined, start: after, solution: after },
        expect.objectContaining({ start: after, solution: { "game.js": "all();\n", "a b.md": "new\n" } }),
      ],
    });
  });

  test.each([
    ["a BOM and CRLF", `\uFEFF${WHOLE.replaceAll("\n", "\r\n")}`],
    ["CR", WHOLE.replaceAll("\n", "\r")],
    ["blank lines around it", `\n\n${WHOLE}\n\n`],
    ["no last newline", WHOLE.trimEnd()],
    ["headings written otherwise", WHOLE.replace("## Two", "##   Two ##").replace("### Hint\n", "#### HINT:\n")],
  ])("with %s reads like a clean file", (_, text) => expect(readLesson(text)).toEqual(readLesson(WHOLE)));

  test("may have spaces at the ends of a diff's lines, and the @@ lines that git writes", () => {
    const [{ solution }] = readLesson(solved("@@ -1,1 +1,1 @@", "-let a = 1;  ", "+let a = 2;")).steps;
    expect(solution["game.js"]).toMatch(/^let a = 2;\n\nlet b/);
  });

  test.each([
    ["", 1, "begins with its title"],
    ["Hello\n\n## One", 1, "begins with its title"],
    ["# Count\n\n## One", 1, "no starting code"],
    [START, 1, "no steps"],
    [`${START}\n### Hint`, 13, "belongs to a step"],
    [`${START}\n##`, 13, "Give this step a title"],
    [withStep("# Again"), 14, "one title"],
    [withStep("## One"), 14, 'Two steps are called "One"'],
    [withStep("```js", "a();"), 14, "never closed"],
    [withStep("```js", "a();", "### Solution", block("js game.js", "b();")), 14, "never closed"],
    [withStep(block("diff game.js", "+a();")), 14, 'Put "### Solution" above'],
    [withStep("### Solution", "Just do it."), 14, "has no code"],
    [withStep("### Solution", block("diff", "+a();")), 15, "```diff game.js"],
    [withStep("### Solution", block("diff gaem.js", "+a();")), 15, 'Did you mean "game.js"?'],
    [withStep("### Solution", block("js ../game.js", "a();")), 15, "must be inside the project"],
    [withStep("### Solution", block("js hero.png", "a();")), 15, "not text"],
    [withStep("### Solution", block("ts checks.ts", "a();")), 15, "the lesson's own"],
    [`${solved("+a();")}### Solution`, 18, "two solutions"],
    [solved("+a();", "b();"), 17, "Begin each line of a diff"],
    [solved("+a();", "@@", "-let c = 3;"), 18, 'no line "let c = 3;"'],
    [solved("-b++;"), 16, "fits in 2 places"],
    [solved(" let a = 1;", "-let b = 2;"), 16, "not next to each other"],
  ])("with a mistake is refused at its line: %#", (text, line, words) => {
    expect(() => readLesson(text)).toThrow(`lesson.md:${line}: `);
    expect(() => readLesson(text)).toThrow(words);
  });
});
