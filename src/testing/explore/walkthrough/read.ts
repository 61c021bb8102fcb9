import { fail, messageOf } from "../../../core/errors.js";

/** A command of a walkthrough, and its line in the file. In a JSON list, that is its place in the list. */
export interface Entry {
  line: number;
  command: string;
}

function listIn(text: string): string[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    fail(`This looks like JSON, but is not: ${messageOf(error)}. Write ["north", "take key"], or one command a line.`);
  }
  // What `explore --json` prints will do as it is.
  const list: unknown = Array.isArray(value) ? value : Object(value).win;
  if (!Array.isArray(list)) return fail('This JSON is not a list of commands, such as ["north", "take key"].');
  const wrong = list.findIndex((each) => typeof each !== "string");
  if (wrong >= 0)
    fail(`Entry ${wrong + 1} of the list is ${JSON.stringify(list[wrong])}. Each must be a command in quotes.`);
  return list;
}

/** Reads a walkthrough: a command on each line, with blank lines, `#` comments and a leading `>` left out, or a JSON list. */
export function readWalkthrough(text: string): Entry[] {
  // A list that was copied from a page of Markdown has its fences, and either kind may have comments.
  const written = text.split(/\r\n?|\n/).map((line) => line.replace(/^\s*(```|#|\/\/).*/, ""));
  const lines = /^\s*[[{]/.test(written.join("")) ? listIn(written.join("\n")) : written;
  const entries = lines.flatMap((each, i) => {
    const command = each
      .replace(/^\s*>+/, "")
      .replace(/(^|\s)#(\s.*)?$/, "")
      .trim();
    return command ? { line: i + 1, command } : [];
  });
  return entries.length > 0
    ? entries
    : fail("There are no commands here. Write one on each line, as a player would type them.");
}
