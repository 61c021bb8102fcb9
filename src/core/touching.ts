import type { SceneData, Touch } from "./data.js";
import type { Entity } from "./objects.js";
import type { CollisionRule } from "./rules.js";

/** Which pairs of a scene are in contact, for `onTouch` and `onPart`. */
export class Touching {
  #scene: SceneData;
  /** By rule, first object and second. */
  #known = new Map<string, Map<Entity, Map<Entity, Touch>>>();
  /** Those that were still in contact when this tick's motion ended. */
  #lasting = new Set<Touch>();
  /** The last pair to have begun touching on this tick. */
  #latest: Entity[] = [];

  constructor(scene: SceneData) {
    this.#scene = scene;
    for (const touch of scene.touching ?? []) this.#partnersOf(touch[0], touch[1]).set(touch[2], touch);
  }

  #partnersOf(rule: string, first: Entity): Map<Entity, Touch> {
    let pairs = this.#known.get(rule);
    if (!pairs) this.#known.set(rule, (pairs = new Map()));
    let partners = pairs.get(first);
    if (!partners) pairs.set(first, (partners = new Map()));
    return partners;
  }

  /** Notes a contact on this tick, and says whether an `onTouch` is to hear of it. */
  meet({ key, when }: CollisionRule, first: Entity, second: Entity, lasts: boolean): boolean {
    // A pair that an `onTouch` has just killed must still part.
    const owed = when === "part" && this.#latest.includes(first) && this.#latest.includes(second);
    if ((first.dead || second.dead) && !owed) return false;
    const partners = this.#partnersOf(key, first);
    const known = partners.get(second);
    const touch = known ?? [key, first, second];
    if (lasts) this.#lasting.add(touch);
    if (known) return false;
    partners.set(second, touch);
    (this.#scene.touching ??= []).push(touch);
    if (when === "touch") this.#latest = [first, second];
    return when === "touch";
  }

  /** Forgets and returns the contacts that are over. Call it until there are none, which ends the tick. */
  takeEnded(): Touch[] {
    const all = this.#scene.touching ?? [];
    this.#latest = [];
    const goesOn = (touch: Touch): boolean => this.#lasting.has(touch) && !touch[1].dead && !touch[2].dead;
    const ended = all.filter((touch) => !goesOn(touch));
    if (ended.length === 0) this.#lasting.clear();
    else this.#scene.touching = all.filter(goesOn);
    for (const [rule, first, second] of ended) {
      const partners = this.#partnersOf(rule, first);
      partners.delete(second);
      if (partners.size === 0) this.#known.get(rule)?.delete(first);
    }
    return ended;
  }
}
