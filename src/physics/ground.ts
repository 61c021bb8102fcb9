// Solid tiles and objects, as rigid bodies meet them.
import { centerOf, type Point } from "../core/geometry.js";
import { reachOf } from "../core/impact.js";
import type { Entity } from "../core/objects.js";
import { isJump } from "../kit/bodies/lifts.js";
import { grown } from "../kit/bodies/space.js";
import { cornersOf, hasManySolids, isWall, type ManySolids, type Solid as Piece, upFrom } from "../kit/solids.js";
import { RANGES } from "./checks.js";
import { flat, type GroundPiece, type Link, steer } from "./links.js";
import { areaOf } from "./polygon.js";
import { R, type SolverWorld } from "./rapier.js";
import { GROUPS, hostOf, joined, makeSlabs } from "./seams.js";
import { partsOf, type Rigid, toScene } from "./shapes.js";
import { isSame } from "./sync.js";

/** Whether the solver can take a solid object. One that is nowhere, or has no size, stops a `Body` no more than this. */
export const canBeGround = (object: Entity): boolean =>
  Math.abs(object.x) + Math.abs(object.y) <= RANGES.place[1] &&
  (hasManySolids(object) || [object.width, object.height].every((side) => side > 0 && side <= RANGES.place[1]));

/** An object's solids, from its x and y. */
function piecesOf(object: Entity): Piece[] {
  // At the origin, so that a piece has the same numbers wherever the object has got to.
  const there: ManySolids = Object.create(object, { x: { value: 0 }, y: { value: 0 } });
  if (!hasManySolids(object))
    return [
      { x: 0, y: 0, width: object.width, height: object.height, solid: object.solid === "top" ? "top" : true, object },
    ];
  const all = there
    .solidsIn(grown(there.solidExtent(), 1), true)
    .filter(({ width, height }) => width > 0 && height > 0);
  const isLevel = ({ slope, under }: Piece): boolean => !under && (!slope || slope[0] === slope[1]);
  const boxes = (solid: Piece["solid"]): Piece[] =>
    joined(
      all.filter((piece) => piece.solid === solid && isLevel(piece)),
      "x",
    );
  return [...joined(boxes(true), "y"), ...boxes("top"), ...all.filter((piece) => !isLevel(piece))];
}

/** The solids that a link has colliders for, each with its collision groups. */
function wantedFor(link: Link): [Piece, number][] {
  const { object, slab } = link;
  const own = piecesOf(object).map((piece): [Piece, number] => [piece, slab ? GROUPS.inSlab : GROUPS.alone]);
  if (!slab || hostOf(link) !== link) return own;
  const { x, y, width, height } = slab;
  return [...own, [{ x: x - object.x, y: y - object.y, width, height, solid: true, object }, GROUPS.slab]];
}

function colliderFor(
  world: SolverWorld,
  link: Link,
  { x, y, width, height, slope, under, solid }: Piece,
  groups: number,
): GroundPiece {
  const { ColliderDesc } = R;
  const piece = { x, y, width, height, slope: slope?.[0] === slope?.[1] ? undefined : slope };
  const middle = centerOf(piece);
  const corners = cornersOf({ ...piece, under }).map((corner) => ({ x: corner.x - middle.x, y: corner.y - middle.y }));
  const hull = (piece.slope || under) && areaOf(corners) > 0.01 && ColliderDesc.convexHull(flat(corners));
  const box =
    link.object.hitbox === "circle" ? ColliderDesc.ball(width / 2) : ColliderDesc.cuboid(width / 2, height / 2);
  // So rough that the body's own friction is the lesser.
  const shape = (hull || box)
    .setTranslation(middle.x, middle.y)
    .setFriction(RANGES.share[1])
    .setCollisionGroups(groups);
  if (solid === "top") shape.setActiveHooks(R.ActiveHooks.FILTER_CONTACT_PAIRS);
  const { handle } = world.createCollider(shape, world.getRigidBody(link.handle));
  return { handle, oneWay: solid === "top" ? piece : undefined };
}

/** Tells the solver where a solid object or a map now is. Returns whether the ground needs `reshape`. */
export function moveGround(world: SolverWorld, link: Link, glide: Point | undefined, seconds: number): boolean {
  const { object } = link;
  [link.vx, link.vy] = link.pieces ? [(object.x - link.x) / seconds, (object.y - link.y) / seconds] : [0, 0];
  if (!link.pieces || object.x !== link.x || object.y !== link.y) {
    const [across, down] = [link.vx - (object.vx ?? 0), link.vy - (object.vy ?? 0)];
    const jumped = isJump(object, across * seconds - (glide?.x ?? 0), down * seconds - (glide?.y ?? 0));
    steer(world.getRigidBody(link.handle), object, 0, !!link.pieces && !jumped);
    [link.x, link.y] = [object.x, object.y];
    link.hasMoved = !!link.pieces;
  }
  return !isSame(link.build, buildOf(link)) || (link.hasMoved && !!link.slab);
}

const buildOf = ({ object }: Link): unknown[] =>
  hasManySolids(object) ? [object.solidStamp()] : [object.width, object.height, object.hitbox, object.solid];

const isStillBox = ({ object, hasMoved }: Link): boolean =>
  !hasMoved && !hasManySolids(object) && isWall(object) && object.hitbox !== "circle";

/** Gives all the ground the colliders that it should now have, and keeps those that it has already. */
export function reshape(world: SolverWorld, grounds: Link[]): void {
  for (const link of grounds) link.slab = undefined;
  makeSlabs(grounds.filter(isStillBox));
  for (const link of grounds) {
    const build = buildOf(link);
    if (hasManySolids(link.object) && isSame(link.build, build)) continue;
    const old = link.pieces ?? new Map<string, GroundPiece>();
    link.build = build;
    link.pieces = new Map();
    for (const [piece, groups] of wantedFor(link)) {
      const name = [
        piece.x,
        piece.y,
        piece.width,
        piece.height,
        piece.slope,
        piece.solid,
        link.object.hitbox,
        groups,
        ...(piece.under ?? []),
      ].join();
      if (!link.pieces.has(name)) link.pieces.set(name, old.get(name) ?? colliderFor(world, link, piece, groups));
    }
    for (const [name, { handle }] of old)
      if (!link.pieces.has(name)) world.removeCollider(world.getCollider(handle), true);
  }
}

/** Whether a one-way floor holds a body: it is on top, or its middle is over the floor and it is not rising. */
export function holds(ground: Link, floor: NonNullable<GroundPiece["oneWay"]>, body: Rigid): boolean {
  const up = upFrom(floor);
  const [left, top] = [ground.x + floor.x, ground.y + (floor.slope?.[0] ?? floor.y)];
  const heightOf = ({ x, y }: Point): number => (x - left) * up.x + (y - top) * up.y;
  const middle = heightOf(centerOf(body));
  const corners = partsOf(body).flat();
  const lowest =
    corners.length > 0
      ? Math.min(...corners.map((each) => heightOf(toScene(body, each))))
      : middle - reachOf(body, 0, 1);
  return lowest > -2 || (middle > 0 && (body.vx - ground.vx) * up.x + (body.vy - ground.vy) * up.y <= 1);
}
