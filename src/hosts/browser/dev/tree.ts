import type { Kinds } from "../../../core/kinds.js";
import { element } from "../dom.js";

const MOST_CHILDREN = 100;

export function summaryOf(value: unknown, { constants, classes }: Kinds): string {
  if (typeof value === "number") return `${Math.round(value * 1000) / 1000}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (Object(value) !== value) return String(value);
  const { length, size, type } = value as Record<string, unknown>;
  const name =
    constants.get(value) ??
    classes.get(Object.getPrototypeOf(value)) ??
    (typeof type === "string" && type ? type : undefined);
  return (
    name?.replace("@", "") ??
    (typeof value === "function"
      ? "an unlisted function"
      : (length ?? size) === undefined
        ? "{…}"
        : `[${length ?? size}]`)
  );
}

/**
 * Brings a tree of values up to date. Only open branches are looked into, and rows are kept and changed,
 * so that a click still lands while the game runs.
 */
export function updateTree(parent: HTMLElement, value: object, kinds: Kinds): void {
  const entries = (value instanceof Map ? [...value] : Object.entries(value instanceof Set ? [...value] : value)).slice(
    0,
    MOST_CHILDREN,
  );
  while (parent.children.length > entries.length) parent.lastElementChild?.remove();
  entries.forEach(([key, child], i) => {
    const branches = typeof child === "object" && child !== null && !kinds.constants.has(child);
    let row = parent.children[i] as HTMLElement | undefined;
    if (!row || row instanceof HTMLDetailsElement !== branches) {
      const made = branches
        ? element("details", key === "state" ? { open: "" } : {}, element("summary"), element("div"))
        : element("div");
      if (row) row.replaceWith(made);
      else parent.append(made);
      row = made;
    }
    const label = branches ? (row.firstElementChild as HTMLElement) : row;
    const text = `${typeof key === "string" ? key : summaryOf(key, kinds)}: ${summaryOf(child, kinds)}`;
    if (label.textContent !== text) label.textContent = text;
    if (row instanceof HTMLDetailsElement && row.open) updateTree(row.lastElementChild as HTMLElement, child, kinds);
  });
}
