// What is solid in a Tiled map, wherever that is not a plain box.
import { fail, messageOf } from "../../core/errors.js";
import type { Box, Point } from "../../core/geometry.js";
import { hypot } from "../../core/maths.js";
import type { Solidity } from "../../core/objects.js";
import {
  type LayerData,
  type MapData,
  type MapObject,
  type Shape,
  solidityOf,
  TILE_BITS,
  type TileData,
} from "../map-data.js";
import { cornersOnMap, turned } from "../outline.js";
import { shapeOf } from "../pieces.js";
import { boxInCell, poseOf } from "../tile-pose.js";

type Outline = { corners: Point[]; solid?: Solidity };

/** A line has no inside, so each part of it is given a pixel's thickness, below it or to its right. */
function thickened(points: Point[]): Point[][] {
  return points.slice(1).map((b, i) => {
    const a = points[i];
    const [x, y] = Math.abs(b.x - a.x) * 3 >= Math.abs(b.y - a.y) ? [0, 1] : [1, 0];
    return [a, b, { x: b.x + x, y: b.y + y }, { x: a.x + x, y: a.y + y }];
  });
}

function outlinesOf(object: MapObject, move = (point: Point): Point => point): Point[][] {
  const corners = cornersOnMap(object).map(move);
  if (object.shape !== "polyline" || corners.length < 2) return [corners];
  const [first, last] = [corners[0], corners[corners.length - 1]];
  return hypot(last.x - first.x, last.y - first.y) < 0.5 ? [corners] : thickened(corners);
}

/** A tile's collision shapes, where they are when its picture has a box, and has then been moved. */
function outlinesIn(data: MapData, flipped: number, box: Box, move = (point: Point): Point => point): Outline[] {
  const tile = data.tiles[flipped & TILE_BITS];
  const pose = poseOf(tile, flipped, box, data.lattice.hexagonal);
  const place = ({ x, y }: Point): Point => {
    const across = (x / tile.from[2] - 0.5) * (pose.flipX ? -pose.width : pose.width);
    const down = (y / tile.from[3] - 0.5) * (pose.flipY ? -pose.height : pose.height);
    return move(turned({ x: pose.x + across, y: pose.y + down }, pose.rotation, pose));
  };
  return (tile.collision ?? []).flatMap((object) => {
    const solid = object.properties.solid === undefined ? undefined : solidityOf(object);
    return outlinesOf(object, place).map((corners) => ({ corners, solid }));
  });
}

/** The shape of a piece of scenery, unless that is its box. */
export function shapeOfObject(data: MapData, object: MapObject, layer: LayerData): Shape | undefined {
  const { gid = 0, shape, rotation, anchor, points, type, properties } = object;
  const collision = data.tiles[gid & TILE_BITS]?.collision;
  if (type || !solidityOf({ properties, collision }, layer)) return undefined;
  if (collision) return shapeOf(outlinesIn(data, gid, object, (point) => turned(point, rotation, anchor)));
  const isBox = !rotation && !points && shape !== "ellipse" && String(shape) !== "capsule";
  return isBox ? undefined : shapeOf(outlinesOf(object).map((corners) => ({ corners })));
}

/** Gives the shape of a tile with its flips, from the top left of its cell's box, unless it fills that. */
export function shapesOfTiles(data: MapData): NonNullable<MapData["shapeOf"]> {
  const { lattice } = data;
  const whole = lattice.outline && shapeOf([{ corners: lattice.outline }]);
  const known = new Map<number, Shape>();
  const boxOf = (tile: TileData): Box => {
    const { x, y, width, height } = boxInCell(lattice, tile, 0, 0);
    return { x: x - lattice.leftOf(0, 0), y: y - lattice.topOf(0, 0), width, height };
  };
  const shapeOfTile = (flipped: number): Shape | undefined => {
    const tile = data.tiles[flipped & TILE_BITS];
    if (!tile.collision) return whole;
    if (!known.has(flipped)) known.set(flipped, shapeOf(outlinesIn(data, flipped, boxOf(tile))));
    return known.get(flipped);
  };
  // So that one which cannot be used is told of now, and not when a body first meets it.
  for (const gid of Object.keys(data.tiles)) {
    try {
      shapeOfTile(Number(gid));
    } catch (error) {
      fail(`tile ${gid} ${messageOf(error)}`);
    }
  }
  return shapeOfTile;
}

/** How far any tile's shape may reach out of its cell's box, however it is flipped. */
export function reachOfShapes(data: MapData): number {
  const { tiles, lattice } = data;
  let most = 0;
  for (const [gid, tile] of Object.entries(tiles)) {
    if (!tile.collision) continue;
    const [left, top] = [lattice.leftOf(0, 0), lattice.topOf(0, 0)];
    for (let flags = 0; flags < 16; flags += lattice.hexagonal ? 1 : 2) {
      for (const { corners } of outlinesIn(data, flags * 2 ** 28 + Number(gid), boxInCell(lattice, tile, 0, 0)))
        for (const { x, y } of corners)
          most = Math.max(most, left - x, x - left - lattice.width, top - y, y - top - lattice.height);
    }
  }
  return most < 1 / 128 ? 0 : Math.ceil(most);
}
