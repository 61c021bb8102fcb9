// A body sinks a little into what it slides on, so it would catch on the edge of the next box. Boxes in a row are made one.
import { type Box, overlaps } from "../core/geometry.js";
import { grown } from "../kit/bodies/space.js";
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

/** The link whose colliders stand for this one. */
export const hostOf = (link: Link): Link => link.slab?.links[0] ?? link;

/** The links that were touched, when a host's collider was touched in an area. */
export function touchedIn({ links }: Slab, area: Box): Link[] {
  const near = grown(area, 0.05);
  return links.filter(({ object }) => overlaps(object, near));
}
