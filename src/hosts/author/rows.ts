import type { RunData } from "../../core/data.js";
import type { Kinds } from "../../core/kinds.js";
import { Player } from "../../core/players.js";
import { canEdit, type Editable, type Path } from "../../state/edits.js";
import type { Row, Settings } from "./messages.js";

const LONGEST_TEXT = 80;
const GLIMPSED_FIELDS = 3;
/** Fields that every object has, which go after the game's own. */
const SELDOM_WANTED = ["type", "dead", "lifetimeMs", "livedMs"];

/** A value in a few words. A plain object shows its first few fields. */
export function summaryOf(value: unknown, kinds: Kinds, inside = false): string {
  if (typeof value === "number") return `${Number.isInteger(value) ? value : Number(value.toPrecision(7))}`;
  if (typeof value === "string")
    return JSON.stringify(value.slice(0, LONGEST_TEXT)) + (value.length > LONGEST_TEXT ? "…" : "");
  if (Object(value) !== value) return String(value);
  const listed = kinds.constants.get(value);
  if (listed || typeof value === "function") return listed?.replace("@", "") ?? "an unlisted function";
  const prototype = Object.getPrototypeOf(value);
  const name = kinds.classes.get(prototype)?.replace("@", "") ?? prototype?.constructor?.name ?? "Object";
  if (value instanceof Map || value instanceof Set) return `${name}(${value.size})`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `${name}(${(value as unknown[]).length})`;
  const { type, dead } = value as Record<string, unknown>;
  if (value instanceof Player) return value.name + (value.present ? "" : " (away)");
  if (name !== "Object") return name;
  if (typeof type === "string" && type && typeof dead === "boolean") return type;
  if (inside) return "{…}";
  const fields = Object.entries(value as object);
  const glimpse = fields.slice(0, GLIMPSED_FIELDS).map(([key, part]) => `${key}: ${summaryOf(part, kinds, true)}`);
  return `{${[...glimpse, ...(fields.length > GLIMPSED_FIELDS ? ["…"] : [])].join(", ")}}`;
}

type Part = [label: string, key: string | number, value: unknown];

/** How many parts an object has, and the first `count` of them. */
function partsOf(value: object, count: number, kinds: Kinds): [size: number, parts: Part[]] {
  const parts: Part[] = [];
  if (value instanceof Map || value instanceof Set) {
    for (const [key, part] of value.entries()) {
      if (parts.length >= count) break;
      parts.push([value instanceof Map ? summaryOf(key, kinds, true) : `${parts.length}`, parts.length, part]);
    }
    return [value.size, parts];
  }
  const items = Array.isArray(value) || ArrayBuffer.isView(value) ? (value as unknown[]).length : 0;
  for (let i = 0; i < Math.min(items, count); i++) parts.push([`${i}`, i, (value as unknown[])[i]]);
  // Listing the keys of a long list is slow, so its named fields are looked for only once all of its items show.
  const names = items > count ? [] : Object.keys(value).filter((key) => items === 0 || !/^\d+$/.test(key));
  if ("livedMs" in value) names.sort((a, b) => +SELDOM_WANTED.includes(a) - +SELDOM_WANTED.includes(b));
  for (const name of names.slice(0, count - parts.length)) parts.push([name, name, Reflect.get(value, name)]);
  return [items + names.length, parts];
}

/** Makes rows of a run's data. Only the branches that are open are looked into. */
export function rowMaker(
  data: RunData,
  kinds: Kinds,
  open: Settings["open"],
): (id: string, label: string, path: Path, value: unknown) => Row {
  const rowOf = (id: string, label: string, path: Path, value: unknown): Row => {
    const row: Row = { id, label, summary: summaryOf(value, kinds) };
    if (typeof value !== "object" || value === null || kinds.constants.has(value))
      return canEdit(data, path) ? { ...row, edit: { path, value: value as Editable } } : row;
    const [size, parts] = partsOf(value, open[id] ?? 0, kinds);
    const rows = parts.map(([name, key, part]) => rowOf(`${id}/${JSON.stringify(key)}`, name, [...path, key], part));
    return size > 0 ? { ...row, size, rows } : row;
  };
  return rowOf;
}
