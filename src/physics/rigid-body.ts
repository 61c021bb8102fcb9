import { fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import type { Mover } from "../core/mover.js";
import { Movable } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import { expectIn, expectMass, nameOf, RANGES } from "./checks.js";
import { type Corners, pointsOf } from "./polygon.js";
import { bulkOf, isRound, partsOf, toScene, UNIT_AREA } from "./shapes.js";
import { Solver } from "./solver.js";

/**
 * An object that forces move and turn: a box, a circle with `hitbox = "circle"`, or a polygon with `points`.
 * Its scene needs `addPhysics`. A change to any field takes effect on the next tick.
 * @example
 * class Ball extends RigidBody { hitbox = "circle"; bounce = 0.6; }
 * game.add(new Ball(10, 50)).impulse(300, -200);
 */
export class RigidBody extends Movable {
  /** @internal */
  static readonly registered: unknown = engineKind(
    "RigidBody",
    this,
    "rotation spin fixed sensor upright bounce friction density gravityScale drag spinDrag points mass?",
  );
  /** Radians clockwise about the centre of its box. Its shape turns with it. */
  override rotation = 0;
  /** Radians a second, clockwise. */
  spin = 0;
  /** True if no force moves it. Moved by its velocity and spin, a tween or by hand, it still pushes and carries others. */
  fixed = false;
  /** True if things pass through it, and only the contact handlers hear of them. */
  sensor = false;
  /** True if no force turns it. */
  upright = false;
  /** The share of its speed that it keeps in a bounce. Of two that meet, the bouncier decides. */
  bounce = 0;
  /** 0 is ice, and 1 rubber. Of two that meet, the more slippery decides. */
  friction = 0.6;
  /** Its mass for each 16x16 pixels of area. */
  density = 1;
  /** How many times the scene's gravity it feels. */
  gravityScale = 1;
  /** How quickly it slows by itself. At 1 it loses about two thirds of its speed in a second. */
  drag = 0;
  /** The same for its spin. A ball with none rolls for ever. */
  spinDrag = 0;
  /** The corners of a polygon, in order, in pixels from its `x` and `y`. It may be concave. They set its width and height. */
  points: Corners | undefined = undefined;

  /** From its area and density. Setting it changes the density, and a subclass may give it a value outright. */
  // Not declared as an accessor, which TypeScript would not let a subclass replace by a field.
  declare mass: number;

  static {
    Object.defineProperty(RigidBody.prototype, "mass", {
      get(this: RigidBody): number {
        return (this.density * bulkOf(this).area) / UNIT_AREA;
      },
      set(this: RigidBody, mass: number): void {
        expectMass(this, mass);
        this.density = (mass * UNIT_AREA) / bulkOf(this).area;
      },
    });
  }

  /** Strikes it: its velocity changes by this much, divided by its mass. At a point of the scene off its middle, it spins too. */
  impulse(x: number, y: number, at?: Point): void {
    if (typeof x === "object") fail("impulse() takes two numbers, and then a place if you like: impulse(x, y).");
    for (const part of [x, y, at?.x ?? 0, at?.y ?? 0])
      expectIn(part, RANGES.speed, `Part of an impulse on ${nameOf(this)}`);
    if (this.fixed) return;
    const { mass } = this;
    expectIn(this.density, RANGES.density, `The density of ${nameOf(this)}`);
    this.vx += x / mass;
    this.vy += y / mass;
    if (!at || this.upright) return;
    const { center, spread } = bulkOf(this);
    const middle = toScene(this, center);
    this.spin += ((at.x - middle.x) * y - (at.y - middle.y) * x) / (mass * spread);
  }

  /** Draws its sprite, or else its shape in its colour. */
  draw(screen: Screen): void {
    const { sprite, points, width, height, color } = this;
    if (sprite) screen.sprite(sprite, 0, 0, width, height);
    else if (points)
      screen.polygon(
        pointsOf(points).map(({ x, y }) => [x, y]),
        color,
      );
    else if (isRound(this)) screen.circle(width / 2, height / 2, width / 2, color);
    else screen.rect(0, 0, width, height, color);
  }

  /** @internal */
  get "@isRigid"(): true {
    return true;
  }

  /** @internal Fits a polygon's box to it, so that `setup` can place things by its size. */
  "@added"(): void {
    if (this.points?.length) partsOf(this);
  }

  /** @internal */
  "@shape"(): Point[][] | undefined {
    return isRound(this) ? undefined : partsOf(this).map((part) => part.map((corner) => toScene(this, corner)));
  }

  /** @internal */
  stepMotion(world: World): Mover {
    return world.memory(Solver);
  }
}
