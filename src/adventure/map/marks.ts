// The small pieces of SVG that a map is made of.
import type { Point } from "../../core/geometry.js";
import { columnsOf } from "../../graphics/wrap.js";

export const CELL = { x: 176, y: 108 };
export const HALF = { x: 56, y: 24 };
export const INK = "#39424e";
export const RED = "#c62828";
/** For all that is not a point of the compass. */
export const PLUM = "#7b3fa0";
const WOOD = "#8a5a2b";

/** Text as text, with nothing that XML forbids or would take for markup. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
}

/** Half the width of a label or a tag with this text. */
export const halfWidthOf = (text: string): number => Math.round(columnsOf(text) * 3.1 + 5);

export function label(text: string, { x, y }: Point, color: string): string {
  const half = halfWidthOf(text);
  const plate = `<rect x="${x - half}" y="${y - 8}" width="${2 * half}" height="16" rx="4" fill="#fbf8f1"/>`;
  return `${plate}<text x="${x}" y="${y + 4}" font-size="11" font-style="italic" fill="${color}">${escapeXml(text)}</text>`;
}

/** The word of an exit, on the wall of its room. */
export function tag(text: string, { x, y }: Point, isConditional = false): string {
  const half = halfWidthOf(text);
  const look = `fill="#f3e8fb" stroke="${PLUM}"${isConditional ? ' stroke-dasharray="3 2"' : ""}`;
  return `<rect x="${x - half}" y="${y - 7}" width="${2 * half}" height="14" rx="7" ${look}/><text x="${x}" y="${y + 3.5}" font-size="11" text-anchor="middle" fill="${PLUM}">${escapeXml(text)}</text>`;
}

/** A door, which is solid while it is shut. */
export function doorMark({ name, isOpen }: { name: string; isOpen: boolean }, { x, y }: Point): string {
  const leaf = isOpen
    ? `<path d="M${x - 5} ${y - 7}l5 3v14l-5 -3z" fill="${WOOD}"/>`
    : `<circle cx="${x + 2}" cy="${y + 1}" r="1.3" fill="#fff"/>`;
  const frame = `<path d="M${x - 5} ${y - 7}h10v14h-10z" fill="${isOpen ? "#fff" : WOOD}" stroke="${WOOD}" stroke-width="1.5"/>`;
  return `<g data-door="${isOpen ? "open" : "shut"}"><title>${escapeXml(name)}</title>${frame}${leaf}</g>`;
}
