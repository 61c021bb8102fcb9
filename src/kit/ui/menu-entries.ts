// Reads a menu's lines: what each shows, what it says, and where a slider can stand.
import { fail, shown } from "../../core/errors.js";
import { clamp } from "../../core/maths.js";
import type { Drawable } from "../../core/screen.js";
import type { MenuChoice, MenuEntry, MenuLooks, MenuSlider, MenuValue } from "./menu-options.js";

export const read = <G, T>(game: G, live: MenuValue<G, T>): T =>
  typeof live === "function" ? (live as (game: G) => T)(game) : live;

export const isSlider = <G>(entry: MenuEntry<G>): entry is MenuSlider<G> =>
  typeof entry === "object" && !("choose" in entry) && "change" in entry;

/** Whether a menu uses nothing that the release lacked. Such a one plays as it did then. */
export function isSimple<G>({ items, x, y, title, showTitle, rows, panel, cancel }: MenuLooks<G>): boolean {
  if (typeof items === "function" || typeof title === "function" || x === undefined || y === undefined) return false;
  const isSwitch = (item: MenuEntry<G>) => ["boolean", "function"].includes(typeof (item as MenuChoice<G>).checked);
  return !(showTitle || rows || panel || cancel) && items.every((item) => item && !isSlider(item) && !isSwitch(item));
}

/** A menu's lines as they stand, less any that a condition has left false. */
export function entriesOf<G>(game: G, looks: MenuLooks<G>): MenuEntry<G>[] {
  const items = read(game, looks.items);
  if (!Array.isArray(items))
    fail(`The items of the menu "${read(game, looks.title)}" must be a list, not ${shown(items)}.`);
  return items.filter(Boolean);
}

/** A line as it stands. */
export interface Reading {
  label: string;
  disabled: boolean;
  detail: string;
  aside: string;
  checked: boolean | undefined;
  value: number | undefined;
  icon: Drawable | undefined;
}

export const iconOf = <G>(entry: MenuEntry<G>): Drawable | undefined => {
  const { icon } = entry as MenuChoice<G>;
  return icon?.paint ? icon : undefined;
};

/** Words that a line may have. A game's own items may have fields of the same names, so only a fitting value counts. */
const textOf = <G>(game: G, live: MenuValue<G, unknown>, types: string[]): string => {
  const value = read(game, live);
  return types.includes(typeof value) ? `${value}` : "";
};

export const detailOf = <G>(game: G, entry: MenuEntry<G>): string =>
  textOf(game, (entry as MenuChoice<G>).detail, ["string"]);

export const asideOf = <G>(game: G, entry: MenuEntry<G>): string =>
  textOf(game, (entry as MenuChoice<G>).aside, ["string", "number"]);

export const isToggle = <G>(entry: MenuEntry<G>): boolean => (entry as MenuChoice<G>).checked !== undefined;

export function labelOf<G>(game: G, entry: MenuEntry<G>): string {
  if (entry?.label === undefined)
    fail(`A menu's item needs a label, as in { label: "Play", choose }, not ${shown(entry)}.`);
  return String(read(game, entry.label));
}

/** In a simple menu, a `disabled`, `checked` or `icon` of another type is the game's own. */
export function readingOf<G>(game: G, { isSimple }: MenuLooks<G>, entry: MenuEntry<G>): Reading {
  const label = labelOf(game, entry);
  const { disabled, checked, icon } = entry as MenuChoice<G>;
  if (icon && !icon.paint && !isSimple)
    fail(
      `The icon of "${label}" is ${shown(icon)}. Give a sprite, an image or a sheet's frame. Words go in the label.`,
    );
  const value = isSlider(entry) ? read(game, entry.value) : undefined;
  if (isSlider(entry) && !Number.isFinite(value))
    fail(`The value of the slider "${label}" is ${shown(value)}. Give it a number, or a function that gives one.`);
  return {
    label,
    disabled: typeof disabled === "function" || !isSimple ? Boolean(read(game, disabled)) : disabled === true,
    detail: detailOf(game, entry),
    aside: asideOf(game, entry),
    checked: !isSimple && isToggle(entry) ? Boolean(read(game, checked)) : undefined,
    value,
    icon: iconOf(entry),
  };
}

/** A number without the dust that adding tenths leaves. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9;

/** What a screen reader hears of a line, before its place in the list. */
export function wordsOf({ label, aside, checked, value, disabled }: Reading, state = "unavailable"): string {
  const setting = value !== undefined ? `, ${tidy(value)}` : checked === undefined ? "" : checked ? ", on" : ", off";
  return `${label}${aside && `, ${aside}`}${setting}${disabled ? `, ${state}` : ""}`;
}

export function rangeOf<G>({ label, min = 0, max, step }: MenuSlider<G>): { min: number; max: number; step: number } {
  step ??= max - min > 1 ? 1 : tidy((max - min) / 10);
  if (!(max > min && step > 0 && Number.isFinite(max - min))) {
    const name = typeof label === "string" ? `The slider "${label}"` : "A slider";
    fail(`${name} goes from ${min} to ${max} in steps of ${step}. Give it a max above its min, and a step above 0.`);
  }
  return { min, max, step };
}

/** The nearest place that a slider can stand. Its top is one, even if the steps do not divide its range. */
export function notchNear<G>(slider: MenuSlider<G>, value: number): number {
  const { min, max, step } = rangeOf(slider);
  return value >= max ? max : clamp(tidy(min + Math.round((value - min) / step) * step), min, max);
}
