// What one body touches, as the solver's last step left it.
import { type Box, centerOf, type Point } from "../core/geometry.js";
import { direction } from "../kit/vectors.js";
import type { Link } from "./links.js";
import type { Collider, SolverWorld } from "./rapier.js";
import { isRigid, partsOf, toScene } from "./shapes.js";

/** Shapes that are this near, in pixels, are in contact. The solver lets resting ones drift about as much. */
const NEAR = 0.2;

export interface Touch {
  /** From the other toward the one that was asked about. */
  normal: Point;
  depth: number;
  /** Where a slab was touched, if one of the two is a slab. */
  area?: Box;
}

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** How two colliders press on each other, if they do. */
function pressing(world: SolverWorld, [one, other]: Collider[], links: Link[], onSlab: Point[]): Touch | undefined {
  let touch: Touch | undefined;
  const slab = links[0].slab ?? links[1].slab;
  world.contactPair(one, other, (manifold, flipped) => {
    const count = manifold.numSolverContacts() > 0 ? manifold.numContacts() : 0;
    for (let i = 0; i < count; i++) {
      const gap = manifold.contactDist(i);
      if (gap > NEAR && manifold.contactImpulse(i) === 0) continue;
      const at = slab && (!links[0].slab === flipped ? manifold.localContactPoint1(i) : manifold.localContactPoint2(i));
      if (at) onSlab.push({ x: centerOf(slab).x + at.x, y: centerOf(slab).y + at.y });
      if (-gap <= (touch?.depth ?? -Infinity)) continue;
      const { x, y } = manifold.normal();
      touch = { normal: flipped ? { x: x + 0, y: y + 0 } : { x: 0 - x, y: 0 - y }, depth: -gap };
    }
  });
  return touch;
}

/** The same where one is a sensor. It is taken to touch a slab all over the box around it. */
function sensing(world: SolverWorld, [one, other]: Collider[], links: Link[], onSlab: Point[]): Touch | undefined {
  if (!world.intersectionPair(one, other)) return undefined;
  const { object } = links[links[0].slab ? 1 : 0];
  if (links.some(({ slab }) => slab) && isRigid(object)) {
    const { x, y } = (links[0].slab ? other : one).translation();
    const there = Object.create(object, { x: { value: x - object.width / 2 }, y: { value: y - object.height / 2 } });
    const corners = partsOf(there).flatMap((part) => part.map((corner) => toScene(there, corner)));
    onSlab.push(...(corners.length > 0 ? corners : [there, { x: x + object.width / 2, y: y + object.width / 2 }]));
  }
  const shapes = one.contactCollider(other, 0);
  const normal = shapes
    ? { x: 0 - shapes.normal1.x, y: 0 - shapes.normal1.y }
    : direction(other.translation(), one.translation());
  return { normal, depth: -(shapes?.distance ?? 0) };
}

/** All that a body touches, each by its deepest contact. It looks only at the colliders for which `wanted` gives a link. */
export function touchesOf(
  world: SolverWorld,
  link: Link,
  wanted: (collider: Collider) => Link | undefined,
): Map<Link, Touch> {
  const touches = new Map<Link, Touch>();
  const places = new Map<Link, Point[]>();
  const body = world.getRigidBody(link.handle);
  for (let i = 0; i < body.numColliders(); i++) {
    const own = body.collider(i);
    const near: [Collider, typeof pressing][] = [];
    world.contactPairsWith(own, (other) => void near.push([other, pressing]));
    world.intersectionPairsWith(own, (other) => void near.push([other, sensing]));
    for (const [collider, measure] of near) {
      const other = wanted(collider);
      if (!other) continue;
      const onSlab = places.get(other) ?? [];
      const touch = measure(world, [own, collider], [link, other], onSlab);
      if (onSlab.length > 0) places.set(other, onSlab);
      if (touch && !((touches.get(other)?.depth ?? -Infinity) >= touch.depth)) touches.set(other, touch);
    }
  }
  for (const [other, points] of places) (touches.get(other) as Touch).area = boxAround(points);
  return touches;
}
