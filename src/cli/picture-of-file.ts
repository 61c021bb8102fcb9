import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { aseprite } from "../assets/aseprite.js";
import { drawMap, drawTileObject } from "../assets/draw-map.js";
import { LdtkFile } from "../assets/ldtk/map.js";
import { gidAt, type LayerData, type MapObject } from "../assets/map-data.js";
import type { MapFile } from "../assets/map-file.js";
import { cornersIn } from "../assets/outline.js";
import { TiledMap } from "../assets/tiled/map.js";
import type { Screen } from "../core/screen.js";
import { DrawList } from "../graphics/draw-list.js";
import { readText } from "../hosts/node/files.js";
import { canvases } from "../hosts/node/pixels.js";
import { checkPictureSize } from "../hosts/pictures.js";

export interface FilePicture {
  drawing: DrawList;
  /** Whether images that are much shrunken should be averaged. */
  smooth: boolean;
}

const PIN = [
  { x: 0, y: 0 },
  { x: -7, y: -14 },
  { x: 7, y: -14 },
];

/** Outlines a shape much as Tiled does, with a shadow. */
function drawShape(screen: Screen, object: MapObject, color = "#a0a0a4"): void {
  const { shape, anchor, rotation, opacity, width, height, text = "" } = object;
  const isSpot = shape === "point" || (width + height === 0 && !shape.startsWith("poly"));
  const corners = (isSpot ? PIN : cornersIn(object)).map(
    ({ x, y }) => [object.x - anchor.x + x, object.y - anchor.y + y] as const,
  );
  screen.group({ ...anchor, rotation, opacity }, () => {
    if (shape === "text") return screen.text(text, 0, 0, { color: "#000", size: 12, width });
    // There and back again, so that a polyline is not closed.
    const outline = shape === "polyline" ? [...corners, ...corners.toReversed()] : corners;
    screen.group({ x: 1, y: 1 }, () => screen.polygon(outline, { stroke: "#000", lineWidth: 2 }));
    if (shape !== "polyline") screen.group({ opacity: 50 / 255 }, () => screen.polygon(outline, color));
    screen.polygon(outline, { stroke: color, lineWidth: 2 });
  });
}

async function pictureOfMap(map: MapFile, scale: number): Promise<FilePicture> {
  await map.load(canvases.loader);
  // Layers that are shifted make the picture larger, as they do in Tiled's own.
  const shifted = map instanceof TiledMap ? map.data.layers : [];
  const margin = (axis: "x" | "y", sign: number): number =>
    Math.ceil(Math.max(0, ...shifted.map(({ offset }) => sign * offset[axis])));
  const size = {
    width: map.width + margin("x", -1) + margin("x", 1),
    height: map.height + margin("y", -1) + margin("y", 1),
  };
  const screen = new DrawList({ ...size, background: "transparent" }, scale);
  checkPictureSize(screen.display);
  const marker = (object: MapObject, layer: LayerData): void =>
    object.gid ? drawTileObject(screen, map, layer, object) : drawShape(screen, object, layer.color);
  screen.group({ x: margin("x", -1) - map.x, y: margin("y", -1) - map.y }, () =>
    drawMap(screen, map, { gidAt, shows: () => true, marker }, map.data.parallaxOrigin),
  );
  // Tiled does not smooth an object that is smaller than its tile.
  return { drawing: screen, smooth: scale < 1 };
}

async function pictureOfSheet(url: URL, scale: number): Promise<FilePicture> {
  const sheet = aseprite(url);
  await sheet.load(canvases.loader);
  const { frames } = sheet.data;
  const [width, height] = (["width", "height"] as const).map((size) =>
    frames.reduce((most, frame) => Math.max(most, frame[size]), 1),
  );
  const columns = Math.ceil(Math.sqrt(frames.length)) || 1;
  const screen = new DrawList(
    { width: columns * width, height: Math.ceil(frames.length / columns) * height, background: "transparent" },
    scale,
  );
  for (const i of frames.keys()) screen.sprite(sheet.frame(i), (i % columns) * width, Math.floor(i / columns) * height);
  return { drawing: screen, smooth: true };
}

/** A picture of a Tiled map, an LDtk project's first level or an Aseprite sheet's frames, or undefined for any other file. */
export async function pictureOfFile(path: string, scale: number): Promise<FilePicture | undefined> {
  const url = pathToFileURL(resolve(path));
  if (/\.(tmx|tmj|xml)$/i.test(path)) return pictureOfMap(new TiledMap(url), scale);
  if (/\.ldtkl?$/i.test(path)) return pictureOfMap(new LdtkFile(url), scale);
  const text = /\.json$/i.test(path) ? readText(path, 500_000_000) : "";
  if (/"jsonVersion"\s*:/.test(text)) return pictureOfMap(new LdtkFile(url), scale);
  if (/"rooms"\s*:\s*\{/.test(text)) return undefined;
  return /"tilewidth"\s*:/.test(text)
    ? pictureOfMap(new TiledMap(url), scale)
    : /"frames"\s*:/.test(text)
      ? pictureOfSheet(url, scale)
      : undefined;
}
