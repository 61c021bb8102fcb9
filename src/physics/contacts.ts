import type { Point } from "../core/geometry.js";
import type { Meeting } from "../core/mover.js";
import type { CollisionRule } from "../core/rules.js";
import { fits } from "../kit/solids.js";
import { direction } from "../kit/vectors.js";
import type { Link } from "./links.js";
import type { Collider, SolverWorld } from "./rapier.js";

/** Shapes that are this near, in pixels, are in contact. The solver lets resting ones drift about as much. */
const NEAR = 0.2;

interface Touch {
  /** From the other toward the one that was asked about. */
  normal: Point;
  depth: number;
}

/** How two colliders touch, if they do. */
function touchOf(world: SolverWorld, one: Collider, other: Collider): Touch | undefined {
  let touch: Touch | undefined;
  world.contactPair(one, other, (manifold, flipped) => {
    const count = manifold.numSolverContacts() > 0 ? manifold.numContacts() : 0;
    for (let i = 0; i < count; i++) {
      const gap = manifold.contactDist(i);
      if ((gap > NEAR && manifold.contactImpulse(i) === 0) || -gap <= (touch?.depth ?? -Infinity)) continue;
      const { x, y } = manifold.normal();
      touch = { normal: flipped ? { x: x + 0, y: y + 0 } : { x: 0 - x, y: 0 - y }, depth: -gap };
    }
  });
  return touch;
}

function sensedBy(world: SolverWorld, one: Collider, other: Collider): Touch | undefined {
  if (!world.intersectionPair(one, other)) return undefined;
  const shapes = one.contactCollider(other, 0);
  const normal = shapes
    ? { x: 0 - shapes.normal1.x, y: 0 - shapes.normal1.y }
    : direction(other.translation(), one.translation());
  return { normal, depth: -(shapes?.distance ?? 0) };
}

/** All that one body touches, each by its deepest contact. It looks only at the colliders for which `wanted` gives a link. */
function touchesOf(world: SolverWorld, link: Link, wanted: (collider: Collider) => Link | undefined): Map<Link, Touch> {
  const touches = new Map<Link, Touch>();
  const body = world.getRigidBody(link.handle);
  for (let i = 0; i < body.numColliders(); i++) {
    const own = body.collider(i);
    const near: [Collider, typeof touchOf][] = [];
    world.contactPairsWith(own, (other) => void near.push([other, touchOf]));
    world.intersectionPairsWith(own, (other) => void near.push([other, sensedBy]));
    for (const [collider, measure] of near) {
      const other = wanted(collider);
      const touch = other && measure(world, own, collider);
      if (touch && !((touches.get(other)?.depth ?? -Infinity) >= touch.depth)) touches.set(other, touch);
    }
  }
  return touches;
}

/**
 * The contacts of the step just taken that some rule wants, oldest object first. It asks the solver only about
 * those objects. Call it while the objects still have the velocities that they came with.
 */
export function meetingsOf(world: SolverWorld, links: Link[], rules: readonly CollisionRule[]): Meeting[] {
  if (rules.length === 0) return [];
  const ages = new Map(links.map((link, age) => [link, age]));
  const ageOf = (link: Link): number => ages.get(link) as number;
  const byHandle = new Map(links.map((link) => [link.handle, link]));
  const found: [order: number[], meeting: Meeting][] = [];
  for (const [index, rule] of rules.entries()) {
    const sides = rule.kinds.map((kind) => new Set(links.filter(({ object }) => fits(object, kind))));
    const [firsts, seconds] = sides.map((side) => [...side].reduce((sum, link) => sum + (link.pieces?.size ?? 1), 0));
    const asked = firsts <= seconds ? 0 : 1;
    for (const link of sides[asked]) {
      const pairWith = (other: Link): Link[] => (asked === 0 ? [link, other] : [other, link]);
      const wanted = (collider: Collider): Link | undefined => {
        const other = byHandle.get(collider.parent()?.handle as number);
        if (!other || !sides[1 - asked].has(other) || !(link.free || other.free)) return undefined;
        const [a, b] = pairWith(other);
        // A pair that fits both ways round is taken once, with the older object first.
        return ageOf(a) > ageOf(b) && sides[0].has(b) && sides[1].has(a) ? undefined : other;
      };
      for (const [other, { normal, depth }] of touchesOf(world, link, wanted)) {
        const [a, b] = pairWith(other);
        const order = [ageOf(a), ageOf(b)];
        const [x, y] = asked === 0 ? [normal.x, normal.y] : [0 - normal.x, 0 - normal.y];
        const [from, to] = [a, b].map((each) =>
          each.pieces ? each : (each.object as Link["object"] & Pick<Link, "vx" | "vy">),
        );
        const speed = Math.max(0, (to.vx - from.vx) * x + (to.vy - from.vy) * y);
        const contact = { time: 0, normal: { x, y }, depth: Math.max(0, depth), speed };
        found.push([
          [Math.min(...order), Math.max(...order), index],
          [rule, a.object, b.object, contact],
        ]);
      }
    }
  }
  return found.sort(([p], [q]) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]).map(([, meeting]) => meeting);
}
