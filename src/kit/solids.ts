import type { World } from "../core/game.js";
import { type Box, type Entity, overlaps, type Solidity } from "../core/objects.js";

/** A solid object, or one solid tile of a map. */
export interface Solid extends Box {
  solid: Solidity;
  object: Entity;
}

/** An object that is solid in many places, such as a tile map. */
export interface ManySolids extends Entity {
  solidsIn?(area: Box): Solid[];
}

/** The solids of some objects that overlap an area. */
export function solidsIn(objects: readonly ManySolids[], area: Box): Solid[] {
  return objects.flatMap((object): Solid | Solid[] => {
    if (object.solidsIn) return object.solidsIn(area);
    const { x, y, width, height, solid } = object;
    return solid && overlaps(object, area)
      ? { x, y, width, height, solid: solid === "top" ? "top" : true, object }
      : [];
  });
}

export function solidObjects(world: World): ManySolids[] {
  return (world.all() as ManySolids[]).filter((object) => object.solid || object.solidsIn);
}
