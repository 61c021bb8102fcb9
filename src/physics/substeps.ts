// The solver sweeps nothing that is driven, so a quick flipper would pass through a ball. A tick with one is taken in parts.
import type { Point } from "../core/geometry.js";
import { hypot, lerp } from "../core/maths.js";
import type { Entity } from "../core/objects.js";
import type { JointLike } from "./joint-links.js";
import type { Solid, SolverWorld } from "./rapier.js";
import { isRound } from "./shapes.js";

/** How often the solver moves things within a tick. Parts share these out, since stacks shake if their length varies. */
const PASSES = 4;

/** How many parts keep an object from going more than half its thickness in one, as it travels and turns this far. */
export function partsFor(object: Entity, distance: number, radians: number): number {
  const { width, height } = object;
  const way = distance + (isRound(object) ? 0 : (Math.abs(radians) * hypot(width, height)) / 2);
  const halves = (2 * way) / Math.min(width, height);
  return halves > 2 ? PASSES : halves > 1 ? 2 : 1;
}

/** The same for what a joint's motor drives. A hinge may be at one end, which swings the other twice as far. */
export function partsForMotor({ sort, body, speed = 0 }: JointLike, seconds: number): number {
  const way = Math.abs(speed) * seconds;
  return sort === "hinge" ? partsFor(body, 0, 2 * way) : partsFor(body, way, 0);
}

interface Course {
  body: Solid;
  from: Point;
  to: Point;
  angle: number;
  turn: number;
}

/** The ways that have been set for the bodies that forces do not move. */
function coursesOf(world: SolverWorld): Course[] {
  const courses: Course[] = [];
  for (const body of world.bodies.getAll().filter((each) => each.isKinematic())) {
    const [from, to, angle] = [body.translation(), body.nextTranslation(), body.rotation()];
    const change = body.nextRotation() - angle;
    const turn = change - 2 * Math.PI * Math.round(change / (2 * Math.PI));
    if (turn !== 0 || from.x !== to.x || from.y !== to.y) courses.push({ body, from, to, angle, turn });
  }
  return courses;
}

/** Calls `step` for each part of a tick, with the world made ready for it. */
export function inParts(world: SolverWorld, seconds: number, parts: number, step: () => void): void {
  world.timestep = seconds / parts;
  world.numSolverIterations = PASSES / parts;
  const courses = parts > 1 ? coursesOf(world) : [];
  for (let part = 1; part <= parts; part++) {
    const share = part / parts;
    for (const { body, from, to, angle, turn } of courses) {
      body.setNextKinematicTranslation({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) });
      body.setNextKinematicRotation(angle + turn * share);
    }
    step();
  }
}
