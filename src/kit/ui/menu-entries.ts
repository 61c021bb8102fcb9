// Reads a menu's lines: what each shows, what it says, and where a slider can stand.
import { fail, shown } from "../../core/errors.js";
import { clamp } from "../../core/maths.js";
import type { Drawable } from "../../core/screen.js";
import type { Live, MenuChoice, MenuEntry, MenuSlider } from "./menu-options.js";

export const read = <G, T>(game: G, live: Live<G, T>): T =>
  typeof live === "function" ? (live as (game: G) => T)(game) : live;

export const isSlider = <G>(entry: MenuEntry<G>): entry is MenuSlider<G> => !("choose" in entry) && "change" in entry;

/** A line as it stands. A game's own items may have fields of the same names, so only a fitting value counts. */
export interface Reading {
  label: string;
  disabled: boolean;
  detail: string | undefined;
  checked: boolean | undefined;
  value: number | undefined;
  icon: Drawable | undefined;
}

export const iconOf = <G>(entry: MenuEntry<G>): Drawable | undefined => {
  const { icon } = entry as MenuChoice<G>;
  return icon?.paint ? icon : undefined;
};

export const hasDetail = <G>(entry: MenuEntry<G>): boolean =>
  ["string", "function"].includes(typeof (entry as MenuChoice<G>).detail);

export const isToggle = <G>(entry: MenuEntry<G>): boolean =>
  ["boolean", "function"].includes(typeof (entry as MenuChoice<G>).checked);

export function labelOf<G>(game: G, entry: MenuEntry<G>): string {
  if (entry?.label === undefined)
    fail(`A menu's item needs a label, as in { label: "Play", choose }, not ${shown(entry)}.`);
  return String(read(game, entry.label));
}

export function readingOf<G>(game: G, entry: MenuEntry<G>): Reading {
  const label = labelOf(game, entry);
  const { disabled, detail, checked } = entry as MenuChoice<G>;
  const value = isSlider(entry) ? read(game, entry.value) : undefined;
  if (isSlider(entry) && !Number.isFinite(value))
    fail(`The value of the slider "${label}" is ${shown(value)}. Give it a number, or a function that gives one.`);
  return {
    label,
    disabled: typeof disabled === "function" ? Boolean(disabled(game)) : disabled === true,
    detail: hasDetail(entry) ? read(game, detail) : undefined,
    checked: isToggle(entry) ? Boolean(read(game, checked)) : undefined,
    value,
    icon: iconOf(entry),
  };
}

/** A number without the dust that adding tenths leaves. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9;

/** What a screen reader hears of a line, before its place in the list. */
export function wordsOf({ label, checked, value, disabled }: Reading): string {
  const setting = value !== undefined ? `, ${tidy(value)}` : checked === undefined ? "" : checked ? ", on" : ", off";
  return `${label}${setting}${disabled ? ", unavailable" : ""}`;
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
