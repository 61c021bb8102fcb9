// A body sinks a little into what it slides on, so it would catch on the edge of the next box. Boxes in a row are made one.
import { type Box, overlaps, type Point } from "../core/geometry.js";
import { BoxIndex } from "../kit/box-index.js";
import type { Link, Slab } from "./links.js";

/** Joins boxes that continue each other along one axis. The first of each run grows, and `absorb` is told of the rest. */
export function joined<T extends Box>(boxes: T[], axis: "x" | "y", absorb?: (run: T, box: T) => void): T[] {
  const [other, size, girth] = axis === "x" ? (["y", "width", "height"] as const) : (["x", "height", "width"] as const);
  const runs: T[] = [];
  for (const box of boxes.sort((a, b) => a[other] - b[other] || a[girth] - b[girth] || a[axis] - b[axis])) {
    const last = runs.at(-1);
    const continues =
      last && last[other] === box[other] && last[girth] === box[girth] && box[axis] <= last[axis] + last[size] + 1e-6;
    if (continues) {
      last[size] = Math.max(last[size], box[axis] + box[size] - last[axis]);
      absorb?.(last, box);
    } else runs.push(box);
  }
  return runs;
}

/** Gives each of these links its slab, or none if it stands alone. */
export function makeSlabs(links: Link[]): void {
  const alone = links.map((link): Slab => {
    const { x, y, width, height } = link.object;
    return { x, y, width, height, links: [link] };
  });
  const absorb = (run: Slab, box: Slab): void => {
    for (const link of box.links) run.links.push(link);
  };
  for (const slab of joined(joined(alone, "x", absorb), "y", absorb))
    for (const link of slab.links) link.slab = slab.links.length > 1 ? slab : undefined;
}

/** The solver's collision groups. Sensors meet each object of a slab, and all else meets only the whole. */
export const GROUPS = {
  body: 0x0001_ffff,
  sensor: 0x0002_ffff,
  slab: 0x0004_0001,
  inSlab: 0x0004_0002,
  alone: 0x0004_ffff,
};

/** The link that has the collider of this one's slab. */
export const hostOf = (link: Link): Link => link.slab?.links[0] ?? link;

const indexes = new WeakMap<Slab, BoxIndex>();

/** The solver's rounding, in pixels. */
const ERROR = 0.03;

/** The links of a slab that lie along a line of contact. One that the line only ends at is left out. */
export function touchedAt(slab: Slab, places: Point[]): Link[] {
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...places.map((place) => place[axis])));
    return most - least > 4 * ERROR ? [least + ERROR, most - ERROR] : [least - ERROR, most + ERROR];
  });
  const line = { x: left, y: top, width: right - left, height: bottom - top };
  const index = indexes.get(slab) ?? new BoxIndex().build(slab.links.map(({ object }) => object));
  indexes.set(slab, index);
  return index.search(line).flatMap((id) => (overlaps(slab.links[id].object, line) ? [slab.links[id]] : []));
}
