// What a state is. Snapshots, saves and hashes all go by this file, so that they cannot disagree.
import { Swept } from "../core/impact.js";
import { Asset, type Kinds } from "../core/kinds.js";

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

export type Fields = Record<string, unknown>;

/** Any typed array. */
export type Typed = Uint8Array;

/** What the objects that have one prototype are, and how to make another without running any of a game's code. */
export interface Form {
  family: "record" | "array" | "map" | "set" | "typed";
  /** A key of `COLLECTIONS`, or "Bare" for no prototype. */
  type: string | undefined;
  /** The name of its class, if that is a listed one. */
  kind: string | undefined;
  /** Takes what its collection's own constructor does. */
  blank(...values: unknown[]): object;
  /** The names that plain assignment would not make into fields, such as `__proto__`. */
  unassignable: string[];
}

function formFor(prototype: object | null, kinds: Kinds): Form | undefined {
  if (prototype === null)
    return { family: "record", type: "Bare", kind: undefined, blank: () => Object.create(null), unassignable: [] };
  if (prototype === Swept.prototype) return formFor(Object.prototype, kinds);
  const [type, base = Object] =
    Object.entries(COLLECTIONS).find(([, each]) => prototype === each.prototype || prototype instanceof each) ?? [];
  const builtIn = prototype === base.prototype;
  const kind = builtIn ? undefined : kinds.classes.get(prototype);
  if ((!builtIn && kind === undefined) || prototype instanceof Asset) return undefined;
  const unassignable: string[] = [];
  for (let at = prototype; at; at = Object.getPrototypeOf(at)) {
    for (const [name, { writable }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
      if (!writable) unassignable.push(name);
  }
  // An empty constructor, which unlike `Object.create` learns how much room its objects need.
  function Blank(): void {}
  Blank.prototype = prototype;
  const Made = (type ? base : Blank) as new (...values: unknown[]) => object;
  const blank: Form["blank"] = !type
    ? () => (builtIn ? {} : new Made())
    : (...values) => (builtIn ? new Made(...values) : Object.setPrototypeOf(new Made(...values), prototype));
  const family = !type ? "record" : base === Array ? "array" : base === Map ? "map" : base === Set ? "set" : "typed";
  return { family, type, kind, blank, unassignable };
}

/** The forms that one game's state may take. */
export class Forms {
  static #ofKinds = new WeakMap<Kinds, Forms>();
  readonly kinds: Kinds;
  #byPrototype = new Map<object | null, Form>();

  private constructor(kinds: Kinds) {
    this.kinds = kinds;
  }

  static of(kinds: Kinds): Forms {
    if (!Forms.#ofKinds.has(kinds)) Forms.#ofKinds.set(kinds, new Forms(kinds));
    return Forms.#ofKinds.get(kinds) as Forms;
  }

  withPrototype(prototype: object | null): Form | undefined {
    let form = this.#byPrototype.get(prototype);
    if (!form && (form = formFor(prototype, this.kinds))) this.#byPrototype.set(prototype, form);
    return form;
  }

  /** The form of an object, a function or a symbol that is not a listed constant, or else why it cannot be kept. */
  formOf(value: unknown): Form | string {
    if (typeof value === "function") return "a function: list it in kinds, or send a message";
    if (typeof value === "symbol") return "a symbol: use a string";
    const form = this.withPrototype(Object.getPrototypeOf(value));
    if (form) return form;
    if (value instanceof Asset) return "an asset that the game does not list: add it to assets";
    const mend =
      "getTime" in (value as object)
        ? "use game.timeMs"
        : "byteLength" in (value as object)
          ? "keep typed arrays over its buffer in its place, which stay joined"
          : "list its class in kinds, or use plain data";
    // The class's own name is only ever shown, never stored.
    return `an unlisted ${(value as object).constructor?.name}: ${mend}`;
  }
}

export const GETTER = "a getter: make it a plain value, or move it into a listed class";

const getterOf = (Object.prototype as { __lookupGetter__(name: string): unknown }).__lookupGetter__;

export const isGetter = (object: object, name: string): boolean => getterOf.call(object, name) !== undefined;

const NONE: string[] = [];

/** An object's fields, in order: its own enumerable properties, less symbols and less the items of an array. */
export function fieldNames(object: object, { family }: Form): string[] {
  if (family !== "array" && family !== "typed") return Object.keys(object);
  const list = object as unknown[];
  let items = list.length;
  if (family === "array" && Array.prototype.includes.call(list, undefined))
    items = Array.prototype.reduce.call(list, (count) => (count as number) + 1, 0) as number;
  // Counting the values is ten times as quick as listing the keys, which makes a string of every index.
  return Object.values(list).length === items ? NONE : Object.keys(list).slice(items);
}

/** What an array, a map or a set holds. A map's items are keys and values in turn, and an array's keep their holes. */
export function itemsOf(object: object, { family }: Form): ArrayLike<unknown> {
  if (family === "set") return [...Set.prototype.values.call(object)];
  if (family !== "map") return object as unknown[];
  const items: unknown[] = [];
  Map.prototype.forEach.call(object, (value, key) => items.push(key, value));
  return items;
}

/** Puts the items of `itemsOf` into an empty map or set, or over those of an array. */
export function fill(
  object: object,
  { family }: Form,
  items: ArrayLike<unknown>,
  read: (item: unknown, index: number) => unknown,
): void {
  for (let i = 0; i < items.length; i++) {
    if (family === "set") Set.prototype.add.call(object, read(items[i], i));
    else if (family === "map") Map.prototype.set.call(object, read(items[i], i), read(items[++i], i));
    else if (i in items) (object as unknown[])[i] = read(items[i], i);
  }
}

/** Sets a field without running a setter, so that even `__proto__` is only ever a name. */
export function defineField(object: object, name: string, value: unknown): void {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}
