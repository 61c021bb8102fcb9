import type { RunData } from "../core/data.js";
import { TickwrightError } from "../core/errors.js";
import { Asset, type Kinds } from "../core/kinds.js";

/** A state holds something that cannot be copied or saved. */
export class UnsaveableError extends TickwrightError {}

/** A plain JSON value, `[n]` for entry n of the heap, or a tag such as `["NaN"]` or `["kind", "SHAPES"]`. */
export type Cell = null | boolean | number | string | [number] | [string] | [string, string];

/** One object. A flat list of these is the whole state, so cycles and long chains need no nesting. */
export interface Entry {
  /** "Array", "Map", "Set", a typed array's name, or "Bare" for an object with no prototype. */
  type?: string;
  /** The listed class that it is an instance of. */
  kind?: string;
  /** A map's items are keys and values in turn. */
  items?: Cell[];
  fields?: Record<string, Cell>;
}

export const COLLECTIONS = {
  Array,
  Map,
  Set,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};

/** A path one step further in, as an author would write it. */
export function pathTo(path: string, key: string | number): string {
  if (typeof key === "string" && /^[a-z_$][\w$]*$/i.test(key)) return path ? `${path}.${key}` : key;
  return `${path}[${JSON.stringify(key)}]`;
}

/** Lays a run's data out as a heap, whose first entry is the data itself. Sorting the keys makes it canonical. */
export function encode(data: RunData, kinds: Kinds, sortKeys = false): Entry[] {
  const objects: object[] = [];
  const origins: [parent: number, key: string | number][] = [];
  const indexes = new Map<unknown, number>();
  const types = Object.entries(COLLECTIONS);

  const refuse = (parent: number, key: string | number, problem: string): never => {
    const keys = [key];
    for (let at = parent; at > 0; at = origins[at][0]) keys.unshift(origins[at][1]);
    throw new UnsaveableError(`${keys.reduce(pathTo, "").replace("scenes[0].", "")} is ${problem}`);
  };

  const cell = (value: unknown, parent: number, key: string | number): Cell => {
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (Object.is(value, -0)) return ["-0"];
    if (typeof value === "number" || value === undefined)
      return Number.isFinite(value) ? (value as number) : [`${value}`];
    if (typeof value === "bigint") return ["bigint", `${value}`];
    const name = kinds.constants.get(value);
    if (name !== undefined) return ["kind", name];
    if (typeof value === "function") refuse(parent, key, "a function: list it in kinds, or send a message");
    if (typeof value === "symbol") refuse(parent, key, "a symbol: use a string");
    if (value instanceof Asset) refuse(parent, key, "an asset that the game does not list: add it to assets");
    if (!indexes.has(value)) {
      indexes.set(value, objects.push(value as object) - 1);
      origins.push([parent, key]);
    }
    return [indexes.get(value) as number];
  };

  cell(data, 0, "");
  const heap: Entry[] = [];
  for (const object of objects) {
    const at = heap.length;
    const prototype = Object.getPrototypeOf(object);
    const entry: Entry = {};
    const [type, base] = (prototype !== Object.prototype && types.find(([, each]) => object instanceof each)) || [];
    if (type || !prototype) entry.type = type ?? "Bare";
    if (prototype && prototype !== (base ?? Object).prototype) {
      // The class's own name is only ever shown, never stored, so a bundler may change it.
      const mend = "getTime" in object ? "use game.timeMs" : "list its class in kinds, or use plain data";
      entry.kind =
        kinds.classes.get(prototype) ?? refuse(...origins[at], `an unlisted ${object.constructor?.name}: ${mend}`);
    }
    if (type) {
      const items = object instanceof Map ? [...object].flat() : [...(object as unknown[])];
      const keyOf = (i: number): string | number =>
        type !== "Map" ? i : Object(items[i & ~1]) === items[i & ~1] ? i >> 1 : (items[i & ~1] as string);
      entry.items = items.map((item, i) => (type === "Array" && !(i in object) ? ["hole"] : cell(item, at, keyOf(i))));
    }
    const keys = ArrayBuffer.isView(object)
      ? []
      : Object.keys(object).filter((key) => type !== "Array" || !/^\d+$/.test(key));
    if (keys.length > 0) {
      const fields: Record<string, Cell> = (entry.fields = Object.create(null));
      for (const key of sortKeys ? keys.sort() : keys) {
        const property = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
        if (!("value" in property)) refuse(at, key, "a getter: make it a plain value, or move it into a listed class");
        fields[key] = cell(property.value, at, key);
      }
    }
    heap.push(entry);
  }
  return heap;
}

/** Sets a field without running a setter, so that even `__proto__` is only ever a name. */
function defineField(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Rebuilds what `encode` laid out. It runs no constructor, and throws on a heap that makes no sense. */
export function decode(heap: Entry[], kindNamed: (name: string) => unknown): unknown {
  const objects = heap.map(({ type, kind, items }) => {
    const base = Object.entries(COLLECTIONS).find(([name]) => name === type)?.[1] as new (length?: number) => object;
    const prototype = kind === undefined ? undefined : (kindNamed(kind) as new () => object).prototype;
    if (type === undefined || type === "Bare")
      return Object.create(type ? null : kind === undefined ? Object.prototype : prototype);
    if (!Array.isArray(items)) throw new TypeError();
    const object = type === "Map" || type === "Set" ? new base() : new base(items.length);
    return prototype ? Object.setPrototypeOf(object, prototype) : object;
  });
  const read = (cell: Cell): unknown => {
    if (!Array.isArray(cell)) return cell;
    const [tag, text = ""] = cell;
    if (typeof tag === "number") return objects[tag];
    return tag === "kind"
      ? kindNamed(text)
      : tag === "bigint"
        ? BigInt(text)
        : tag === "undefined"
          ? undefined
          : Number(tag);
  };
  heap.forEach(({ type, items = [], fields = {} }, at) => {
    const object = objects[at];
    items.forEach((item, i) => {
      if (type === "Set") Set.prototype.add.call(object, read(item));
      else if (type === "Map") i % 2 && Map.prototype.set.call(object, read(items[i - 1]), read(item));
      else if (!Array.isArray(item) || item[0] !== "hole") object[i] = read(item);
    });
    for (const [key, cell] of Object.entries(fields)) defineField(object, key, read(cell));
  });
  return objects[0];
}
