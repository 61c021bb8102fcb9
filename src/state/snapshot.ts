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

/** Copies the common kinds of data directly, keeping cycles and shared references. */
function copyQuickly(data: RunData, { constants, classes }: Kinds, trusted: boolean): RunData {
  const copies = new Map<unknown, unknown>();
  /** Copies that still point at the originals' children. */
  const shallow: object[] = [];

  const copyOf = (value: object): unknown => {
    let copy = copies.get(value);
    if (copy !== undefined) return copy;
    if (constants.has(value)) return value;
    const prototype = Object.getPrototypeOf(value);
    if (prototype === Object.prototype) {
      if (!trusted) for (const key in value) if (getterOf.call(value, key)) throw UNUSUAL;
      copy = { ...value };
    } else if (prototype === Array.prototype) copy = (value as unknown[]).slice();
    else if (prototype === Map.prototype) copy = new Map(value as Map<unknown, unknown>);
    else if (prototype === Set.prototype) copy = new Set(value as Set<unknown>);
    else if (TYPED.has(prototype)) copy = (value as Int32Array).slice();
    else if (classes.has(prototype) && !(Symbol.iterator in value))
      copy = Object.setPrototypeOf({ ...value }, prototype);
    else throw UNUSUAL;
    copies.set(value, copy);
    shallow.push(copy as object);
    return copy;
  };

  const child = (value: unknown): unknown => {
    if (typeof value === "object") return value === null ? null : copyOf(value);
    if ((typeof value === "function" && !constants.has(value)) || typeof value === "symbol") throw UNUSUAL;
    return value;
  };

  const root = copyOf(data);
  for (let copy = shallow.pop(); copy !== undefined; copy = shallow.pop()) {
    if (Array.isArray(copy)) {
      for (let i = 0; i < copy.length; i++)
        if (typeof copy[i] !== "number" && copy[i] !== undefined) copy[i] = child(copy[i]);
    } else if (copy instanceof Map) {
      const entries = [...copy];
      copy.clear();
      for (const [key, value] of entries) copy.set(child(key), child(value));
    } else if (copy instanceof Set) {
      const items = [...copy];
      copy.clear();
      for (const item of items) copy.add(child(item));
    } else if (!ArrayBuffer.isView(copy)) {
      for (const key in copy) {
        const value = (copy as Bag)[key];
        if (typeof value === "number" || typeof value === "string" || typeof value === "boolean") continue;
        if (Object.hasOwn(copy, key)) (copy as Bag)[key] = child(value);
      }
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
