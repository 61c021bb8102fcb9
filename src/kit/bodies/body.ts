import type { World } from "../../core/game.js";
import { engineKind } from "../../core/kinds.js";
import type { Mover } from "../../core/mover.js";
import { type Entity, Movable, movable } from "../../core/objects.js";
import { Bodies } from "./bodies.js";

/**
 * A mover that falls, walks up and down slopes, stops at solid objects and tiles, and rides those that move.
 * @example class Slime extends Body { gravity = 900; vx = 30; }
 */
export class Body extends Movable {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Body",
    this,
    "gravity maxFallSpeed blocked ground @squeezes? @nudge?",
  );
  /** Added to `vy` every second. */
  gravity = 0;
  /** The most that gravity makes `vy`. */
  maxFallSpeed = Infinity;
  /** The sides on which its last move was stopped. `blocked.down` means that it is on the ground. */
  blocked = { left: false, right: false, up: false, down: false };
  /** @internal What it stands on, and where that was, so that it can ride along. */
  ground: { object: Entity; x: number; y: number } | undefined = undefined;

  /** @internal */
  stepMotion(world: World): Mover {
    return world.memory(Bodies);
  }
}

/** The fields that make a composed object a body. */
export type BodyTrait = typeof movable & Pick<Body, "gravity" | "maxFallSpeed" | "blocked">;

/**
 * What `Body` adds, to spread after `gameObject` in place of `movable`.
 * @example game.add({ ...gameObject, ...body, x: 20, y: 0, type: "Slime", gravity: 900 });
 */
export const body: BodyTrait = /* @__PURE__ */ (() => {
  const { gravity, maxFallSpeed, blocked, ground, stepMotion } = new Body();
  return engineKind(
    "body",
    { ...movable, gravity, maxFallSpeed, blocked, ground, stepMotion },
    "vx vy moveTo gravity maxFallSpeed blocked ground stepMotion @squeezes? @nudge?",
  );
})();
