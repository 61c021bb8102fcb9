import * as adventure from "../../adventure/index.js";
import * as main from "../../index.js";
import * as webgl from "../../webgl/index.js";

export const PHYSICS = "tickwright/physics";

/** The entries of the engine that a game is made with. Physics needs the part "rapier.js" to have run first. */
export const GAME_ENTRIES: Record<string, () => object | Promise<object>> = {
  tickwright: () => main,
  "tickwright/adventure": () => adventure,
  "tickwright/webgl": () => webgl,
  [PHYSICS]: () => import("../../physics/index.js"),
};
