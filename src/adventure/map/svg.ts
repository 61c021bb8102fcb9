import type { Point } from "../../core/geometry.js";
import { columnsOf } from "../../graphics/wrap.js";
import type { Rulebook } from "../rules/compile.js";
import { roomName } from "../rules/describe.js";
import { ROOM } from "../rules/guards.js";
import { COMPASS } from "../world/directions.js";
import type { Layout, Link } from "./layout.js";

export interface MapOptions {
  /** For a player's map: the rooms that they have seen, and the one that they are in. */
  only?: Set<number>;
  here?: number;
  unreached?: Set<number>;
  /** The move that cannot be taken back. */
  deadEnd?: { from: number; to: number; line: string };
}

const CELL = { x: 176, y: 108 };
const HALF = { x: 56, y: 24 };
const INK = "#39424e";
const RED = "#c62828";

/** Text as text, with nothing that XML forbids or would take for markup. */
export function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"']/g, (each) => `&#${each.charCodeAt(0)};`);
}

function label(text: string, { x, y }: Point, color: string): string {
  const half = columnsOf(text) * 3.1 + 4;
  const plate = `<rect x="${x - half}" y="${y - 8}" width="${2 * half}" height="16" rx="4" fill="#fbf8f1"/>`;
  return `${plate}<text x="${x}" y="${y + 4}" font-size="11" font-style="italic" fill="${color}">${escapeXml(text)}</text>`;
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
  const occupied = new Set(rooms.map((room) => `${cells[room].x},${cells[room].y}`));
  const toward = (from: number, to: number): number[] => [
    Math.sign(cells[to].x - cells[from].x),
    Math.sign(cells[to].y - cells[from].y),
  ];
  const port = (room: number, [dx, dy]: readonly number[], out = 0): Point => {
    const inset = dx && dy ? 3 : 0;
    return { x: centre(room).x + dx * (HALF.x - inset + out), y: centre(room).y + dy * (HALF.y - inset + out) };
  };
  const lines: string[] = [];
  const labels: string[] = [];
  const drawn = new Set<Link>();
  const leaving = new Map<number, Link[]>();
  for (const link of links) leaving.set(link.from, [...(leaving.get(link.from) ?? []), link]);

  for (const link of rooms.flatMap((room) => leaving.get(room) ?? [])) {
    const { from, to, word } = link;
    const out = COMPASS.get(word) ?? toward(from, to);
    const a = port(from, out);
    if (only && !only.has(to)) {
      // A stub shows a way not yet taken. One with a condition may be a secret.
      const end = port(from, out, 14);
      if (!link.conditional) lines.push(`<path d="M${a.x} ${a.y}L${end.x} ${end.y}" stroke="${INK}" opacity=".45"/>`);
      continue;
    }
    if (drawn.has(link) || (only && link.conditional && !book.model.rooms[from].exits.has(word))) continue;
    const back = leaving.get(to)?.find((other) => other.to === from && !drawn.has(other));
    drawn.add(link).add(back ?? link);
    const into = (back && COMPASS.get(back.word)) ?? COMPASS.get(word)?.map((each) => -each) ?? toward(to, from);
    const b = port(to, into);
    const [dx, dy] = [cells[to].x - cells[from].x, cells[to].y - cells[from].y];
    const span = Math.max(Math.abs(dx), Math.abs(dy));
    const blocked = Array.from({ length: span - 1 }, (_, i) => (i + 1) / span).some((share) =>
      occupied.has(`${Math.round(cells[from].x + dx * share)},${Math.round(cells[from].y + dy * share)}`),
    );
    const straight = !blocked && `${out}` === `${toward(from, to)}` && `${into}` === `${toward(to, from)}`;
    // A line that would cross a room bows out around it.
    const bow = blocked
      ? { x: Math.abs(dy) > Math.abs(dx) ? 110 : 0, y: Math.abs(dy) > Math.abs(dx) ? 0 : -66 }
      : { x: 0, y: 0 };
    const [c, d] = [port(from, out, straight ? 0 : 44), port(to, into, straight ? 0 : 44)].map(({ x, y }) => ({
      x: x + bow.x,
      y: y + bow.y,
    }));
    const fatal =
      deadEnd &&
      deadEnd.from !== deadEnd.to &&
      [link, back].some((each) => each?.from === deadEnd.from && each.to === deadEnd.to);
    const look = [
      `stroke="${fatal ? RED : INK}"`,
      link.conditional || back?.conditional ? 'stroke-dasharray="6 5"' : "",
      leaving.get(to)?.some((other) => other.to === from) ? "" : `marker-end="url(#${fatal ? "fatal" : "arrow"})"`,
    ];
    const path = straight ? `L${b.x} ${b.y}` : `C${c.x} ${c.y} ${d.x} ${d.y} ${b.x} ${b.y}`;
    lines.push(`<path d="M${a.x} ${a.y}${path}" ${look.filter(Boolean).join(" ")}/>`);
    const words = [link, back].flatMap((each) => (each && !COMPASS.has(each.word) ? each.word : []));
    const middle = {
      x: (a.x + b.x + 3 * (c.x + d.x)) / 8,
      y: (a.y + b.y + 3 * (c.y + d.y)) / 8 - (dy === 0 && straight ? 12 : 0),
    };
    if (words.length > 0) labels.push(label([...new Set(words)].join("/").slice(0, 24), middle, INK));
  }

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
  if (deadEnd) labels.push(label(`dead end: ${deadEnd.line}`.slice(0, 36), port(deadEnd.to, [0, 1], 13), RED));

  const margin = only ? { x: 80, y: 48 } : { x: 150, y: 96 };
  const extent = (axis: "x" | "y"): number[] => {
    const all = rooms.map((room) => centre(room)[axis]).sort((p, q) => p - q);
    return [all[0] - margin[axis], all[all.length - 1] - all[0] + 2 * margin[axis]];
  };
  const [[edge, across], [top, down]] = [extent("x"), extent("y")];
  const width = only ? across : Math.max(across, 640);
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
    ...labels,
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
    ["never reached", swatch("#ececec", "#8a8f98")],
    ["stuck here", swatch("#ffe3e0", RED)],
  ].map(
    ([text, sample], i) =>
      `<g transform="translate(${left + 20 + i * 122} ${top + height - 16})">${sample}<text x="32">${text}</text></g>`,
  );
  const heading = `<text x="${left + 20}" y="${top + 30}" font-size="17" font-weight="bold">${title}</text>`;
  const north = `<text x="${left + width - 48}" y="${top + 30}" font-size="14">N ↑</text>`;
  return `<g font-size="12" text-anchor="start" fill="${INK}">${heading}${north}${entries.join("")}</g>`;
}
