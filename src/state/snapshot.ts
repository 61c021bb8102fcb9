import { Bytes } from "../core/bytes.js";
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

/** Stands for a value that is shared and not copied. */
const SAME = -1;

/** A state's objects in a list, and how they point at each other, so that restoring it need look nothing up. */
class Table {
  /** Shallow copies. The first is the root. */
  readonly objects: Fields[] = [];
  readonly forms: Form[] = [];
  /** For each field that holds an object: its owner's place in the list, its name, and that object's place. */
  readonly owners: number[] = [];
  readonly names: string[] = [];
  readonly targets: number[] = [];
  /** The place of each item of a collection. An array with no objects in it has none of these. */
  readonly items = new Map<number, number[]>();
  /** The fields of the objects that `Object.assign` cannot copy. */
  readonly carefully = new Map<number, string[]>();
}

/** An array's items are copied at once, and a typed array's buffer is copied once for all that share it. */
function shallowCollection(original: object, form: Form, buffers: Map<unknown, ArrayBufferLike>): Fields {
  if (form.family === "typed") {
    const { buffer, byteOffset, length } = original as Typed;
    if (!buffers.has(buffer)) buffers.set(buffer, buffer.slice(0));
    return form.blank(buffers.get(buffer), byteOffset, length) as Fields;
  }
  if (form.family !== "array") return form.blank() as Fields;
  // Not `slice`, which would ask a field called "constructor" what to make.
  const items = ([] as unknown[]).concat(original);
  return (form.kind === undefined ? items : Object.setPrototypeOf(items, Object.getPrototypeOf(original))) as Fields;
}

/** Points a collection's items at `objects`. */
function linkItems(original: object, copy: object, form: Form, places: number[], objects: Fields[]): void {
  fill(copy, form, itemsOf(original, form), (item, i) => (places[i] === SAME ? item : objects[places[i]]));
}

/** Copies a state into a table, keeping its cycles and shared references. */
class Copier {
  #root: RunData;
  #forms: Forms;
  #table = new Table();
  #places = new Map<unknown, number>();
  #buffers = new Map<unknown, ArrayBufferLike>();
  /** Collections whose items are yet to be copied. */
  #waiting: [original: Fields, place: number][] = [];
  #inspected = new Map<Form, { count: number; size: number }>();

  constructor(root: RunData, kinds: Kinds) {
    this.#root = root;
    this.#forms = Forms.of(kinds);
  }

  copy(): Table {
    const { objects, owners, names, targets } = this.#table;
    this.#placeOf(this.#root);
    while (targets.length < owners.length || this.#waiting.length > 0) {
      for (let i = targets.length; i < owners.length; i++) {
        const owner = objects[owners[i]];
        const place = (targets[i] = this.#placeOf(owner[names[i]]));
        if (place !== SAME) owner[names[i]] = objects[place];
      }
      const collection = this.#waiting.pop();
      if (collection) this.#copyItems(...collection);
    }
    return this.#table;
  }

  /** Saving meets the same thing, and knows its path. */
  #refuse(): never {
    encode(this.#root, this.#forms.kinds);
    throw new Error("A state could be saved, but not copied.");
  }

  #placeOf(value: unknown): number {
    if (isPlain(value)) return SAME;
    let place = this.#places.get(value);
    if (place !== undefined) return place;
    if (this.#forms.kinds.constants.has(value) || value instanceof Bytes) return SAME;
    const form = this.#forms.formOf(value);
    if (typeof form === "string") return this.#refuse();
    const { objects, forms } = this.#table;
    this.#places.set(value, (place = forms.push(form) - 1));
    if (form.family === "record") objects.push(this.#copyRecord(value as Fields, form, place));
    else {
      objects.push(shallowCollection(value as object, form, this.#buffers));
      this.#waiting.push([value as Fields, place]);
    }
    return place;
  }

  #copyRecord(original: Fields, form: Form, place: number): Fields {
    const { unassignable } = form;
    const { owners, names } = this.#table;
    const seen = form.kind === undefined ? undefined : this.#seenOf(form);
    const inspects = seen === undefined || seen.count++ < INSPECTED;
    let unusual = inspects && isUnusual(original);
    for (let i = 0; i < unassignable.length; i++) unusual ||= Object.hasOwn(original, unassignable[i]);
    if (unusual) return this.#copyCarefully(original, form.blank() as Fields, place);
    // Not a spread, whose copies each get a hidden class of their own in Node 20, and are slow ever after.
    const copy = Object.assign(form.blank() as Fields, original);
    const linked = owners.length;
    let size = 0;
    for (const name in copy) {
      size++;
      if (isPlain(copy[name]) || !hasOwn.call(copy, name)) continue;
      owners.push(place);
      names.push(name);
    }
    if (seen === undefined || seen.size === size) return copy;
    seen.size = size;
    if (inspects || !isUnusual(original)) return copy;
    owners.length = names.length = linked;
    return this.#copyCarefully(original, form.blank() as Fields, place);
  }

  #copyCarefully(original: Fields, copy: Fields, place: number): Fields {
    const { forms, owners, names, carefully } = this.#table;
    const fields = fieldNames(original, forms[place]);
    for (const name of fields) {
      if (isGetter(original, name)) this.#refuse();
      defineField(copy, name, original[name]);
      owners.push(place);
      names.push(name);
    }
    if (fields.length > 0) carefully.set(place, fields);
    return copy;
  }

  #seenOf(form: Form): { count: number; size: number } {
    let seen = this.#inspected.get(form);
    if (!seen) this.#inspected.set(form, (seen = { count: 0, size: 0 }));
    return seen;
  }

  #copyItems(original: Fields, place: number): void {
    const { objects, forms, items } = this.#table;
    const form = forms[place];
    const values = form.family === "typed" ? [] : itemsOf(original, form);
    let first = 0;
    while (first < values.length && isPlain(values[first])) first++;
    if (first < values.length || form.family === "map" || form.family === "set") {
      const places = new Array<number>(values.length).fill(SAME);
      for (let i = first; i < values.length; i++) places[i] = this.#placeOf(values[i]);
      items.set(place, places);
      linkItems(original, objects[place], form, places, objects);
    }
    this.#copyCarefully(original, objects[place], place);
  }
}

function rebuild({ objects: kept, forms, owners, names, targets, items, carefully }: Table): RunData {
  const buffers = new Map<unknown, ArrayBufferLike>();
  const objects = kept.map((object, place) => {
    const form = forms[place];
    if (form.family !== "record") return shallowCollection(object, form, buffers);
    const copy = form.blank() as Fields;
    return carefully.size > 0 && carefully.has(place) ? copy : Object.assign(copy, object);
  });
  for (const [place, places] of items) linkItems(kept[place], objects[place], forms[place], places, objects);
  for (const [place, fields] of carefully)
    for (const name of fields) defineField(objects[place], name, kept[place][name]);
  for (let i = 0; i < owners.length; i++) if (targets[i] !== SAME) objects[owners[i]][names[i]] = objects[targets[i]];
  return objects[0] as unknown as RunData;
}

/** A private copy of everything that a run knew at one moment. */
export interface RunCopy {
  /** To read, and never to change. */
  readonly data: RunData;
  readonly table: Table;
}

export function takeSnapshot(engine: Engine): RunCopy {
  const table = new Copier(engine.flushed(), engine.definition.kinds).copy();
  return { data: table.objects[0] as unknown as RunData, table };
}

/** Puts a run where a snapshot was taken. The snapshot stays as it is, and can be restored again. */
export function restoreSnapshot(engine: Engine, { table }: RunCopy): void {
  engine.adopt(rebuild(table));
}
