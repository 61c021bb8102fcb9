import { type Box, overlaps, type Point } from "../core/geometry.js";
import { lerp } from "../core/maths.js";
import type { Entity, Kind, Solidity } from "../core/objects.js";

/** A solid object, or one solid tile of a map. */
export interface Solid extends Box {
  solid: Solidity;
  object: Entity;
  /** For a tile with a floor inside it: the y of that floor at the box's left and right edges. */
  slope?: [left: number, right: number];
  /** For a shape that slopes underneath: the y of that side at the box's edges. Only those who ask for `exact` solids get one. */
  under?: [left: number, right: number];
  /** A tile's column and row. */
  cell?: Point;
}

/** An object that is solid in many places, such as a tile map. */
export interface ManySolids extends Entity {
  /** Unless they are to be `exact`, a side that a body could not stand on comes as steps. */
  solidsIn(area: Box, exact?: boolean): Solid[];
  /** A box around them all. */
  solidExtent(): Box;
  /** The side of an area that holds only a few. */
  readonly solidGrain: number;
  /** Whether any may be a slope. */
  readonly solidSlopes: boolean;
  /** A number that changes when they do. */
  solidStamp(): number;
}

export const hasManySolids = (object: Entity): object is ManySolids =>
  (object as Partial<ManySolids>).solidsIn !== undefined;

export const isSolid = (object: Entity): boolean => !!object.solid || hasManySolids(object);

/** Whether an object is of a kind, for a rule about solids. There `"tiles"` may name the engine's own. */
export const fits = (object: Entity, kind: Kind): boolean =>
  typeof kind === "string" ? object.type === kind : object instanceof kind;

/** Whether an object is solid from every side. */
export const isWall = ({ solid }: Entity | Solid): boolean => !!solid && solid !== "top";

/** The solids of one object whose boxes overlap an area. */
export function solidsOf(object: Entity, area: Box): Solid[] {
  if (hasManySolids(object)) return object.solidsIn(area);
  const { x, y, width, height, solid } = object;
  return solid && overlaps(object, area)
    ? [{ x, y, width, height, solid: solid === "top" ? "top" : true, object, cell: undefined, slope: undefined }]
    : [];
}

/** How far into a slope rounding may leave a body that stands on it. */
export const SLOPE_SLACK = 1e-4;

/** The y of the highest point of a solid that is under or in a box. */
export function topOf({ x, y, width, slope }: Solid, box: Box): number {
  if (!slope) return y;
  const [left, right] = slope;
  const share = ((right < left ? box.x + box.width : box.x) - x) / width;
  return share <= 0 ? left : share >= 1 ? right : lerp(left, right, share);
}

/** Whether a box shares some area with a solid. */
export const isIn = (box: Box, solid: Solid): boolean =>
  overlaps(box, solid) && (!solid.slope || box.y + box.height > topOf(solid, box) + SLOPE_SLACK);

/** The unit vector that points out of a solid's top. */
export function upFrom({ width, slope = [0, 0] }: Pick<Solid, "width" | "slope">): Point {
  const drop = slope[1] - slope[0];
  const length = Math.sqrt(drop * drop + width * width);
  return drop === 0 ? { x: 0, y: -1 } : { x: drop / length, y: -width / length };
}

/** A solid's corners, clockwise from the top left. A triangle has three. */
export function cornersOf(solid: Box & Pick<Solid, "slope" | "under">): Point[] {
  const { x, y, width, height, slope = [y, y], under = [y + height, y + height] } = solid;
  const top = [
    { x, y: slope[0] },
    { x: x + width, y: slope[1] },
  ];
  return [...top.filter((corner, i) => corner.y < under[i]), { x: x + width, y: under[1] }, { x, y: under[0] }];
}

/** Adds to `solids` the parts that overlap an area of a tile whose floor has these corners, from `floorOf`. */
export function addSlopes(solids: Solid[], tile: Solid, floor: readonly number[][], area: Box): void {
  const { solid, object, cell } = tile;
  const bottom = tile.y + tile.height;
  for (let i = 1; i < floor.length; i++) {
    const x = tile.x + floor[i - 1][0] * tile.width;
    const left = tile.y + (1 - floor[i - 1][1]) * tile.height;
    const right = tile.y + (1 - floor[i][1]) * tile.height;
    const y = Math.min(left, right);
    const width = tile.x + floor[i][0] * tile.width - x;
    const part: Solid = { x, y, width, height: bottom - y, solid, object, cell, slope: [left, right] };
    if (y < bottom && overlaps(part, area)) solids.push(part);
  }
}
