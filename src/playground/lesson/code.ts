// Shows a block of a lesson's code, in the editor's colours.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { parser as yaml } from "@lezer/yaml";
import { button, element } from "../../hosts/browser/dom.js";

const typescript = javascript.configure({ dialect: "ts" });

function parserFor(language: string) {
  if (/^([cm]?[jt]s|(java|type)script|json)$/i.test(language)) return typescript;
  return /^ya?ml$/i.test(language) ? yaml : undefined;
}

/** The coloured words of each line. */
function linesOf(code: string, language: string): (Node | string)[][] {
  const parser = parserFor(language);
  if (!parser) return code.split("\n").map((line) => [line]);
  const lines: (Node | string)[][] = [[]];
  const add = (text: string, classes: string) => lines.at(-1)?.push(element("span", { class: classes }, text));
  highlightCode(code, parser.parse(code), classHighlighter, add, () => lines.push([]));
  return lines;
}

/** A line that is too long for the pane goes on under its own indent. */
function lineOf(tag: "span" | "ins" | "del", text: string, words: (Node | string)[]): HTMLElement {
  const line = element(tag, { class: "line" }, ...words, "\n");
  line.style.setProperty("--hang", `${text.length - text.trimStart().length + 2}ch`);
  return line;
}

function copyButton(code: string, shown: HTMLElement): HTMLButtonElement {
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(code);
      copy.textContent = "Copied";
    } catch {
      // A page on a school's own network has no clipboard, as it is not served over HTTPS.
      getSelection()?.selectAllChildren(shown);
      copy.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    }
  });
  copy.onblur = () => (copy.textContent = "Copy");
  return copy;
}

function diffOf(diff: string, path: string): HTMLElement {
  const rows = diff.split("\n");
  const texts = rows.map((row) => (row.startsWith("@@") ? "" : row.slice(1)));
  const lines = linesOf(texts.join("\n"), path.split(".").pop() || "js").map((words, i) =>
    rows[i].startsWith("@@")
      ? element("span", { class: "gap" })
      : lineOf(rows[i][0] === "+" ? "ins" : rows[i][0] === "-" ? "del" : "span", texts[i], words),
  );
  return element("pre", { class: "diff" }, ...lines);
}

/** `info` is what follows a fence's backticks. A diff's marks are left out of what is selected, and so are the lines that it removes. */
export function codeBlock(content: string, info: string): HTMLElement {
  const [language, ...rest] = info.trim().split(/\s+/);
  const [code, path] = [content.trimEnd(), rest.join(" ")];
  const block = element("div", { class: "code" }, path && element("div", { class: "path" }, path));
  if (language === "diff") block.append(diffOf(code, path));
  else {
    const texts = code.split("\n");
    const shown = element("pre", {}, ...linesOf(code, language).map((words, i) => lineOf("span", texts[i], words)));
    block.append(shown, language === "text" ? "" : copyButton(`${code}\n`, shown));
  }
  return block;
}
