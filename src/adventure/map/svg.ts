import type { Point } from "../../core/geometry.js";
import { columnsOf } from "../../graphics/wrap.js";
import type { Rulebook } from "../rules/compile.js";
import { roomName } from "../rules/describe.js";
import { ROOM } from "../rules/guards.js";
import type { Layout } from "./layout.js";
import { CELL, doorMark, escapeXml, HALF, INK, label, RED, tag } from "./marks.js";
import { Ways } from "./ways.js";

export interface MapOptions {
  /** For a player's map, whose layout has only the links that they know: the rooms that they have seen, and the one that they are in. */
  only?: Set<number>;
  here?: number;
  unreached?: Set<number>;
  /** The move that cannot be taken back. */
  deadEnd?: { from: number; to: number; line: string };
}

function drawRoom(name: string, { x, y }: Point, look: string, color: string): string {
  const words = name.split(/\s+/);
  // Two lines, broken where they come out most even.
  const breaks = words.map((_, i) => [words.slice(0, i).join(" "), words.slice(i).join(" ")].filter(Boolean));
  const longest = (lines: string[]): number => Math.max(1, ...lines.map(columnsOf));
  const lines = (columnsOf(name) > 14 ? breaks.sort((a, b) => longest(a) - longest(b))[0] : [name]).map((line) =>
    columnsOf(line) > 24 ? `${[...line].slice(0, columnsOf(line) > line.length ? 11 : 23).join("")}…` : line,
  );
  const size = Math.min(13, Math.floor(180 / longest(lines)));
  const text = lines.map(
    (line, i) =>
      `<text x="${x}" y="${y + 4 + (i - (lines.length - 1) / 2) * 15}" font-size="${size}" fill="${color}">${escapeXml(line)}</text>`,
  );
  return `<g><title>${escapeXml(name)}</title><rect x="${x - HALF.x}" y="${y - HALF.y}" width="${2 * HALF.x}" height="${2 * HALF.y}" rx="8" ${look}/>${text.join("")}</g>`;
}

/** Draws a world, or the part of it that a player has seen, with north at the top. */
export function drawMap(
  book: Rulebook,
  { cells, links }: Layout,
  { only, here, unreached, deadEnd }: MapOptions,
): string {
  const rooms = only ? [...only] : [...cells.keys()];
  const centre = (room: number): Point => ({ x: cells[room].x * CELL.x, y: cells[room].y * CELL.y });
  const { lines, marks } = new Ways({ cells, links }, rooms, (word) => book.model.words.shown(word), deadEnd);

  const boxes = rooms.map((room) => {
    const name = roomName(book.model, room);
    if (room === (here ?? book.start[ROOM]) && room !== deadEnd?.to)
      return drawRoom(name, centre(room), `data-here="" fill="#ffe9a8" stroke="${INK}" stroke-width="2.5"`, "#1c2128");
    if (room === deadEnd?.to)
      return drawRoom(name, centre(room), `fill="#ffe3e0" stroke="${RED}" stroke-width="2.5"`, "#1c2128");
    if (unreached?.has(room))
      return drawRoom(name, centre(room), 'fill="#ececec" stroke="#8a8f98" stroke-dasharray="3 3"', "#5b616b");
    return drawRoom(name, centre(room), `fill="#fff" stroke="${INK}" stroke-width="1.5"`, "#1c2128");
  });
  if (deadEnd) {
    const { x, y } = centre(deadEnd.to);
    marks.push(label(`dead end: ${deadEnd.line}`.slice(0, 36), { x, y: y + HALF.y + 19 }, RED));
  }

  const margin = only ? { x: 88, y: 56 } : { x: 150, y: 96 };
  const extent = (axis: "x" | "y"): number[] => {
    const all = rooms.map((room) => centre(room)[axis]).sort((p, q) => p - q);
    return [all[0] - margin[axis], all[all.length - 1] - all[0] + 2 * margin[axis]];
  };
  const [[edge, across], [top, down]] = [extent("x"), extent("y")];
  const width = only ? across : Math.max(across, 836);
  const left = edge - (width - across) / 2;
  const height = only ? down : down + 24;
  const arrow = (id: string, fill: string): string =>
    `<marker id="${id}" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L10 5L0 10z" fill="${fill}"/></marker>`;
  const title = escapeXml(book.world.title ?? "");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" role="img" aria-label="Map of ${title}" font-family="sans-serif" text-anchor="middle">`,
    `<defs>${arrow("arrow", INK)}${arrow("fatal", RED)}</defs>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="#fbf8f1"/>`,
    `<g fill="none" stroke-width="2">\n${lines.join("\n")}\n</g>`,
    ...boxes,
    ...marks,
    only ? "" : drawKey(title, left, top, width, height),
    "</svg>\n",
  ].join("\n");
}

function drawKey(title: string, left: number, top: number, width: number, height: number): string {
  const swatch = (fill: string, stroke: string): string =>
    `<rect y="-11" width="26" height="14" rx="4" fill="${fill}" stroke="${stroke}"/>`;
  const line = (look: string): string => `<path d="M0 -4h26" stroke="${INK}" stroke-width="2" ${look}/>`;
  const entries = [
    ["start", swatch("#ffe9a8", INK)],
    ["one way", line('marker-end="url(#arrow)"')],
    ["conditional", line('stroke-dasharray="6 5"')],
    ["door", doorMark({ name: "door", isOpen: false }, { x: 18, y: -4 })],
    ["other exit", tag("up", { x: 15, y: -4 })],
    ["stuck here", swatch("#ffe3e0", RED)],
    ["never reached", swatch("#ececec", "#8a8f98")],
  ].map(
    ([text, sample], i) =>
      `<g transform="translate(${left + 20 + i * 114} ${top + height - 16})">${sample}<text x="32">${text}</text></g>`,
  );
  const heading = `<text x="${left + 20}" y="${top + 30}" font-size="17" font-weight="bold">${title}</text>`;
  const north = `<text x="${left + width - 48}" y="${top + 30}" font-size="14">N ↑</text>`;
  return `<g font-size="12" text-anchor="start" fill="${INK}">${heading}${north}${entries.join("")}</g>`;
}
