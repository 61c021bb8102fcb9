import type { Point } from "../../core/geometry.js";
import { flagOf, listIn, numberOf, type Raw } from "../json.js";
import type { LayerData, MapObject, TileData } from "../map-data.js";
import { boxAround, cornersIn } from "../outline.js";
import { propertiesOf } from "./values.js";

const SHAPES = ["ellipse", "capsule", "point", "polygon", "polyline", "text"] as const;

/** What an object needs from the file that it is in. */
export interface Surroundings {
  /** A template's object, by its path. */
  template(path: string): Raw;
  tile(gid: number): { tile: TileData; alignment: string };
  /** Given where the file's coordinates are isometric. */
  project: ((point: Point) => Point) | undefined;
}

/** An object with what it has from its template. A shape of its own replaces the template's, whichever that was. */
function merged(template: Raw, own: Raw): Raw {
  const raw: Raw = { ...template, ...own, type: own.type || own.class || template.type || template.class };
  if (SHAPES.some((key) => own[key])) for (const key of SHAPES) raw[key] = own[key];
  for (const key of ["width", "height"]) if (numberOf(own, key) === 0) raw[key] = template[key];
  return raw;
}

/** Lays a shape on isometric ground. A rectangle becomes a diamond, so its box is then the one around its `points`. */
function flatten(object: MapObject, project: (point: Point) => Point): void {
  const { shape, anchor } = object;
  if (shape === "tile" || shape === "text" || shape === "point") return;
  const origin = project({ x: 0, y: 0 });
  const corners = cornersIn(object)
    .map(project)
    .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const box = object.points ? { x: 0, y: 0, width: 0, height: 0 } : boxAround(corners);
  const points = corners.map(({ x, y }) => ({ x: x - box.x, y: y - box.y }));
  Object.assign(object, box, { x: anchor.x + box.x, y: anchor.y + box.y, points });
}

export function readObject(own: Raw, layer: Pick<LayerData, "name" | "offset">, around: Surroundings): MapObject {
  const template = own.template ? around.template(own.template) : {};
  const raw = merged(template, own);
  const gid = numberOf(raw, "gid") || undefined;
  const { tile, alignment = "topleft" } = gid ? around.tile(gid) : {};
  const width = numberOf(raw, "width") || (tile?.from[2] ?? 0);
  const height = numberOf(raw, "height") || (tile?.from[3] ?? 0);
  const place = { x: numberOf(raw, "x"), y: numberOf(raw, "y") };
  const { x, y } = around.project?.(place) ?? place;
  const anchor = { x: x + layer.offset.x, y: y + layer.offset.y };
  // Unless its tileset says otherwise, a tile stands on its bottom left, or on an isometric map the middle of its bottom.
  const held = alignment.replace("unspecified", around.project ? "bottom" : "bottomleft");
  const share = (low: string, high: string): number => (held.includes(low) ? 0 : held.includes(high) ? 1 : 0.5);
  const shape = gid ? "tile" : ((SHAPES.find((key) => raw[key]) ?? "rectangle") as MapObject["shape"]);
  const object: MapObject = {
    id: numberOf(raw, "id"),
    name: `${raw.name ?? ""}`,
    type: raw.type || tile?.type || "",
    layer: layer.name,
    shape,
    x: anchor.x - width * share("left", "right"),
    y: anchor.y - height * share("top", "bottom"),
    width,
    height,
    anchor,
    rotation: (numberOf(raw, "rotation") * Math.PI) / 180,
    visible: flagOf(raw.visible, true),
    properties: { ...tile?.properties, ...propertiesOf(template), ...propertiesOf(own) },
  };
  if (shape.startsWith("poly"))
    object.points = listIn(raw, shape).map((point) => ({ x: numberOf(point, "x"), y: numberOf(point, "y") }));
  if (shape === "text") object.text = `${raw.text.text ?? ""}`;
  if (gid) object.gid = gid;
  if (numberOf(raw, "opacity", 1) < 1) object.opacity = numberOf(raw, "opacity");
  if (around.project) flatten(object, around.project);
  return object;
}
