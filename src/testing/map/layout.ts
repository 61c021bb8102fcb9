// How large a level is shown, and how a long one is cut up to fit a page.
import type { Box, Point } from "../../core/geometry.js";

/** A part of a level, and where its top left goes, from that of the first. */
export interface Strip {
  part: Box;
  at: Point;
}

export interface Layout {
  /** Pixels of the picture for each of the level's. */
  zoom: number;
  strips: Strip[];
  width: number;
  height: number;
}

/** With the margins, a picture is within 4000 pixels a side. */
const MOST_SIDE = 3600;
const MOST_PIXELS = 6e6;
/** What a small level is enlarged toward. */
const GOOD_SIDE = 1300;
const MOST_STRIPS = 16;

/** Wraps a wide level into rows, and a tall one into columns. `gap` is the room between them, for their rulers. */
export function layoutOf(extent: Box, gap: Point): Layout {
  const isWide = extent.width >= extent.height;
  const [long, short] = isWide ? [extent.width, extent.height] : [extent.height, extent.width];
  const wraps = long > 1600 && long > 4 * short;
  const count = wraps
    ? Math.min(MOST_STRIPS, Math.max(2, Math.round(Math.sqrt(long / short / (isWide ? 1.8 : 1)))))
    : 1;
  const length = Math.ceil(long / count);
  const gaps = (count - 1) * (isWide ? gap.y : gap.x);
  const most = Math.min(
    MOST_SIDE / length,
    (MOST_SIDE - gaps) / (short * count),
    Math.sqrt(MOST_PIXELS / (long * short)),
  );
  // Enlarged only by whole numbers, which keep pixel art sharp. A narrow ribbon is doubled, or marks would bury it.
  const least = count === 1 && long <= 1100 && short <= 300 ? 2 : 1;
  const zoom = Math.min(most, Math.max(least, Math.floor(GOOD_SIDE / Math.max(length, 1.3 * short * count))));
  const strips = Array.from({ length: count }, (_, i): Strip => {
    const size = Math.min(length, long - i * length);
    const along = i * (Math.ceil(short * zoom) + (isWide ? gap.y : gap.x));
    return isWide
      ? { part: { ...extent, x: extent.x + i * length, width: size }, at: { x: 0, y: along } }
      : { part: { ...extent, y: extent.y + i * length, height: size }, at: { x: along, y: 0 } };
  });
  const { at } = strips[count - 1];
  const { part } = strips[0];
  return { zoom, strips, width: at.x + Math.ceil(part.width * zoom), height: at.y + Math.ceil(part.height * zoom) };
}
