import { closest, hint } from "../../core/hints.js";
import type { Path, Problem } from "./problems.js";

/** The words of a name or a command, in the form in which they are compared. A comma is a word. */
export function wordsOf(text: string): string[] {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[’`]/g, "'")
    .replace(/,/g, " , ")
    .split(/[\s\p{Cc}_\-.!?;:"“”]+/u)
    .filter(Boolean);
}

export function fold(text: string): string {
  return wordsOf(text).join(" ");
}

/** Players often cannot type accents, so a word answers to its plain letters too. */
export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize();
}

export function capitalise(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** One or several things as a list. */
export function listOf<T>(value: T | readonly T[] | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value as T];
}

/** Adds to the list that a map has for a key. */
export function fileUnder<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

const MOST_HINTS = 200;

const declareIt = (group: string | undefined): string => (group ? ` Declare it under "${group}".` : "");

/** The rooms, or items, or flags of a world, found by name in any letter case. */
export class NameTable {
  readonly ids: string[] = [];
  #indexes = new Map<string, number>();
  #what: string;
  #problems: Problem[];

  /** `what` reads like "a room". */
  constructor(what: string, problems: Problem[]) {
    this.#what = what;
    this.#problems = problems;
  }

  /** Always takes the next index, so that a duplicate does not shift the others. */
  declare(id: string, path: Path): void {
    const earlier = this.find(id);
    if (earlier !== undefined) {
      this.#problems.push({
        path,
        inKey: true,
        message: `"${id}" is a duplicate of "${this.ids[earlier]}". Rename one of them.`,
      });
    } else this.#indexes.set(fold(id), this.ids.length);
    if (!fold(id)) this.#problems.push({ path, inKey: true, message: "a name needs at least one letter or digit." });
    this.ids.push(id.trim().normalize());
  }

  find(name: string): number | undefined {
    return this.#indexes.get(fold(name));
  }

  /** The index of a name. An unknown one is reported, and gives -1. `group` is the key under which it could be declared. */
  need(name: string, path: Path, inKey = false, group?: string): number {
    const index = this.find(name);
    if (index !== undefined) return index;
    const help = this.#problems.length < MOST_HINTS ? this.#helpFor(name, inKey, group) : declareIt(group);
    this.#problems.push({ path, inKey, message: `"${name}" is not ${this.#what}.${help}` });
    return -1;
  }

  #helpFor(name: string, inKey: boolean, group: string | undefined): string {
    const several = name.split(/,? and |, ?| ?& ?/);
    if (!inKey && several.every((each) => this.find(each) !== undefined))
      return ` Where several are allowed, write [${several.join(", ")}].`;
    const guess = closest(name, this.ids);
    if (guess !== undefined) return hint(name, [guess]);
    const choices = hint(name, new Set(this.ids));
    return choices && group ? `${choices} Or declare it under "${group}".` : choices || declareIt(group);
  }
}
