// Where a dialogue's box is, and how it is drawn.
import type { Box } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import type { Font, Screen } from "../../core/screen.js";
import { lettersOf } from "../../graphics/wrap.js";
import { drawPanel, type PanelStyle } from "./panel.js";
import type { Page, Paging } from "./speech.js";
import { drawFitted, isCoarse, LETTER, LINE, linesOf, THEME, textSizeFor } from "./theme.js";

/** How a dialogue looks. */
export interface DialogueStyle {
  /** Which edge of the screen it is at. The default is "bottom". */
  place?: "top" | "bottom";
  /** How many lines a page has. The default is 3. It has fewer if it, or its choices, would not fit. */
  rows?: number;
  /** How many letters fit across the box. The default suits the built-in font. */
  columns?: number;
  /** The size of its text. The default suits the screen. */
  size?: number;
  font?: Font;
  color?: string;
  panel?: PanelStyle;
}

export interface DialogueBox extends Box, Paging {
  size: number;
  /** The side of a portrait's square. */
  face: number;
}

/** From one line to the next, in sizes of text. */
const PITCH = 1.5;

type Choices = Page["choices"];

/** The height that choices need beside the box: for the first three, and for the longest between the marks that scroll. */
function roomFor(choices: Choices, size: number, width: number): number {
  if (choices.length === 0) return 0;
  const columns = (width - 5 * size) / (LETTER * size);
  const lines = choices.reduce((most, { label }) => Math.max(most, linesOf(label, columns, Infinity).length), 1);
  return (1.5 + Math.max(2.5 * Math.min(choices.length, 3), lines > 1 ? 5.5 + LINE * (lines - 1) : 0)) * size;
}

/** The box for a page that has these choices. */
export function boxOf(screen: Pick<Box, "width" | "height">, looks: DialogueStyle, choices: Choices = []): DialogueBox {
  const { place, size = textSizeFor(screen) } = looks;
  const heightOf = (rows: number): number => (rows + 1) * PITCH * size + 1.75 * size;
  const rows = (asked: Choices): number => {
    const room = screen.height - 1.5 * size - roomFor(asked, Math.min(size, textSizeFor(screen)), screen.width);
    return clamp(Math.floor((room - heightOf(0)) / (PITCH * size)), 1, looks.rows ?? 3);
  };
  const [width, height] = [screen.width - size, heightOf(rows(choices))];
  const [inside, face] = [width - 3.5 * size, Math.min(heightOf(rows([])) - 1.75 * size, width / 4)];
  const across = looks.columns ?? inside / (LETTER * size);
  return {
    ...{ x: size / 2, y: place === "top" ? size / 2 : screen.height - height - size / 2, width, height },
    ...{ size, rows, face: Math.min(face, height - 1.75 * size) },
    columns: (hasPortrait) => Math.max(1, Math.floor(across * (hasPortrait ? 1 - (face + size) / inside : 1))),
  };
}

/** The part of the screen that the box leaves for its choices, and a size of text at which they fit there. */
export function areaOf(
  screen: Pick<Box, "width" | "height">,
  looks: DialogueStyle,
  choices: Choices,
): Box & { size: number } {
  const { x, width, height: taken, size } = boxOf(screen, looks, choices);
  const height = screen.height - taken - 1.5 * size;
  return {
    ...{ x, y: looks.place === "top" ? taken + size : size / 2, width, height },
    size: height >= roomFor(choices, size, screen.width) ? size : Math.min(size, textSizeFor(screen)),
  };
}

/** Draws a page with its first `typed` letters. `waits` is true when a press would turn it. */
export function drawPage(screen: Screen, looks: DialogueStyle, page: Page, typed: number, waits: boolean): void {
  const box = boxOf(screen, looks, page.choices);
  const { size, face } = box;
  const { speaker, portrait } = page;
  const style = { size, font: looks.font, color: looks.color ?? THEME.text };
  const left = box.x + 1.25 * size + (portrait ? face + 0.625 * size : 0);
  const top = box.y + 1.125 * size + (speaker ? PITCH * size : 0);
  drawPanel(screen, box, looks.panel);
  if (portrait) {
    const frame = { x: box.x + 0.875 * size, y: box.y + (box.height - face) / 2, width: face, height: face };
    if (!looks.panel) screen.rect(frame.x, frame.y, face, face, THEME.well);
    drawFitted(screen, portrait, frame);
  }
  const [name] = linesOf(`${speaker}`, box.columns(Boolean(portrait)), 1);
  if (speaker) screen.text(name, left, top - PITCH * size, { ...style, color: THEME.accent });
  const lines = lettersOf(page.lines.join("\n")).slice(0, typed).join("");
  // A terminal gives the lines of one text a row each, with no gaps.
  for (const [i, line] of (isCoarse(screen, size) ? [lines] : lines.split("\n")).entries())
    screen.text(line, left, top + i * PITCH * size, style);
  const nudge = screen.reducedMotion || isCoarse(screen, size) ? 0 : Math.floor(screen.timeMs / 400) % 2;
  const [x, y] = [box.x + box.width - (2 - nudge / 8) * size, box.y + box.height - 2 * size];
  if (waits) screen.text("►", x, y, { size, color: THEME.accent });
}
