// Where the parts of a menu are. Clicks go by this, so it counts letters and never measures them.
import type { Game } from "../../core/game.js";
import type { Box, Point } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import { columnsOf } from "../../graphics/wrap.js";
import { hasDetail, iconOf, isSlider, isToggle, labelOf, rangeOf, read } from "./menu-entries.js";
import type { MenuEntry, MenuSetup } from "./menu-options.js";
import { contains, LETTER, textSizeFor } from "./theme.js";

/** A menu's setup, less the actions that work it. */
export type MenuLooks<G> = Omit<MenuSetup<G, string>, "up" | "down" | "confirm"> & {
  /** Gives a point for its bottom right corner, in place of `x` and `y`. */
  corner?(game: G): Point;
  /** True if whatever is chosen says what happens next. */
  isQuietAfterChoosing?: boolean;
};

export interface Layout {
  size: number;
  /** True if its lines share a width and start at the left. Otherwise each is centred. */
  isTable: boolean;
  /** All of it, with the padding of its panel. */
  frame: Box;
  /** The middle of the first row, and the top of its text. */
  x: number;
  y: number;
  /** The edges of the rows. */
  left: number;
  right: number;
  /** How many rows show. */
  rows: number;
  /** The room that icons take before the labels. */
  indent: number;
  /** Where the tracks of sliders start, and their length. */
  track: { x: number; width: number };
  /** The marks for more lines, in a list that scrolls. */
  above: Box | undefined;
  below: Box | undefined;
  cross: Box | undefined;
  /** The top of the room for details, if any line has one. */
  detailY: number | undefined;
}

export const EMPTY = "Nothing here";

/** In sizes of text: the room for the arrow before a label, for a slider's track, and for a mark that there is more. */
export const [ARROW, TRACK, MARK] = [1.75, 7, 1.5];

export const detailSizeOf = (size: number): number => (size > 8 ? Math.max(8, size / 2) : size);

/** How many letters the number beside a slider may take. */
function digitsOf<G>(entry: MenuEntry<G>): number {
  if (!isSlider(entry)) return 0;
  const { min, max, step } = rangeOf(entry);
  const decimals = String(step).split(".")[1]?.length;
  return Math.max(...[min, max].map((end) => String(Math.trunc(end)).length)) + (decimals ? decimals + 1 : 0);
}

export function layoutOf<G extends Game>(game: G, looks: MenuLooks<G>, entries: readonly MenuEntry<G>[]): Layout {
  const { panel, showTitle, size = panel ? textSizeFor(game) : 16 } = looks;
  const corner = looks.corner?.(game);
  const [letter, pitch, pad] = [LETTER * size, 2 * size, panel ? 0.75 * size : 0];
  const [hasIcons, hasDetails] = [entries.some(iconOf), entries.some(hasDetail)];
  const isTable = Boolean(panel || looks.width || hasIcons || entries.some((each) => isSlider(each) || isToggle(each)));
  const hasCross = Boolean(panel) && looks.cancel !== undefined;
  const indent = hasIcons ? pitch : 0;

  const number = (entries.reduce((most, each) => Math.max(most, digitsOf(each)), 0) + 1) * letter;
  const needs = (entry: MenuEntry<G>): number =>
    columnsOf(labelOf(game, entry)) * letter +
    (isSlider(entry) ? (1 + TRACK) * size + number : +isToggle(entry) * 4 * size);
  const least = Math.max(
    showTitle ? columnsOf(read(game, looks.title)) * letter + +hasCross * pitch : 0,
    entries.length === 0 ? columnsOf(looks.empty ?? EMPTY) * letter : 0,
    hasDetails ? 26 * LETTER * detailSizeOf(size) : 0,
  );
  const widest = (): number => entries.reduce((most, each) => Math.max(most, indent + needs(each)), least);
  const width = looks.width ?? Math.min(widest() + (ARROW + 1) * size, game.width - 2 * pad - size);

  const head = pad + (showTitle || hasCross ? pitch + size / 4 : 0);
  const foot = pad + (hasDetails ? 3.5 * detailSizeOf(size) : 0);
  // A fixed list of plain lines at a fixed place is as long as its author made it.
  const isFixed = typeof looks.items !== "function" && !isTable && looks.y !== undefined;
  const room = looks.y === undefined ? (corner?.y ?? game.height) - head - size : game.height - looks.y;
  const fitting = (marks: number): number => Math.max(1, Math.floor((room - foot - marks * MARK * size) / pitch));
  const count = Math.max(1, entries.length);
  const most = looks.rows ?? (isFixed || count <= fitting(0) ? count : fitting(looks.y === undefined ? 2 : 1));
  const rows = Math.min(count, most);
  const mark = rows < count ? MARK * size : 0;

  const height = head + 2 * mark + rows * pitch + foot;
  const x = looks.x ?? (corner ? corner.x - pad - width / 2 : game.width / 2);
  const roof = corner ? corner.y - height : Math.round((game.height - height) / 2);
  const y = looks.y ?? roof + head + mark + size / 2;
  const [left, right, top] = [x - width / 2, x + width / 2, y - size / 2];
  const frame = { x: left - pad, y: top - mark - head, width: width + 2 * pad, height };
  const markAt = (at: number): Box | undefined => (mark ? { x: left, y: at, width, height: mark } : undefined);
  return {
    ...{ size, isTable, frame, x, y, left, right, rows, indent },
    track: { x: right - size / 2 - number - TRACK * size, width: TRACK * size },
    above: markAt(top - mark),
    below: markAt(top + rows * pitch),
    cross: hasCross ? { x: right - pitch, y: frame.y, width: pitch + pad, height: head } : undefined,
    detailY: hasDetails ? top + rows * pitch + mark : undefined,
  };
}

/** The first line that shows: the one that did, unless that would hide the selected line or leave rows empty. */
export const firstShown = ({ rows }: Layout, count: number, index: number, before = 0): number =>
  Math.max(0, Math.min(count - rows, clamp(before, index - rows + 1, index)));

/** Which line a point of the screen is on. */
export function lineAt<G>(
  game: G,
  layout: Layout,
  entries: readonly MenuEntry<G>[],
  first: number,
  point: Point,
): number | undefined {
  const { size, x, y, rows, isTable, frame } = layout;
  const row = Math.floor((point.y - y + size / 2) / (2 * size));
  const entry = row >= 0 && row < rows && entries[first + row];
  if (!entry) return undefined;
  const isOn = isTable
    ? contains(frame, point)
    : Math.abs(point.x - x) < (labelOf(game, entry).length + 6) * size * 0.5;
  return isOn ? first + row : undefined;
}
