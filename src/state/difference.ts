import { type Cell, type Entry, pathTo } from "./heap.js";

function show(cell: Cell | undefined): string {
  if (cell === undefined) return "missing";
  if (!Array.isArray(cell)) return JSON.stringify(cell).slice(0, 60);
  return typeof cell[0] === "number" ? "an object" : String(cell.at(-1));
}

/** A map's items are keys and values in turn. Each pair goes by its key, or if that is an object, by its place. */
function placeOf({ type, items = [] }: Entry, i: number): string | number {
  const key = items[i & ~1];
  return type !== "Map" ? i : typeof key === "string" || typeof key === "number" ? key : i >> 1;
}

export interface Difference {
  path: string;
  one: string;
  other: string;
}

/** The first place where two encoded states differ, looking at the game's own state before the engine's. */
export function firstDifference(one: Entry[], other: Entry[]): Difference | undefined {
  const partners = new Map<number, number>();
  const roots = new Set(["state", "scenes", ...Object.keys({ ...one[0].fields, ...other[0].fields })]);
  for (const root of roots) {
    const queue: [string, Cell | undefined, Cell | undefined][] = [
      [root, one[0].fields?.[root], other[0].fields?.[root]],
    ];
    for (const [where, a, b] of queue) {
      const path = where.replace("scenes[0].", "");
      if (!(Array.isArray(a) && Array.isArray(b) && typeof a[0] === "number" && typeof b[0] === "number")) {
        if (JSON.stringify(a) === JSON.stringify(b)) continue;
        return { path, one: show(a), other: show(b) };
      }
      if (partners.get(a[0]) === b[0]) continue;
      if (partners.has(a[0])) return { path, one: "shared with another place", other: "a separate object" };
      partners.set(a[0], b[0]);
      const [left, right] = [one[a[0]], other[b[0]]];
      const [leftKind, rightKind] = [left, right].map((entry) => `a ${entry.kind ?? entry.type ?? "plain object"}`);
      if (leftKind !== rightKind) return { path, one: leftKind, other: rightKind };
      if (left.items?.length !== right.items?.length) {
        const [leftSize, rightSize] = [left, right].map(
          ({ items = [], type }) => items.length / (type === "Map" ? 2 : 1),
        );
        return {
          path: `${path}.${/Map|Set/.test(leftKind) ? "size" : "length"}`,
          one: `${leftSize}`,
          other: `${rightSize}`,
        };
      }
      for (const [i, item] of left.items?.entries() ?? [])
        queue.push([pathTo(path, placeOf(left, i)), item, right.items?.[i]]);
      for (const key of new Set([left, right].flatMap((entry) => Object.keys(entry.fields ?? {})))) {
        queue.push([pathTo(path, key), left.fields?.[key], right.fields?.[key]]);
      }
    }
  }
  return undefined;
}
