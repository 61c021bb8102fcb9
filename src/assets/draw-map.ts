// Draws the maps that editors make, with all that their layers and tiles can do.
import { type Box, centerOf, type Point } from "../core/geometry.js";
import type { Screen } from "../core/screen.js";
import { frameAt } from "../graphics/animation.js";
import { eachCell, type Line } from "./lattice.js";
import { type LayerData, type MapData, type MapObject, TILE_BITS } from "./map-data.js";
import type { MapView, Strip } from "./map-view.js";
import type { TileMap } from "./tile-map.js";
import { boxInCell, fitted, poseOf } from "./tile-pose.js";

/** Draws a tile, by its number with its flips, in a box. */
export function drawTile(screen: Screen, map: TileMap, layer: LayerData, flipped: number, box: Box): void {
  const tile = map.tileOf(flipped & TILE_BITS);
  const durations = tile.frames?.map(([, ms]) => ms);
  const gid = tile.frames?.[frameAt(durations ?? [], screen.timeMs, {})][0] ?? flipped & TILE_BITS;
  if (flipped <= TILE_BITS) return map.paintTile(screen, gid, layer, fitted(tile, box));
  const pose = poseOf(tile, flipped, box, map.data.lattice.hexagonal);
  const { width, height } = pose;
  screen.group(pose, () => map.paintTile(screen, gid, layer, { x: -width / 2, y: -height / 2, width, height }));
}

export function drawTileObject(screen: Screen, map: TileMap, layer: LayerData, object: MapObject): void {
  const { gid = 0, anchor, rotation, opacity, x, y, width, height } = object;
  const box = { x: x - anchor.x, y: y - anchor.y, width, height };
  screen.group({ ...anchor, rotation, opacity }, () => drawTile(screen, map, layer, gid, box));
}

const overhangs = new WeakMap<MapData["tiles"], number>();

/** How far the largest tile can reach out of its cell, however it is turned. */
function overhangOf({ tiles, lattice }: MapData): number {
  let most = overhangs.get(tiles);
  if (most !== undefined) return most;
  most = 0;
  for (const tile of Object.values(tiles)) {
    const box = boxInCell(lattice, tile, 0, 0);
    const { x, y } = fitted(tile, box);
    const size = Math.max(box.width, box.height) * (lattice.hexagonal ? 1.25 : 1);
    const shift = Math.max(Math.abs(x - box.x), Math.abs(y - box.y));
    most = Math.max(most, size + shift - Math.min(lattice.width, lattice.height));
  }
  overhangs.set(tiles, most);
  return most;
}

function drawCells(screen: Screen, map: TileMap, layer: LayerData, view: MapView, lines: Line[]): void {
  const lattice = layer.lattice ?? map.data.lattice;
  const gidAt = (column: number, row: number): number => view.gidAt(layer, column, row);
  const draw = (column: number, row: number): void => {
    const gid = gidAt(column, row);
    if (gid !== 0) drawTile(screen, map, layer, gid, boxInCell(lattice, map.tileOf(gid & TILE_BITS), column, row));
  };
  if (layer.art) layer.art.draw(screen, lines, gidAt, draw);
  else eachCell(lines, draw);
}

/** Whether a tile object may show in a box, however it is turned. */
function mayShow(map: TileMap, { gid = 0, anchor, width, height }: MapObject, seen: Box): boolean {
  const { from, offset } = map.tileOf(gid & TILE_BITS);
  const reach =
    Math.abs(width) * (1 + Math.abs(offset.x / from[2])) + Math.abs(height) * (1 + Math.abs(offset.y / from[3]));
  const across = Math.abs(anchor.x - seen.x - seen.width / 2) - seen.width / 2;
  return !(Math.max(across, Math.abs(anchor.y - seen.y - seen.height / 2) - seen.height / 2) > reach);
}

/** What shows of a layer in a box, in the layer's own coordinates. With `apart`, each line of cells is a strip. */
function stripsIn(screen: Screen, map: TileMap, layer: LayerData, view: MapView, seen: Box, apart: boolean): Strip[] {
  const { picture, art, chunks, objects = [], offset } = layer;
  const strips: Strip[] = picture ? [{ bottom: -Infinity, draw: () => picture(screen) }] : [];
  if (chunks || art) {
    const reach = Math.max(overhangOf(map.data), art?.reach ?? 0);
    const near = {
      x: seen.x - reach,
      y: seen.y - reach,
      width: seen.width + 2 * reach,
      height: seen.height + 2 * reach,
    };
    const lines = (layer.lattice ?? map.data.lattice).linesIn(near).filter(({ count }) => count > 0);
    for (const some of apart ? lines.map((line) => [line]) : [lines])
      strips.push({ bottom: some[0]?.bottom, draw: () => drawCells(screen, map, layer, view, some) });
  }
  // Objects are stored where they are on the map, which includes their layer's offset.
  const [back, onMap] = [
    { x: -offset.x, y: -offset.y },
    { ...seen, x: seen.x + offset.x, y: seen.y + offset.y },
  ];
  for (const object of objects) {
    const isScenery = object.gid && !object.type;
    if (!object.visible || !(isScenery ? mayShow(map, object, onMap) : view.marker)) continue;
    const draw = (): void => (isScenery ? drawTileObject(screen, map, layer, object) : view.marker?.(object, layer));
    strips.push({ bottom: object.y + object.height - offset.y, draw: () => screen.group(back, draw) });
  }
  return strips;
}

/** Whether a view has the map's colour behind it. Unless the game has said so, that never hides what it has drawn. */
function showsBackground(screen: Screen, { background, layers }: MapData, view: MapView): boolean {
  if (!background || (layers.length > 0 && !view.shows(layers[0]))) return false;
  return background.shown ?? !(screen as { commands?: unknown[] }).commands?.length;
}

/**
 * The parts of a map that show in `seen`, from back to front: one for each layer, or with `apart`, for each line of cells
 * and each object. Parallax is measured from `focus`.
 */
export function stripsOf(
  screen: Screen,
  map: TileMap,
  view: MapView,
  seen: Box,
  apart: boolean,
  focus = centerOf(seen),
): Strip[] {
  const { layers, parallaxOrigin, background } = map.data;
  const strips: Strip[] = [];
  if (showsBackground(screen, map.data, view))
    strips.push({ bottom: -Infinity, draw: () => screen.rect(map.x, map.y, map.width, map.height, background?.color) });
  for (const layer of layers.filter((each) => each.visible && view.shows(each))) {
    const { opacity, scale = 1 } = layer;
    const [x, y] = (["x", "y"] as const).map((axis) => {
      const origin = parallaxOrigin[axis];
      return layer.offset[axis] * scale + origin * (1 - scale) + (focus[axis] - origin) * (1 - layer.parallax[axis]);
    });
    const within = {
      x: (seen.x - x) / scale,
      y: (seen.y - y) / scale,
      width: seen.width / scale,
      height: seen.height / scale,
    };
    const own = stripsIn(screen, map, layer, view, within, apart);
    const placed = (some: Strip[]): Strip => ({
      bottom: y + some[0]?.bottom * scale,
      draw: () =>
        screen.group({ x, y, opacity, scale }, () => {
          for (const { draw } of some) draw();
        }),
    });
    for (const some of apart ? own.map((strip) => [strip]) : [own]) strips.push(placed(some));
  }
  return strips;
}

/** Draws the part of a map that can be seen. Parallax is measured from the middle of that, or from `focus`. */
export function drawMap(screen: Screen, map: TileMap, view: MapView, focus?: Point): void {
  for (const { draw } of stripsOf(screen, map, view, screen.visible, false, focus)) draw();
}
