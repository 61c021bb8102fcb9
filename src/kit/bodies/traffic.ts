import type { Entity } from "../../core/objects.js";
import { Queue } from "../../core/queue.js";
import { isWall, type Solid } from "../solids.js";
import { probe, slide, stopOverHole } from "./slide.js";
import { type Axis, type BodyLike, gapTo, inLine, SIZE, SLACK, type Space, sweptBy } from "./space.js";
import { walk } from "./walk.js";

/** Why a body moves, which decides what gives way to it: by its own velocity, riding something, or pushed by a lift. */
export type Cause = "own" | "carried" | "forced";

/** A body on something that may move. */
export interface Ride {
  on: Entity;
  /** The lowest thing under it that moves. Bodies with the same one travel together. */
  root: Entity;
  /** Where `on` was when the body last caught up with it. */
  seen: Record<Axis, number>;
  /** How far the body has been pushed since, which it need not be carried as well. */
  pushed: Record<Axis, number>;
}

/** How the bodies of a scene push and carry each other on one tick. */
export class Traffic {
  readonly space: Space;
  readonly rides = new Map<BodyLike, Ride>();
  /** The bodies that are caught between two solids, and the one that presses on each. */
  readonly crushed = new Map<BodyLike, Entity>();
  /** Solids that are on a way of their own, and give way to nothing. */
  readonly lifts = new Set<Entity>();
  #seconds: number;
  #somePushable: boolean;

  constructor(space: Space, seconds: number, somePushable: boolean) {
    this.space = space;
    this.#seconds = seconds;
    this.#somePushable = somePushable;
  }

  /** How far one body may push another that is in its way. `leader` is the one whose move it is. */
  #yieldOf(leader: BodyLike, pusher: BodyLike, other: BodyLike, axis: Axis, sign: number, cause: Cause): number {
    const rises = axis === "y" && sign < 0;
    const ride = this.rides.get(other);
    if (this.lifts.has(other)) return 0;
    if (rises && pusher.solid && (ride?.on === pusher || !other.solid))
      return other["@isDropping"]?.() && !isWall(pusher) ? 0 : Infinity;
    if (!isWall(other)) return isWall(pusher) && !other.solid ? Infinity : 0;
    if (cause === "forced" && isWall(pusher)) return Infinity;
    if (cause === "carried" && ride && ride.root === this.rides.get(leader)?.root) return Infinity;
    // Where things fall, standing on a crate or jumping under one does not push it.
    if (!other["@yieldSpeed"] || (axis === "y" && (other.gravity || leader.gravity))) return 0;
    return cause === "forced"
      ? Infinity
      : other["@yieldSpeed"](pusher["@yieldSpeed"] ? leader : pusher) * this.#seconds;
  }

  /** The bodies that a move would push, nearest first, each with the room that there is before it begins to move. */
  #gather(leader: BodyLike, axis: Axis, distance: number, cause: Cause): [Map<BodyLike, number>, reach: number] {
    const sign = Math.sign(distance);
    const front = (body: BodyLike): number => sign * (body[axis] + (sign > 0 ? 0 : body[SIZE[axis]]));
    const waiting = new Queue<BodyLike>((a, b) => front(a) - front(b));
    const rooms = new Map([[leader, 0]]);
    const chain = new Map<BodyLike, number>();
    let reach = Math.abs(distance);
    for (waiting.push(leader); waiting.size > 0; ) {
      const pusher = waiting.pop();
      const room = rooms.get(pusher) as number;
      chain.set(pusher, room);
      if (room >= reach) continue;
      for (const other of this.space.bodiesIn(sweptBy(pusher, axis, sign * (reach - room)), pusher)) {
        const gap = gapTo(pusher, other, axis, sign);
        // One that it only just reaches is in the chain too, or it would count as a wall.
        if (chain.has(other) || gap < -SLACK || room + gap >= reach + SLACK || !inLine(pusher, other, axis)) continue;
        const most = this.#yieldOf(leader, pusher, other, axis, sign, cause);
        if (!(most > 0)) continue;
        if (!rooms.has(other)) waiting.push(other);
        rooms.set(other, Math.min(rooms.get(other) ?? Infinity, room + Math.max(0, gap)));
        reach = Math.min(reach, room + Math.max(0, gap) + most);
      }
    }
    return [chain, reach];
  }

  /** Moves one body, and nothing that is ahead of it. */
  #go(body: BodyLike, axis: Axis, distance: number, cause: Cause): Solid | undefined {
    const { space } = this;
    const held = body["@squeezes"]?.find((each) => each.axis === axis && each.sign * distance < 0)?.by;
    if (held) return { x: held.x, y: held.y, width: held.width, height: held.height, solid: true, object: held };
    const makeRoom = body.solid ? (rise: number) => this.#raiseOver(body, rise) : undefined;
    const drops = cause === "own" && axis === "x" && body["@yieldSpeed"] && body.gravity > 0 && body.blocked.down;
    let stop: Solid | undefined;
    if (axis === "y") stop = slide(space, body, axis, distance);
    else if (!drops || !stopOverHole(space, body, distance)) stop = walk(space, body, distance, makeRoom);
    space.moved(body);
    return stop;
  }

  /** Lifts what a body carries, before it climbs. Any that go too high come down again as they catch up. */
  #raiseOver(body: BodyLike, rise: number): void {
    for (const rider of this.space.bodiesIn(sweptBy(body, "y", -rise), body)) {
      const ride = this.rides.get(rider);
      const [from, need] = [rider.y, rise - gapTo(body, rider, "y", -1)];
      if (ride?.on !== body || need <= 0 || need > rise + SLACK) continue;
      this.shove(rider, "y", -need, "carried");
      ride.pushed.y += rider.y - from;
    }
  }

  /** Moves a chain of bodies, farthest first, and returns what stopped each one that fell short. */
  #advance(chain: Map<BodyLike, number>, axis: Axis, distance: number, cause: Cause): Map<BodyLike, Solid> {
    const stops = new Map<BodyLike, Solid>();
    for (const [body, room] of [...chain].reverse()) {
      const [from, wanted] = [body[axis], Math.abs(distance) - room];
      if (wanted <= 0) continue;
      const stop = this.#go(body, axis, Math.sign(distance) * wanted, cause);
      const arrived = Math.abs(body[axis] - from) > wanted - 2 * SLACK;
      if (stop && !(arrived && chain.has(stop.object as BodyLike))) stops.set(body, stop);
    }
    return stops;
  }

  /** Moves a body along an axis, with whatever it pushes, and returns the solid that stopped it. */
  shove(leader: BodyLike, axis: Axis, distance: number, cause: Cause): Solid | undefined {
    if (distance === 0) return undefined;
    const alone =
      (!leader.solid && !this.#somePushable && cause === "own") ||
      !Number.isFinite(distance) ||
      this.space.bodiesIn(sweptBy(leader, axis, distance), leader).every((body) => body === leader);
    const [chain, reach] = alone ? [undefined, 0] : this.#gather(leader, axis, distance, cause);
    if (!chain || chain.size === 1) return this.#go(leader, axis, distance, cause);
    const starts = [...chain.keys()].map((body) => ({ body, x: body.x, y: body.y }));
    const stops = this.#advance(chain, axis, Math.sign(distance) * reach, cause);
    const went = leader[axis] - starts[0][axis];
    // A body that is not solid, and that cannot get out of a solid one's way, is pinned.
    for (let body = leader, stop = stops.get(body); stop; stop = stops.get(body)) {
      const next = stop.object as BodyLike;
      if (!chain.has(next) || next[axis] * distance <= body[axis] * distance - SLACK) break;
      if (!next.solid && stops.has(next)) this.crushed.set(next, body);
      body = next;
    }
    if (stops.has(leader) && Math.abs(went) < reach - SLACK) {
      // What it did not get to, or could not have pushed so far, goes back, and all move again by what was possible.
      for (const { body, x, y } of starts) this.space.moved(Object.assign(body, { x, y }));
      if (went * Math.sign(distance) > SLACK) this.#advance(chain, axis, went, cause);
    }
    for (const { body, x, y } of starts) {
      const ride = body === leader ? undefined : this.rides.get(body);
      this.space.stirred.add(body);
      if (ride) ride.pushed = { x: ride.pushed.x + body.x - x, y: ride.pushed.y + body.y - y };
    }
    return stops.get(leader);
  }

  /** Carries a body as far as what it stands on has gone. Returns whether it had any way to go. */
  catchUp(body: BodyLike): boolean {
    const ride = this.rides.get(body);
    if (!ride) return false;
    const { on, seen, pushed } = ride;
    const [across, down] = [on.x - seen.x, on.y - seen.y];
    if (across === 0 && down === 0 && pushed.y === 0) return false;
    const shared = across * pushed.x > 0 ? Math.min(Math.abs(across), Math.abs(pushed.x)) : 0;
    const from = body.y;
    [ride.seen, ride.pushed] = [
      { x: on.x, y: on.y },
      { x: 0, y: 0 },
    ];
    this.space.stirred.add(body);
    // Up before across, and down after, so that what carries it is never in its way.
    if (down - pushed.y < 0 && inLine(body, on, "y")) this.shove(body, "y", down - pushed.y, "carried");
    this.shove(body, "x", across - Math.sign(across) * shared, "carried");
    const left = down - pushed.y - (body.y - from);
    if (left > 0 && inLine(body, on, "y")) this.shove(body, "y", left, "carried");
    else if (left < -SLACK && !probe(this.space, body, "y", left) && inLine(body, on, "y"))
      this.shove(body, "y", left, "carried");
    return true;
  }
}
