import type { Point } from "../../core/geometry.js";
import { listIn, type Raw, settled, textOf } from "../json.js";
import type { MapObject, Properties } from "../map-data.js";
import type { Project } from "./project.js";
import { amountOf, numbersOf } from "./values.js";

/** The cells that a point in a field is counted in. */
export interface FieldGrid {
  size: number;
  offset: Point;
}

/** The fields of an entity or a level. A point becomes the middle of its cell, and a reference names what it leads to. */
export function fieldsOf(owner: Raw, project: Project, { size, offset }: FieldGrid): Properties {
  const read = (value: Raw | null, type: string): unknown => {
    if (value === null || value === undefined) return null;
    if (type === "EntityRef")
      return { name: textOf(value, "entityIid"), level: project.byIid.get(value.levelIid)?.name ?? "" };
    if (type !== "Point") return value;
    const [column, row] = [amountOf(value, "cx"), amountOf(value, "cy")];
    return { x: offset.x + (column + 0.5) * size, y: offset.y + (row + 0.5) * size, column, row };
  };
  const fields = listIn(owner, "fieldInstances").map((field) => {
    const [type, value] = [textOf(field, "__type").replace(/^Array<(.*)>$/, "$1"), field.__value];
    return [
      textOf(field, "__identifier"),
      Array.isArray(value) ? value.map((item) => read(item, type)) : read(value, type),
    ];
  });
  return settled(Object.fromEntries(fields));
}

/** The entities of a layer, numbered from `firstId`. */
export function entitiesOf(layer: Raw, project: Project, grid: FieldGrid, firstId: number): MapObject[] {
  return listIn(layer, "entityInstances").map((raw, i) => {
    const [[x, y], [pivotX, pivotY]] = [numbersOf(raw, "px", 2), numbersOf(raw, "__pivot", 2)];
    const [width, height] = [amountOf(raw, "width"), amountOf(raw, "height")];
    const anchor = { x: x + grid.offset.x, y: y + grid.offset.y };
    return settled({
      id: firstId + i,
      name: textOf(raw, "iid"),
      type: textOf(raw, "__identifier"),
      layer: layer.__identifier,
      shape: "rectangle",
      x: anchor.x - pivotX * width,
      y: anchor.y - pivotY * height,
      width,
      height,
      anchor,
      rotation: 0,
      visible: true,
      tags: Array.isArray(raw.__tags) ? raw.__tags.map(String) : [],
      properties: fieldsOf(raw, project, grid),
    });
  });
}
