import type { Engine } from "../core/engine.js";
import type { Kinds } from "../core/kinds.js";
import { HeapWalk } from "./heap.js";

/** A 64-bit digest of text that comes in pieces. It detects accidents, and is no defence against a forger. */
class Digest {
  length = 0;
  #words = Int32Array.of(0x6a09e667, 0x510e527f);

  /** `extra` more rounds let the last characters reach every bit. */
  add(text: string, extra = 0): this {
    let [low, high] = this.#words;
    for (let i = 0; i < text.length + extra; i++) {
      const code = i < text.length ? text.charCodeAt(i) : this.length + i;
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high + low, 0x85ebca77);
      high ^= high >>> 13;
    }
    this.#words[0] = low;
    this.#words[1] = high;
    this.length += text.length;
    return this;
  }

  finish(): string {
    const [low, high] = this.add("", 4).#words;
    return [high, low ^ high].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

/** The digest of some text, in hex. */
export function digest(text: string): string {
  return new Digest().add(text).finish();
}

const ITEMS_AT_ONCE = 2048;

/** The JSON of a state's canonical entries, in pieces that each take a moment. */
function* piecesOf(root: object, kinds: Kinds): Generator<string> {
  let before = "[";
  for (const entry of new HeapWalk(root, kinds, true).entries()) {
    const { items = [] } = entry;
    if (items.length <= ITEMS_AT_ONCE) yield before + JSON.stringify(entry);
    else {
      const rest = JSON.stringify({ ...entry, items: [] });
      const gap = rest.indexOf('"items":[') + 9;
      yield before + rest.slice(0, gap);
      for (let i = 0; i < items.length; i += ITEMS_AT_ONCE)
        yield (i > 0 ? "," : "") + JSON.stringify(items.slice(i, i + ITEMS_AT_ONCE)).slice(1, -1);
      yield rest.slice(gap);
    }
    before = ",";
  }
  yield "]";
}

/** Works out the hash of a state, which must not change until that is done. */
export class Hasher {
  #pieces: Generator<string>;
  #digest = new Digest();

  constructor(root: object, kinds: Kinds) {
    this.#pieces = piecesOf(root, kinds);
  }

  /** Takes about this many more characters, and returns the hash if that was all of them. */
  advance(characters = Infinity): string | undefined {
    for (const end = this.#digest.length + characters; this.#digest.length < end; ) {
      const { done, value } = this.#pieces.next();
      if (done) return this.#digest.finish();
      this.#digest.add(value);
    }
    return undefined;
  }
}

/** A fingerprint of everything that a run knows. It ignores the order of an object's keys. */
export function hashOf(engine: Engine): string {
  return new Hasher(engine.flushed(false), engine.definition.kinds).advance() as string;
}
