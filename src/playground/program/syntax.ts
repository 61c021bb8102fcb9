// A parser's complaint, in words that a beginner can act on.
import { messageOf } from "../../core/errors.js";

/** The parsers give their errors no codes, so these go by the words, and by the code from the place on. */
const ADVICE: [words: RegExp, from: RegExp, advice: string][] = [
  [/^Shorthand property/, /^/, 'Inside an object\'s { }, write "name: value," and not "name = value".'],
  [/already been declared|^Duplicate/, /^/, "$&. Delete one of the two, or give it another name."],
  [/^Unterminated (string|template)/, /^/, "Some text has no closing quote."],
  [/^Unexpected token/, /^\s*$/, "The file ends too soon. A bracket somewhere above is not closed."],
  [/^Unexpected token/, /^:/, 'A ":" does not fit here. In a class, write "name = value;". A type needs a .ts file.'],
];

/** `code` is what was being parsed. Gives "line: words". */
export function syntaxWords(error: unknown, code: string): string {
  const { loc, pos } = Object(error);
  // Both parsers end their message with the place.
  const message = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
  const [, , advice = "$&. Look at that line and those before it for a slip, such as a missing bracket or comma."] =
    ADVICE.find(([words, from]) => words.test(message) && from.test(code.slice(pos))) ?? [];
  return `${loc?.line ?? 1}: ${message.replace(/.+/s, advice)}`;
}
