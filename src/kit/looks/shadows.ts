import type { Point } from "../../core/geometry.js";
import { atan2, cos, sin } from "../../core/maths.js";

const TURN = 2 * Math.PI;
/** The rays that keep a light round where nothing is in its way. Walls are also filed by the slices between them. */
const SLICES = 64;
/** The angle by which a ray passes on each side of a corner. */
const HAIR = 1e-4;
/** How much of a wall is lit. A glancing ray lights less, or it would run on through the corner of a room. */
const RIM = 6;

/** A light as far as shadows go. */
export interface Beam extends Point {
  radius: number;
  angle: number;
  spread: number;
  /** How far it goes on past a wall's face, even out of the other side. Without it, it lights only the wall's rim. */
  depth?: number;
}

/** Where a ray from the origin goes into a convex shape and out again, and how squarely it goes in, from 0 to 1. */
function passage(corners: Point[], dx: number, dy: number): [enter: number, exit: number, facing: number] | undefined {
  let [enter, exit, facing] = [0, Infinity, 1];
  for (let i = 0; i < corners.length; i++) {
    const a = corners[i];
    const b = corners[(i + 1) % corners.length];
    const outX = b.y - a.y;
    const outY = a.x - b.x;
    const toward = dx * outX + dy * outY;
    const gap = a.x * outX + a.y * outY;
    if (toward > 0) exit = Math.min(exit, gap / toward);
    else if (toward === 0 && gap < 0) return undefined;
    else if (toward < 0 && gap / toward > enter) {
      enter = gap / toward;
      facing = -toward / Math.sqrt(outX * outX + outY * outY);
    }
  }
  return enter < exit ? [enter, exit, facing] : undefined;
}

/** A wall as seen from a light: its corners about that, and a distance that none of it is nearer than. */
interface Wall {
  corners: Point[];
  near: number;
}

function wallOf(outline: Point[], from: Point): Wall {
  const corners = outline.map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const all = corners.map((corner) => corner[axis]);
    return Math.max(0, Math.min(...all), -Math.max(...all));
  });
  return { corners, near: Math.sqrt(across * across + down * down) };
}

/**
 * How far a ray goes among walls, the nearest first: a little way into the one that it meets, but never out of the far
 * side of those that touch.
 */
function reach(walls: Wall[], dx: number, dy: number, { radius, depth }: Beam): number {
  const met: number[][] = [];
  let [first, most] = [Infinity, radius];
  for (const { corners, near } of walls) {
    if (near > most) break;
    const through = passage(corners, dx, dy);
    if (!through) continue;
    met.push(through);
    if (through[0] < first)
      [first, most] = [through[0], Math.min(radius, through[0] + (depth ?? RIM / Math.max(0.7, through[2])))];
  }
  if (met.length === 0 || depth !== undefined) return most;
  let end = first;
  for (const [enter, exit] of met.sort((a, b) => a[0] - b[0])) if (enter <= end + 1e-6) end = Math.max(end, exit);
  return Math.min(most, end);
}

/** Whether the origin is inside a convex shape whose corners go clockwise, and not merely on its edge. */
const holdsOrigin = (corners: Point[]): boolean =>
  corners.every((a, i) => {
    const b = corners[(i + 1) % corners.length];
    return a.x * b.y - a.y * b.x > 0 || (a.x === b.x && a.y === b.y);
  });

/**
 * The outline of what a light reaches, among convex walls whose corners go clockwise. A wall that the light is
 * inside casts no shadow, so that a torch may hang on one.
 */
export function litArea(beam: Beam, walls: readonly Point[][]): [number, number][] {
  const spread = Math.min(TURN, beam.spread);
  const start = beam.angle - spread / 2;
  const fromStart = (angle: number): number => (((angle - start) % TURN) + TURN) % TURN;
  const sliceOf = (angle: number): number => Math.floor((angle * SLICES) / TURN);
  const slices = Array.from({ length: SLICES }, (): Wall[] => []);
  const angles = [spread, ...slices.map((_, i) => (i * TURN) / SLICES)];
  for (const wall of walls.map((each) => wallOf(each, beam)).sort((a, b) => a.near - b.near)) {
    const { corners } = wall;
    if (holdsOrigin(corners)) continue;
    // From outside, a convex shape fills at most half a turn about its middle.
    const middle = atan2(
      corners.reduce((sum, { y }) => sum + y, 0),
      corners.reduce((sum, { x }) => sum + x, 0),
    );
    const offsets = corners.map(({ x, y }) => ((atan2(y, x) - middle + 1.5 * TURN) % TURN) - TURN / 2);
    const [low, high] = [Math.min(...offsets) - 2 * HAIR, Math.max(...offsets) + 2 * HAIR];
    const first = fromStart(middle + low);
    for (let slice = sliceOf(first); slice <= sliceOf(first + high - low); slice++) slices[slice % SLICES].push(wall);
    for (const offset of offsets) angles.push(fromStart(middle + offset - HAIR), fromStart(middle + offset + HAIR));
  }
  const rays = angles.filter((angle) => angle <= spread).sort((a, b) => a - b);
  const outline: [number, number][] = spread < TURN ? [[beam.x, beam.y]] : [];
  for (const [i, angle] of rays.entries()) {
    if (angle - rays[i - 1] < HAIR / 10) continue;
    const [dx, dy] = [cos(start + angle), sin(start + angle)];
    const length = reach(slices[sliceOf(angle) % SLICES], dx, dy, beam);
    outline.push([beam.x + dx * length, beam.y + dy * length]);
  }
  return outline;
}
