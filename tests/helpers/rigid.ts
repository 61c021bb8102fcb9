import { addPhysics, RigidBody } from "tickwright/physics";
import { level } from "./levels.js";

export const box = (x, y, more) => Object.assign(new RigidBody(x, y), { type: "box" }, more);
export const ball = (x, y, more) => box(x, y, { type: "ball", hitbox: "circle", ...more });

/** Like `level`, with physics. */
export const yard = (rows, objects, rules = () => {}, { gravity = 900, ...config } = {}) =>
  level(
    rows,
    objects,
    (game) => rules(game.onEnter((world) => addPhysics(world, { gravity: { x: 0, y: gravity } }))),
    config,
  );
