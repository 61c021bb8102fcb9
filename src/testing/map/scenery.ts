// What a map is drawn over, however it was come by.
import type { Box, Point } from "../../core/geometry.js";
import type { Drawing } from "../../graphics/commands.js";

/** One screenful of a level, and the part of the level that it shows. */
export interface Pane {
  box: Box;
  drawing: Drawing;
}

/** Takes the game's numbers for a place to the pixel of the level where the middle of the player is. */
export interface Projection {
  scale: Point;
  offset: Point;
}

/** A level, in pixels of its own. */
export interface Scenery extends Projection {
  extent: Box;
  /** From the back to the front. A plain plot has none. */
  panes: Pane[];
}

export const AXES = ["x", "y"] as const;
export const SIZES = { x: "width", y: "height" } as const;
export type Axis = (typeof AXES)[number];

/** Enough for a long level, and few enough to draw in a second. */
export const MOST_PANES = 120;

export const project = ({ scale, offset }: Projection, { x, y }: Point): Point => ({
  x: x * scale.x + offset.x,
  y: y * scale.y + offset.y,
});

/** The least box that holds some boxes and points, of which there must be one. */
export function boxAround(things: readonly (Point & Partial<Box>)[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of things) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const grown = ({ x, y, width, height }: Box, across: number, down = across): Box => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;

/** Bare ground that fits some places, for a game whose drawing could not be matched to them. */
export function plotOf(places: readonly Point[], cell: number): Scenery {
  const reached = grown(boxAround(places), 2 * cell);
  const longer = Math.max(reached.width, reached.height);
  // Both axes have one scale, so that shapes are true. A long strip is kept tall enough to read, and is wrapped.
  const scale = Math.max(1000 / longer, Math.min(160 / Math.min(reached.width, reached.height), 16_000 / longer));
  const extent = { x: 0, y: 0, width: reached.width * scale, height: reached.height * scale };
  return {
    scale: { x: scale, y: scale },
    offset: { x: -reached.x * scale, y: -reached.y * scale },
    extent: grown(extent, Math.max(0, 80 - extent.width / 2), Math.max(0, 80 - extent.height / 2)),
    panes: [],
  };
}
