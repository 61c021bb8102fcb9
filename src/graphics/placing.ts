import type { Coloring, Transform } from "../core/screen.js";
import type { Matrix, Placing } from "./commands.js";

export const UNTURNED: Matrix = [1, 0, 0, 1, 0, 0];

/** A placing that has just been made, and that no command has yet. */
export type NewPlacing = { -readonly [Key in keyof Placing]: Placing[Key] };

/** A matrix that first mirrors and turns about a point, and then does what `outer` does. */
function turned(outer: Matrix, x: number, y: number, radians: number, mirrorX: number, mirrorY: number): Matrix {
  let cos = Math.cos(radians);
  let sin = Math.sin(radians);
  // A quarter turn is exact, so that turned tiles are still rounded to pixels.
  if (Math.abs(cos * sin) < 1e-9) {
    cos = Math.round(cos);
    sin = Math.round(sin);
  }
  const a = (outer[0] * cos + outer[2] * sin) * mirrorX;
  const b = (outer[1] * cos + outer[3] * sin) * mirrorX;
  const c = (outer[2] * cos - outer[0] * sin) * mirrorY;
  const d = (outer[3] * cos - outer[1] * sin) * mirrorY;
  const e = (outer[0] - a) * x + (outer[2] - c) * y + outer[4];
  const f = (outer[1] - b) * x + (outer[3] - d) * y + outer[5];
  return [a, b, c, d, e, f];
}

/** The placing inside a group at (x, y). The transform's own x and y are not read, so that an object can be one. */
export function placingWithin(outer: Placing, atX = 0, atY = 0, transform: Transform = {}): NewPlacing {
  const { rotation, scale = 1, flipX, flipY, opacity = 1 } = transform;
  const x = outer.x + atX * outer.scale;
  const y = outer.y + atY * outer.scale;
  let { turn } = outer;
  if (rotation || flipX || flipY || scale < 0) {
    const sign = scale < 0 ? -1 : 1;
    turn = turned(turn ?? UNTURNED, x, y, rotation || 0, flipX ? -sign : sign, flipY ? -sign : sign);
  }
  return {
    x,
    y,
    scale: outer.scale * Math.abs(scale),
    turn,
    upright: !turn || turn[0] * turn[1] === 0,
    opacity: opacity < 1 ? outer.opacity * Math.max(0, opacity) : outer.opacity,
    tint: outer.tint,
    white: outer.white,
    blend: outer.blend,
    clip: outer.clip,
    shaded: outer.shaded,
  };
}

/** Adds a tint and a blend to a placing. Other values are passed over: a game's own fields may have these names. */
export function color(placing: NewPlacing, { tint, blend }: Coloring): NewPlacing {
  if (typeof tint === "string") placing.tint = placing.tint ? `${placing.tint}|${tint}` : tint;
  if (blend === "add") placing.blend = "add";
  else if (blend === "multiply") placing.blend = "multiply";
  else if (blend === "normal") placing.blend = undefined;
  return placing;
}
