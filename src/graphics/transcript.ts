import type { Engine } from "../core/engine.js";
import type { InputEvent } from "../core/input.js";
import type { Screen, ScreenConfig } from "../core/screen.js";
import { wrap } from "./wrap.js";

const COLUMNS = 60;
const ROWS = 22;

/** Gives a text game a picture, for screenshots, GIFs and watching: the end of what has been typed and said. */
export class Transcript {
  static readonly SCREEN: ScreenConfig = { width: COLUMNS * 12 + 24, height: ROWS * 20 + 20, background: "#0c0e14" };
  #lines: { text: string; color: string }[] = [];

  afterTick(engine: Engine, input: readonly InputEvent[] = []): void {
    const add = (text: string, color: string): void => {
      for (const line of wrap(text, COLUMNS, (each) => each.length)) this.#lines.push({ text: line, color });
    };
    for (const [type, line] of input) if (type === "line") add(`\n> ${line}`, "#8fd0ff");
    for (const { type, text = "" } of engine.outputs) if (type === "say") add(text, "#e4e7ee");
    this.#lines = this.#lines.slice(-ROWS);
  }

  draw(_: Engine, screen: Screen): void {
    for (const [row, { text, color }] of this.#lines.entries())
      screen.text(text, 12, 12 + row * 20, { color, size: 16 });
  }
}
