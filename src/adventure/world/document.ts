// A world's text as YAML: the data that it holds, and where each part of that is written.
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, type Pair, parseDocument } from "yaml";
import { fail } from "../../core/errors.js";
import type { Path } from "./problems.js";
import type { Remark } from "./slips.js";

/** A world of 2,000 well-described rooms is about 1 MB and 30,000 values. */
export const WORLD_LIMITS = { bytes: 8_000_000, values: 500_000, nesting: 64 };

const startOf = (node: unknown): number | undefined => (node as Node | undefined)?.range?.[0];
const keyOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : "?");

/** The keys at the top of a world under which each key is a name of the author's. */
const NAMED = ["rooms", "doors", "items", "characters"];

function repeated(pair: Pair, firstLine: number, isName: boolean): string {
  const key = keyOf(pair);
  if (isName)
    return `there is already a "${key}", on line ${firstLine}. Give this one another name, or if they are the same, put all of it there.`;
  if (isMap(pair.value) || isSeq(pair.value))
    return `"${key}:" can be here only once, and it is already on line ${firstLine}. Move the entries from this one to under that one, and delete this "${key}:".`;
  return `"${key}:" can be here only once, and it is already on line ${firstLine}. Put what you want in that one, and delete this one.`;
}

/** A text that has been parsed, whether or not that went well. */
export class WorldDocument {
  readonly text: string;
  readonly file: string;
  readonly yaml: Document;
  readonly lines = new LineCounter();
  #pairs = new Map<unknown, Map<string, Pair[]>>();

  constructor(text: string, file: string) {
    this.text = text;
    this.file = file;
    // The failsafe schema leaves every word as text, so that rooms called no, null or 01 keep their names.
    this.yaml = parseDocument(text, {
      schema: "failsafe",
      lineCounter: this.lines,
      uniqueKeys: false,
      prettyErrors: false,
    });
  }

  get isJson(): boolean {
    return /\.json$/i.test(this.file) && /^\s*[{/]/.test(this.text);
  }

  /** The line of an offset, counted from 0. */
  rowOf(offset: number): number {
    return this.lines.linePos(offset).line - 1;
  }

  /** The document as plain data. Aliases are followed here, where what they expand to can be counted. */
  data(remarks: Remark[]): unknown {
    const { file, isJson } = this;
    const anchors = new Map<string, unknown>();
    let values = 0;
    let characters = 0;
    const read = (node: unknown, depth: number, copied: boolean, holdsNames = false): unknown => {
      if (++values > WORLD_LIMITS.values || characters > 4 * WORLD_LIMITS.bytes) {
        fail(
          `${file}: this world is over the limit of ${WORLD_LIMITS.values} values, counting what its aliases repeat.`,
        );
      }
      if (depth > WORLD_LIMITS.nesting)
        fail(`${file}: this world nests past the limit of ${WORLD_LIMITS.nesting} levels, or an alias holds itself.`);
      if (isAlias(node)) {
        if (!anchors.has(node.source) && !copied)
          remarks.push({ offset: startOf(node) ?? 0, message: `a text that starts with "*" needs quotes around it.` });
        return read(anchors.get(node.source), depth + 1, true);
      }
      const anchor = (node as Node | null)?.anchor;
      if (anchor && !copied) anchors.set(anchor, node);
      if (isSeq(node)) return node.items.map((item) => read(item, depth + 1, copied));
      if (isScalar(node)) {
        characters += String(node.value).length;
        return node.type === "PLAIN" && (node.value === "" || (isJson && node.value === "null"))
          ? null
          : (node.value ?? null);
      }
      if (!isMap(node)) return null;
      const result: Record<string, unknown> = Object.create(null);
      const own = new Map<string, Pair>();
      for (const pair of node.items) {
        const key = keyOf(pair);
        const first = own.get(key);
        const value = read(pair.value, depth + 1, copied, depth === 0 && NAMED.includes(key));
        if (key === "<<") {
          for (const merged of [value].flat())
            for (const [name, inner] of Object.entries(merged ?? {})) result[name] ??= inner;
        } else if (!first) {
          result[key] = value;
          own.set(key, pair);
        } else if (!copied) {
          const message = repeated(pair, this.rowOf(startOf(first.key) ?? 0) + 1, holdsNames);
          remarks.push({ offset: startOf(pair.key) ?? 0, message, isCause: depth === 0 || holdsNames });
          // What a second "items:" declares would otherwise be unknown wherever it is used.
          if (depth === 0 && isMap(pair.value) && isMap(first.value))
            for (const [name, inner] of Object.entries(value as object))
              (result[key] as Record<string, unknown>)[name] ??= inner;
        }
      }
      return result;
    };
    return read(this.yaml.contents, 0, false);
  }

  #pairsIn(node: unknown, key: string | number | undefined): Pair[] {
    if (!isMap(node)) return [];
    let byKey = this.#pairs.get(node);
    if (!byKey) {
      this.#pairs.set(node, (byKey = new Map()));
      for (const pair of node.items) {
        if (!byKey.has(keyOf(pair))) byKey.set(keyOf(pair), []);
        byKey.get(keyOf(pair))?.push(pair);
      }
    }
    return byKey.get(key as string) ?? [];
  }

  /** Where in the text a problem lies: at the deepest part of its path that the file spells out. */
  offsetOf(path: Path, inKey?: boolean): number {
    let node: unknown = this.yaml.contents;
    let offset = startOf(node) ?? 0;
    for (const [i, key] of path.entries()) {
      const pairs = this.#pairsIn(node, key);
      const pair = pairs.find(({ value }) => this.#pairsIn(value, path[i + 1]).length > 0) ?? pairs.at(0);
      node = pair ? pair.value : isSeq(node) ? node.items[key as number] : undefined;
      const useKey = pair && (!isScalar(node) || (inKey && i === path.length - 1));
      offset = startOf(useKey ? pair.key : node) ?? offset;
    }
    return offset;
  }
}
