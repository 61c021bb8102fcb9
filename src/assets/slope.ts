import type { Box } from "../core/geometry.js";
import { clamp } from "../core/maths.js";

/** The two heights in a tile's `slope`, which in Tiled is text such as "0, 0.5". Anything else is the game's own affair. */
export function readSlope(value: unknown): [left: number, right: number] | undefined {
  const parts = typeof value === "string" ? value.match(/[^\s,;[\]]+/g)?.map(Number) : value;
  return Array.isArray(parts) && parts.length === 2 && parts.every(Number.isFinite) ? [parts[0], parts[1]] : undefined;
}

/** The corners of a slope's floor from left to right, as shares of its tile. Where it would leave the tile, it is level. */
export function floorOf([left, right]: readonly number[]): [across: number, height: number][] {
  const bends = [0, 1].map((height): [number, number] => [(height - left) / (right - left), height]);
  const within = bends.filter(([across]) => across > 0 && across < 1).sort(([a], [b]) => a - b);
  return [[0, clamp(left, 0, 1)], ...within, [1, clamp(right, 0, 1)]];
}

/** The corners of the solid part of a slope's tile. */
export function outlineOf(slope: readonly number[], { x, y, width, height }: Box): [x: number, y: number][] {
  return [...floorOf(slope), [1, 0], [0, 0]].map(([across, up]) => [x + across * width, y + (1 - up) * height]);
}
