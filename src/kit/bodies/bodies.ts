import type { World } from "../../core/game.js";
import type { Box, Point } from "../../core/geometry.js";
import type { BlockedImpact } from "../../core/impact.js";
import { type Driven, type Motion, Mover, TURNS } from "../../core/mover.js";
import type { Entity } from "../../core/objects.js";
import { PATH } from "../../core/sweep.js";
import { takeNudge } from "../nudges.js";
import { fits, isSolid, type Solid, upFrom } from "../solids.js";
import { isJump, keepPressing, type Lift, moveLifts } from "./lifts.js";
import { type Axis, type BodyLike, grown, Space } from "./space.js";
import { Traffic } from "./traffic.js";
import { surface } from "./walk.js";

/** What a body stands on comes before it, and so does what it follows. The rest keep their order. */
const lowestFirst = (a: BodyLike, b: BodyLike): number =>
  b.y + b.height - (a.y + a.height) || Math.sign(b.vx) * b.x - Math.sign(a.vx) * a.x || a.x - b.x || 0;

/**
 * Moves a scene's bodies. Lifts go first, with what they carry and push. Then solid bodies move, lowest first, and then
 * the rest. So whatever a body stands on has moved before it does, and the order in which they were added makes no gap.
 */
export class Bodies extends Mover {
  readonly turn = TURNS.bodies;
  declare objects: BodyLike[];
  #space = new Space();
  /** Where each solid was when the bodies last moved. */
  #places = new Map<Entity, Point>();

  override begin(world: World, { data: { objects } }: Motion): void {
    if (!objects.some((object: Driven) => !object.dead && object.stepMotion?.(world) === this)) this.#places.clear();
    else for (const object of objects) if (object.solid && !this.#places.has(object)) this.#note(object);
  }

  #note(object: Entity): void {
    this.#places.set(object, { x: object.x, y: object.y });
  }

  override keep(): unknown {
    const places = [...this.#places].filter(([object]) => !object.dead);
    return places.length > 0 && places.flatMap(([object, { x, y }]) => [object, x, y]);
  }

  override resume(kept: [Entity, number, number]): void {
    for (let at = 0; at < kept.length; at += 3) {
      const [object, x, y] = kept.slice(at, at + 3) as typeof kept;
      this.#places.set(object, { x, y });
    }
  }

  /** The solids that have moved since the bodies last did, however that was done. */
  #liftsOf(world: World, { data: { objects }, paths, glides }: Motion): Map<Entity, Lift> {
    const lifts = new Map<Entity, Lift>();
    objects.forEach((object, index) => {
      if (!object.solid || object.dead) return;
      const glide = glides.get(object) ?? { x: 0, y: 0 };
      const set = { x: paths[index * PATH] - glide.x, y: paths[index * PATH + 1] - glide.y };
      const last = this.#places.get(object) ?? set;
      if ((last.x === object.x && last.y === object.y) || !Number.isFinite(object.x + object.y + set.x + set.y)) return;
      const jumped = isJump(object, set.x - last.x, set.y - last.y);
      // Its riders are drawn moving smoothly, so it must be too. What another mover moved has been drawn so already.
      if (!jumped && !(object as Driven).stepMotion) world.glide(object, set.x - last.x, set.y - last.y);
      lifts.set(object, { object, from: jumped ? set : last, to: { x: object.x, y: object.y }, jumped });
    });
    return lifts;
  }

  /** Indexes the scene. Bodies that are not solid are left out if nothing could push them. */
  #survey(objects: Entity[], lifts: Map<Entity, Lift>, seconds: number): Traffic {
    const bodies = new Set<Entity>(this.objects);
    const pushes = lifts.size > 0 || this.objects.some((body) => body.solid);
    const reachOf = (object: Entity): Box => {
      const { from, to } = lifts.get(object) ?? lifts.get((object as BodyLike).ground?.object as Entity) ?? {};
      const { vx = 0, vy = 0, gravity = 0 } = bodies.has(object) ? (object as BodyLike) : {};
      const across = Math.abs(vx) * seconds + (from && to ? Math.abs(to.x - from.x) : 0);
      const down = (Math.abs(vy) + Math.abs(gravity) * seconds) * seconds + (from && to ? Math.abs(to.y - from.y) : 0);
      return grown(object, across, down);
    };
    const indexed = objects.filter((object) => !object.dead && (isSolid(object) || (pushes && bodies.has(object))));
    this.#space.build(indexed, bodies, reachOf);
    return new Traffic(
      this.#space,
      seconds,
      this.objects.some((body) => body["@yieldSpeed"]),
    );
  }

  /** Notes what a body rides, if it is still on it. What that rides must have been noted already. */
  #board({ rides, space }: Traffic, body: BodyLike, lifts: Map<Entity, Lift>): void {
    const { ground } = body;
    if (!ground || ground.object.dead || !(Math.abs(body.y + body.height - ground.y) < 0.01)) return;
    const on = ground.object;
    if (lifts.get(on)?.jumped || !(lifts.has(on) || space.bodies.has(on) || on.x !== ground.x || on.y !== ground.y))
      return;
    const root = rides.get(on as BodyLike)?.root ?? on;
    rides.set(body, { on, root, seen: { x: ground.x, y: ground.y }, pushed: { x: 0, y: 0 } });
  }

  move(world: World, motion: Motion): void {
    if (this.objects.length === 0) return this.#places.clear();
    const seconds = world.tickMs / 1000;
    this.finish(world, motion);
    const lifts = this.#liftsOf(world, motion);
    const traffic = this.#survey(motion.data.objects, lifts, seconds);
    const solids = this.objects.filter((body) => body.solid).sort(lowestFirst);
    const order = solids.length > 0 ? [...solids, ...this.objects.filter((body) => !body.solid)] : this.objects;
    for (const body of order) this.#board(traffic, body, lifts);
    if (lifts.size > 0) moveLifts(traffic, [...lifts.values()], [...traffic.rides.keys()]);
    for (const body of order) if (body["@squeezes"]) keepPressing(traffic, body);
    for (const body of order) this.#step(traffic, body, seconds, motion);
    if (solids.length > 0) this.#settle(traffic, order);
    for (const [body, by] of traffic.crushed) {
      for (const rule of motion.rules.stops)
        if (rule.when === "crushed" && fits(body, rule.kinds[0])) this.meetings.push([rule, body, by]);
    }
    this.#places.clear();
    for (const object of motion.data.objects) if (object.solid) this.#note(object);
  }

  /** A body's own move: across, and then up or down. */
  #step(traffic: Traffic, body: BodyLike, seconds: number, motion: Motion): void {
    const { space, rides } = traffic;
    traffic.catchUp(body);
    if (space.hasSlopes) surface(space, body);
    body["@control"]?.(space, seconds);
    if (body.gravity) body.vy = Math.min(Math.max(body.vy, body.maxFallSpeed), body.vy + body.gravity * seconds);
    const { x, vx, vy } = body;
    const wall = traffic.shove(body, "x", vx * seconds, "own");
    const { y } = body;
    const floor = traffic.shove(body, "y", vy * seconds, "own");
    if (wall) this.#report(motion, body, wall, "x", (body.x - x) / (vx * seconds));
    if (floor) this.#report(motion, body, floor, "y", (body.y - y) / (vy * seconds));
    if (wall) body.vx = 0;
    if (floor) body.vy = 0;
    // A new object each time, so that bodies spread from one trait never share it.
    body.blocked = { left: !!wall && vx < 0, right: !!wall && vx > 0, up: !!floor && vy < 0, down: !!floor && vy > 0 };
    body.ground = floor && vy > 0 && floor.object.solid ? { object: floor.object, x: floor.x, y: floor.y } : undefined;
    body["@moved"]?.(space);
    if (rides.size > 0) rides.delete(body);
    if (body.ground && space.bodies.has(body.ground.object)) this.#board(traffic, body, NO_LIFTS);
  }

  /** A crate may have been pushed after its riders had moved, so they catch up once more. */
  #settle(traffic: Traffic, order: BodyLike[]): void {
    for (let rounds = 0; rounds < 4 && order.filter((body) => traffic.catchUp(body)).length > 0; rounds++);
    for (const [body, { on, seen }] of traffic.rides) body.ground = { object: on, x: seen.x, y: seen.y };
  }

  #report({ rules }: Motion, body: BodyLike, stop: Solid, axis: Axis, share: number): void {
    // One for all the rules, so that `rebound` can give it back only once.
    let lost: Point | undefined;
    for (const rule of rules.stops) {
      if (rule.when !== "blocked" || !fits(body, rule.kinds[0]) || !fits(stop.object, rule.kinds[1])) continue;
      lost ??= axis === "x" ? { x: body.vx, y: 0 } : { x: 0, y: body.vy };
      const normal = lost.y > 0 ? upFrom(stop) : { x: 0 - Math.sign(lost.x), y: 0 - Math.sign(lost.y) };
      const speed = Math.max(0, -(body.vx * normal.x + body.vy * normal.y));
      const contact: BlockedImpact = { time: Math.max(0, Math.min(1, share)), normal, depth: 0, speed, lost };
      if (stop.cell) contact.cell = { ...stop.cell };
      this.meetings.push([rule, body, stop.object, contact]);
    }
  }

  /** `separate` and `rebound` know nothing of walls, so the bodies that they have moved go that way again, properly. */
  override finish(world: World, { data: { objects } }: Motion): void {
    const nudges = this.objects.flatMap((body) => {
      const nudge = takeNudge(body);
      return nudge && !body.dead ? { body, ...nudge } : [];
    });
    if (nudges.length === 0) return;
    for (const { body, x, y } of nudges) [body.x, body.y] = [body.x - x, body.y - y];
    const traffic = this.#survey(objects, NO_LIFTS, world.tickMs / 1000);
    for (const { body, x, y } of nudges) {
      traffic.shove(body, "x", x, "own");
      traffic.shove(body, "y", y, "own");
    }
    for (const body of this.objects) if (body.solid && this.#space.stirred.has(body)) this.#note(body);
    for (const { body } of nudges) if (body.solid) this.#note(body);
  }
}

const NO_LIFTS = new Map<Entity, Lift>();
