import type { Coloring, Transform } from "../core/screen.js";
import type { Matrix, Placing } from "./commands.js";

/** With -0 in it, a list holds fractions from the start. Code that meets lists of two kinds is slower. */
export const newMatrix = (): number[] => [1, -0, 0, 1, 0, 0];

export const UNTURNED = /* @__PURE__ */ newMatrix() as unknown as Matrix;

/** A placing that has just been made, and that no command has yet. */
export type NewPlacing = { -readonly [Key in keyof Placing]: Placing[Key] };

/** Makes `into` a matrix that first mirrors and turns about a placing's origin, and then does what `outer` does. */
function turned(
  into: number[],
  outer: Matrix,
  { x, y }: Placing,
  { rotation, scale = 1, flipX, flipY }: Transform,
): Matrix {
  const radians = rotation || 0;
  const mirrorX = !flipX === scale < 0 ? -1 : 1;
  const mirrorY = !flipY === scale < 0 ? -1 : 1;
  // Two series for a quarter of the angle, doubled twice. They are right to six places, and Math.sin and Math.cos would
  // be a fifth of all the time that a turned sprite takes.
  const angle = radians / 4 - Math.floor(radians * (0.5 / Math.PI) + 0.5) * (Math.PI / 2);
  const square = angle * angle;
  const fourth = square * square;
  const rise = angle * (1 - square * (1 / 6) + fourth * (1 / 120 - square * (1 / 5040) + fourth * (1 / 362880)));
  const run = 1 - square / 2 + fourth * (1 / 24 - square * (1 / 720) + fourth * (1 / 40320));
  let cos = 1 - 8 * (rise * run) * (rise * run);
  let sin = 4 * (rise * run) * (run * run - rise * rise);
  // A quarter turn is exact, so that turned tiles are still rounded to pixels.
  if (Math.abs(cos * sin) < 1e-6) {
    cos = Math.round(cos);
    sin = Math.round(sin);
  }
  const a = (into[0] = (outer[0] * cos + outer[2] * sin) * mirrorX);
  const b = (into[1] = (outer[1] * cos + outer[3] * sin) * mirrorX);
  const c = (into[2] = (outer[2] * cos - outer[0] * sin) * mirrorY);
  const d = (into[3] = (outer[3] * cos - outer[1] * sin) * mirrorY);
  into[4] = (outer[0] - a) * x + (outer[2] - c) * y + outer[4];
  into[5] = (outer[1] - b) * x + (outer[3] - d) * y + outer[5];
  return into as unknown as Matrix;
}

/** The placing of a display that has this many pixels for each of the game's. */
export const placingAt = (scale: number): NewPlacing => ({
  x: 0,
  y: 0,
  scale,
  turn: undefined,
  upright: true,
  opacity: 1,
  tint: undefined,
  white: false,
  blend: undefined,
  clip: undefined,
  shaded: undefined,
});

/**
 * The placing inside a group at (x, y). The transform's own x and y are not read, so that an object can be one.
 * It is written over `into`, and its turn over `matrix`, if those are given.
 */
export function placingWithin(
  outer: Placing,
  atX = 0,
  atY = 0,
  transform: Transform = {},
  into = placingAt(1),
  matrix?: number[],
): NewPlacing {
  const { rotation, scale = 1, flipX, flipY, opacity = 1 } = transform;
  into.x = outer.x + atX * outer.scale;
  into.y = outer.y + atY * outer.scale;
  let { turn } = outer;
  if (rotation || flipX || flipY || scale < 0) turn = turned(matrix ?? newMatrix(), turn ?? UNTURNED, into, transform);
  into.scale = outer.scale * Math.abs(scale);
  into.turn = turn;
  into.upright = !turn || turn[0] * turn[1] === 0;
  into.opacity = opacity < 1 ? outer.opacity * Math.max(0, opacity) : outer.opacity;
  into.tint = outer.tint;
  into.white = outer.white;
  into.blend = outer.blend;
  into.clip = outer.clip;
  into.shaded = outer.shaded;
  return into;
}

export const BLENDS = ["normal", "add", "multiply"];

/** Adds a tint and a blend to a placing, unless it is flashing. Other values are passed over: a game's own fields may have these names. */
export function color(placing: NewPlacing, { tint, blend }: Coloring): NewPlacing {
  if (placing.white) return placing;
  if (typeof tint === "string") placing.tint = placing.tint ? `${placing.tint}|${tint}` : tint;
  if (blend === "add") placing.blend = "add";
  else if (blend === "multiply") placing.blend = "multiply";
  else if (blend === "normal") placing.blend = undefined;
  return placing;
}
