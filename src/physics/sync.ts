// Keeps a rigid body's fields and the solver's body the same.
import { fail, shown } from "../core/errors.js";
import { centerOf } from "../core/geometry.js";
import { isJump } from "../kit/bodies/lifts.js";
import { expectIn, expectMass, nameOf, RANGES } from "./checks.js";
import { flat, type Link, steer } from "./links.js";
import { pointsOf } from "./polygon.js";
import { R, type Solid, type SolverWorld } from "./rapier.js";
import { GROUPS } from "./seams.js";
import { bulkOf, isRound, partsOf, type Rigid, UNIT_AREA } from "./shapes.js";

/** All that a body's colliders and settings are made from. */
function buildOf(it: Rigid, free: boolean): unknown[] {
  const { width, height, hitbox, sensor, upright, density, bounce, friction, gravityScale, drag, spinDrag, points } =
    it;
  // A subclass may have a mass of its own, in place of the one that is worked out.
  const mass = Object.hasOwn(it, "mass") ? it.mass : undefined;
  const build: unknown[] = [
    width,
    height,
    hitbox,
    sensor,
    upright,
    density,
    bounce,
    friction,
    gravityScale,
    drag,
    spinDrag,
    mass,
    free,
  ];
  if (Array.isArray(points)) for (const { x, y } of pointsOf(points)) build.push(x, y);
  else build.push(points);
  return build;
}

/** The same as comparing with `buildOf`, for the usual body, without making a list for each on every tick. */
function isBuilt({ build }: Link, it: Rigid, free: boolean): boolean {
  if (it.points !== undefined || build.length !== 14) return isSame(build, buildOf(it, free));
  return (
    build[0] === it.width &&
    build[1] === it.height &&
    build[2] === it.hitbox &&
    build[3] === it.sensor &&
    build[4] === it.upright &&
    build[5] === it.density &&
    build[6] === it.bounce &&
    build[7] === it.friction &&
    build[8] === it.gravityScale &&
    build[9] === it.drag &&
    build[10] === it.spinDrag &&
    (build[11] === undefined || build[11] === it.mass) &&
    build[12] === free
  );
}

export function isSame(one: unknown[], other: unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false;
  return true;
}

function rebuild(world: SolverWorld, body: Solid, it: Rigid, free: boolean): void {
  const [name, parts] = [nameOf(it), partsOf(it)];
  if (![undefined, "box", "circle"].includes(it.hitbox))
    fail(`The hitbox of ${name} is ${shown(it.hitbox)}. Use "box" or "circle", or give it points.`);
  if ("gravity" in it) fail(`${name} has a gravity of its own, which a RigidBody does not use. Set its gravityScale.`);
  if (Object.hasOwn(it, "mass")) expectMass(it, it.mass);
  expectAll(it, ["bounce", "friction", "drag", "spinDrag"], RANGES.share);
  expectAll(it, ["gravityScale"], RANGES.scale);
  expectAll(it, ["density"], RANGES.density);
  const density = Object.hasOwn(it, "mass") ? it.mass / bulkOf(it).area : it.density / UNIT_AREA;
  if (Object.hasOwn(it, "mass"))
    expectIn(density * UNIT_AREA, RANGES.density, `The density that the mass of ${name} gives it`);
  const { ColliderDesc, CoefficientCombineRule } = R;
  const shapes = it.points
    ? parts.map((part) => ColliderDesc.convexHull(flat(part)))
    : [isRound(it) ? ColliderDesc.ball(it.width / 2) : ColliderDesc.cuboid(it.width / 2, it.height / 2)];
  while (body.numColliders() > 0) world.removeCollider(body.collider(0), true);
  body.setBodyType(free ? R.RigidBodyType.Dynamic : R.RigidBodyType.Fixed, true);
  for (const shape of shapes) {
    shape?.setDensity(density).setSensor(!!it.sensor);
    shape?.setCollisionGroups(it.sensor ? GROUPS.sensor : GROUPS.body);
    shape?.setRestitution(it.bounce).setRestitutionCombineRule(CoefficientCombineRule.Max);
    shape?.setFriction(it.friction).setFrictionCombineRule(CoefficientCombineRule.Min);
    try {
      if (shape) world.createCollider(shape, body);
    } catch (error) {
      // The solver makes no hull of corners that its own rounding has put in a line.
      if (error instanceof WebAssembly.RuntimeError) throw error;
      fail(`The points of ${name} make a shape that is too thin for its size. Make it thicker.`);
    }
  }
  body.setGravityScale(it.gravityScale, true);
  body.setLinearDamping(it.drag);
  body.setAngularDamping(it.spinDrag);
  body.lockRotations(!!it.upright, true);
}

function expectAll(it: Rigid, keys: (keyof Rigid)[], range: readonly [number, number]): void {
  for (const key of keys)
    if (!((it[key] as number) >= range[0] && (it[key] as number) <= range[1] && typeof it[key] === "number"))
      expectIn(it[key], range, `The ${key} of ${nameOf(it)}`);
}

/** Moves a fixed body by its velocity and spin. One that has just been fixed stops, unless it was also given those. */
export function drift(link: Link, seconds: number, attached: boolean): void {
  const it = link.object as Rigid;
  for (const key of ["vx", "vy", "spin"] as const) if (link.free && it[key] === link[key]) it[key] = 0;
  expectAll(it, ["vx", "vy", "spin"], RANGES.speed);
  if (it.vx !== 0 && !attached) it.x += it.vx * seconds;
  if (it.vy !== 0 && !attached) it.y += it.vy * seconds;
  if (it.spin !== 0 && !it.upright) it.rotation += it.spin * seconds;
}

/** Tells the solver what the game has changed. `free` is whether forces move it. */
export function write(world: SolverWorld, link: Link, free: boolean, seconds: number): void {
  const it = link.object as Rigid;
  const rebuilt = !isBuilt(link, it, free);
  // The solver does not sweep one swept body against another, so only those that need it are.
  const swept = free && (Math.abs(it.vx) + Math.abs(it.vy)) * seconds > Math.min(it.width, it.height) / 2;
  const placed = it.x !== link.x || it.y !== link.y || it.rotation !== link.rotation;
  if (rebuilt || placed || swept !== link.swept || it.vx !== link.vx || it.vy !== link.vy || it.spin !== link.spin)
    update(world, link, { free, rebuilt, placed, swept }, seconds);
}

function update(
  world: SolverWorld,
  link: Link,
  { free, rebuilt, placed, swept }: Record<string, boolean>,
  seconds: number,
): void {
  const it = link.object as Rigid;
  const body = world.getRigidBody(link.handle);
  const isNew = link.build.length === 0;
  if (rebuilt) rebuild(world, body, it, free);
  if (rebuilt || placed) {
    expectAll(it, ["x", "y", "rotation"], RANGES.place);
    steer(
      body,
      centerOf(it),
      it.rotation % (2 * Math.PI),
      !free && !isNew && !isJump(it, it.x - link.x - it.vx * seconds, it.y - link.y - it.vy * seconds),
    );
    [link.x, link.y, link.rotation] = [it.x, it.y, it.rotation];
  }
  if (it.upright) it.spin = 0;
  if (free && (rebuilt || it.vx !== link.vx || it.vy !== link.vy || it.spin !== link.spin)) {
    expectAll(it, ["vx", "vy", "spin"], RANGES.speed);
    body.setLinvel({ x: it.vx, y: it.vy }, true);
    body.setAngvel(it.spin, true);
  }
  if (rebuilt) [link.build, link.free] = [buildOf(it, free), free];
  [link.vx, link.vy, link.spin] = [it.vx, it.vy, it.spin];
  if (swept !== link.swept) body.enableCcd((link.swept = swept));
}

const read = { x: 0, y: 0 };

/** Gives a free body's fields what the solver has made of them. */
export function readBack(world: SolverWorld, link: Link): void {
  const it = link.object as Rigid;
  const body = world.getRigidBody(link.handle);
  if (it.vx === 0 && it.vy === 0 && it.spin === 0 && body.isSleeping()) return;
  body.translation(read);
  it.x = link.x = read.x - it.width / 2;
  it.y = link.y = read.y - it.height / 2;
  const angle = body.rotation();
  body.linvel(read);
  it.vx = link.vx = read.x;
  it.vy = link.vy = read.y;
  it.spin = link.spin = body.angvel();
  // The solver's angle wraps round, and a wheel's should count its turns.
  it.rotation = link.rotation = angle + 2 * Math.PI * Math.round((it.rotation - angle) / (2 * Math.PI));
  if (!Number.isFinite(it.x + it.y + it.vx + it.vy + it.spin + angle))
    fail(`The forces on ${nameOf(it)} grew beyond any number. Use less extreme sizes, densities, speeds or springs.`);
}
