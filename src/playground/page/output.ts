import { button, element } from "../../hosts/browser/dom.js";
import type { Files, Place } from "../../project/project.js";
import type { Problem } from "../editor/contract.js";
import type { Trouble } from "../sandbox/messages.js";

const MOST_LINES = 200;
const MOST_LETTERS = 1000;

/** The places that some words begin their lines with. */
function problemsIn(words: unknown, severity: Problem["severity"], files: Files): Problem[] {
  return `${words}`.split("\n", MOST_LINES).flatMap((text) => {
    const [, path, line, column = 1, message] =
      /^([^:]+):(\d+)(?::(\d+))?: (.*)/.exec(text.slice(0, MOST_LETTERS)) ?? [];
    return typeof files[path] === "string"
      ? { path, line: Number(line), column: Number(column), message, severity }
      : [];
  });
}

/** What is under the code: the way to the latest error, and what the game has logged. */
export class Output {
  #error = element("div", { class: "problem", hidden: "" });
  #lines = element("div", { class: "lines", role: "log", "aria-live": "off", "aria-label": "Console", tabindex: "0" });
  #console = element("div", { class: "console", hidden: "" }, this.#lines);
  readonly root = element("div", {}, this.#error, this.#console);
  #goTo: (place: Place) => void;
  #bePatient: () => void;

  constructor(goTo: (place: Place) => void, bePatient: () => void) {
    [this.#goTo, this.#bePatient] = [goTo, bePatient];
    this.#console.append(button("Clear", () => this.clear()));
  }

  /** Shows the first error that has a place, and returns all the places. */
  showTrouble({ error = "", warnings = [], hung }: Trouble, files: Files): Problem[] {
    const errors = problemsIn(error, "error", files);
    const [first] = errors;
    this.#error.hidden = !first;
    if (first)
      this.#error.replaceChildren(
        button(`${first.path}, line ${first.line}`, () => this.#goTo(first)),
        element("span", {}, first.message),
        hung ? button("It does end: let it run", this.#bePatient) : "",
      );
    return [...errors, ...problemsIn(warnings.join("\n"), "warning", files)];
  }

  log(lines: string[]): void {
    const all = this.#lines;
    const isAtEnd = all.scrollTop + all.clientHeight >= all.scrollHeight - 4;
    all.append(...lines.slice(0, MOST_LINES).map((line) => element("div", {}, `${line}`.slice(0, MOST_LETTERS))));
    while (all.childElementCount > MOST_LINES) all.firstChild?.remove();
    this.#console.hidden = false;
    if (isAtEnd) all.scrollTop = all.scrollHeight;
  }

  clear(): void {
    this.#lines.replaceChildren();
    this.#console.hidden = true;
  }
}
