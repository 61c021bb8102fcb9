import { fail, shown } from "../../core/errors.js";
import type { World } from "../../core/game.js";
import { engineKind } from "../../core/kinds.js";
import { GameObject } from "../../core/objects.js";
import type { Font, Screen } from "../../core/screen.js";
import { columnsOf } from "../../graphics/wrap.js";
import { drawPanel, type PanelStyle } from "./panel.js";
import { isLight } from "./shade.js";
import { isCoarse, LETTER, THEME } from "./theme.js";

/** How a button starts. All of these are also fields, to change at any time. */
export type ButtonOptions = Partial<
  Pick<Button, "width" | "height" | "size" | "font" | "color" | "panel" | "disabled" | "fixedToScreen" | "layer">
>;

/** The last tick of each run on which `addButtons` looked after its buttons. */
export const tendedOn = /* @__PURE__ */ new WeakMap<World, number>();

/**
 * Something to click or touch, which sends a message with itself as the payload. Its scene needs `addButtons`.
 * @example
 * const start = message<Button>("start");
 * addButtons(definition);
 * game.add(new Button(60, 90, "Start", start));
 */
export class Button extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Button",
    this,
    "label message size disabled @hovered @selected @pressedMs font? panel?",
  );
  label: string;
  /** What it sends when it is pressed. */
  message: string;
  /** The size of its text. */
  size = 8;
  /** True to dim it, so that it does nothing. */
  disabled = false;
  /** @internal */ "@hovered" = false;
  /** @internal */ "@selected" = false;
  /** @internal */ "@pressedMs" = 0;
  declare font?: Font;
  /** Its box, in place of a plain one of its `color`. */
  declare panel?: PanelStyle;

  /** Its size fits its label, unless `options` gives one. */
  constructor(x: number, y: number, label: string, message: string, options: ButtonOptions = {}) {
    super(x, y);
    if (typeof label !== "string" || typeof message !== "string") {
      const given = shown(typeof label === "string" ? message : label);
      fail(`A button needs a label and a message to send, as in new Button(8, 8, "Buy", "buy"), not ${given}.`);
    }
    const { size = 8 } = options;
    this.label = label;
    this.message = message;
    this.width = (columnsOf(label) * LETTER + 2.5) * size;
    this.height = 2.75 * size;
    Object.assign(this, Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)));
  }

  /** Whether the pointer is over it. */
  get hovered(): boolean {
    return this["@hovered"];
  }

  /** Whether the keys and the pad are on it. */
  get selected(): boolean {
    return this["@selected"];
  }

  /** Whether it has just been pressed. */
  get pressed(): boolean {
    return this["@pressedMs"] > 0;
  }

  /** @internal */
  update(game: World): void {
    if (tendedOn.get(game) !== game.tick)
      fail(`The button "${this.label}" can never be pressed. Call addButtons(scene) for "${game.scenes.current}".`);
    // A covered scene stands still, and would show it pressed for as long as that lasted.
    if (game.scenes.pending > 0) Object.assign(this, { "@pressedMs": 0, "@hovered": false });
  }

  draw(screen: Screen): void {
    const { width, height, size, font, label, disabled, selected, pressed, color = "#35437a" } = this;
    const [dot, coarse] = [size / 8, isCoarse(screen, size)];
    // A finger or a pad leaves the pointer wherever it last was.
    const lit = !disabled && this.hovered && screen.device === "keys";
    const box = { x: 0, y: pressed && !coarse ? dot : 0, width, height };
    const edge = selected ? THEME.accent : disabled ? THEME.well : THEME.edge;
    const plain = { fill: disabled ? THEME.paper : color, stroke: coarse ? "" : edge, scale: dot };
    const draw = (): void => drawPanel(screen, box, this.panel ?? plain);
    screen.colored({ tint: pressed || (disabled && this.panel) ? "#999" : undefined }, draw);
    if (lit && !pressed) screen.rect(dot, dot, width - 2 * dot, height - 2 * dot, "#ffffff2a");
    const { fill } = this.panel ?? plain;
    const light = typeof fill === "string" && isLight(fill);
    const ink = disabled ? THEME.dim : light ? THEME.paper : selected ? THEME.accent : THEME.text;
    // A terminal may have no colours to tell the selected one by, and a light button hides them.
    const text = selected && (coarse || light) ? `►${label} ` : label;
    screen.text(text, width / 2, box.y + Math.round((height - 7 * dot) / 2), {
      size,
      font,
      color: ink,
      align: "center",
    });
  }
}
