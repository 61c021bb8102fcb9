import type { Lettering, Pen, TextStyle } from "../core/screen.js";
import type { TextCommand } from "./commands.js";
import { builtInFont } from "./font.js";
import { wrap } from "./wrap.js";

/** From one line to the next, as a share of the size. */
const LINE = 1.25;

export function letteringOf(style: TextStyle): Lettering {
  const font = style.font?.write ? style.font : builtInFont;
  const { color = "#fff", size = font.size ?? 8, align = "left", width = Infinity, pixels = false, outline } = style;
  return { color, size, align, width, pixels, font, outline: typeof outline === "string" ? outline : undefined };
}

const linesOf = (text: string, { font, size, width }: Lettering): string[] =>
  wrap(text, width + 1e-9, (line) => font.widthOf(line, size));

export function measure(text: string, style: Lettering): { width: number; height: number } {
  const widths = linesOf(text, style).map((line) => style.font.widthOf(line, style.size));
  return { width: widths.reduce((a, b) => Math.max(a, b), 0), height: (1 + (widths.length - 1) * LINE) * style.size };
}

/** Wraps and aligns a text, and has its font write each line. */
export function write(pen: Pen, command: TextCommand): void {
  const { text, x, y, font, size, align } = command;
  const share = align === "center" ? 0.5 : align === "right" ? 1 : 0;
  for (const [row, line] of linesOf(text, command).entries())
    font.write(pen, line, x - (share && share * font.widthOf(line, size)), y + row * LINE * size, command);
}
