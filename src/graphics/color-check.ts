import colorNames from "color-name";
import type { Engine } from "../core/engine.js";
import { closest } from "../core/hints.js";
import type { Shading, TextStyle } from "../core/screen.js";
import type { Drawing, TextCommand } from "./commands.js";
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
  #told = new Set<string>();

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

  /** Tells of a look that is passed over, where a game may have meant the field for something else. */
  #once(hint: string): void {
    if (!this.#told.has(hint)) this.#tell(hint);
    this.#told.add(hint);
  }

  #inText({ style, color, outline }: TextCommand): void {
    const given = style as TextStyle;
    if (given.font && !given.font.write)
      this.#once("A text's font is one that font() or bitmapFont() made, not its name.");
    if (given.outline && !outline) this.#once('A text\'s outline is a colour, such as "black".');
    if (typeof color !== "string") this.#once("A text's color is a colour. Only shapes take a gradient.");
    for (const each of [color, outline]) this.check(each);
  }

  /** The colours in a game's definition. */
  inDefinition({ definition }: Engine): void {
    const { screen, kinds } = definition;
    for (const color of [screen?.background, ...kinds.assets.flatMap((asset) => asset.colors?.() ?? [])])
      this.check(color);
  }

  /** The colours of the objects that show as plain shapes. On any other, `color` may mean what the game likes. */
  inObjects({ stage, definition }: Engine): void {
    for (const object of stage.data.objects) {
      if (!definition.screen?.painter && (object as { shader?: Shading }).shader?.["@shade"])
        this.#once("An object has a shader, which shows only with screen: { painter: webgl }.");
      if (object.color !== undefined && !object.draw && !object.sprite && object.visible !== false)
        this.check(object.color);
    }
  }

  inOutputs({ outputs }: Engine): void {
    for (const { colors = [] } of outputs as VisualEffect[]) for (const color of colors) this.check(color);
  }

  inDrawing({ commands }: Drawing): void {
    for (const command of commands) {
      for (const tints of command.tints ? new Set(command.tints()) : [command.placing.tint])
        if (typeof tints === "string") for (const tint of tints.split("|")) this.check(tint);
      const { uniforms } = (command.placing.shaded ?? {}) as { uniforms?: object };
      if (uniforms) for (const value of Object.values(uniforms)) this.check(value);
      if (command.type === "text") this.#inText(command);
      else if (command.type !== "image")
        for (const color of [command.fill, command.stroke, ...(command.gradient?.colors ?? [])]) this.check(color);
    }
  }
}
