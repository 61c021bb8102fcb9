import type { RunData } from "../core/data.js";

/** The way from a run's data to a value in it. In a map or a set, a number is a place in its order. */
export type Path = (string | number)[];

export type Editable = number | string | boolean;

/** A value that an author changed by hand, once this tick had been played. */
export type Edit = [tick: number, path: Path, value: Editable];

export const isEditable = (value: unknown): value is Editable =>
  typeof value === "string" || typeof value === "boolean" || typeof value === "number";

function partOf(holder: unknown, key: string | number): unknown {
  if (holder instanceof Map || holder instanceof Set) if (typeof key === "number") return [...holder.values()][key];
  return typeof holder === "object" && holder && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined;
}

export const valueAt = (data: RunData, path: Path): unknown => path.reduce(partOf, data);

/** Only a game's own values can be changed. The engine's, such as its timers, must keep their order. */
export function canEdit(data: RunData, path: Path): boolean {
  const [root, , part] = path;
  const own =
    root === "state" ||
    (root === "players" && part === "@profile") ||
    root === "profile" ||
    (root === "scenes" && (part === "objects" || part === "camera" || part === "cameras"));
  const holder = valueAt(data, path.slice(0, -1));
  const isLength = Array.isArray(holder) && path.at(-1) === "length";
  return own && isEditable(valueAt(data, path)) && !(holder instanceof Set) && !Object.isFrozen(holder) && !isLength;
}

/** Changes a value that is there, and returns false if there is none to change. It never adds a field. */
export function applyEdit(data: RunData, path: Path, value: Editable): boolean {
  if (!canEdit(data, path)) return false;
  const holder = valueAt(data, path.slice(0, -1)) as object;
  const key = path[path.length - 1];
  if (holder instanceof Map && typeof key === "number") holder.set([...holder.keys()][key], value);
  else Reflect.set(holder, key, value);
  return true;
}
