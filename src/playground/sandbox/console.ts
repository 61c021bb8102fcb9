// The `console` that a project's code is given. A school's browser may have no developer tools, so it also tells the page.

const MOST_AT_ONCE = 50;
const MOST_LETTERS = 500;
const MOST_MEMBERS = 20;
const EVERY_MS = 100;

function shown(value: unknown, depth: number): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  const name = value.constructor === Object || Array.isArray(value) ? "" : `${value.constructor?.name ?? ""} `;
  if (depth > 2) return `${name}${isList ? "[…]" : "{…}"}`;
  const all: [string, unknown][] = isList
    ? [...value].map((each) => ["", each])
    : Object.entries(value).map(([key, each]) => [`${key}: `, each]);
  const some = all.slice(0, MOST_MEMBERS).map(([label, each]) => label + shown(each, depth + 1));
  const inside = [...some, ...(all.length > some.length ? ["…"] : [])].join(", ");
  return isList ? `${name}[${inside}]` : `${name}{ ${inside} }`;
}

/** `tell` is given the lines in batches. Of a flood, it gets the first few and a count. */
export function consoleFor(tell: (lines: string[]) => void): object {
  let lines: string[] = [];
  let dropped = 0;
  const flush = (): void => {
    tell(dropped > 0 ? [...lines, `… and ${dropped.toLocaleString("en-US")} more lines`] : lines);
    [lines, dropped] = [[], 0];
  };
  const levels = ["log", "info", "warn", "error", "debug"] as const;
  const writer =
    (level: (typeof levels)[number]) =>
    (...values: unknown[]): void => {
      if (lines.length >= MOST_AT_ONCE) return void dropped++;
      console[level](...values);
      const line = values.map((value) => shown(value, 0)).join(" ");
      if (lines.push(line.slice(0, MOST_LETTERS)) === 1) setTimeout(flush, EVERY_MS);
    };
  return { ...console, ...Object.fromEntries(levels.map((level) => [level, writer(level)])) };
}
