// How one object of a scene stands in the solver. The object's fields are the truth, and a link says what the solver last knew of them.
import type { Box, Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";
import type { Solid as Piece } from "../kit/solids.js";
import { R, type Solid, type SolverWorld } from "./rapier.js";

/** Plain data, since snapshots and saves keep it. */
export interface Link {
  object: Entity;
  /** The solver's handle for its body. */
  handle: number;
  /** The values that its colliders were made from. */
  build: unknown[];
  /** Whether forces move it. */
  free: boolean;
  x: number;
  y: number;
  rotation: number;
  vx: number;
  vy: number;
  spin: number;
  /** Whether the solver sweeps it, which it does only for the fast. */
  swept: boolean;
  /** For ground: its colliders, by a name for their shape. */
  pieces?: Map<string, GroundPiece>;
  /** For ground: whether it has ever moved, and if not, the boxes that it is joined with. */
  hasMoved: boolean;
  slab: Slab | undefined;
}

/** Solid objects that the solver has as one box, whose collider the first one has. */
export interface Slab extends Box {
  links: Link[];
}

export interface GroundPiece {
  handle: number;
  /** For a one-way floor: its shape, from the object's x and y. */
  oneWay: Pick<Piece, "x" | "y" | "width" | "height" | "slope"> | undefined;
}

/** A link to a new body with no colliders, whose every field is out of date. */
export function newLink(world: SolverWorld, object: Entity): Link {
  const { handle } = world.createRigidBody(R.RigidBodyDesc.fixed());
  return {
    object,
    handle,
    build: [],
    free: false,
    x: 0,
    y: 0,
    rotation: 0,
    vx: 0,
    vy: 0,
    spin: 0,
    swept: false,
    hasMoved: false,
    slab: undefined,
  };
}

/** Moves what forces do not. If it `travels` there, it carries and pushes on the way. */
export function steer(body: Solid, to: Point, rotation: number, travels: boolean): void {
  if (travels && !body.isKinematic()) body.setBodyType(R.RigidBodyType.KinematicPositionBased, true);
  if (travels) {
    body.setNextKinematicTranslation(to);
    body.setNextKinematicRotation(rotation);
  } else {
    body.setTranslation(to, true);
    body.setRotation(rotation, true);
  }
}

export const flat = (corners: Point[]): Float32Array => Float32Array.from(corners.flatMap(({ x, y }) => [x, y]));
