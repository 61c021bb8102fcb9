import { expectKnown, fail, shown } from "../core/errors.js";
import type { World } from "../core/game.js";
import { centerOf, type Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import { atan2, hypot } from "../core/maths.js";
import type { Mover } from "../core/mover.js";
import { GameObject } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import { cornersOf } from "../kit/solids.js";
import { distance, middleOf } from "../kit/vectors.js";
import type { JointLike } from "./joint-links.js";
import { RigidBody } from "./rigid-body.js";
import { fromScene, partsOf, toScene, turned } from "./shapes.js";
import { Solver } from "./solver.js";

/** Where a joint is fastened. Points are places in the scene, as things stand when it is made. */
export interface JointOptions {
  /** Another rigid body, a point, or any other object, which it then follows. The default is a point where it is. */
  to?: RigidBody | Point;
  /** The place on its body. The default is the centre, or for a hinge to a point, that point. */
  at?: Point;
}

/** How a hinge or a slider may move. Each is also a field, to change at any time. */
export interface MotorOptions extends JointOptions {
  /** The least and the most that it can turn or slide from how it began. */
  limits?: readonly number[];
  /** Turns its motor on: radians or pixels a second. 0 is a brake. */
  speed?: number;
  /** The most force or torque that the motor has. The default is Infinity. */
  strength?: number;
}

/** How a rope or a spring hangs. */
export interface RopeOptions extends JointOptions {
  /** The place on the body that it goes `to`. The default is the centre. */
  toAt?: Point;
  /** The default is the distance between its ends. */
  length?: number;
}

/**
 * What holds a rigid body to another, or to a place. Add it to the scene, and kill it to let go. It dies with either end.
 * @example for (const joint of game.all(Joint)) joint.dead = true; // everything falls apart
 */
export abstract class Joint extends GameObject {
  /** @internal */
  static readonly registered: unknown = engineKind("Joint", this, "sort body to frames");
  /** @internal */ readonly sort: JointLike["sort"];
  /** The body that it holds. */
  readonly body: RigidBody;
  /** What it holds that to. A point can be moved, or replaced by another. */
  to: RigidBody | Point;
  /** @internal */ frames: JointLike["frames"];

  /** @internal `axis` is the angle of the joint's own axis in the scene. */
  constructor(sort: JointLike["sort"], body: RigidBody, options: RopeOptions, known: string[], axis = 0) {
    super(0, 0, "@joint");
    if (!(body instanceof RigidBody))
      fail(`A ${sort} needs a RigidBody to hold, and then its settings: { to: other }.`);
    if (options instanceof GameObject)
      fail(`A ${sort} takes what it is fastened to as a setting: write { to: other }.`);
    for (const key of Object.keys(options)) expectKnown(key, ["to", "at", ...known], `a setting of a ${sort}`);
    const { to } = options;
    for (const key of ["to", "at", "toAt"] as const)
      if (key in options && typeof options[key]?.x !== "number")
        fail(
          `The "${key}" of a ${sort} must be an object or a point, such as { x: 0, y: 0 }, not ${shown(options[key])}.`,
        );
    if (to === body) fail(`A ${sort} cannot hold a body to itself.`);
    // A polygon's box, and so its centre, is settled by this.
    for (const end of [body, to]) if (end instanceof RigidBody) partsOf(end);
    const isPoint = to !== undefined && !("width" in to);
    const at = options.at ?? (isPoint && sort === "hinge" ? to : centerOf(body));
    const far = sort === "hinge" || sort === "slider" ? at : (options.toAt ?? middleOf(to ?? at));
    this.sort = sort;
    this.body = body;
    this.to = to ?? { x: at.x, y: at.y };
    this.frames = [frameOn(this.to, far, axis), frameOn(body, at, axis)];
    // No box of its own, so that it is in no collisions.
    this.width = this.height = -1;
  }

  /** Where its two ends are now: on its body, and on what that is held to. */
  get ends(): [Point, Point] {
    const { body, to, frames } = this;
    const pin = middleOf(to);
    const far = to instanceof RigidBody ? toScene(to, frames[0]) : { x: pin.x + frames[0].x, y: pin.y + frames[0].y };
    return [toScene(body, frames[1]), far];
  }

  /** Draws a line between its ends, if it has a `color`. */
  draw(screen: Screen): void {
    if (!this.color) return;
    const [from, to] = this.ends;
    screen.line(from.x, from.y, to.x, to.y, this.color);
  }

  /** @internal A mark at each end, and lines to them from the centres. */
  "@shape"(): Point[][] {
    const ends = this.ends;
    const marks = ends.map(({ x, y }) => cornersOf({ x: x - 1.5, y: y - 1.5, width: 3, height: 3 }));
    return [...marks, ends, [centerOf(this.body), ends[0]], [middleOf(this.to), ends[1]]];
  }

  /** @internal */
  stepMotion(world: World): Mover {
    return world.memory(Solver);
  }
}

function frameOn(end: RigidBody | Point, at: Point, axis: number): JointLike["frames"][0] {
  if (end instanceof RigidBody) return { ...fromScene(end, at), angle: axis - end.rotation };
  const { x, y } = middleOf(end);
  return { x: at.x - x, y: at.y - y, angle: axis };
}

const turnOf = (end: RigidBody | Point): number => (end instanceof RigidBody ? end.rotation : 0);

/**
 * A joint that leaves one way to move, and can drive it. The two that it joins do not collide.
 * @example for (const joint of game.all(MotorJoint)) joint.speed = 0; // brakes
 */
export abstract class MotorJoint extends Joint {
  /** @internal */
  static override readonly registered: unknown = engineKind("MotorJoint", this, "limits speed strength");
  /** The least and the most that it can turn or slide from how it began. */
  limits: readonly number[] | undefined;
  /** Its motor's speed, in radians or pixels a second. Undefined lets it run free, and 0 is a brake. */
  speed: number | undefined;
  /** The most force or torque that its motor has. To hold a mass of 1 against a gravity of 900 takes a force of 900, and a torque of that times the pixels to the pin. */
  strength: number;

  /** @internal */
  constructor(sort: JointLike["sort"], body: RigidBody, options: MotorOptions, known: string[] = [], axis = 0) {
    super(sort, body, options, ["limits", "speed", "strength", ...known], axis);
    this.limits = options.limits;
    this.speed = options.speed;
    this.strength = options.strength ?? Infinity;
  }
}

/**
 * A pin that a body turns on: a wheel, a seesaw or a door.
 * @example
 * const wheel = game.add(new RigidBody(40, 40));
 * game.add(new Hinge(wheel, { to: centerOf(wheel), speed: 3 }));
 */
export class Hinge extends MotorJoint {
  /** @internal */
  static override readonly registered: unknown = engineKind("Hinge", this);

  constructor(body: RigidBody, options: MotorOptions = {}) {
    super("hinge", body, options);
  }

  /** How far it has turned, in radians clockwise. */
  get angle(): number {
    return this.body.rotation + this.frames[1].angle - turnOf(this.to) - this.frames[0].angle;
  }
}

/**
 * A rail that a body slides on, without turning: a piston or a plunger.
 * @example
 * game.add(new Slider(game.add(new RigidBody(40, 80)), { axis: { x: 0, y: -1 }, limits: [0, 60], speed: 30 }));
 */
export class Slider extends MotorJoint {
  /** @internal */
  static override readonly registered: unknown = engineKind("Slider", this);

  /** `axis` is the direction of the rail. The default is to the right. */
  constructor(body: RigidBody, options: MotorOptions & { axis?: Point } = {}) {
    const { x, y } = options.axis ?? { x: 1, y: 0 };
    if (!(hypot(x, y) > 0)) fail("A slider's axis needs a direction, such as { x: 0, y: -1 }.");
    super("slider", body, options, ["axis"], atan2(y, x));
  }

  /** How far it has slid along its axis, in pixels. */
  get travel(): number {
    const [near, far] = this.ends;
    return turned({ x: near.x - far.x, y: near.y - far.y }, -turnOf(this.to) - this.frames[0].angle).x;
  }
}

/**
 * Keeps two places no more than a length apart.
 * @example game.add(new Rope(game.add(new RigidBody(140, 40)), { to: { x: 100, y: 0 } })).color = "tan";
 */
export class Rope extends Joint {
  /** @internal */
  static override readonly registered: unknown = engineKind("Rope", this, "length");
  /** Shorten it to wind it in. */
  length: number;

  constructor(body: RigidBody, options: RopeOptions) {
    super("rope", body, options ?? {}, ["toAt", "length"]);
    this.length = options?.length ?? distance(...this.ends);
  }
}

/**
 * Pulls and pushes two places toward being a length apart.
 * @example game.add(new Spring(game.add(new RigidBody(92, 40)), { to: { x: 100, y: 0 }, hz: 1 }));
 */
export class Spring extends Joint {
  /** @internal */
  static override readonly registered: unknown = engineKind("Spring", this, "length hz damping");
  /** Its length at rest. */
  length: number;
  /** How many times a second it would bob, whatever its load weighs. More is stiffer. The default is 2. */
  hz: number;
  /** At 0 it bobs for ever, and at 1 it settles without passing its length. The default is 0.2. */
  damping: number;

  constructor(body: RigidBody, options: RopeOptions & { hz?: number; damping?: number }) {
    super("spring", body, options ?? {}, ["toAt", "length", "hz", "damping"]);
    this.length = options?.length ?? distance(...this.ends);
    this.hz = options?.hz ?? 2;
    this.damping = options?.damping ?? 0.2;
  }
}
