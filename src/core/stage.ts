import { Collisions, type Membership } from "./collisions.js";
import type { SceneData } from "./data.js";
import type { Game } from "./game.js";
import type { Point } from "./geometry.js";
import { withRoom } from "./grid.js";
import type { Memory } from "./memory.js";
import { type Driven, type Motion, Mover } from "./mover.js";
import type { Entity } from "./objects.js";
import { Roster } from "./roster.js";
import type { Scene } from "./rules.js";
import { PATH } from "./sweep.js";
import { EPSILON } from "./time.js";
import { Timers } from "./timers.js";
import { Touching } from "./touching.js";

/** A scene in play: its data and rules, and working memory that can always be rebuilt from them. */
export class Stage implements Motion {
  readonly data: SceneData;
  readonly rules: Scene;
  readonly roster: Roster;
  readonly timers: Timers;
  /** Where each object went on the last tick, for collisions and for drawing between ticks. */
  paths = new Float64Array(0);
  /** How many objects, from the oldest, have a path. */
  moved = 0;
  collisions: Collisions;
  readonly touching: Touching;
  readonly glides = new Map<object, Point>();
  /** In the order of their turns. */
  readonly movers: Mover[] = [];
  /** What its movers kept, until the next tick makes them again. */
  #aside: Record<number, unknown> | undefined;
  #memberships: (Membership | undefined)[] = [];
  #memories = new Map<unknown, Memory>();
  #someRound = false;

  /** `spare` is a stage that is no longer needed, whose memory this one may take over. */
  constructor(data: SceneData, rules: Scene, spare?: Stage, aside?: Record<number, unknown>) {
    this.#aside = aside;
    this.touching = new Touching(data);
    this.data = data;
    this.rules = rules;
    this.roster = new Roster(data.objects);
    this.timers = new Timers(data);
    this.collisions = spare?.rules === rules ? spare.collisions : new Collisions(rules.collisions);
    if (spare) this.paths = spare.paths;
  }

  memory<T extends Memory>(kind: new () => T): T {
    let memory = this.#memories.get(kind);
    if (memory) return memory as T;
    this.#memories.set(kind, (memory = new kind()));
    if (memory instanceof Mover) {
      const kept = this.#aside?.[memory.turn];
      if (kept) memory.resume?.(kept);
      this.movers.push(memory);
      this.movers.sort((a, b) => a.turn - b.turn);
    }
    return memory as T;
  }

  flush(): void {
    this.timers.flush();
    for (const memory of this.#memories.values()) memory.flush();
  }

  /** What its movers keep, by their turns. */
  aside(): Record<number, unknown> {
    const kept = this.movers.map((mover) => [mover.turn, mover.keep?.()]).filter(([, each]) => each);
    return this.#aside ?? Object.fromEntries(kept);
  }

  release(): void {
    for (const memory of this.#memories.values()) memory.release();
  }

  /** Before step 1: lets the movers see where things are, those of objects that are new since the last tick too. */
  begin(game: Game): void {
    const objects: Driven[] = this.data.objects;
    for (let i = this.moved; i < objects.length; i++) objects[i].stepMotion?.(game);
    this.#aside = undefined;
    if (this.glides.size > 0) this.glides.clear();
    for (const mover of this.movers) mover.begin?.(game, this);
  }

  /** Step 4: ages and moves every object. */
  move(game: Game, tickRate: number): void {
    const objects: Driven[] = this.data.objects;
    const count = (this.moved = objects.length);
    const paths = (this.paths = withRoom(this.paths, count * PATH));
    if (this.collisions.ruleCount !== this.rules.collisions.length) {
      this.collisions = new Collisions(this.rules.collisions);
      this.#memberships = [];
    }
    const tickMs = 1000 / tickRate;
    const driven: number[] = [];
    this.#someRound = false;
    this.collisions.begin(count);
    while (this.#memberships.length < count) this.#memberships.push(undefined);
    for (const mover of this.movers) [mover.objects, mover.meetings] = [[], []];
    for (let i = 0, at = 0; i < count; i++, at += PATH) {
      const object = objects[i];
      const { x, y } = object;
      paths[at] = x;
      paths[at + 1] = y;
      if (object.lifetimeMs < Infinity) {
        object.livedMs = (object.livedMs ?? 0) + tickMs;
        if (object.livedMs > object.lifetimeMs - EPSILON) object.dead = true;
      }
      const { dead, vx, vy } = object;
      if (!dead && object.stepMotion !== undefined) {
        object.stepMotion(game).objects.push(object);
        driven.push(i);
        continue;
      }
      if (!dead && vx !== undefined && vx !== 0) object.x = x + vx / tickRate;
      if (!dead && vy !== undefined && vy !== 0) object.y = y + vy / tickRate;
      this.#arrive(object, i);
    }
    for (const mover of this.movers) mover.move(game, this);
    for (const i of driven) this.#arrive(objects[i], i);
  }

  /** Ends an object's path where it now is, and enters it for step 5. */
  #arrive(object: Entity, index: number): void {
    const { paths, collisions } = this;
    const at = index * PATH;
    paths[at + 2] = object.x;
    paths[at + 3] = object.y;
    let membership = this.#memberships[index];
    if (membership === undefined || membership.type !== object.type)
      this.#memberships[index] = membership = collisions.membershipOf(object);
    if (object.dead || membership.groups.length === 0) return;
    const round = object.hitbox === "circle";
    if (round) this.#someRound = true;
    paths[at + 4] = object.width;
    paths[at + 5] = object.height;
    collisions.enter(index, paths, membership.groups, round);
  }

  /** Step 5: finds the contacts along that motion, and returns how many `collisions` now holds. */
  findContacts(): number {
    return this.collisions.find(this.paths, this.#memberships, this.#someRound ? this.data.objects : undefined);
  }

  /** Step 6: drops the dead, keeping the others' order. */
  removeDead(): void {
    const { objects } = this.data;
    const { paths, moved } = this;
    const memberships = this.#memberships;
    let kept = 0;
    for (let i = 0; i < objects.length; i++) {
      const object = objects[i];
      if (object.dead) {
        this.roster.forget(object);
        if (i < moved) this.moved--;
        continue;
      }
      if (kept < i) {
        objects[kept] = object;
        if (kept < memberships.length) memberships[kept] = memberships[i];
        if (i < moved) for (let n = 0; n < 4; n++) paths[kept * PATH + n] = paths[i * PATH + n];
      }
      kept++;
    }
    if (kept < objects.length) objects.length = kept;
    if (kept < memberships.length) memberships.length = kept;
  }
}
