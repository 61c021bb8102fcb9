// What one body touches, as the solver's last step left it.
import { centerOf, type Point } from "../core/geometry.js";
import { direction } from "../kit/vectors.js";
import type { Link } from "./links.js";
import type { Collider, SolverWorld } from "./rapier.js";

/** Shapes that are this near, in pixels, are in contact. The solver lets resting ones drift about as much. */
const NEAR = 0.2;

export interface Touch {
  /** From the other toward the one that was asked about. */
  normal: Point;
  depth: number;
  /** The ends of the line along which a slab is pressed, or the one point. */
  places?: Point[];
}

const isOneWay = (collider: Collider, { pieces }: Link): boolean => !!pieces && collider.activeHooks() !== 0;

/** How two colliders press on each other, if they do. */
function pressing(world: SolverWorld, [one, other]: Collider[], links: Link[]): Touch | undefined {
  let touch: Touch | undefined;
  const slab = links[0].slab ?? links[1].slab;
  // What is only passing through a one-way floor is not pressed by it.
  const near = isOneWay(one, links[0]) || isOneWay(other, links[1]) ? -Infinity : NEAR;
  world.contactPair(one, other, (manifold, flipped) => {
    const count = manifold.numSolverContacts() > 0 ? manifold.numContacts() : 0;
    const gaps = Array.from({ length: count }, (_, i) => manifold.contactDist(i));
    if (!gaps.some((gap, i) => gap <= near || manifold.contactImpulse(i) !== 0)) return;
    const { x, y } = manifold.normal();
    touch = { normal: flipped ? { x: x + 0, y: y + 0 } : { x: 0 - x, y: 0 - y }, depth: -Math.min(...gaps) };
    if (!slab) return;
    const reach = Math.max(0, -touch.depth) + NEAR;
    const middle = centerOf(slab);
    touch.places = gaps.flatMap((gap, i) => {
      const at = !links[0].slab === flipped ? manifold.localContactPoint1(i) : manifold.localContactPoint2(i);
      return at && gap <= reach ? { x: middle.x + at.x, y: middle.y + at.y } : [];
    });
  });
  return touch;
}

/** The same where one is a sensor. */
function sensing(world: SolverWorld, [one, other]: Collider[]): Touch | undefined {
  if (!world.intersectionPair(one, other)) return undefined;
  const shapes = one.contactCollider(other, 0);
  const normal = shapes
    ? { x: 0 - shapes.normal1.x, y: 0 - shapes.normal1.y }
    : direction(other.translation(), one.translation());
  return { normal, depth: -(shapes?.distance ?? 0) };
}

/** How each of a body's colliders touches each of those for which `wanted` gives a link, deepest first. */
export function touchesOf(
  world: SolverWorld,
  link: Link,
  wanted: (collider: Collider) => Link | undefined,
): [Link, Touch][] {
  const touches: [Link, Touch][] = [];
  const body = world.getRigidBody(link.handle);
  for (let i = 0; i < body.numColliders(); i++) {
    const own = body.collider(i);
    const near: [Collider, typeof pressing][] = [];
    world.contactPairsWith(own, (other) => void near.push([other, pressing]));
    world.intersectionPairsWith(own, (other) => void near.push([other, sensing]));
    for (const [collider, measure] of near) {
      const other = wanted(collider);
      const touch = other && measure(world, [own, collider], [link, other]);
      if (touch) touches.push([other, touch]);
    }
  }
  return touches.sort(([, a], [, b]) => b.depth - a.depth);
}
