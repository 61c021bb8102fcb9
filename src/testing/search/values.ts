// What the reader of a state makes of single values.
import type { Point } from "../../core/geometry.js";
import type { Conversation } from "../../kit/ui/dialogue.js";
import type { Selection } from "../../kit/ui/menu-list.js";
import { REACH } from "../../kit/ui/menu-offers.js";

/** A part of the state with more values than this is read only in a thorough look. */
export const LARGE = 700;
/** Words with a capital and a space, or with a stop at the end. A row of a map has neither. */
export const PROSE = /^\W*\p{Lu}\p{Ll}* .*\p{L}|\p{Ll}{2}.* \p{L}+.*[.!?]$|^[+-]\d+ \p{L}/u;

/** Of a long text, only the end counts. */
export function hashOfText(text: string): number {
  let hash = text.length;
  for (let i = Math.max(0, text.length - LARGE); i < text.length; i++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

/** Whether a value has an x and a y. */
export const isPlaced = (value: unknown): value is Point =>
  typeof (value as Point)?.x === "number" && typeof (value as Point).y === "number";

/** The place that a value is, by its x and y or as a pair of numbers. */
export function pointIn(value: unknown): Point | undefined {
  if (isPlaced(value)) return value;
  const isPair =
    Array.isArray(value) && value.length === 2 && typeof value[0] === "number" && typeof value[1] === "number";
  return isPair ? { x: value[0], y: value[1] } : undefined;
}

/** Of an interface, only how far a conversation or a long list has got is a position. Its offers reach the rest from anywhere. */
export function gistOf(object: { type: string }): object {
  if (object.type === "@menu") return { part: Math.floor((object as unknown as Selection).index / REACH) };
  if (object.type !== "@dialogue") return object;
  const { pages, answer } = object as Conversation;
  return { page: `${pages.length} ${pages[0]?.lines}`.replaceAll(" ", ""), answer };
}
