import colorNames from "color-name";
import type { Engine } from "../core/engine.js";
import { closest } from "../core/hints.js";
import type { Drawing } from "./commands.js";
import type { VisualEffect } from "./director.js";

const NAMES = new Set([...Object.keys(colorNames), "transparent", "currentcolor"]);
const WRITTEN_OUT =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|color-mix|light-dark)\(.*\))$/s;
const MOST_HINTS = 20;

function adviceOn(color: string): string {
  if (/^([\da-f]{3}){1,2}$/.test(color)) return `Did you mean "#${color}"?`;
  const guess = color.startsWith("#") ? undefined : closest(color.replaceAll(" ", ""), NAMES);
  return guess ? `Did you mean "${guess}"?` : 'Write a name such as "tomato", or "#ff6347", or "rgb(255 99 71)".';
}

/** Notices colours that a canvas would ignore, painting with whichever came before. It tells of each once. */
export class ColorCheck {
  readonly misspelt = new Set<string>();
  #tell: (hint: string) => void;

  constructor(tell: (hint: string) => void = () => {}) {
    this.#tell = tell;
  }

  check(color: unknown): void {
    if (typeof color !== "string" || color === "" || NAMES.has(color) || this.misspelt.has(color)) return;
    const plain = color.trim().toLowerCase();
    if (
      NAMES.has(plain) ||
      (WRITTEN_OUT.test(plain) && !/\bnan\b|undefined/.test(plain)) ||
      this.misspelt.size >= MOST_HINTS
    )
      return;
    this.misspelt.add(color);
    this.#tell(`${JSON.stringify(color.slice(0, 40))} is not a colour. ${adviceOn(plain)}`);
  }

  /** The colours in a game's definition. */
  inDefinition({ definition }: Engine): void {
    const { screen, kinds } = definition;
    for (const color of [screen?.background, ...kinds.assets.flatMap((asset) => asset.colors?.() ?? [])])
      this.check(color);
  }

  /** The colours of the objects that show as plain shapes. On any other, `color` may mean what the game likes. */
  inObjects({ stage }: Engine): void {
    for (const object of stage.data.objects) {
      if (object.color !== undefined && !object.draw && !object.sprite && object.visible !== false)
        this.check(object.color);
    }
  }

  inOutputs({ outputs }: Engine): void {
    for (const { colors = [] } of outputs as VisualEffect[]) for (const color of colors) this.check(color);
  }

  inDrawing({ commands }: Drawing): void {
    for (const command of commands) {
      for (const tint of command.placing.tint?.split("|") ?? []) this.check(tint);
      if (command.type === "text") for (const color of [command.color, command.outline]) this.check(color);
      else if (command.type !== "image")
        for (const color of [command.fill, command.stroke, ...(command.gradient?.colors ?? [])]) this.check(color);
    }
  }
}
