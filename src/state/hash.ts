import type { Engine } from "../core/engine.js";
import { encode } from "./heap.js";

/** A 64-bit digest of text, in hex. It detects accidents, and is no defence against a forger. */
export function digest(text: string): string {
  let low = 0x6a09e667;
  let high = 0x510e527f;
  // A few extra rounds at the end let the last characters reach every bit.
  for (let i = 0; i < text.length + 4; i++) {
    const code = i < text.length ? text.charCodeAt(i) : i;
    low = Math.imul(low ^ code, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca77);
    high ^= high >>> 13;
  }
  return [high, low ^ high].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** A fingerprint of everything that a run knows. It ignores the order of an object's keys. */
export function hashOf({ data, definition }: Engine): string {
  return digest(JSON.stringify(encode(data, definition.kinds, true)));
}
