import type { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import type { Kinds } from "../../core/kinds.js";
import { Player } from "../../core/players.js";
import { pathTo } from "../../state/heap.js";
import { mix } from "./choosing.js";
import { Field, type Sort } from "./field.js";
import { gistOf, hashOfText, isPlaced, LARGE, PROSE, pointIn } from "./values.js";

const LONGEST_SORTED_LIST = 3000;
const MOST_NAMES = 200;
const MOST_TALLIES = 16;
const MOST_FIELDS = 5000;
const DEEPEST = 10;
const MOST_WORDS = 12;

type Fields = Record<string, unknown>;

/** The key of the tally of a board's rows that have so many cells filled. */
export const rowsWith = (filled: number): string => `${filled} full`;

/** Reads a run's state into fields. It only looks: nothing is wrapped, and nothing in the game can tell. */
export class Reader {
  readonly fields: Field[] = [];
  /** Those that every look reads. */
  quick: Field[] = [];
  /** How many looks there have been. */
  looks = 0;
  /** A hash of the fields that are `inLayout`, from the last look. */
  layout = 0;
  /** Whether that look met NaN, or something that may not be saveable. */
  suspicious = false;
  /** How many values it read. */
  read = 0;
  /** How many values and objects the whole state had, at the last thorough look. */
  size = { values: 0, objects: 0 };
  /** While it is set, looks add to it all that has a place, by kind. */
  things: Map<Field, Point[]> | undefined;
  #engine: Engine;
  #kinds: Kinds;
  #marked = false;
  #root = this.#make(undefined, "", "", "value");
  #visited = new Set<unknown>();
  #thorough = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#kinds = engine.definition.kinds;
  }

  /** Whether a quick look leaves anything out. */
  get skips(): boolean {
    return this.quick.length < this.fields.length;
  }

  #make(parent: Field | undefined, key: unknown, path: string, sort: Sort): Field {
    const field = new Field(this.fields.length + 1, path, key, parent, sort);
    this.fields.push(field);
    this.#marked = true;
    return field;
  }

  #child(parent: Field, key: unknown, path?: string): Field {
    const known = parent.children.get(key);
    if (known) return known;
    // Keys that the game makes up as it goes, such as ids, all count as one.
    if (key !== "*" && (parent.children.size >= MOST_NAMES || this.fields.length >= MOST_FIELDS))
      return this.#child(parent, "*", `${parent.path}[]`);
    const field = this.#make(parent, key, path ?? pathTo(parent.path, key as string), "value");
    field.isCopy = parent.isCopy;
    field.isLate =
      parent.high === 1 && parent.low === 1 && !parent.isPlural && /^\w/.test(key as string) && typeof key === "string";
    if (field.isLate) field.noteValue((field.first = 0));
    parent.children.set(key, field);
    return field;
  }

  /** The field of a list's items, or of those of one type. */
  #items(list: Field, type = ""): Field {
    return list.children.get(`[${type}`) ?? this.#child(list, `[${type}`, `${list.path}[${type}]`);
  }

  #measure(of: Field, key: unknown, value: number): Field | undefined {
    let field = of.measures.get(key);
    if (!field) {
      if (key !== "#" && (of.measures.size > MOST_TALLIES || this.fields.length >= MOST_FIELDS)) return undefined;
      const path = key === "#" ? `number of ${of.path}` : `number of ${of.path} that are ${JSON.stringify(key)}`;
      of.measures.set(key, (field = this.#make(of, key, path, key === "#" ? "size" : "tally")));
      // Until now there were none.
      if (this.looks > 1 && (key !== "#" || of.isInScene)) field.first = 0;
    }
    this.#add(field, value);
    return field;
  }

  #add(field: Field, value: number): void {
    if (field.lookedAt !== this.looks) {
      field.lookedAt = this.looks;
      field.sum = field.count = field.load = 0;
    }
    field.sum += value;
    field.count++;
  }

  #words(field: Field, text: string): number {
    const hash = hashOfText(text);
    field.isWords = true;
    if (field.words.size < MOST_WORDS && !field.words.has(text) && text.length < 200) {
      field.words.add(text);
      field.isProse ||= text.length > 16 && PROSE.test(text);
    }
    this.#add(field, hash);
    return hash;
  }

  /** Reads a value, and returns its part of the layout. */
  #visit(value: unknown, field: Field, depth: number): number {
    let hash = 0;
    this.read++;
    if (typeof value === "number") {
      if (Number.isNaN(value)) this.suspicious = true;
      else this.#add(field, Math.max(-1e300, Math.min(1e300, value)));
      hash = Math.round(value * 16);
    } else if (typeof value === "boolean") {
      field.isFlag = true;
      this.#add(field, (hash = value ? 1 : 0));
    } else if (typeof value === "string") {
      hash = this.#words(field, value);
      if (value.length > 100) this.#measure(field, "#", value.length);
    } else if (value === null || value === undefined) this.#add(field, 0);
    else if (this.#kinds.constants.has(value)) hash = this.#words(field, this.#kinds.constants.get(value) as string);
    else if (typeof value === "object") {
      this.#add(field, 1);
      if (depth < DEEPEST && !this.#visited.has(value)) hash = this.#object(value, field, depth + 1);
    } else if (typeof value === "bigint") this.#add(field, (hash = Number(value)));
    else this.suspicious = true;
    return field.inLayout && hash !== 0 ? mix(field.id, hash) : 0;
  }

  #object(value: object, field: Field, depth: number): number {
    this.#visited.add(value);
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return this.#list(value as unknown[], field, depth, true);
    if (value instanceof Set || value instanceof Map) {
      if (value.size > MOST_NAMES) this.#markLarge(field);
      if (this.#passesOver(field, value.size)) return 0;
      if (value instanceof Set) return this.#list([...value], field, depth, false);
      this.#measure(field, "#", value.size);
      let hash = 0;
      for (const [key, item] of value) {
        const name = key instanceof Player ? key.index : key;
        const child = Object(name) === name ? this.#items(field) : this.#child(field, String(name));
        hash = (hash + this.#member(item, child, depth)) | 0;
      }
      return field.isLarge ? 0 : hash;
    }
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype && prototype !== null && !this.#kinds.classes.has(prototype)) {
      this.suspicious = true;
      return 0;
    }
    if (field.isLarge && !this.#thorough) return 0;
    if (this.things && isPlaced(value)) this.#noteThing(field, value);
    let hash = 0;
    let keys = 0;
    const { order } = field;
    for (const key in value) {
      let child = order[keys];
      if (child?.key !== key) order[keys] = child = this.#child(field, key);
      keys++;
      // The engine's own bookkeeping follows from the rest.
      if (key.charCodeAt(0) !== 64 && ((key !== "ground" && key !== "blocked") || !("stepMotion" in value)))
        hash = (hash + this.#visit((value as Fields)[key], child, depth)) | 0;
    }
    if (keys > MOST_NAMES) this.#markLarge(field);
    return field.isLarge ? 0 : hash;
  }

  #noteThing(field: Field, thing: Point): void {
    const things = this.things as Map<Field, Point[]>;
    if (!things.has(field)) things.set(field, []);
    things.get(field)?.push({ x: thing.x, y: thing.y });
  }

  /** Notes the size of a collection whose items are not to be read now. */
  #passesOver(field: Field, size: number): boolean {
    if (size > LONGEST_SORTED_LIST) this.#markLarge(field);
    if (this.#thorough || !(field.isLarge || field.isLog)) return false;
    this.#measure(field, "#", size);
    return true;
  }

  #markLarge(field: Field): void {
    if (!field.isLarge) field.isLarge = this.#marked = true;
  }

  /** Reads one of a crowd, unless the crowd is too large for that. */
  #member(item: unknown, field: Field, depth: number): number {
    if (field.isLarge && !this.#thorough) return 0;
    const before = this.read;
    const hash = this.#visit(item, field, depth);
    if ((field.load += this.read - before) > LARGE) this.#markLarge(field);
    return field.isLarge ? 0 : hash;
  }

  /** How many items of a list or a kind are read apart, as each player's own. `length` says how many it has. */
  #seatsIn(field: Field, length: () => number): number {
    const count = this.#engine.data.players?.length ?? 0;
    return count > 1 && (field.isPerPlayer ??= length() === count && field.owner === undefined && field.count <= 1)
      ? count
      : 0;
  }

  #list(list: ArrayLike<unknown>, field: Field, depth: number, ordered: boolean): number {
    const { length } = list;
    if (this.#passesOver(field, length)) return 0;
    this.#measure(field, "#", length);
    if (length === 0) return 0;
    const first = list[0];
    // A few numbers are a place or a vector, each with a meaning of its own.
    const isTuple = ordered && length <= 4 && typeof first === "number";
    const shared = this.#items(field);
    const isPlain = typeof first !== "object" || first === null || "length" in first;
    if (isPlain && shared.isLarge && !this.#thorough) return 0;
    const seats = ordered ? this.#seatsIn(field, () => length) : 0;
    const head = ordered && field.count === 1 && seats === 0 ? pointIn(first) : undefined;
    if (head) this.#head(field, head);
    const pair = this.things && pointIn(list);
    if (pair) this.#noteThing(field, pair);
    let hash = 0;
    let filled = 0;
    for (let i = 0; i < length; i++) {
      const item = list[i];
      let own = isTuple || i < seats ? this.#child(field, i) : shared;
      if (item) filled++;
      if (typeof item === "object") {
        const type = (item as Fields | null)?.type ?? (item as Fields | null)?.kind;
        if (typeof type === "string" && type && i >= seats && field.children.size < MOST_TALLIES) {
          this.#measure((own = this.#items(field, type)), "#", 1);
        }
      } else if (!isTuple && !shared.isLarge && (typeof item === "string" ? item.length < 24 : (item as number) < 16))
        if (item) this.#measure(shared, item, 1);
      const part = this.#member(item, own, depth);
      // Things that have places are the same in any order.
      hash = (hash + (ordered && !isPlaced(item) ? mix(part, i) : mix(part, 0))) | 0;
    }
    // How many rows of a board are how full.
    if (field.isPlural && !isTuple && isPlain && filled < MOST_TALLIES) this.#measure(field, rowsWith(filled), 1);
    return field.isLog || field.isLarge ? 0 : hash;
  }

  /** The first of a list of places may be the player's, as a snake's head is. */
  #head(list: Field, { x, y }: Point): void {
    const head = this.#child(list, 0);
    head.isCopy = true;
    this.#add(this.#child(head, "x"), x);
    this.#add(this.#child(head, "y"), y);
  }

  #sceneObjects(objects: readonly { type: string }[]): number {
    let hash = 0;
    for (let from = 0, to = 0; from < objects.length; from = to) {
      const { type } = objects[from];
      const prototype = Object.getPrototypeOf(objects[from]);
      while (to < objects.length && objects[to].type === type && Object.getPrototypeOf(objects[to]) === prototype) to++;
      const kind = this.#kinds.classes.get(prototype)?.replace("@", "") ?? "GameObject";
      const name = kind === "GameObject" || kind === "Movable" ? type || kind : type ? `${kind} ${type}` : kind;
      const field = this.#child(this.#root, `[${name}`, name);
      field.isInScene = true;
      const total = this.#measure(field, "#", to - from)?.sum ?? 0;
      const isAlike = (object: { type: string }) => object.type === type && Object.getPrototypeOf(object) === prototype;
      const seats = this.#seatsIn(field, () => objects.filter(isAlike).length);
      for (let i = from; i < to && (this.#thorough || !field.isLarge); i++) {
        if (this.#visited.has(objects[i])) continue;
        const rank = total - (to - i);
        hash = (hash + this.#member(gistOf(objects[i]), rank < seats ? this.#child(field, rank) : field, 0)) | 0;
      }
      this.read += (to - from) >> 2;
    }
    return hash;
  }

  /** Reads the state. A look that is not `thorough` passes over its large parts, but for their sizes. */
  look(thorough: boolean, measure: number | undefined): void {
    const { data, stages, definition } = this.#engine;
    const root = this.#root;
    this.looks++;
    this.read = 0;
    this.suspicious = false;
    this.#thorough = thorough;
    this.#visited.clear();
    // What a parser remembers changes nothing that the rules can do.
    for (const { objects } of data.scenes)
      if (objects[0]?.type === "menu") this.#visited.add((objects[0] as unknown as Fields).pointer);
    if (definition.guide) this.#visited.add((data.state as Fields).conversation);
    let hash = this.#visit(data.state, this.#child(root, "state"), 0);
    if (data.profile) hash += this.#visit(data.profile, this.#child(root, "profile"), 0);
    for (const { index, "@profile": profile } of data.players ?? [])
      if (profile) hash += this.#visit(profile, this.#child(root, index, `players[${index}].profile`), 0);
    if (measure !== undefined) this.#visit(measure, this.progress, 0);
    for (const stage of stages) hash += this.#sceneObjects(stage.data.objects);
    this.layout = hash | 0;
    if (thorough) {
      for (const { data } of stages) this.#visit(data.timers, this.#child(root, "timers"), 0);
      this.size = { values: this.read, objects: this.#visited.size };
    }
    if (this.#marked) this.sortFields();
  }

  /** The field of the number that the game says is its progress. */
  get progress(): Field {
    return this.#child(this.#root, "progress");
  }

  /** Works out again which fields every look reads. */
  sortFields(): void {
    const hidden = new Set<Field | undefined>([this.#root, this.#root.children.get("timers")]);
    for (const field of this.fields) {
      const { parent } = field;
      if (!parent || parent === this.#root) continue;
      if (hidden.has(parent) || (field.sort !== "size" && (parent.isLarge || parent.isLog))) hidden.add(field);
    }
    this.quick = this.fields.filter((field) => !hidden.has(field) && !(field.isLarge && field.sort === "value"));
    this.#marked = false;
  }
}
