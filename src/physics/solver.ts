import type { Bytes } from "../core/bytes.js";
import { fail, TickwrightError } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { hypot } from "../core/maths.js";
import { type Motion, Mover, TURNS } from "../core/mover.js";
import type { Entity } from "../core/objects.js";
import { unwatched } from "../core/outside.js";
import { parentOf } from "../kit/parents.js";
import { isSolid } from "../kit/solids.js";
import { expectIn, RANGES } from "./checks.js";
import { Contacts } from "./contacts.js";
import { canBeGround, holds, moveGround, reshape } from "./ground.js";
import { Home } from "./home.js";
import { isJoint, type JointLike, type JointLink, removeJoint, writeJoint } from "./joint-links.js";
import { type GroundPiece, type Link, newLink } from "./links.js";
import { R, type SolverWorld } from "./rapier.js";
import { isRigid, type Rigid } from "./shapes.js";
import { inParts, partsFor, partsForMotor } from "./substeps.js";
import { drift, readBack, write } from "./sync.js";

/** What the solver needs of the object that `addPhysics` adds. */
interface Settings extends Entity {
  gravity: Point;
}

/** What a snapshot or a save holds beside the objects' own fields. */
interface Kept {
  version: string;
  settings: Settings;
  bytes: Bytes;
  links: Link[];
  joints: JointLink[];
}

/** The solver's version, and ours for how objects are put into it. What another made is rebuilt from the objects' fields. */
const VERSION = `${R.version()} 2`;

/** Moves a scene's rigid bodies. */
export class Solver extends Mover {
  readonly turn = TURNS.rigidBodies;
  #home = new Home();
  #settings: Settings | undefined;
  #links = new Map<Entity, Link>();
  /** The links of the last tick, oldest first, which saves looking most of them up. */
  #inOrder: Link[] = [];
  /** How many parts this tick is taken in. */
  #parts = 1;
  #joints = new Map<JointLike, JointLink>();
  /** By their colliders' handles. Undefined when it must be worked out again. */
  #oneWays: Map<number, [Link, NonNullable<GroundPiece["oneWay"]>]> | undefined;

  override keep(): Kept | undefined {
    const [bytes, settings] = [this.#home.bytes(), this.#settings];
    if (!bytes || !settings) return undefined;
    return { version: VERSION, settings, bytes, links: [...this.#links.values()], joints: [...this.#joints.values()] };
  }

  override resume({ version, settings, bytes, links, joints }: Kept): void {
    if (version !== VERSION) return;
    this.#home = new Home(bytes);
    this.#settings = settings;
    this.#links = new Map(links.map((link) => [link.object, link]));
    this.#joints = new Map(joints.map((link) => [link.joint, link]));
  }

  override release(): void {
    this.#home.close();
    this.#home = new Home();
    this.#settings = undefined;
    this.#forget();
  }

  #forget(): void {
    this.#links.clear();
    this.#joints.clear();
    this.#inOrder = [];
    this.#oneWays = undefined;
  }

  override covers(first: Entity, second: Entity): boolean {
    const [a, b] = [this.#links.get(first), this.#links.get(second)];
    return !!a && !!b && (a.free || b.free);
  }

  move(game: World, motion: Motion): void {
    const settings = this.objects.find(({ type }) => type === "@physics") as Settings | undefined;
    if (settings !== this.#settings) this.release();
    if (this.objects.length === 0) return;
    if (!settings)
      fail(
        "A RigidBody or a joint is in a scene with no physics. Call addPhysics(world) there, and do not kill what it adds.",
      );
    this.#settings = settings;
    const world = this.#home.open(() => this.#forget());
    try {
      const seconds = game.tickMs / 1000;
      const links = this.#write(world, settings, motion, seconds);
      const contacts = new Contacts(links, motion.rules.collisions);
      inParts(world, seconds, this.#parts, () => {
        // It reads the clock to time itself, which changes nothing.
        unwatched(() => this.#step(world, links));
        contacts.gather(world);
      });
      this.meetings = contacts.meetings();
      for (const link of links) if (link.free) readBack(world, link);
    } catch (cause) {
      // The objects still have their fields, from which the next tick can begin again.
      this.release();
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      throw new TickwrightError("The physics solver failed. Look for extreme sizes, densities, speeds or joints.", {
        cause,
      });
    }
  }

  /** Tells the solver all that has changed, and returns the links of the scene's objects, oldest first. */
  #write(world: SolverWorld, { gravity }: Settings, { data, glides }: Motion, seconds: number): Link[] {
    if (world.gravity.x !== Math.fround(gravity?.x) || world.gravity.y !== Math.fround(gravity?.y)) {
      for (const axis of ["x", "y"] as const) expectIn(gravity?.[axis], RANGES.speed, `The ${axis} of gravity`);
      world.gravity = { x: Math.fround(gravity.x), y: Math.fround(gravity.y) };
      world.forEachRigidBody((body) => body.wakeUp());
    }
    const links: Link[] = [];
    let reshaped = false;
    this.#parts = 1;
    for (const object of data.objects) {
      const rigid = isRigid(object);
      if (object.dead || !(rigid || (isSolid(object) && canBeGround(object)))) continue;
      let link: Link | undefined = this.#inOrder[links.length];
      if (link?.object !== object) link = this.#links.get(object);
      if (!link) this.#links.set(object, (link = newLink(world, object)));
      links.push(link);
      if (rigid) this.#writeBody(world, link, seconds);
      else {
        if (moveGround(world, link, glides.get(object), seconds)) reshaped = true;
        if (link.hasMoved) this.#needs(partsFor(object, hypot(link.vx, link.vy) * seconds, 0));
      }
    }
    this.#inOrder = links;
    const gone = links.length < this.#links.size ? this.#forgetAllBut(links) : [];
    if (reshaped || gone.some(({ pieces }) => pieces)) {
      this.#oneWays = undefined;
      reshape(
        world,
        links.filter(({ object }) => !isRigid(object)),
      );
    }
    this.#writeJoints(world);
    for (const joint of this.#joints.keys()) if (joint.speed) this.#needs(partsForMotor(joint, seconds));
    for (const { handle } of gone) world.removeRigidBody(world.getRigidBody(handle));
    return links;
  }

  #needs(parts: number): void {
    this.#parts = Math.max(this.#parts, parts);
  }

  #writeBody(world: SolverWorld, link: Link, seconds: number): void {
    const body = link.object as Rigid;
    // One that is attached to something is moved by that.
    const attached = parentOf(body) !== undefined;
    if (!body.fixed && !attached) return write(world, link, true, seconds);
    if (body.fixed) drift(link, seconds, attached);
    if (link.build.length > 0 && !body.sensor)
      this.#needs(partsFor(body, hypot(body.x - link.x, body.y - link.y), body.rotation - link.rotation));
    write(world, link, false, seconds);
  }

  #forgetAllBut(links: Link[]): Link[] {
    const present = new Set(links);
    const gone = [...this.#links.values()].filter((link) => !present.has(link));
    for (const { object } of gone) this.#links.delete(object);
    return gone;
  }

  #writeJoints(world: SolverWorld): void {
    const old = this.#joints;
    this.#joints = new Map();
    for (const joint of this.objects.filter(isJoint)) {
      if (joint.body.dead || (joint.to as Entity).dead) joint.dead = true;
      else this.#joints.set(joint, writeJoint(world, joint, old.get(joint), this.#links));
    }
    for (const [joint, link] of old) if (!this.#joints.has(joint)) removeJoint(world, link);
  }

  #step(world: SolverWorld, links: Link[]): void {
    // This keeps a list of fixed colliders, which no snapshot has, and traps if one has gone: dimforge/rapier issue 985.
    world.ccdSolver.free();
    world.ccdSolver = new R.CCDSolver();
    const oneWays = (this.#oneWays ??= new Map(
      links.flatMap((link) =>
        [...(link.pieces?.values() ?? [])].flatMap(({ handle, oneWay }) => (oneWay ? [[handle, [link, oneWay]]] : [])),
      ),
    ));
    if (oneWays.size === 0) return world.step();
    const bodies = new Map(links.map(({ handle, object }) => [handle, object]));
    // The solver asks about one-way floors only while it has somewhere to put events.
    const events = new R.EventQueue(true);
    world.step(events, {
      filterContactPair(one, other, ones, others) {
        const [floor, body] = oneWays.has(one)
          ? [oneWays.get(one), bodies.get(others)]
          : [oneWays.get(other), bodies.get(ones)];
        const passes = floor && body && isRigid(body) && !holds(...floor, body as Rigid);
        return passes ? null : R.SolverFlags.COMPUTE_IMPULSE;
      },
      filterIntersectionPair: () => true,
    });
    events.free();
  }
}
