import { isIn, isWall, SLOPE_SLACK, type Solid, topOf } from "../solids.js";
import {
  type Axis,
  type BodyLike,
  gapTo,
  grown,
  inLine,
  putAgainst,
  SIZE,
  SLACK,
  type Space,
  sweptBy,
} from "./space.js";

/**
 * Moves a body straight along one axis as far as the solids allow, and returns the one that was in the way.
 * Released replays depend on every bit of this arithmetic.
 */
export function slide(space: Space, body: BodyLike, axis: Axis, distance: number): Solid | undefined {
  if (distance === 0) return undefined;
  const sign = distance < 0 ? -1 : 1;
  const falls = axis === "y" && sign > 0;
  const { stirred } = space;
  let stop: Solid | undefined;
  // Arriving within a rounding error counts as arriving, or that error could leave it inside.
  let reach = Math.abs(distance) + SLACK;
  for (const solid of space.obstacles(body, sweptBy(body, axis, distance))) {
    if (solid.solid === "top" && !falls) continue;
    // Being carried leaves rounding errors, which must not make a wall of the floor.
    const rounded = !solid.cell && stirred.size > 0 && (stirred.has(body) || stirred.has(solid.object));
    if (rounded && !inLine(body, solid, axis)) continue;
    const sloped = falls && solid.slope;
    const gap = sloped ? topOf(solid, body) - body.y - body.height : gapTo(body, solid, axis, sign);
    // A solid that the body is already in does not hold it.
    if (gap >= (sloped ? -SLOPE_SLACK : -SLACK) && gap < reach) [stop, reach] = [solid, gap];
  }
  const from = body[axis];
  if (!stop) body[axis] += distance;
  else putAgainst(body, axis, sign, falls ? topOf(stop, body) : stop[axis] + (sign < 0 ? stop[SIZE[axis]] : 0));
  // Between a lift and a tile with no room to spare, the rounding error goes to the lift.
  const backed = stop && stirred.has(stop.object) && (body[axis] - from) * sign < 0;
  if (backed && space.obstacles(body, body).some((solid) => solid.cell && isWall(solid) && isIn(body, solid)))
    body[axis] = from;
  return stop;
}

/** The solid that `slide` would meet, without moving the body. */
export function probe(space: Space, body: BodyLike, axis: Axis, distance: number): Solid | undefined {
  const from = body[axis];
  const stop = slide(space, body, axis, distance);
  body[axis] = from;
  return stop;
}

/**
 * Puts a body over the first hole on its way across that it only just fits, and says whether there was one. No tick's
 * move would end exactly there.
 */
export function stopOverHole(space: Space, body: BodyLike, distance: number): boolean {
  const [from, sign] = [body.x, Math.sign(distance)];
  const feet = { x: body.x, y: body.y + body.height, width: body.width, height: 0.01 };
  // On a slope it does not go straight across, and is on its way down already.
  if (space.hasSlopes && space.obstacles(body, sweptBy(body, "x", distance)).some(({ slope }) => slope)) return false;
  const ledges = space.obstacles(body, grown(sweptBy(feet, "x", distance), SLACK, 0));
  for (const edge of ledges.map(({ x, width }) => (sign > 0 ? x + width : x)).sort((a, b) => sign * (a - b))) {
    const way = sign * (edge - body.x - (sign > 0 ? 0 : body.width));
    if (
      way < -SLACK ||
      way > Math.abs(distance) + SLACK ||
      (way > 2 * SLACK && probe(space, body, "x", sign * (way - 2 * SLACK)))
    )
      continue;
    putAgainst(body, "x", -sign, edge);
    const beyond = sweptBy({ ...feet, x: body.x }, "x", distance + sign);
    const isNarrow = space.obstacles(body, beyond).some((solid) => gapTo(body, solid, "x", sign) >= 0);
    if (isNarrow && !probe(space, body, "y", 0.01)) return true;
    body.x = from;
  }
  return false;
}
