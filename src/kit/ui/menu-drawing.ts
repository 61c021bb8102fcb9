import type { Game } from "../../core/game.js";
import type { Screen, TextStyle } from "../../core/screen.js";
import { lettersOf } from "../../graphics/wrap.js";
import { ARROW, EMPTY } from "./menu-columns.js";
import { isSlider, type Reading, rangeOf, readingOf, tidy } from "./menu-entries.js";
import type { Layout } from "./menu-layout.js";
import type { MenuEntry, MenuLooks } from "./menu-options.js";
import { drawBar, drawPanel } from "./panel.js";
import { drawFitted, isCoarse, LINE, THEME } from "./theme.js";

/** A menu as it stands. */
export interface MenuView<G> {
  entries: readonly MenuEntry<G>[];
  layout: Layout<G>;
  /** The selected line, and the first that shows. */
  index: number;
  first: number;
}

/** Text that is cut short, if it must be, to fit a width. */
function fitted(screen: Screen, text: string, width: number, style: TextStyle): string {
  const over = screen.measure(text, style).width / width;
  if (over <= 1) return text;
  const letters = lettersOf(text);
  return `${letters.slice(0, Math.max(1, Math.floor(letters.length / over) - 1)).join("")}…`;
}

/** Draws a toggle's switch or a slider's track, and returns where that starts. */
function drawSetting<G>(
  screen: Screen,
  layout: Layout<G>,
  entry: MenuEntry<G>,
  line: Reading,
  y: number,
  style: TextStyle,
) {
  const { size, track } = layout;
  const [dot, end, coarse] = [size / 8, layout.right - size / 2, isCoarse(screen, size)];
  const lit = line.disabled ? THEME.dim : THEME.accent;
  if (isSlider(entry)) {
    const { min, max } = rangeOf(entry);
    const value = line.value ?? min;
    const share = Math.max(0, Math.min(1, (value - min) / (max - min)));
    drawBar(screen, { ...track, y: y + 2 * dot, height: 3 * dot }, share, { color: lit, background: "#59648c88" });
    if (!coarse) screen.rect(track.x + share * track.width - 1.5 * dot, y - dot, 3 * dot, 9 * dot, style.color);
    screen.text(tidy(value), end, y, { ...style, align: "right" });
    return track.x;
  }
  if (line.checked === undefined) return end + size / 2;
  if (coarse) screen.text(line.checked ? "[on]" : "[off]", end, y, { ...style, align: "right" });
  else {
    const on = line.disabled ? THEME.dim : THEME.on;
    screen.rect(end - 16 * dot, y - dot, 16 * dot, 9 * dot, line.checked ? on : "#59648c88");
    screen.rect(end - (line.checked ? 8 : 15) * dot, y, 7 * dot, 7 * dot, line.checked ? "#fff" : THEME.quiet);
  }
  return end - 3 * size;
}

function drawRow<G>(
  screen: Screen,
  layout: Layout<G>,
  entry: MenuEntry<G>,
  line: Reading,
  y: number,
  style: TextStyle,
) {
  const { size, left, indent } = layout;
  const start = left + ARROW * size;
  const { icon, label, aside } = line;
  if (icon) {
    const box = { x: start - size / 8, y: y - size / 4, width: 1.5 * size, height: 1.5 * size };
    screen.group({ opacity: line.disabled ? 0.4 : 1 }, () => drawFitted(screen, icon, box));
  }
  const end = drawSetting(screen, layout, entry, line, y, style) - size / 2;
  const lines = layout.wrapped(entry);
  const text =
    lines.length > 1 ? lines.join("\n") : fitted(screen, label.replaceAll("\n", " "), layout.roomFor(entry), style);
  screen.text(text, start + indent, y - ((lines.length - 1) * LINE * size) / 2, style);
  if (aside) screen.text(aside, end, y, { ...style, align: "right" });
}

/** The top of each row's text. A terminal gets them evenly spaced, so long as a click on each still lands on it. */
function rowTops<G>(screen: Screen, { top, rows, pitch, size }: Layout<G>): number[] {
  const spaced = (middle: number, step: number) => Array.from({ length: rows }, (_, row) => middle + row * step);
  const cell = 2 / screen.scale;
  const nearest = Math.floor((top + pitch / 2) / cell) + 0.5;
  const even = (isCoarse(screen, size) ? [0, -1, 1] : [])
    .map((shift) => spaced((nearest + shift) * cell, Math.round(pitch / cell) * cell))
    .find((middles) => middles.every((y, row) => Math.floor((Math.floor(y) - top) / pitch) === row));
  return (even ?? spaced(top + pitch / 2, pitch)).map((middle) => middle - size / 2);
}

export function drawMenu<G extends Game>(game: G, screen: Screen, looks: MenuLooks<G>, view: MenuView<G>): void {
  const { entries, layout, index, first } = view;
  const { size, frame, title, x, left, right, rows, pitch, above, below, cross, detailY } = layout;
  const { panel, font, color = THEME.quiet, selectedColor = "#fff" } = looks;
  const centred = { size, font, color, align: "center" } as const;
  const small = { ...centred, size: layout.small };
  const tops = rowTops(screen, layout);

  if (panel) drawPanel(screen, frame, panel === true ? {} : panel);
  const titleY = frame.y + (panel ? 1.125 : 0.25) * size;
  if (title.length > 0) screen.text(title.join("\n"), x, titleY, { ...centred, color: THEME.accent });
  if (cross) screen.text("×", right - size, titleY, centred);
  if (entries.length === 0) screen.text(looks.empty ?? EMPTY, x, tops[0], centred);

  for (const [row, entry] of entries.slice(first, first + rows).entries()) {
    const [line, selected, y] = [readingOf(game, looks, entry), first + row === index, tops[row]];
    const style = { size, font, color: line.disabled ? THEME.dim : selected ? selectedColor : color };
    if (!layout.isTable) {
      screen.text(selected ? `► ${line.label}  ` : line.label, x, y, { ...style, align: "center" });
      continue;
    }
    if (selected && !isCoarse(screen, size))
      screen.rect(left, layout.top + row * pitch + size / 16, right - left, pitch - size / 4, "#9db4ff26");
    if (selected) screen.text("►", left + size / 2, y, { size, color: line.disabled ? THEME.dim : THEME.accent });
    drawRow(screen, layout, entry, line, y, style);
  }

  for (const [mark, arrow, more] of [
    [above, "↑", first],
    [below, "↓", entries.length - first - rows],
  ] as const)
    if (mark && more > 0) screen.text(`${arrow} ${more} more`, x, mark.y + (mark.height - small.size) / 2, small);
  if (detailY === undefined) return;
  if (panel && !isCoarse(screen, size))
    screen.rect(left, detailY + small.size / 4, right - left, size / 8, "#9db4ff26");
  const detail = entries[index] ? layout.detailOf(entries[index]).join("\n") : "";
  if (detail) screen.text(detail, x, detailY + small.size, small);
}
