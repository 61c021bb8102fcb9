// How wide a menu is, and how its lines share that. It counts letters and never measures them.
import type { Game } from "../../core/game.js";
import { clamp } from "../../core/maths.js";
import { columnsOf } from "../../graphics/wrap.js";
import { asideOf, detailOf, iconOf, isSlider, isToggle, labelOf, rangeOf, read } from "./menu-entries.js";
import type { MenuEntry, MenuLooks } from "./menu-options.js";
import { LETTER, textSizeFor } from "./theme.js";

export const EMPTY = "Nothing here";

/** In sizes of text: the room for the arrow before a label, and the most and least for a slider's track. */
export const [ARROW, TRACK, LEAST_TRACK] = [1.75, 7, 3];

export interface Columns<G> {
  width: number;
  /** True if its lines share a width and start at the left. Otherwise each is centred. */
  isTable: boolean;
  /** The size of the text of details. */
  small: number;
  /** The room that icons take before the labels. */
  indent: number;
  /** The room for a slider's track, and for the number after it. */
  trackWidth: number;
  numberWidth: number;
  /** The room that a line has for its label. */
  roomFor(entry: MenuEntry<G>): number;
}

/** How many letters the number beside a slider may take. */
function digitsOf<G>(entry: MenuEntry<G>): number {
  if (!isSlider(entry)) return 0;
  const { min, max, step } = rangeOf(entry);
  const decimals = String(step).split(".")[1]?.length;
  return Math.max(...[min, max].map((end) => String(Math.trunc(end)).length)) + (decimals ? decimals + 1 : 0);
}

export function columnsFor<G extends Game>(
  game: G,
  looks: MenuLooks<G>,
  entries: readonly MenuEntry<G>[],
  size: number,
): Columns<G> {
  const { panel, showTitle, isSimple } = looks;
  const [letter, small] = [LETTER * size, Math.min(size, textSizeFor(game))];
  const most = (of: (entry: MenuEntry<G>) => number): number => entries.reduce((n, each) => Math.max(n, of(each)), 0);
  const isSwitch = (entry: MenuEntry<G>): boolean => !isSimple && isToggle(entry);
  const indent = entries.some(iconOf) ? 2 * size : 0;
  const numberWidth = (most(digitsOf) + 1) * letter;
  /** The width of all of a line but its label. */
  const trimmings = (entry: MenuEntry<G>, track: number): number => {
    const aside = columnsOf(asideOf(game, entry));
    const setting = isSlider(entry) ? track + numberWidth + size / 2 : +isSwitch(entry) * 3.5 * size;
    return (ARROW + 0.5) * size + indent + setting + (aside && (aside + 2) * letter);
  };
  const needs = (entry: MenuEntry<G>): number =>
    columnsOf(labelOf(game, entry)) * letter + trimmings(entry, TRACK * size);

  const detail = most((each) => columnsOf(detailOf(game, each)));
  const heading = Math.max(
    showTitle ? columnsOf(read(game, looks.title)) * letter + (panel && looks.cancel !== undefined ? 2 * size : 0) : 0,
    entries.length === 0 ? columnsOf(looks.empty ?? EMPTY) * letter : 0,
    detail && Math.max(26, Math.ceil(detail / 2.5)) * LETTER * small,
  );
  const [widest, limit] = [most(needs), game.width - (panel ? 2.5 : 1) * size];
  const mark = entries.length > 1 ? `↓ ${entries.length} more`.length * LETTER * small : 0;
  const width = looks.width ?? Math.min(Math.max(widest + size / 2, mark, heading + (ARROW + 1) * size), limit);
  // A track gives way before a label is cut.
  const lack = most((each) => (isSlider(each) ? needs(each) - width : 0));
  const trackWidth = clamp(TRACK * size - lack, LEAST_TRACK * size, TRACK * size);
  const hasParts = entries.some((each) => isSlider(each) || isSwitch(each) || asideOf(game, each));
  return {
    ...{ width, small, indent, trackWidth, numberWidth },
    isTable: Boolean(panel || looks.width || indent || hasParts || (!isSimple && widest > limit)),
    roomFor: (entry) => width - trimmings(entry, trackWidth),
  };
}
