import { expectKnown, fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import type { Mover } from "../core/mover.js";
import { GameObject } from "../core/objects.js";
import { expectIn, RANGES } from "./checks.js";
import { Solver } from "./solver.js";

/** How a scene's physics starts. */
export interface PhysicsOptions {
  /** In pixels a second, every second. The default is 900 downward. */
  gravity?: Point;
}

/** A scene's physics. It is an unseen object of that scene, so it pauses and saves with it. */
export class Physics extends GameObject {
  /** @internal */
  static readonly registered: unknown = engineKind("Physics", this, "gravity visible");
  /** In pixels a second, every second. It can be changed at any time. */
  gravity: Point = { x: 0, y: 900 };
  override visible = false;

  /** @internal */
  constructor() {
    super(0, 0, "@physics");
    // No box of its own, so that it is in no collisions.
    this.width = this.height = -1;
  }

  /** @internal */
  stepMotion(world: World): Mover {
    return world.memory(Solver);
  }
}

/** Turns rigid bodies on for the top scene. Called again, it changes the physics that is there. */
export function addPhysics(world: World, options: PhysicsOptions = {}): Physics {
  if (typeof world?.add !== "function")
    fail("addPhysics() needs the world: call it in setup, or in a scene's onEnter.");
  for (const key of Object.keys(options)) expectKnown(key, ["gravity"], "a setting of addPhysics");
  const { gravity } = options;
  if (gravity !== undefined && Object(gravity) !== gravity)
    fail(`Gravity has two parts: write { x: 0, y: ${gravity} }.`);
  for (const axis of gravity ? (["x", "y"] as const) : [])
    expectIn(gravity?.[axis], RANGES.speed, `The ${axis} of gravity`);
  const physics = world.all(Physics)[0] ?? world.add(new Physics());
  if (gravity) physics.gravity = { x: gravity.x, y: gravity.y };
  return physics;
}
