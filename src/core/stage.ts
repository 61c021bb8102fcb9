import { Collisions, type Membership } from "./collisions.js";
import type { SceneData } from "./data.js";
import type { Game } from "./game.js";
import { withRoom } from "./grid.js";
import type { Memory } from "./memory.js";
import type { Entity } from "./objects.js";
import { Roster } from "./roster.js";
import type { Scene } from "./rules.js";
import { PATH } from "./sweep.js";
import { EPSILON } from "./time.js";
import { Timers } from "./timers.js";

/** An object that moves itself in step 4 of a tick, in place of plain motion by velocity. */
export interface SelfMoving extends Entity {
  stepMotion?(game: Game): void;
}

/** A scene in play: its data and rules, and working memory that can always be rebuilt from them. */
export class Stage {
  readonly data: SceneData;
  readonly rules: Scene;
  readonly roster: Roster;
  readonly timers: Timers;
  /** Where each object went on the last tick, for collisions and for drawing between ticks. */
  paths = new Float64Array(0);
  /** How many objects, from the oldest, have a path. */
  moved = 0;
  collisions: Collisions;
  #memberships: (Membership | undefined)[] = [];
  #memories = new Map<unknown, Memory>();
  #someRound = false;

  /** `spare` is a stage that is no longer needed, whose memory this one may take over. */
  constructor(data: SceneData, rules: Scene, spare?: Stage) {
    this.data = data;
    this.rules = rules;
    this.roster = new Roster(data.objects);
    this.timers = new Timers(data);
    this.collisions = spare?.rules === rules ? spare.collisions : new Collisions(rules.collisions);
    if (spare) this.paths = spare.paths;
  }

  memory<T extends Memory>(kind: new () => T): T {
    let memory = this.#memories.get(kind);
    if (!memory) this.#memories.set(kind, (memory = new kind()));
    return memory as T;
  }

  flush(): void {
    this.timers.flush();
    for (const memory of this.#memories.values()) memory.flush();
  }

  release(): void {
    for (const memory of this.#memories.values()) memory.release();
  }

  /** Step 4: ages and moves every object. */
  move(game: Game, tickRate: number): void {
    const objects: SelfMoving[] = this.data.objects;
    const count = (this.moved = objects.length);
    const paths = (this.paths = withRoom(this.paths, count * PATH));
    if (this.collisions.ruleCount !== this.rules.collisions.length) {
      this.collisions = new Collisions(this.rules.collisions);
      this.#memberships = [];
    }
    const { collisions } = this;
    const memberships = this.#memberships;
    const tickMs = 1000 / tickRate;
    let someRound = false;
    collisions.begin(count);
    while (memberships.length < count) memberships.push(undefined);
    for (let i = 0, at = 0; i < count; i++, at += PATH) {
      const object = objects[i];
      let { x, y } = object;
      paths[at] = x;
      paths[at + 1] = y;
      if (object.lifetimeMs < Infinity) {
        object.livedMs = (object.livedMs ?? 0) + tickMs;
        if (object.livedMs > object.lifetimeMs - EPSILON) object.dead = true;
      }
      const { dead, vx, vy } = object;
      if (!dead && object.stepMotion !== undefined) {
        object.stepMotion(game);
        ({ x, y } = object);
      } else if (!dead) {
        if (vx !== undefined && vx !== 0) object.x = x += vx / tickRate;
        if (vy !== undefined && vy !== 0) object.y = y += vy / tickRate;
      }
      paths[at + 2] = x;
      paths[at + 3] = y;
      let membership = memberships[i];
      if (membership === undefined || membership.type !== object.type)
        memberships[i] = membership = collisions.membershipOf(object);
      if (dead || membership.groups.length === 0) continue;
      const round = object.hitbox === "circle";
      if (round) someRound = true;
      paths[at + 4] = object.width;
      paths[at + 5] = object.height;
      collisions.enter(i, paths, membership.groups, round);
    }
    this.#someRound = someRound;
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
