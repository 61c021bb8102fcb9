import { fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { engineKind } from "../core/kinds.js";
import { type Driven, type Motion, Mover, TURNS } from "../core/mover.js";
import type { Entity } from "../core/objects.js";
import { PATH } from "../core/sweep.js";
import { follows } from "./parents.js";

interface Attachment {
  parent: Entity;
  offset: Point;
  /** Where the child was last put. If it is elsewhere, the game has moved it, and the offset changes. */
  at: Point;
  /** What a composed object had as its `stepMotion`. */
  own: Driven["stepMotion"];
  /** False for a body, whose velocity waits until it is free again. */
  drifts: boolean;
}

interface Child extends Driven {
  "@attachment"?: Attachment;
}

/** Each after its parent. */
function parentsFirst(children: Child[]): Child[] {
  const ordered = new Set<Child>();
  for (const child of children) {
    const line: Child[] = [];
    for (let at = child; at["@attachment"] && !ordered.has(at); at = at["@attachment"].parent) line.push(at);
    for (const each of line.reverse()) ordered.add(each);
  }
  return [...ordered];
}

function follow(child: Child): void {
  const attachment = child["@attachment"] as Attachment;
  const { parent, offset, at } = attachment;
  if (child.x !== at.x || child.y !== at.y)
    attachment.offset = { x: offset.x + child.x - at.x, y: offset.y + child.y - at.y };
  [child.x, child.y] = [parent.x + attachment.offset.x, parent.y + attachment.offset.y];
  attachment.at = { x: child.x, y: child.y };
  if (parent.dead) child.dead = true;
}

/** Follows parents that move by velocity, before the bodies move, since a child may be a solid that they ride. */
class EarlyFollowers extends Mover {
  readonly turn = TURNS.attachedEarly;

  move(world: World, { data: { objects }, paths, glides }: Motion): void {
    if (this.objects.length === 0) return;
    const places = new Map(objects.map((object, index) => [object, index * PATH]));
    for (const child of parentsFirst(this.objects)) {
      const { parent, drifts } = child["@attachment"] as Attachment;
      const [own, parents, glide] = [places.get(child), places.get(parent), glides.get(parent)];
      follow(child);
      if (own === undefined) continue;
      // It jumps where its parent jumped, and is swept along the way that its parent was.
      paths[own] = child.x - (parents === undefined ? 0 : parent.x - paths[parents]);
      paths[own + 1] = child.y - (parents === undefined ? 0 : parent.y - paths[parents + 1]);
      if (glide) world.glide(child, glide.x, glide.y);
      if (!drifts) continue;
      child.x += ((child.vx ?? 0) * world.tickMs) / 1000;
      child.y += ((child.vy ?? 0) * world.tickMs) / 1000;
      follow(child);
    }
    world.memory(LateFollowers).objects = this.objects;
  }
}

/** Follows parents that are bodies, and any that a contact then moves. */
class LateFollowers extends Mover {
  readonly turn = TURNS.attachedLate;

  move(): void {
    this.finish();
  }

  override finish(): void {
    parentsFirst(this.objects).forEach(follow);
  }
}

const followers = /* @__PURE__ */ engineKind(
  "attached",
  (world: World): Mover => {
    world.memory(LateFollowers);
    return world.memory(EarlyFollowers);
  },
  "stepMotion? @attachment?",
);

/**
 * Makes an object move with another, keeping the offset that it has now, and die with it. Moving the child changes
 * that offset. A body stops falling and colliding with solids until it is detached. It returns the child.
 * @example const shield = attach(game.add(new GameObject(hero.x + 16, hero.y)), hero);
 */
export function attach<T extends Entity>(child: T, parent: Entity): T {
  if (typeof child?.x !== "number" || typeof parent?.x !== "number")
    fail("attach() needs two objects: attach(child, parent).");
  if (follows(parent, child)) fail("attach() cannot make an object follow itself, or anything that follows it.");
  detach(child);
  const { stepMotion } = child as Child;
  const attachment: Attachment = {
    parent,
    offset: { x: child.x - parent.x, y: child.y - parent.y },
    at: { x: child.x, y: child.y },
    own: Object.hasOwn(child, "stepMotion") ? stepMotion : undefined,
    drifts: stepMotion === undefined,
  };
  return Object.assign(child, { stepMotion: followers, "@attachment": attachment });
}

/**
 * Lets an object go its own way again, from where it is. One that is not attached is no error.
 * @example definition.onPress("fire", () => detach(enemy)); // drops what was carried
 */
export function detach(child: Entity): void {
  if (typeof child?.x !== "number") fail("detach() needs the object that was attached.");
  const object: Child = child;
  const attachment = object["@attachment"];
  if (!attachment) return;
  delete object["@attachment"];
  if (attachment.own) object.stepMotion = attachment.own;
  else delete object.stepMotion;
}
