import type { World } from "../core/game.js";
import { engineKind } from "../core/kinds.js";
import { type Entity, Movable, movable } from "../core/objects.js";
import { MovingSolids, type Solid } from "./solids.js";

/** Forgives rounding, so that a body resting on a floor is not taken to be inside it. */
const SLACK = 1e-7;

/** Moves along one axis as far as the solids allow, and returns the one that was in the way. */
function slide(
  body: Body,
  solids: MovingSolids,
  axis: "x" | "y",
  distance: number,
  seconds: number,
  ignored?: Entity,
): Solid | undefined {
  if (distance === 0) return undefined;
  const size = axis === "x" ? "width" : "height";
  const swept = { x: body.x, y: body.y, width: body.width, height: body.height };
  swept[axis] += Math.min(0, distance) - SLACK;
  swept[size] += Math.abs(distance) + 2 * SLACK;
  let stop: Solid | undefined;
  // Arriving within a rounding error counts as arriving, or that error could leave it inside.
  let reach = Math.abs(distance) + SLACK;
  for (const solid of solids.within(swept)) {
    if (solid.object === body || solid.object === ignored || (solid.solid === "top" && (axis === "x" || distance < 0)))
      continue;
    const gap = distance > 0 ? solid[axis] - body[axis] - body[size] : body[axis] - solid[axis] - solid[size];
    // A solid that the body is already in does not hold it, unless that solid has only just moved in on it.
    const approach = Math.max(0, -Math.sign(distance) * (solid.object[axis === "x" ? "vx" : "vy"] ?? 0) * seconds);
    if (gap >= -SLACK - 2 * approach && gap < reach) [stop, reach] = [solid, gap];
  }
  if (!stop) body[axis] += distance;
  else if (distance < 0) body[axis] = stop[axis] + stop[size];
  else {
    body[axis] = stop[axis] - body[size];
    if (body[axis] + body[size] > stop[axis]) body[axis] -= SLACK / 100;
  }
  return stop;
}

/** A mover that falls, and stops at solid objects and tiles: across first, and then up or down. */
export class Body extends Movable {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("Body", this, "gravity maxFallSpeed blocked ground");
  /** Added to `vy` every second. */
  gravity = 0;
  /** The most that gravity makes `vy`. */
  maxFallSpeed = Infinity;
  /** The sides on which its last move was stopped. `blocked.down` means that it is on the ground. */
  blocked = { left: false, right: false, up: false, down: false };
  /** @internal What it stands on, and where that was, so that it can ride along. */
  ground: { object: Entity; x: number; y: number } | undefined = undefined;

  /** @internal */
  stepMotion(world: World): void {
    const seconds = world.tickMs / 1000;
    const solids = MovingSolids.of(world);
    const { ground } = this;
    if (ground && !ground.object.dead && Math.abs(this.y + this.height - ground.y) < 0.01) {
      slide(this, solids, "x", ground.object.x - ground.x, seconds, ground.object);
      slide(this, solids, "y", ground.object.y - ground.y, seconds, ground.object);
    }
    if (this.gravity) this.vy = Math.min(Math.max(this.vy, this.maxFallSpeed), this.vy + this.gravity * seconds);
    const { vx, vy } = this;
    const wall = slide(this, solids, "x", vx * seconds, seconds);
    const floor = slide(this, solids, "y", vy * seconds, seconds);
    if (wall) this.vx = 0;
    if (floor) this.vy = 0;
    // A new object each time, so that bodies spread from one trait never share it.
    this.blocked = { left: !!wall && vx < 0, right: !!wall && vx > 0, up: !!floor && vy < 0, down: !!floor && vy > 0 };
    this.ground = floor && vy > 0 && floor.object.solid ? { object: floor.object, x: floor.x, y: floor.y } : undefined;
    if (this.solid) solids.moved(this);
  }
}

/** The fields that make a composed object a body. */
export type BodyTrait = typeof movable & Pick<Body, "gravity" | "maxFallSpeed" | "blocked">;

/** What `Body` adds, to spread after `gameObject` in place of `movable`. */
export const body: BodyTrait = /* @__PURE__ */ (() => {
  const { gravity, maxFallSpeed, blocked, ground, stepMotion } = new Body();
  return engineKind(
    "body",
    { ...movable, gravity, maxFallSpeed, blocked, ground, stepMotion },
    "vx vy moveTo gravity maxFallSpeed blocked ground stepMotion",
  );
})();
