// Solids that move on a way of their own: by velocity, by a tween or by hand. They give way to nothing.
import type { Box, Point } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import { isWall } from "../solids.js";
import { probe } from "./slide.js";
import { type Axis, type BodyLike, gapTo, inLine, putAgainst, SIZE, SLACK, type Squeeze, sweptBy } from "./space.js";
import type { Traffic } from "./traffic.js";

/** A solid's move on this tick. */
export interface Lift {
  object: Entity;
  from: Point;
  to: Point;
  /** True if it was put somewhere else, and did not travel there. `from` is then where it was put. */
  jumped: boolean;
}

/** The least move by hand that is a jump. It must also take the solid clear of where it was. */
const JUMP = 32;

export const isJump = ({ width, height }: Box, across: number, down: number): boolean =>
  !(Math.abs(across) <= Math.max(JUMP, width) && Math.abs(down) <= Math.max(JUMP, height));

const isInside = (body: Box, solid: Box): boolean => inLine(body, solid, "x") && inLine(body, solid, "y");

/** Pushes a body out to one side of a solid, and says whether there was room. */
function expel(traffic: Traffic, body: BodyLike, { by, axis, sign }: Squeeze): boolean {
  const from = { x: body.x, y: body.y };
  const ride = traffic.rides.get(body);
  const need = -gapTo(by, body, axis, sign);
  if (need <= SLACK) return true;
  traffic.space.stirred.add(body);
  const stop = traffic.shove(body, axis, sign * need, "forced");
  if (ride) ride.pushed = { x: ride.pushed.x + body.x - from.x, y: ride.pushed.y + body.y - from.y };
  if (gapTo(by, body, axis, sign) < -2 * SLACK) return !inLine(by, body, axis);
  if (!stop) putAgainst(body, axis, -sign, by[axis] + (sign > 0 ? by[SIZE[axis]] : 0));
  return true;
}

/** Slips a body sideways out of a squeeze that only clips it, if it allows that. */
function slipOut(traffic: Traffic, body: BodyLike, squeeze: Squeeze): boolean {
  const { space } = traffic;
  const leeway = body["@leeway"]?.() ?? 0;
  const [{ x, y }, across] = [body, squeeze.axis === "x" ? "y" : "x"] as const;
  const sides = leeway > 0 ? [squeeze.by, probe(space, body, squeeze.axis, squeeze.sign) ?? squeeze.by] : [];
  for (const [solid, sign] of sides.flatMap((each) => [-1, 1].map((way) => [each, way] as const))) {
    const need = -gapTo(solid, body, across, sign);
    if (need > leeway || probe(space, body, across, sign * (need - 2 * SLACK))) continue;
    putAgainst(body, across, -sign, solid[across] + (sign > 0 ? solid[SIZE[across]] : 0));
    space.moved(body);
    if (!inLine(body, squeeze.by, squeeze.axis) || expel(traffic, body, squeeze)) return true;
    space.moved(Object.assign(body, { x, y }));
  }
  return false;
}

function press(traffic: Traffic, body: BodyLike, squeeze: Squeeze): void {
  // A one-way floor lets through what it cannot lift.
  if (expel(traffic, body, squeeze) || !isWall(squeeze.by) || slipOut(traffic, body, squeeze)) return;
  traffic.crushed.set(body, squeeze.by);
  if (isInside(body, squeeze.by) && !body["@squeezes"]?.some(({ by }) => by === squeeze.by))
    body["@squeezes"] = [...(body["@squeezes"] ?? []), squeeze];
}

/** Moves every lift along one axis at once, so that two which travel together never close on what is between them. */
function advance(traffic: Traffic, lifts: Lift[], riders: BodyLike[], axis: Axis): void {
  const pressed: [BodyLike, Squeeze][] = [];
  for (const { object, from, to } of lifts) {
    const sign = Math.sign(to[axis] - from[axis]);
    if (!sign || (!isWall(object) && (axis === "x" || sign > 0))) continue;
    const distance = to[axis] - from[axis];
    const { x, y, width, height } = object;
    traffic.space.sweeps.set(object, { was: { x, y, width, height }, axis, distance });
    for (const body of traffic.space.bodiesIn(sweptBy(object, axis, distance), object)) {
      const ahead = gapTo(object, body, axis, sign) >= -SLACK && inLine(object, body, axis);
      if (ahead && !traffic.lifts.has(body) && (isWall(object) || !body["@isDropping"]?.()))
        pressed.push([body, { by: object, axis, sign }]);
    }
  }
  for (const { object, to } of lifts) object[axis] = to[axis];
  for (const rider of riders) traffic.catchUp(rider);
  for (const [body, squeeze] of pressed) if (inLine(body, squeeze.by, axis)) press(traffic, body, squeeze);
  traffic.space.sweeps.clear();
}

/** Gets a body out of a solid that has been put down on it, by the shortest way. */
function evict(traffic: Traffic, body: BodyLike, by: Entity): void {
  const ways = (["y", "x"] as const).flatMap((axis) => [-1, 1].map((sign) => ({ by, axis, sign })));
  const need = ({ axis, sign }: Squeeze): number => -gapTo(by, body, axis, sign);
  const [shortest] = ways.sort((a, b) => need(a) - need(b));
  press(traffic, body, shortest);
}

/** Takes the lifts from where they were to where they are, with all that they carry and push. `riders` are lowest first. */
export function moveLifts(traffic: Traffic, lifts: Lift[], riders: BodyLike[]): void {
  for (const { object, from } of lifts) {
    traffic.lifts.add(object);
    traffic.space.stirred.add(object);
    [object.x, object.y] = [from.x, from.y];
  }
  for (const { object, jumped } of lifts) {
    if (!jumped || !isWall(object)) continue;
    for (const body of traffic.space.bodiesIn(object, object))
      if (!traffic.lifts.has(body) && isInside(body, object)) evict(traffic, body, object);
  }
  advance(traffic, lifts, riders, "x");
  advance(traffic, lifts, riders, "y");
  traffic.lifts.clear();
}

/** Goes on pressing a body that was crushed, until it is free. */
export function keepPressing(traffic: Traffic, body: BodyLike): void {
  const squeezes = body["@squeezes"] ?? [];
  const holds = ({ by }: Squeeze): boolean => !by.dead && isWall(by) && isInside(body, by);
  for (const squeeze of squeezes) if (holds(squeeze)) press(traffic, body, squeeze);
  body["@squeezes"] = squeezes.filter(holds);
  if (body["@squeezes"].length === 0) delete body["@squeezes"];
}
