// How a joint stands in the solver.
import type { JointData, UnitImpulseJoint } from "@dimforge/rapier2d-deterministic-compat";
import { fail } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";
import { middleOf } from "../kit/vectors.js";
import { expectIn, nameOf, RANGES } from "./checks.js";
import { type Link, steer } from "./links.js";
import { R, type SolverWorld } from "./rapier.js";
import { isRigid, type Rigid } from "./shapes.js";
import { isSame } from "./sync.js";

/** What the solver needs of a joint. The classes in joints.ts have the comments. */
export interface JointLike extends Entity {
  readonly sort: "hinge" | "slider" | "rope" | "spring";
  body: Rigid;
  to: Rigid | Point;
  /** On `to` and on `body`: where it is fastened, from the centre, and the angle of the joint's own axis. Both are unturned. */
  frames: [Point & { angle: number }, Point & { angle: number }];
  limits?: readonly number[];
  speed?: number;
  strength?: number;
  length?: number;
  hz?: number;
  damping?: number;
}

export const isJoint = (object: Entity): object is JointLike => object.type === "@joint";

/** Plain data, since snapshots and saves keep it. */
export interface JointLink {
  joint: JointLike;
  handle: number;
  /** The handle of the body that stands for `to`, if that is not a rigid body, and where it was put. */
  pin: (Point & { handle: number }) | undefined;
  build: unknown[];
  motor: unknown[];
}

/** How sharply a motor takes up its speed. At this, only its strength holds it back. */
const MOTOR_GAIN = 10_000;

function dataFor(joint: JointLike): JointData {
  const { sort, body, to, frames, length = 0, hz = 0, damping = 0 } = joint;
  const [one, other] = frames;
  if (sort === "hinge") return R.JointData.revolute(one, other);
  if (sort === "slider") return R.JointData.prismatic(one, other, { x: 1, y: 0 });
  expectIn(length, RANGES.length, `The length of a ${sort}`);
  if (sort === "rope") return R.JointData.rope(Math.max(length, 0.01), one, other);
  expectIn(hz, RANGES.share, "The hz of a spring");
  expectIn(damping, RANGES.share, "The damping of a spring");
  const lightness = [body, to].reduce((sum, each) => sum + (isRigid(each) && !each.fixed ? 1 / each.mass : 0), 0) || 1;
  const rate = 2 * Math.PI * hz;
  return R.JointData.spring(length, (rate * rate) / lightness, (2 * damping * rate) / lightness, one, other);
}

function create(world: SolverWorld, joint: JointLike, handles: number[]): number {
  const { sort, frames, limits } = joint;
  for (const value of frames.flatMap(({ x, y, angle }) => [x, y, angle]))
    expectIn(value, RANGES.place, `The place of a ${sort}`);
  const most = sort === "hinge" ? Math.PI : RANGES.length[1];
  if (limits && !(limits.length === 2 && limits[0] <= limits[1] && limits[0] >= -most && limits[1] <= most))
    fail(
      `The limits of a ${sort} are ${limits}. Give the least and then the most, within ${sort === "hinge" ? "π" : most} of 0.`,
    );
  const [first, second] = handles.map((handle) => world.getRigidBody(handle));
  const made = world.createImpulseJoint(dataFor(joint), first, second, true);
  if (sort === "rope" || sort === "spring") return made.handle;
  // The solver's own wrappers cannot join bodies that are turned differently.
  const angles = frames.map(({ angle }) => R.RotationOps.intoRaw(angle));
  world.impulseJoints.raw.jointSetFrameX1(made.handle, angles[0]);
  world.impulseJoints.raw.jointSetFrameX2(made.handle, angles[1]);
  for (const angle of angles) angle.free();
  made.setContactsEnabled(false);
  if (limits) (made as UnitImpulseJoint).setLimits(limits[0], limits[1]);
  return made.handle;
}

export function removeJoint(world: SolverWorld, { handle, pin }: JointLink): void {
  // It goes by itself with either of its bodies.
  if (world.impulseJoints.contains(handle)) world.removeImpulseJoint(world.getImpulseJoint(handle), true);
  if (pin) world.removeRigidBody(world.getRigidBody(pin.handle));
}

function drive(world: SolverWorld, link: JointLink): void {
  const { sort, speed, strength = Infinity } = link.joint;
  if (sort === "rope" || sort === "spring" || isSame(link.motor, [speed, strength])) return;
  if (speed !== undefined) expectIn(speed, RANGES.speed, `The speed of a ${sort}`);
  if (!(strength >= 0)) fail(`The strength of a ${sort} is ${strength}. It must be 0 or more.`);
  const made = world.getImpulseJoint(link.handle) as UnitImpulseJoint;
  made.configureMotorVelocity(speed ?? 0, speed === undefined ? 0 : MOTOR_GAIN);
  made.setMotorMaxForce(speed === undefined ? 0 : Math.min(strength, 1e30));
  for (const each of [made.body1(), made.body2()]) each.wakeUp();
  link.motor = [speed, strength];
}

/** Tells the solver of a joint, or of what has changed in one, and returns its link. */
export function writeJoint(
  world: SolverWorld,
  joint: JointLike,
  old: JointLink | undefined,
  links: Map<Entity, Link>,
): JointLink {
  const { sort, body, to, frames, limits = [], length, hz, damping } = joint;
  const [first, second] = [to, body].map((end) =>
    isRigid(end)
      ? (links.get(end) ?? fail(`A ${sort} is fastened to ${nameOf(end)}, which is not in this scene. Add that too.`))
      : undefined,
  );
  const at = middleOf(to);
  if (!first)
    for (const value of [at.x, at.y]) expectIn(value, RANGES.place, `The place that a ${sort} is fastened to`);
  const build = [first?.handle, second?.handle, ...frames.flatMap(Object.values), ...limits, length, hz, damping];
  // A spring is as stiff as its load needs.
  if (sort === "spring") build.push(...(first?.build ?? []), ...(second?.build ?? []));
  let link = old;
  if (!link || !isSame(link.build, build)) {
    const pin = first ? undefined : world.createRigidBody(R.RigidBodyDesc.fixed().setTranslation(at.x, at.y));
    const handle = create(
      world,
      joint,
      [first ?? pin, second].map((end) => end?.handle as number),
    );
    if (old) removeJoint(world, old);
    link = { joint, handle, pin: pin && { handle: pin.handle, x: at.x, y: at.y }, build, motor: [undefined, Infinity] };
  }
  if (link.pin && (link.pin.x !== at.x || link.pin.y !== at.y)) {
    steer(world.getRigidBody(link.pin.handle), at, 0, true);
    world.getRigidBody(second?.handle as number).wakeUp();
    Object.assign(link.pin, { x: at.x, y: at.y });
  }
  drive(world, link);
  return link;
}
