import { expectKnown, fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import type { Mover } from "../core/mover.js";
import { type Entity, GameObject } from "../core/objects.js";
import { expectIn, RANGES } from "./checks.js";
import { Solver } from "./solver.js";

/** How a scene's physics starts. */
export interface PhysicsOptions {
  /** In pixels a second, every second. The default is 900 downward. */
  gravity?: Point;
}

/**
 * A scene's physics. It pauses and saves with that scene.
 * @example
 * const physics: Physics = addPhysics(game);
 * physics.gravity = { x: 0, y: -900 };
 */
// One of the scene's objects, but no GameObject, so that clearing a level with `all(GameObject)` leaves it.
export class Physics {
  /** @internal */
  static readonly registered: unknown = engineKind(
    "Physics",
    this,
    "gravity x y type width height dead lifetimeMs livedMs visible",
  );
  /** In pixels a second, every second. It can be changed at any time. */
  gravity: Point = { x: 0, y: 900 };

  /** @internal */
  constructor() {
    // No box of its own, so that it is in no collisions.
    Object.assign(this, new GameObject(0, 0, "@physics"), { width: -1, height: -1, visible: false });
  }

  /** @internal */
  stepMotion(world: World): Mover {
    return world.memory(Solver);
  }
}

/**
 * Turns rigid bodies on for the top scene. Called again, it changes the physics that is there.
 * @example addPhysics(game, { gravity: { x: 0, y: 900 } }); // in setup
 */
export function addPhysics(world: World, options: PhysicsOptions = {}): Physics {
  if (typeof world?.add !== "function")
    fail("addPhysics() needs the world: call it in setup, or in a scene's onEnter.");
  for (const key of Object.keys(options)) expectKnown(key, ["gravity"], "a setting of addPhysics");
  const { gravity } = options;
  if (gravity !== undefined && Object(gravity) !== gravity)
    fail(`Gravity has two parts: write { x: 0, y: ${gravity} }.`);
  for (const axis of gravity ? (["x", "y"] as const) : [])
    expectIn(gravity?.[axis], RANGES.speed, `The ${axis} of gravity`);
  const physics =
    (world.all("@physics")[0] as unknown as Physics | undefined) ?? world.add(new Physics() as Physics & Entity);
  if (gravity) physics.gravity = { x: gravity.x, y: gravity.y };
  return physics;
}
