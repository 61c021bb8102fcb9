import { Bytes } from "../core/bytes.js";
import { fail, TickwrightError } from "../core/errors.js";
import type { Kinds } from "../core/kinds.js";
import {
  COLLECTIONS,
  defineField,
  type Fields,
  type Form,
  Forms,
  fieldNames,
  fill,
  GETTER,
  isGetter,
  itemsOf,
} from "./forms.js";
import { decodeBase64, encodeBase64 } from "./text.js";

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
  /** Which of the heap's `orders` its fields are in, since a tool that reformats JSON may sort them. */
  order?: number;
  /** For a typed array that does not have the whole of a buffer to itself: which of `buffers`, and from which byte. */
  view?: [buffer: number, byteOffset: number];
}

/** A state as plain JSON. */
export interface Heap {
  /** The first is the root. */
  heap: Entry[];
  orders?: string[][];
  /** In base 64. */
  buffers?: string[];
}

/** A path one step further in, as an author would write it. */
export function pathTo(path: string, key: string | number): string {
  if (typeof key === "string" && /^[a-z_$][\w$]*$/i.test(key)) return path ? `${path}.${key}` : key;
  return `${path}[${JSON.stringify(key)}]`;
}

/** Lays a state out an entry at a time, breadth first. It throws on meeting something that cannot be kept. */
export class HeapWalk {
  /** The object of each entry, and of those that are yet to come. */
  readonly objects: object[] = [];
  #forms: Forms;
  #canonical: boolean;
  #origins: [parent: number, key: string | number, form: Form][] = [];
  #indexes = new Map<unknown, number>();

  /** A canonical walk is for hashing and comparing: its keys are sorted, a typed array is only its numbers, and a run's `aside` is left out. */
  constructor(root: object, kinds: Kinds, canonical: boolean) {
    this.#forms = Forms.of(kinds);
    this.#canonical = canonical;
    this.#cell(root, 0, "");
  }

  #refuse(parent: number, key: string | number, problem: string): never {
    const keys = [key];
    for (let at = parent; at > 0; at = this.#origins[at][0]) keys.push(this.#origins[at][1]);
    throw new UnsaveableError(`${keys.reduceRight(pathTo, "").replace("scenes[0].", "")} is ${problem}`);
  }

  #cell(value: unknown, parent: number, key: string | number): Cell {
    if (typeof value === "number") return Object.is(value, -0) ? ["-0"] : Number.isFinite(value) ? value : [`${value}`];
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (value === undefined) return ["undefined"];
    if (typeof value === "bigint") return ["bigint", `${value}`];
    let index = this.#indexes.get(value);
    if (index !== undefined) return [index];
    const name = this.#forms.kinds.constants.get(value);
    if (name !== undefined) return ["kind", name];
    if (value instanceof Bytes) return ["bytes", encodeBase64(value.bytes)];
    const form = this.#forms.formOf(value);
    if (typeof form === "string") this.#refuse(parent, key, form);
    this.#indexes.set(value, (index = this.objects.push(value as object) - 1));
    this.#origins.push([parent, key, form]);
    return [index];
  }

  #items(object: object, form: Form, at: number): Cell[] {
    const items = itemsOf(object, form);
    const cells: Cell[] = new Array(items.length);
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      const name = form.family === "map" ? items[i & ~1] : i;
      const key = form.family === "map" && Object(name) === name ? i >> 1 : (name as string);
      cells[i] = item === undefined && !(i in items) ? ["hole"] : this.#cell(item, at, key);
    }
    return cells;
  }

  *entries(): Generator<Entry> {
    for (const [at, object] of this.objects.entries()) {
      const form = this.#origins[at][2];
      const entry: Entry = {};
      if (form.type) entry.type = form.type;
      if (form.kind !== undefined) entry.kind = form.kind;
      if (form.family !== "record") entry.items = this.#items(object, form, at);
      const names = this.#canonical && form.family === "typed" ? [] : fieldNames(object, form);
      if (names.length > 0) {
        const fields: Record<string, Cell> = (entry.fields = Object.create(null));
        for (const name of this.#canonical ? names.sort() : names) {
          if (this.#canonical && at === 0 && name === "aside") continue;
          if (isGetter(object, name)) this.#refuse(at, name, GETTER);
          fields[name] = this.#cell((object as Fields)[name], at, name);
        }
      }
      yield entry;
    }
  }
}

/** A state as entries that are the same whatever order its keys are in. */
export function canonicalEntries(root: object, kinds: Kinds): Entry[] {
  return [...new HeapWalk(root, kinds, true).entries()];
}

/** Gives each different value a number, from 0. */
function numberIn<T>(numbers: Map<T, number>, value: T): number {
  if (!numbers.has(value)) numbers.set(value, numbers.size);
  return numbers.get(value) as number;
}

/** All that it takes to rebuild a state exactly. */
export function encode(root: object, kinds: Kinds): Heap {
  const walk = new HeapWalk(root, kinds, false);
  const heap = [...walk.entries()];
  const orders = new Map<string, number>();
  const buffers = new Map<ArrayBufferLike, number>();
  const views = new Map<ArrayBufferLike, number>();
  for (const object of walk.objects)
    if (ArrayBuffer.isView(object)) views.set(object.buffer, (views.get(object.buffer) ?? 0) + 1);
  walk.objects.forEach((object, at) => {
    const entry = heap[at];
    const names = Object.keys(entry.fields ?? {});
    if (names.length > 1) entry.order = numberIn(orders, JSON.stringify(names));
    if (ArrayBuffer.isView(object) && (views.get(object.buffer) !== 1 || object.byteLength < object.buffer.byteLength))
      entry.view = [numberIn(buffers, object.buffer), object.byteOffset];
  });
  return {
    orders: [...orders.keys()].map((names) => JSON.parse(names)),
    buffers: [...buffers.keys()].map((buffer) => encodeBase64(new Uint8Array(buffer))),
    heap,
  };
}

/** Rebuilds what `encode` laid out. It runs no constructor, and throws on a heap that makes no sense. */
export function decode(
  { heap, orders = [], buffers = [] }: Heap,
  kinds: Kinds,
  kindNamed = (name: string): unknown => kinds.byName.get(name) ?? fail(`"${name}" is not listed.`),
): unknown {
  const bytes = buffers.map((text) => decodeBase64(text).buffer);
  const forms = heap.map(({ type, kind }) => {
    const maker = kind === undefined ? (COLLECTIONS[type as keyof typeof COLLECTIONS] ?? Object) : kindNamed(kind);
    const form = Forms.of(kinds).withPrototype(type === "Bare" ? null : (maker as typeof Object).prototype);
    if (!form || form.type !== type) throw new TypeError();
    return form;
  });
  const objects = heap.map(({ items, view }, at) => {
    const { family, blank } = forms[at];
    if (family !== "record" && !Array.isArray(items)) throw new TypeError();
    if (family !== "array" && family !== "typed") return blank();
    return view ? blank(bytes[view[0]], view[1], items?.length) : blank(items?.length);
  });
  const read = (cell: unknown): unknown => {
    if (!Array.isArray(cell)) return cell;
    const [tag, text = ""] = cell;
    if (typeof tag === "number") return objects[tag];
    if (tag === "kind") return kindNamed(text);
    if (tag === "bytes") return new Bytes(decodeBase64(text));
    return tag === "bigint" ? BigInt(text) : tag === "undefined" ? undefined : Number(tag);
  };
  heap.forEach(({ items = [], fields = {}, order, view }, at) => {
    const present = [...items];
    for (const [i, item] of items.entries()) if (Array.isArray(item) && item[0] === "hole") delete present[i];
    if (!view) fill(objects[at], forms[at], present, read);
    for (const name of order === undefined ? Object.keys(fields) : orders[order])
      defineField(objects[at], name, read(fields[name]));
  });
  return objects[0];
}
