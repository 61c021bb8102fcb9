import type { Box, Point } from "../core/geometry.js";
import type { Screen } from "../core/screen.js";
import { frameAt } from "../graphics/animation.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type LayerData, type MapData, type MapObject, TILE_BITS } from "./map-data.js";
import type { TileMap } from "./tile-map.js";

/** What to draw of a map. */
export interface MapView {
  /** The tile in a cell, after any changes. */
  gidAt(layer: LayerData, column: number, row: number): number;
  shows(layer: LayerData): boolean;
  /** Draws an object that is not plain scenery. A game draws none, and makes its own from them. */
  marker?(object: MapObject, layer: LayerData): void;
}

function drawTile(screen: Screen, map: TileMap, layer: LayerData, flipped: number, box: Box): void {
  const { frames } = map.tileOf(flipped & TILE_BITS);
  const gid = frames
    ? frames[
        frameAt(
          frames.map(([, ms]) => ms),
          screen.timeMs,
          {},
        )
      ][0]
    : flipped & TILE_BITS;
  if (flipped <= TILE_BITS) return map.paintTile(screen, gid, layer, box);
  const [flipX, flipY, diagonal] = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].map((bit) => (flipped & bit) !== 0);
  const { width, height } = box;
  // The diagonal flip comes first. With the others it makes a quarter turn and a mirror, and stays on its bottom left.
  const turn = diagonal
    ? { x: box.x + height / 2, y: box.y + height - width / 2, rotation: Math.PI / 2, flipX: flipY, flipY: !flipX }
    : { x: box.x + width / 2, y: box.y + height / 2, flipX, flipY };
  screen.group(turn, () => map.paintTile(screen, gid, layer, { x: -width / 2, y: -height / 2, width, height }));
}

export function drawTileObject(
  screen: Screen,
  map: TileMap,
  layer: LayerData,
  { gid = 0, anchor, rotation, x, y, width, height }: MapObject,
): void {
  const { offset, from } = map.tileOf(gid & TILE_BITS);
  const box = {
    x: x - anchor.x + (offset.x * width) / from[2],
    y: y - anchor.y + (offset.y * height) / from[3],
    width,
    height,
  };
  screen.group({ ...anchor, rotation }, () => drawTile(screen, map, layer, gid, box));
}

const overhangs = new WeakMap<MapData, number>();

/** How far the largest tile can reach out of its cell. */
function overhangOf(data: MapData): number {
  if (!overhangs.has(data)) {
    const reach = ({ from, offset }: MapData["tiles"][number]): number =>
      Math.max(from[2], from[3]) + Math.max(Math.abs(offset.x), Math.abs(offset.y));
    overhangs.set(
      data,
      Object.values(data.tiles).reduce(
        (most, tile) => Math.max(most, reach(tile) - Math.min(data.tileWidth, data.tileHeight)),
        0,
      ),
    );
  }
  return overhangs.get(data) as number;
}

function drawCells(screen: Screen, map: TileMap, layer: LayerData, view: MapView): void {
  const { data } = map;
  const { tileWidth, tileHeight, area, renderOrder } = data;
  const seen = screen.visible;
  const overhang = overhangOf(data);
  const span = (axis: "x" | "y", size: "width" | "height", cell: number, backward: boolean): number[] => {
    const first = Math.max(area[axis], Math.floor((seen[axis] - overhang) / cell));
    const end = Math.min(area[axis] + area[size], Math.ceil((seen[axis] + seen[size] + overhang) / cell));
    return Array.from({ length: end - first }, (_, i) => (backward ? end - 1 - i : first + i));
  };
  const columns = span("x", "width", tileWidth, renderOrder.startsWith("left"));
  for (const row of span("y", "height", tileHeight, renderOrder.endsWith("up"))) {
    for (const column of columns) {
      const gid = view.gidAt(layer, column, row);
      if (gid === 0) continue;
      const { from, offset, fitted } = map.tileOf(gid & TILE_BITS);
      const [width, height] = fitted ? [tileWidth, tileHeight] : from.slice(2);
      drawTile(screen, map, layer, gid, {
        x: column * tileWidth + offset.x,
        y: (row + 1) * tileHeight - height + offset.y,
        width,
        height,
      });
    }
  }
}

function drawImage(screen: Screen, map: TileMap, layer: LayerData): void {
  const image = layer.image && map.imageOf?.(layer.image.index, layer);
  if (!layer.image || !image) return;
  const { bitmap, width, height } = image;
  const seen = screen.visible;
  const starts = (repeats: boolean, from: number, across: number, size: number): number[] =>
    repeats
      ? Array.from({ length: Math.ceil(across / size) + 1 }, (_, i) => (Math.floor(from / size) + i) * size)
      : [0];
  for (const y of starts(layer.image.repeatY, seen.y, seen.height, height)) {
    for (const x of starts(layer.image.repeatX, seen.x, seen.width, width))
      screen.image(bitmap, [0, 0, width, height], x, y, width, height);
  }
}

/** Draws the part of a map that can be seen. Parallax is measured from the middle of that, or from `focus`. */
export function drawMap(screen: Screen, map: TileMap, view: MapView, focus?: Point): void {
  const { layers, parallaxOrigin } = map.data;
  const seen = screen.visible;
  const middle = focus ?? { x: seen.x + seen.width / 2, y: seen.y + seen.height / 2 };
  for (const layer of layers.filter((each) => each.visible && view.shows(each))) {
    const [x, y] = (["x", "y"] as const).map(
      (axis) => layer.offset[axis] + (middle[axis] - parallaxOrigin[axis]) * (1 - layer.parallax[axis]),
    );
    screen.group({ x, y, opacity: layer.opacity }, () => {
      if (layer.chunks) drawCells(screen, map, layer, view);
      drawImage(screen, map, layer);
      // Objects are stored where they are on the map, which includes their layer's offset.
      screen.group({ x: -layer.offset.x, y: -layer.offset.y }, () => {
        for (const object of layer.objects ?? []) {
          if (object.visible && object.gid && !object.type) drawTileObject(screen, map, layer, object);
          else if (object.visible) view.marker?.(object, layer);
        }
      });
    });
  }
}
