// Where the parts of a menu are. Clicks go by this, so it counts letters and never measures them.
import type { Game } from "../../core/game.js";
import type { Box, Point } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import { columnsOf } from "../../graphics/wrap.js";
import { type Columns, columnsFor } from "./menu-columns.js";
import { detailOf, labelOf, read } from "./menu-entries.js";
import type { MenuEntry, MenuLooks } from "./menu-options.js";
import { contains, LETTER, LINE, linesOf, spacingFor, textSizeFor } from "./theme.js";

export interface Layout<G> extends Columns<G> {
  size: number;
  /** All of it, with the padding of its panel. */
  frame: Box;
  title: string[];
  /** The middle of the rows, and their edges. */
  x: number;
  left: number;
  right: number;
  top: number;
  /** How many rows show, and the height of each. */
  rows: number;
  pitch: number;
  /** Where the tracks of sliders start, and their length. */
  track: { x: number; width: number };
  /** The marks for more lines, in a list that scrolls. */
  above: Box | undefined;
  below: Box | undefined;
  cross: Box | undefined;
  /** The top of the room for details, if any line has some. */
  detailY: number | undefined;
  /** The lines of a label that wraps. */
  wrapped(entry: MenuEntry<G>): string[];
  /** What shows below while a line is selected: its whole label if that is cut short, and its detail. */
  detailOf(entry: MenuEntry<G>): string[];
}

/** The room for a mark that there is more, in sizes of text. */
const MARK = 1.5;
/** How many rows are kept, however long the details are. */
const LEAST_ROWS = 3;

export function layoutOf<G extends Game>(game: G, looks: MenuLooks<G>, entries: readonly MenuEntry<G>[]): Layout<G> {
  const { panel, showTitle, isSimple } = looks;
  const area = looks.area?.(game);
  const size = area?.size ?? looks.size ?? (panel ? textSizeFor(game) : 16);
  const columns = columnsFor(game, looks, entries, size);
  const { width, isTable, small, roomFor, trackWidth } = columns;
  const [letter, pad, count] = [LETTER * size, panel ? 0.75 * size : 0, Math.max(1, entries.length)];
  const most = (of: (entry: MenuEntry<G>) => string[]): number =>
    entries.reduce((n, each) => Math.max(n, of(each).length), 0);

  const hasCross = Boolean(panel) && looks.cancel !== undefined;
  const title = showTitle ? linesOf(read(game, looks.title), (width - +hasCross * 4 * size) / letter, 3) : [];
  const head = pad + (showTitle || hasCross ? (2.25 + LINE * Math.max(0, title.length - 1)) * size : 0);
  const room = (looks.y === undefined ? (area?.height ?? game.height - size) - head : game.height - looks.y) - pad;
  const marks = (looks.y === undefined ? 2 : 1) * MARK * size;

  const spacing = (panel && looks.size === undefined ? spacingFor(game, size) : 2) * size;
  const mostLines = area ? 1 + Math.max(0, Math.floor((room - marks - spacing) / (LINE * size))) : 1;
  const wrapped = (entry: MenuEntry<G>): string[] => linesOf(labelOf(game, entry), roomFor(entry) / letter, mostLines);
  const pitch = spacing + (area ? Math.max(0, most(wrapped) - 1) * LINE * size : 0);

  // The room for details is that of the longest, so that the panel keeps its height.
  const kept = Math.min(count, looks.rows ?? LEAST_ROWS, LEAST_ROWS);
  const spare = Math.floor((room - kept * pitch - (kept < count ? marks : 0) - small) / (LINE * small));
  const detailsOf = (entry: MenuEntry<G>): string[] => {
    const label = labelOf(game, entry);
    const isCut = isTable && !area && columnsOf(label) * letter > roomFor(entry);
    const text = [isCut && label, detailOf(game, entry)].filter(Boolean).join("\n");
    return text ? linesOf(text, (width - size) / (LETTER * small), Math.max(2, spare)) : [];
  };
  const detailLines = most(detailsOf);
  const foot = detailLines && (1 + LINE * detailLines) * small;

  // A fixed list of plain lines at a fixed place is as long as its author made it.
  const isFixed = typeof looks.items !== "function" && !isTable && looks.y !== undefined;
  const fitting = (taken: number): number => Math.max(1, Math.floor((room - foot - taken) / pitch));
  const asked = Math.min(count, looks.rows ?? count);
  const rows = isFixed || (asked === count && count <= fitting(0)) ? asked : Math.min(asked, fitting(marks));
  const mark = rows < count ? MARK * size : 0;

  const height = head + 2 * mark + rows * pitch + foot + pad;
  const half = width / 2 + pad;
  const middle = looks.x ?? (area ? area.x + area.width - half : game.width / 2);
  const x = isSimple || !isTable || 2 * half > game.width ? middle : clamp(middle, half, game.width - half);
  const roof = area ? area.y + area.height - height : Math.round((game.height - height) / 2);
  const top = looks.y === undefined ? roof + head + mark : looks.y - size / 2;
  const [left, right] = [x - width / 2, x + width / 2];
  const frame = { x: left - pad, y: top - mark - head, width: 2 * half, height };
  const markAt = (at: number): Box | undefined => (mark ? { x: left, y: at, width, height: mark } : undefined);
  return {
    ...{ ...columns, size, frame, title, x, left, right, top, rows, pitch, wrapped, detailOf: detailsOf },
    track: { x: right - size / 2 - columns.numberWidth - trackWidth, width: trackWidth },
    above: markAt(top - mark),
    below: markAt(top + rows * pitch),
    cross: hasCross ? { x: right - 2 * size, y: frame.y, width: 2 * size + pad, height: pad + 2.25 * size } : undefined,
    detailY: detailLines ? top + rows * pitch + mark : undefined,
  };
}

/** The first line that shows: the one that did, unless that would hide the selected line or leave rows empty. */
export const firstShown = ({ rows }: { rows: number }, count: number, index: number, before = 0): number =>
  Math.max(0, Math.min(count - rows, clamp(before, index - rows + 1, index)));

/** The row that a point is level with, which may be above or below those that show. */
export const rowAt = <G>({ top, pitch }: Layout<G>, point: Point): number => Math.floor((point.y - top) / pitch);

/** Which line a point of the screen is on. */
export function lineAt<G>(
  game: G,
  layout: Layout<G>,
  entries: readonly MenuEntry<G>[],
  first: number,
  point: Point,
): number | undefined {
  const { size, x, rows, isTable, frame } = layout;
  const row = rowAt(layout, point);
  const entry = row >= 0 && row < rows && entries[first + row];
  if (!entry) return undefined;
  const isOn = isTable
    ? contains(frame, point)
    : Math.abs(point.x - x) < (labelOf(game, entry).length + 6) * size * 0.5;
  return isOn ? first + row : undefined;
}
