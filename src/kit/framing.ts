import { fail } from "../core/errors.js";
import { type Box, centerOf, type Point } from "../core/geometry.js";
import { clamp, lerp, pow } from "../core/maths.js";

/** How a camera frames what it follows. To change these, give the scene a new camera. */
export interface CameraFraming {
  /** A box in the middle of the view, in which what it follows can move without moving it. */
  deadZone?: { width: number; height: number };
  /** How far it looks ahead of what it follows, the way that its velocity last pointed. A number looks only across. */
  lookAhead?: number | Point;
  /** It keeps within the room that what it follows is in. Give the boxes, or one size for a grid of them. */
  rooms?: readonly Box[] | { width: number; height: number };
}

type Size = Pick<Box, "width" | "height">;

/** A framing, and what it remembers. */
export interface Frame {
  deadZone: Size;
  lookAhead: Point;
  rooms: Box[] | Size | undefined;
  /** The middle of the dead zone. */
  focus: Point | undefined;
  /** How far ahead it is looking, and which way it is turning to look. */
  lead: Point;
  heading: Point;
  room: Box | undefined;
}

const AXES = [
  ["x", "width"],
  ["y", "height"],
] as const;

/** How long it takes to close half of the gap to where it should be looking. */
const TURN_MS = 250;

export function frameFor({ deadZone = { width: 0, height: 0 }, lookAhead = 0, rooms }: CameraFraming): Frame {
  const sizeOf = ({ width, height }: Size, what: string, least: number): Size =>
    width >= least && height >= least ? { width, height } : fail(`A camera's ${what} needs a width and a height.`);
  const { x, y } = typeof lookAhead === "number" ? { x: lookAhead, y: 0 } : lookAhead;
  if (!Number.isFinite(x + y)) fail("A camera's lookAhead is a number of pixels, or { x, y }.");
  return {
    deadZone: sizeOf(deadZone, "deadZone", 0),
    lookAhead: { x, y },
    // Copies, because a map's objects have more in them than a box.
    rooms: Array.isArray(rooms)
      ? rooms.map((room) => ({ x: room.x, y: room.y, ...sizeOf(room, "room", 1) }))
      : rooms && sizeOf(rooms as Size, "room", 1),
    focus: undefined,
    lead: { x: 0, y: 0 },
    heading: { x: 0, y: 0 },
    room: undefined,
  };
}

/** The room that a point is in. Between rooms, and where two overlap, it stays the one that it was. */
function roomAt({ rooms, room }: Frame, { x, y }: Point): Box | undefined {
  const holds = (box: Box): boolean => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  if (!rooms || (room && holds(room)) || !Number.isFinite(x + y)) return room;
  if (Array.isArray(rooms)) return rooms.find(holds) ?? room;
  return { x: Math.floor(x / rooms.width) * rooms.width, y: Math.floor(y / rooms.height) * rooms.height, ...rooms };
}

/** Moves a frame on by a tick, and returns where the middle of a view of this size should be. */
export function aimOf(frame: Frame, follow: Box & { vx?: number; vy?: number }, view: Size, tickMs: number): Point {
  const { deadZone, lookAhead, lead, heading } = frame;
  const center = centerOf(follow);
  const focus = (frame.focus ??= { ...center });
  const room = (frame.room = roomAt(frame, center));
  const aim = { ...center };
  for (const [axis, size] of AXES) {
    const inZone = Math.abs(center[axis] - focus[axis]) <= deadZone[size] / 2;
    if (!inZone) focus[axis] = center[axis] - (Math.sign(center[axis] - focus[axis]) * deadZone[size]) / 2;
    if (!inZone) heading[axis] = Math.sign(follow[`v${axis}`] ?? center[axis] - focus[axis]) || heading[axis];
    lead[axis] = lerp(heading[axis] * lookAhead[axis], lead[axis], pow(0.5, tickMs / TURN_MS));
    aim[axis] = focus[axis] + lead[axis];
    if (!room) continue;
    const half = Math.min(view[size], room[size]) / 2;
    aim[axis] = clamp(aim[axis], room[axis] + half, room[axis] + room[size] - half);
  }
  return aim;
}
