import type { Box } from "../../core/geometry.js";
import type { Entity } from "../../core/objects.js";
import { BoxIndex } from "../box-index.js";

const STRAYS = 16;

/** Some of a list's objects, found by place. They are not indexed until something looks for them. */
export class Shelf {
  #index = new BoxIndex();
  #objects: Entity[] = [];
  #boxOf: (object: Entity, margin: number) => Box = (object) => object;
  /** The places in the list of those that it holds. */
  #held: number[] = [];
  /** Their ids in the index. Undefined until one has moved. */
  #ids: Map<Entity, number> | undefined;
  #margin = 1;
  #stale = true;

  /** `boxOf` gives a box around wherever an object is likely to be, with a margin. A wrong guess costs only time. */
  fill(objects: Entity[], holds: (object: Entity) => boolean, boxOf: (object: Entity, margin: number) => Box): void {
    this.#held = [];
    for (let at = 0; at < objects.length; at++) if (holds(objects[at])) this.#held.push(at);
    [this.#objects, this.#boxOf, this.#ids, this.#margin, this.#stale] = [objects, boxOf, undefined, 1, true];
  }

  moved(object: Entity): void {
    if (this.#stale) return;
    this.#ids ??= new Map(this.#held.map((at, id) => [this.#objects[at], id]));
    const id = this.#ids.get(object);
    // Every search looks at all that have strayed, so a whole row being pushed must not stay that way.
    if (id !== undefined && this.#index.move(id, object) > STRAYS)
      [this.#stale, this.#margin] = [true, 4 * this.#margin];
  }

  /** In rising order, the places in the list of all that meet an area, and perhaps a few more. */
  search(area: Box): number[] {
    const held = this.#held;
    if (held.length === 0) return [];
    if (this.#stale) this.#index.build(held.map((at) => this.#boxOf(this.#objects[at], this.#margin)));
    this.#stale = false;
    const found = this.#index.search(area);
    for (let n = 0; n < found.length; n++) found[n] = held[found[n]];
    return found;
  }
}
