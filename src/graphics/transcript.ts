import type { Engine } from "../core/engine.js";
import type { InputEvent } from "../core/input.js";
import type { Screen, ScreenConfig } from "../core/screen.js";
import { wrap } from "./wrap.js";

const COLUMNS = 60;
const ROWS = 22;
const TYPED = "#8fd0ff";
const SAID = "#e4e7ee";

/** Gives a text game a picture, for screenshots, GIFs and watching: the end of what has been typed and said. */
export class Transcript {
  static readonly SCREEN: ScreenConfig = { width: COLUMNS * 12 + 24, height: ROWS * 20 + 20, background: "#0c0e14" };
  /** No more than can show, and not yet wrapped, since most are never drawn. */
  #paragraphs: { text: string; color: string }[] = [];

  afterTick(engine: Engine, input: readonly InputEvent[] = []): void {
    const paragraphs = this.#paragraphs;
    for (const [type, line] of input) if (type === "line") paragraphs.push({ text: `\n> ${line}`, color: TYPED });
    for (const { type, text = "" } of engine.outputs) if (type === "say") paragraphs.push({ text, color: SAID });
    paragraphs.splice(0, paragraphs.length - ROWS);
  }

  copy(): Transcript {
    const copy = new Transcript();
    copy.#paragraphs = [...this.#paragraphs];
    return copy;
  }

  draw({ definition, game }: Engine, screen: Screen): void {
    // A run that has just been loaded has said nothing yet.
    const shown =
      this.#paragraphs.length > 0 ? this.#paragraphs : [{ text: definition.guide?.recap(game) ?? "", color: SAID }];
    const lines = shown.flatMap(({ text, color }) => wrap(text, COLUMNS).map((line) => ({ line, color })));
    for (const [row, { line, color }] of lines.slice(-ROWS).entries())
      screen.text(line, 12, 12 + row * 20, { color, size: 16 });
  }
}
