import type { RunData } from "../core/data.js";
import type { Engine } from "../core/engine.js";
import type { Kinds } from "../core/kinds.js";
import { COLLECTIONS, decode, encode } from "./heap.js";

type Bag = Record<string, unknown>;

/** Thrown inside `copyQuickly` on meeting something unusual. */
const UNUSUAL = Symbol();
const TYPED = new Set<unknown>(
  Object.values(COLLECTIONS)
    .slice(3)
    .map((type) => type.prototype),
);
const getterOf = (Object.prototype as { __lookupGetter__(key: string): unknown }).__lookupGetter__;

/** How to copy the objects that have one prototype. */
interface Mould {
  /** An empty constructor, which unlike `Object.create` learns how much room its objects need. */
  Blank: new () => Bag;
  /** The names that plain assignment would not make into fields. */
  awkward: string[];
}

const moulds = new WeakMap<Kinds, Map<unknown, Mould>>();

function mouldsFor(kinds: Kinds): Map<unknown, Mould> {
  const mouldOf = (prototype: object): [object, Mould] => {
    const awkward: string[] = [];
    for (let at = prototype; at; at = Object.getPrototypeOf(at)) {
      for (const [name, { writable }] of Object.entries(Object.getOwnPropertyDescriptors(at)))
        if (!writable) awkward.push(name);
    }
    function Blank(): void {}
    Blank.prototype = prototype;
    return [prototype, { Blank: Blank as unknown as Mould["Blank"], awkward }];
  };
  if (!moulds.has(kinds)) {
    const prototypes = [Object.prototype, ...(kinds.classes.keys() as Iterable<object>)];
    moulds.set(kinds, new Map(prototypes.filter((prototype) => !(Symbol.iterator in prototype)).map(mouldOf)));
  }
  return moulds.get(kinds) as Map<unknown, Mould>;
}

/** Copies the common kinds of data directly, keeping cycles and shared references. */
function copyQuickly(data: RunData, kinds: Kinds, trusted: boolean): RunData {
  const { constants } = kinds;
  const known = mouldsFor(kinds);
  const copies = new Map<unknown, unknown>();
  /** Copies that still point at the originals' children. */
  const records: Bag[] = [];
  const collections: (unknown[] | Map<unknown, unknown> | Set<unknown>)[] = [];

  const copyOf = (value: object): unknown => {
    const prototype = Object.getPrototypeOf(value);
    const mould = known.get(prototype);
    if (mould) {
      const { Blank, awkward } = mould;
      for (let i = 0; i < awkward.length; i++) if (Object.hasOwn(value, awkward[i])) throw UNUSUAL;
      if (!trusted && prototype === Object.prototype)
        for (const key in value) if (getterOf.call(value, key)) throw UNUSUAL;
      // Not a spread, whose copies each get a hidden class of their own in Node 20, and are slow ever after.
      return records[records.push(Object.assign(prototype === Object.prototype ? {} : new Blank(), value)) - 1];
    }
    if (TYPED.has(prototype)) return (value as Int32Array).slice();
    if (prototype === Array.prototype) collections.push((value as unknown[]).slice());
    else if (prototype === Map.prototype) collections.push(new Map(value as Map<unknown, unknown>));
    else if (prototype === Set.prototype) collections.push(new Set(value as Set<unknown>));
    else throw UNUSUAL;
    return collections[collections.length - 1];
  };

  const child = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) {
      if ((typeof value === "function" && !constants.has(value)) || typeof value === "symbol") throw UNUSUAL;
      return value;
    }
    let copy = copies.get(value);
    if (copy === undefined) copies.set(value, (copy = constants.has(value) ? value : copyOf(value)));
    return copy;
  };

  const root = child(data);
  while (records.length + collections.length > 0) {
    for (let copy = records.pop(); copy !== undefined; copy = records.pop()) {
      for (const key in copy) {
        const value = copy[key];
        if (typeof value === "number" || typeof value === "string" || typeof value === "boolean") continue;
        if (Object.hasOwn(copy, key)) copy[key] = child(value);
      }
    }
    const copy = collections.pop() ?? [];
    if (Array.isArray(copy)) {
      for (let i = 0; i < copy.length; i++)
        if (typeof copy[i] !== "number" && copy[i] !== undefined) copy[i] = child(copy[i]);
    } else {
      const entries = [...copy.entries()];
      copy.clear();
      for (const [key, value] of entries)
        copy instanceof Map ? copy.set(child(key), child(value)) : copy.add(child(value));
    }
  }
  return root as RunData;
}

function copyData(data: RunData, kinds: Kinds, trusted: boolean): RunData {
  try {
    return copyQuickly(data, kinds, trusted);
  } catch (error) {
    if (error !== UNUSUAL) throw error;
    // The way that saves take handles everything, and names the path of what cannot be kept.
    return decode(encode(data, kinds), (name) => kinds.byName.get(name)) as RunData;
  }
}

/** A private copy of everything that a run knows. */
export function takeSnapshot(engine: Engine): RunData {
  return copyData(engine.data, engine.definition.kinds, false);
}

/** Puts a run where a snapshot was taken. The snapshot stays as it is, and can be restored again. */
export function restoreSnapshot(engine: Engine, snapshot: RunData): void {
  engine.adopt(copyData(snapshot, engine.definition.kinds, true));
}
