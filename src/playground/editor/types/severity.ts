// Which of TypeScript's complaints are worth a pupil's attention. They are known by their numbers.
import type ts from "typescript";

const NO_SUCH_MODULE = [2307, 2580, 2591, 2732, 2882];
const NO_SUCH_MEMBER = 2339;
const IS_UNKNOWN = 18046;

/** These will go wrong when run, whatever the types. */
const WRONG_IN_JAVASCRIPT = [
  ...NO_SUCH_MODULE,
  ...[2304, 2552, 2662, 2663, 18004], // no such name
  ...[1192, 2305, 2459, 2613, 2614, 2724], // no such export
  ...[2551, 2561, 2820], // a misspelt member, option or word
  ...[2300, 2448, 2449, 2451, 2588, 2632], // declared twice, used too early, or constant
  ...[2377, 17009], // no super()
];

const isImplicitAny = (code: number): boolean => (code >= 7005 && code <= 7053 && code !== 7027) || code === 2683;

/** How to show a complaint about a file's meaning, if at all. `callsEngine` is whether it is about an engine's method. */
export function severityOf(
  path: string,
  { code }: ts.Diagnostic,
  callsEngine: () => boolean,
): "error" | "hint" | undefined {
  // Tests import Vitest and Node, which are not here, and so all that they get from those has no type.
  const isTest = /\.test\.\w+$/.test(path);
  if (isTest && (NO_SUCH_MODULE.includes(code) || isImplicitAny(code) || code === IS_UNKNOWN)) return undefined;
  if (/ts$/i.test(path)) return isImplicitAny(code) ? "hint" : "error";
  return WRONG_IN_JAVASCRIPT.includes(code) || (code === NO_SUCH_MEMBER && callsEngine()) ? "error" : undefined;
}
