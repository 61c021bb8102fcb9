import { type Entity, type Kind, livingOfType } from "./objects.js";

const plainInstanceOf = Function.prototype[Symbol.hasInstance];

function living(objects: Entity[]): Entity[] {
  for (let i = 0; i < objects.length; i++) if (objects[i].dead) return objects.filter((object) => !object.dead);
  return objects.slice();
}

/** Answers questions about a scene's list of objects, without going through all of it for each. */
export class Roster {
  #objects: Entity[];
  #members: Set<Entity> | undefined;
  /** For each class that has been asked for, its instances among the first `looked` objects. */
  #byClass: WeakMap<object, { instances: Entity[]; looked: number }> | undefined;

  constructor(objects: Entity[]) {
    this.#objects = objects;
  }

  has(object: Entity): boolean {
    this.#members ??= new Set(this.#objects);
    return this.#members.has(object);
  }

  add(object: Entity): void {
    this.#objects.push(object);
    this.#members?.add(object);
  }

  /** Call for each object that is taken out of the list. */
  forget(object: Entity): void {
    this.#members?.delete(object);
    this.#byClass = undefined;
  }

  /** The living objects of a kind, oldest first, in a new list. A type can be assigned, so it cannot be indexed. */
  all(kind?: Kind): Entity[] {
    const objects = this.#objects;
    if (kind === undefined) return living(objects);
    if (typeof kind === "string") return livingOfType(objects, kind);
    if (kind[Symbol.hasInstance] !== plainInstanceOf) return living(objects).filter((object) => object instanceof kind);
    this.#byClass ??= new WeakMap();
    let index = this.#byClass.get(kind);
    if (!index) this.#byClass.set(kind, (index = { instances: [], looked: 0 }));
    for (let i = index.looked; i < objects.length; i++)
      if (objects[i] instanceof kind) index.instances.push(objects[i]);
    index.looked = objects.length;
    return living(index.instances);
  }
}
