import { Collisions } from "../core/collisions.js";
import { expectKnown, fail, shown } from "../core/errors.js";
import type { Box, Point } from "../core/geometry.js";
import { type BlockedImpact, depthAlong, Swept } from "../core/impact.js";
import { cos, hypot, sin } from "../core/maths.js";
import type { Entity, Looks } from "../core/objects.js";
import { type Contact, PATH, sweepBoxes } from "../core/sweep.js";
import { sweepRound } from "../core/sweep-round.js";
import type { BodyLike } from "./bodies/space.js";
import { nudge } from "./nudges.js";
import { parentOf } from "./parents.js";

/** What `separate` and `rebound` move. */
export interface EntityWithMass extends Entity {
  /** How hard it is to move. The default is 1, and Infinity cannot be moved. */
  mass?: number;
}

/** How `rebound` bounces. */
export interface ReboundOptions {
  /** The share of their closing speed with which they part: 1, the default, loses nothing, and 0 does not bounce. */
  bounce?: number;
}

/** One over its mass. */
function lightnessOf(object: EntityWithMass): number {
  const { vx, vy, mass = 1 } = object;
  if ((vx === undefined && vy === undefined) || parentOf(object)) return 0;
  if (typeof mass === "number" && mass > 0) return 1 / mass;
  const name = shown(object.type || object.constructor);
  return fail(`The mass of ${name} must be a number above 0, or Infinity, not ${shown(mass)}.`);
}

function expectPair(a: Entity, b: Entity, name: string): void {
  if (typeof a?.x !== "number" || typeof b?.x !== "number")
    fail(`${name}() needs two objects. A handler is given the game first, as in (game, a, b, contact) => …`);
}

/** The direction of the shortest way for `a` to get clear of `b`. */
function wayOut(a: Box & Looks, b: Box & Looks): Point {
  const x = a.x - b.x + (a.width - b.width) / 2;
  const y = a.y - b.y + (a.height - b.height) / 2;
  const [aRound, bRound] = [a.hitbox === "circle", b.hitbox === "circle"];
  // How far the centres are beyond the corners of what is square in the two.
  const across = Math.abs(x) - ((aRound ? 0 : a.width) + (bRound ? 0 : b.width)) / 2;
  const down = Math.abs(y) - ((aRound ? 0 : a.height) + (bRound ? 0 : b.height)) / 2;
  const [signX, signY] = [x > 0 ? 1 : -1, y > 0 ? 1 : -1];
  if (!(across > 0 && down > 0)) return across >= down ? { x: signX, y: 0 } : { x: 0, y: signY };
  const length = hypot(across, down);
  return { x: (signX * across) / length, y: (signY * down) / length };
}

/**
 * A way out for two of a crowd that are all but on top of each other, as those from one spawn point are.
 * By the shortest way, such a crowd would stay in one line.
 */
function wayAside(a: Entity, b: Entity, depth: number, pair: number): Point | undefined {
  if (depth < 0.75 * Math.max(Math.min(a.width, a.height), Math.min(b.width, b.height))) return undefined;
  const [x, y] = [cos(pair), sin(pair)];
  const off = { x: a.x - b.x + (a.width - b.width) / 2, y: a.y - b.y + (a.height - b.height) / 2 };
  if (a.hitbox === "circle" && b.hitbox === "circle") return off.x === 0 || off.y === 0 ? { x, y } : undefined;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(off.x || x), y: 0 } : { x: 0, y: Math.sign(off.y || y) };
}

function part(a: Entity, b: Entity, { x, y }: Point, depth: number, share: number): void {
  if (share > 0) nudge(a, x * depth * share, y * depth * share);
  if (share < 1) nudge(b, -x * depth * (1 - share), -y * depth * (1 - share));
}

/** In a crowd, how many times heavier the one ahead counts, where one follows another. */
const QUEUEING = 4;
/** In a crowd, the overlap that is left: the way that the two go in this time, and at most this share of their size. */
const GIVE = { seconds: 0.02, share: 0.125 };
/** In a crowd, the share of the rest that is undone on one tick. */
const EASE = 0.8;

/**
 * Moves two objects apart until they only touch, the lighter farther. What has no velocity does not move.
 * In `onCollide`, those that are moving in a crowd are left overlapping a little, which keeps it from shaking.
 * @example definition.onCollide(Enemy, Enemy, (_, a, b) => separate(a, b));
 */
export function separate(a: EntityWithMass, b: EntityWithMass): void {
  expectPair(a, b, "separate");
  let first = lightnessOf(a);
  let second = lightnessOf(b);
  let normal = wayOut(a, b);
  let depth = depthAlong(a, b, normal.x, normal.y);
  if (!(depth > 0 && first + second > 0)) return;
  if (first > 0 && second > 0 && Collisions.firing?.isCrowded()) {
    const aside = wayAside(a, b, depth, Collisions.firing.pairNumber());
    if (aside) [normal, depth] = [aside, depthAlong(a, b, aside.x, aside.y)];
    const { vx: ax = 0, vy: ay = 0 } = a;
    const { vx: bx = 0, vy: by = 0 } = b;
    // If each pushed on those ahead, the ones at the front would be squeezed by the weight of all the rest.
    const aLeaves = ax * normal.x + ay * normal.y;
    const bComes = bx * normal.x + by * normal.y;
    if (aLeaves > 0 && bComes > 0) first /= QUEUEING;
    if (aLeaves < 0 && bComes < 0) second /= QUEUEING;
    // Two that only touch have no contact on the next tick, so a third can push one into the other, and so on by turns.
    const give = Math.min(
      Math.max(hypot(ax, ay), hypot(bx, by)) * GIVE.seconds,
      Math.min(a.width, b.width) * GIVE.share,
    );
    if (give > 0) depth = Math.max(0, depth - give) * EASE;
  }
  if (depth > 0) part(a, b, normal, depth, first / (first + second));
}

/** Exchanges velocity along a normal, if the two are closing. */
function bounceOff(a: Entity, b: Entity, { x, y }: Point, share: number, bounce: number): void {
  const closing = ((b.vx ?? 0) - (a.vx ?? 0)) * x + ((b.vy ?? 0) - (a.vy ?? 0)) * y;
  if (!(closing > 0)) return;
  for (const [object, change] of [
    [a, (1 + bounce) * closing * share],
    [b, -(1 + bounce) * closing * (1 - share)],
  ] as const) {
    if (change !== 0) [object.vx, object.vy] = [(object.vx ?? 0) + change * x, (object.vy ?? 0) + change * y];
  }
}

/**
 * Takes two objects back along their ways until they are only a little way into each other, and returns the normal
 * between them, or undefined if they no longer meet. An earlier contact may have changed the way of either, so this
 * sweeps them afresh.
 */
function rewind(a: Entity, b: Entity, contact: Swept): Point | undefined {
  const starts = [a, b].map((object) => contact.startOf(object));
  const [one, other] = [a, b].map(({ width, height, hitbox }, i) => ({ ...starts[i], width, height, hitbox }));
  const ways = [a, b].flatMap(({ x, y, width, height }, i) => [starts[i].x, starts[i].y, x, y, width, height]);
  const [paths, found] = [Float64Array.from(ways), new Float64Array(2)];
  const round: [boolean, boolean] = [a.hitbox === "circle", b.hitbox === "circle"];
  const time = round.includes(true) ? sweepRound(paths, [0, PATH], round, found) : sweepBoxes(paths, 0, PATH, found);
  if (time < 0) return undefined;
  // A sweep that begins with a circle's centre in a box always says "upward", which may be the long way out.
  const normal = time === 0 ? wayOut(one, other) : { x: found[0], y: found[1] };
  const depth = depthAlong(a, b, normal.x, normal.y);
  const light = [a, b].filter(lightnessOf);
  // Deeper than this it was out on the far side, where it met nothing, so it must not keep the way that it made there.
  const most = Math.min(...light.flatMap(({ width, height }) => [width, height])) / 2;
  const back = (1 - time) * (1 - most / depth);
  for (const object of depth > most ? light : []) {
    const start = starts[object === a ? 0 : 1];
    nudge(object, (start.x - object.x) * back, (start.y - object.y) * back);
  }
  return depth > 0 ? normal : undefined;
}

/** The velocities lost in stops that `rebound` has dealt with. Two handlers may hear of one stop. */
const givenBack = /* @__PURE__ */ new WeakSet<Point>();

/**
 * Bounces two objects that have met, in `onCollide` or `onBlocked`: it puts each back on its own side of the other,
 * and exchanges velocity between them, by `mass`. What has no velocity does not move.
 * @example
 * definition.onCollide("Ball", "Wall", (_, ball, wall, contact) => rebound(ball, wall, contact, { bounce: 0.8 }));
 */
export function rebound(a: EntityWithMass, b: EntityWithMass, contact: Contact, options: ReboundOptions = {}): void {
  expectPair(a, b, "rebound");
  if (typeof options !== "object") fail(`rebound() takes its bounce as a setting: write { bounce: ${options} }.`);
  for (const key in options) expectKnown(key, ["bounce"], "a setting of rebound");
  const { bounce = 1 } = options;
  if (!contact?.normal) fail("rebound() needs the contact that the handler was given: rebound(a, b, contact).");
  if (!(bounce >= 0 && bounce < Infinity)) fail(`A bounce must be 0 or more, not ${bounce}.`);
  const { lost } = contact as Partial<BlockedImpact>;
  if (lost && givenBack.has(lost)) return;
  if (lost) givenBack.add(lost);
  // What stopped a body is knocked back only if it is a body too, and not a crate that refuses it.
  const stays = lost && (!("blocked" in b) || (b as BodyLike)["@yieldSpeed"]?.(a) === 0);
  const [first, second] = [lightnessOf(a), stays ? 0 : lightnessOf(b)];
  const share = first / (first + second);
  if (Number.isNaN(share)) return;
  const normal = contact instanceof Swept ? rewind(a, b, contact) : contact.normal;
  if (!normal) return;
  const depth = depthAlong(a, b, normal.x, normal.y);
  if (lost) [a.vx, a.vy] = [(a.vx ?? 0) + lost.x, (a.vy ?? 0) + lost.y];
  else if (depth > 0) part(a, b, normal, depth, share);
  bounceOff(a, b, normal, share, bounce);
}
