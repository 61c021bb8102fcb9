import type { Box } from "../../core/geometry.js";
import type { Drawable, Font } from "../../core/screen.js";
import type { PanelStyle } from "./panel.js";

/** A value, or a function that gives it from the game, for one that changes. It must only read. */
export type MenuValue<G, T> = T | ((game: G) => T);

/** One line of a menu, with only what every line that can be chosen has. */
export interface MenuItem<G> {
  /** Its text, or a function that gives it, for a setting that changes. */
  label: string | ((game: G) => string);
  choose(game: G): void;
}

/** What any line may have. */
export interface MenuEntryBase<G> {
  label: MenuValue<G, string>;
  /** True to dim it. It can still be selected, so that its `detail` can say why, but does nothing. */
  disabled?: MenuValue<G, boolean>;
  /** Shown under the menu, and spoken, while it is selected. */
  detail?: MenuValue<G, string | undefined>;
  /** Words at the right of the line, such as a price. */
  aside?: MenuValue<G, string | number | undefined>;
  /** A small picture before its label. */
  icon?: Drawable;
}

/** A line to choose, or a toggle. */
export interface MenuChoice<G> extends MenuEntryBase<G> {
  /** Makes it a toggle, which shows this as on or off. `choose` should change it. */
  checked?: MenuValue<G, boolean>;
  choose(game: G): void;
}

/** A line that sets a number. */
export interface MenuSlider<G> extends MenuEntryBase<G> {
  value: MenuValue<G, number>;
  /** The default is 0. */
  min?: number;
  max: number;
  /** The default is 1, or a tenth of a range that is no more than 1. */
  step?: number;
  /** Should store the new value. */
  change(game: G, value: number): void;
}

/** Any line of a menu: one to choose, a toggle, which has `checked`, or a slider, which has `change`. */
export type MenuEntry<G> = MenuItem<G> | MenuChoice<G> | MenuSlider<G>;

/** A menu: where it is, which actions work it, and what is on it. */
export interface MenuConfig<G, Action extends string> {
  /** What a screen reader says when it opens. */
  title: MenuValue<G, string>;
  /** True to draw the title too, above the lines. */
  showTitle?: boolean;
  /** The middle of its first line's top edge. Without them it is in the middle of the screen. */
  x?: number;
  y?: number;
  /** The width of its lines. The default fits the longest. */
  width?: number;
  /** How many lines show at once. The rest scroll. */
  rows?: number;
  /** The size of its text. Lines are about twice that apart. The default is 16, or on a panel what suits the screen. */
  size?: number;
  font?: Font;
  color?: string;
  selectedColor?: string;
  /** True, or a style, to draw a panel behind it. */
  panel?: boolean | PanelStyle;
  up: Action;
  down: Action;
  /** These move a slider. Without them, `confirm` steps it round. */
  left?: Action;
  right?: Action;
  confirm: Action | readonly Action[];
  /** Closes it. A panel then has a cross, for the pointer. */
  cancel?: Action | readonly Action[];
  /** Its lines. A function is asked afresh whenever they are needed, and may give none. A `false` is skipped. */
  items: MenuValue<G, readonly (MenuEntry<G> | false | null | undefined)[]>;
  /** What shows when there are no items. */
  empty?: string;
  /** Runs when the selection or a slider moves, for a sound. */
  onMove?(game: G): void;
  /** What cancelling does. The default is `scenes.pop()`. */
  onCancel?(game: G): void;
}

/** A menu's config, less the actions that work it. */
export type MenuLooks<G> = Omit<MenuConfig<G, string>, "up" | "down" | "confirm"> & {
  /** True if it uses nothing that the release lacked, and so plays as it did then. */
  isSimple?: boolean;
  /** Gives a box to stand in the bottom right of, and a size of text. Its labels then wrap. */
  area?(game: G): Box & { size: number };
  /** True if whatever is chosen says what happens next. */
  isQuietAfterChoosing?: boolean;
};

/** A `MenuConfig` that has a fixed place and a fixed list. */
export interface MenuOptions<G, Action extends string> extends MenuConfig<G, Action> {
  title: string;
  x: number;
  y: number;
  items: readonly MenuItem<G>[];
}
