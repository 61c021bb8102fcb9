import type { Box } from "../core/geometry.js";
import type { Lattice } from "./lattice.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type TileData, TURN_120 } from "./map-data.js";

/** How a tile's picture lies: its middle and its size, and how it is mirrored and then turned about that middle. */
export interface Pose extends Box {
  rotation: number;
  flipX: boolean;
  flipY: boolean;
}

/** The box that a cell gives a tile. One that is larger than the cell stands on its bottom left. */
export function boxInCell(lattice: Lattice, { from, fitted }: TileData, column: number, row: number): Box {
  const [width, height] = fitted ? [lattice.width, lattice.height] : [from[2], from[3]];
  return { x: lattice.leftOf(column, row), y: lattice.topOf(column, row) + lattice.height - height, width, height };
}

/** Where a tile's picture goes when it is given a box, after its tileset's offset and fill mode. */
export function fitted({ from, offset, keepsAspect }: TileData, box: Box): Box {
  if (!keepsAspect && offset.x === 0 && offset.y === 0) return box;
  let [across, down] = [box.width / from[2], box.height / from[3]];
  if (keepsAspect) across = down = Math.min(across, down);
  const [width, height] = [from[2] * across, from[3] * down];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return { x: x + offset.x * across, y: y + offset.y * down, width, height };
}

/** The pose of a tile with the flags in the top bits of its number. */
export function poseOf(tile: TileData, flags: number, box: Box, hexagonal: boolean | undefined): Pose {
  const { x: left, y: top, width, height } = fitted(tile, box);
  const [x, y] = [left + width / 2, top + height / 2];
  const [flipX, flipY, diagonal] = [(flags & FLIP_X) !== 0, (flags & FLIP_Y) !== 0, (flags & FLIP_DIAGONAL) !== 0];
  if (hexagonal || !diagonal) {
    const sixths = hexagonal ? (diagonal ? 1 : 0) + (flags & TURN_120 ? 2 : 0) : 0;
    return { x, y, width, height, rotation: (sixths * Math.PI) / 3, flipX, flipY };
  }
  // The diagonal flip comes first. With the others it makes a quarter turn and a mirror, and stays on its bottom left.
  const shift = (box.height - box.width) / 2;
  return { x: x + shift, y: y + shift, width, height, rotation: Math.PI / 2, flipX: flipY, flipY: !flipX };
}
