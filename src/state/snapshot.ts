import type { RunData } from "../core/data.js";
import type { Engine } from "../core/engine.js";
import type { Kinds } from "../core/kinds.js";
import {
  defineField,
  type Fields,
  type Form,
  Forms,
  fieldNames,
  fill,
  isGetter,
  itemsOf,
  type Typed,
} from "./forms.js";
import { encode } from "./heap.js";

/** The collections in snapshots that have named fields. Looking for those costs more than copying, so it is done once. */
const withFields = new WeakSet<object>();

/**
 * Looking for getters and symbols in every instance would double the cost of a snapshot. They come from
 * constructors, so in a crowd it looks at this many of a class, and then at each that differs in size from the last.
 */
const INSPECTED = 100;

const hasOwn = Object.prototype.hasOwnProperty;

/** Whether a value is its own copy. */
const isPlain = (value: unknown): boolean =>
  typeof value === "object" ? value === null : typeof value !== "function" && typeof value !== "symbol";

/** Whether an object has a property that `Object.assign` would copy and a save would not. */
function isUnusual(object: object): boolean {
  for (const name in object) if (isGetter(object, name)) return true;
  return Object.getOwnPropertySymbols(object).length > 0;
}

/** Copies a state, keeping its cycles and shared references. */
class Copier {
  #root: RunData;
  #forms: Forms;
  /** True if the state is itself a snapshot, and so is known to be sound. */
  #trusted: boolean;
  #copies = new Map<unknown, unknown>();
  /** Collections whose items are yet to be copied. */
  #collections: [original: Fields, copy: Fields, form: Form][] = [];
  /** Fields of copies that still point into the original: each copy is followed by the field's name. */
  #links: (Fields | string)[] = [];
  #inspected = new Map<Form, { count: number; size: number }>();

  constructor(root: RunData, kinds: Kinds, trusted: boolean) {
    this.#root = root;
    this.#forms = Forms.of(kinds);
    this.#trusted = trusted;
  }

  copy(): RunData {
    const root = this.#copyOf(this.#root);
    const links = this.#links;
    while (links.length + this.#collections.length > 0) {
      while (links.length > 0) {
        const name = links.pop() as string;
        const copy = links.pop() as Fields;
        copy[name] = this.#copyOf(copy[name]);
      }
      const collection = this.#collections.pop();
      if (collection) this.#copyItems(...collection);
    }
    return root as RunData;
  }

  /** Saving meets the same thing, and knows its path. */
  #refuse(): never {
    encode(this.#root, this.#forms.kinds);
    throw new Error("A state could be saved, but not copied.");
  }

  #copyOf(value: unknown): unknown {
    if (isPlain(value)) return value;
    let copy = this.#copies.get(value);
    if (copy !== undefined) return copy;
    if (this.#forms.kinds.constants.has(value)) return value;
    const form = this.#forms.formOf(value);
    if (typeof form === "string") return this.#refuse();
    copy =
      form.family === "record"
        ? this.#beginRecord(value as Fields, form)
        : this.#beginCollection(value as object, form);
    this.#copies.set(value, copy);
    return copy;
  }

  #beginRecord(original: Fields, form: Form): Fields {
    const { unassignable } = form;
    const seen = this.#trusted || form.kind === undefined ? undefined : this.#seenOf(form);
    const inspects = !this.#trusted && (seen === undefined || seen.count++ < INSPECTED);
    let unusual = inspects && isUnusual(original);
    for (let i = 0; i < unassignable.length; i++) unusual ||= Object.hasOwn(original, unassignable[i]);
    if (unusual) return this.#copyFields(original, form.blank() as Fields, fieldNames(original, form));
    // Not a spread, whose copies each get a hidden class of their own in Node 20, and are slow ever after.
    const copy = Object.assign(form.blank() as Fields, original);
    let size = 0;
    const linked = this.#links.length;
    for (const name in copy) {
      size++;
      if (!isPlain(copy[name]) && hasOwn.call(copy, name)) this.#links.push(copy, name);
    }
    if (seen === undefined || seen.size === size) return copy;
    seen.size = size;
    if (inspects || !isUnusual(original)) return copy;
    this.#links.length = linked;
    return this.#copyFields(original, form.blank() as Fields, fieldNames(original, form));
  }

  /** The slow way, which suits any field. */
  #copyFields(original: Fields, copy: Fields, names: string[]): Fields {
    for (const name of names) {
      if (isGetter(original, name)) this.#refuse();
      defineField(copy, name, original[name]);
      this.#links.push(copy, name);
    }
    return copy;
  }

  #seenOf(form: Form): { count: number; size: number } {
    let seen = this.#inspected.get(form);
    if (!seen) this.#inspected.set(form, (seen = { count: 0, size: 0 }));
    return seen;
  }

  #beginCollection(original: object, form: Form): object {
    let copy: object;
    if (form.family === "typed") {
      const { buffer, byteOffset, length } = original as Typed;
      if (!this.#copies.has(buffer)) this.#copies.set(buffer, buffer.slice(0));
      copy = form.blank(this.#copies.get(buffer), byteOffset, length);
    } else if (form.family !== "array") copy = form.blank();
    // Not `slice`, which would ask a field called "constructor" what to make.
    else
      copy = form.kind === undefined ? ([] as unknown[]).concat(original) : form.blank((original as unknown[]).length);
    this.#collections.push([original as Fields, copy as Fields, form]);
    return copy;
  }

  #copyItems(original: Fields, copy: Fields, form: Form): void {
    if (form.family === "array" && form.kind === undefined) {
      const items = copy as unknown as unknown[];
      for (let i = 0; i < items.length; i++) if (!isPlain(items[i])) items[i] = this.#copyOf(items[i]);
    } else if (form.family !== "typed") fill(copy, form, itemsOf(original, form), (item) => this.#copyOf(item));
    if (this.#trusted && !withFields.has(original)) return;
    const names = fieldNames(original, form);
    if (names.length > 0) withFields.add(this.#copyFields(original, copy, names));
  }
}

/** A private copy of everything that a run knows. */
export function takeSnapshot(engine: Engine): RunData {
  return new Copier(engine.flushed(), engine.definition.kinds, false).copy();
}

/** Puts a run where `takeSnapshot` found it. The snapshot stays as it is, and can be restored again. */
export function restoreSnapshot(engine: Engine, snapshot: RunData): void {
  engine.adopt(new Copier(snapshot, engine.definition.kinds, true).copy());
}
