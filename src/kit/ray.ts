import type { World } from "../core/game.js";
import { hypot, lerp } from "../core/maths.js";
import type { Box, Entity, Kind, Point } from "../core/objects.js";
import { PATH, sweepBoxes } from "../core/sweep.js";
import { sweepRound } from "../core/sweep-round.js";
import { solidObjects, solidsIn } from "./solids.js";

/** Where a ray met something. */
export interface RayHit extends Point {
  object: Entity;
  distance: number;
  /** A unit vector that points out of the surface. */
  normal: Point;
}

/** What a ray can meet. */
export interface RayOptions {
  /** Objects of this kind stop it, as well as everything solid. */
  kind?: Kind;
  /** An object to pass through, such as the one that the ray comes from. */
  ignore?: object;
}

/** The first solid, or object of a kind, on the line from one point to another. */
export function raycast(world: World, from: Point, to: Point, { kind, ignore }: RayOptions = {}): RayHit | undefined {
  const area = {
    x: Math.min(from.x, to.x) - 1,
    y: Math.min(from.y, to.y) - 1,
    width: Math.abs(to.x - from.x) + 2,
    height: Math.abs(to.y - from.y) + 2,
  };
  const targets: { box: Box; object: Entity; oneWay: boolean }[] = [
    ...solidsIn(solidObjects(world), area).map((box) => ({ box, object: box.object, oneWay: box.solid === "top" })),
    ...(kind === undefined ? [] : (world.all(kind) as Entity[])).map((object) => ({
      box: object,
      object,
      oneWay: false,
    })),
  ];
  // A ray is the sweep of a speck. It has a little size, or it would slip down the seam between two tiles.
  const paths = Float64Array.of(from.x, from.y, to.x, to.y, 1e-9, 1e-9, 0, 0, 0, 0, 0, 0);
  const normal = new Float64Array(2);
  let hit: RayHit | undefined;
  for (const { box, object, oneWay } of targets) {
    if (object === ignore) continue;
    paths.set([box.x, box.y, box.x, box.y, box.width, box.height], PATH);
    const time =
      object.hitbox === "circle"
        ? sweepRound(paths, [0, PATH], [false, true], normal)
        : sweepBoxes(paths, 0, PATH, normal);
    const distance = time * hypot(to.x - from.x, to.y - from.y);
    if (time < 0 || (oneWay && (normal[1] >= 0 || time === 0)) || distance >= (hit?.distance ?? Infinity)) continue;
    hit = {
      object,
      distance,
      x: lerp(from.x, to.x, time),
      y: lerp(from.y, to.y, time),
      normal: { x: normal[0], y: normal[1] },
    };
  }
  return hit;
}
