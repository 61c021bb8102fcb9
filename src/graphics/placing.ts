import type { Coloring, Transform } from "../core/screen.js";
import type { Matrix, Placing } from "./commands.js";

/** With -0 in it, a list holds fractions from the start. Code that meets lists of two kinds is slower. */
export const newMatrix = (): number[] => [1, -0, 0, 1, 0, 0];

export const UNTURNED = /* @__PURE__ */ newMatrix() as unknown as Matrix;

/** A placing that has just been made, and that no command has yet. */
export type NewPlacing = { -readonly [Key in keyof Placing]: Placing[Key] };

/** Makes `into` a matrix that first mirrors and turns about a point, and then does what `outer` does. */
function turned(
  into: number[],
  outer: Matrix,
  x: number,
  y: number,
  radians: number,
  mirrorX: number,
  mirrorY: number,
): Matrix {
  // A series for a quarter of the angle, doubled twice. It is right to seven places, and Math.sin and Math.cos would be
  // a fifth of all the time that a turned sprite takes.
  const turns = radians / (2 * Math.PI);
  const angle = ((turns - Math.floor(turns + 0.5)) * Math.PI) / 2;
  const square = angle * angle;
  const quarter = angle * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square / 362880))));
  const half = 2 * quarter * Math.sqrt(1 - quarter * quarter);
  let cos = 1 - 2 * half * half;
  let sin = half * (2 - 4 * quarter * quarter);
  // A quarter turn is exact, so that turned tiles are still rounded to pixels.
  if (Math.abs(cos * sin) < 1e-7) {
    cos = Math.round(cos);
    sin = Math.round(sin);
  }
  for (let i = 0; i < 2; i++) {
    into[i] = (outer[i] * cos + outer[i + 2] * sin) * mirrorX;
    into[i + 2] = (outer[i + 2] * cos - outer[i] * sin) * mirrorY;
    into[i + 4] = (outer[i] - into[i]) * x + (outer[i + 2] - into[i + 2]) * y + outer[i + 4];
  }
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
  const x = (into.x = outer.x + atX * outer.scale);
  const y = (into.y = outer.y + atY * outer.scale);
  let { turn } = outer;
  if (rotation || flipX || flipY || scale < 0) {
    const sign = scale < 0 ? -1 : 1;
    turn = turned(
      matrix ?? newMatrix(),
      turn ?? UNTURNED,
      x,
      y,
      rotation || 0,
      flipX ? -sign : sign,
      flipY ? -sign : sign,
    );
  }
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

/** Adds a tint and a blend to a placing. Other values are passed over: a game's own fields may have these names. */
export function color(placing: NewPlacing, { tint, blend }: Coloring): NewPlacing {
  if (typeof tint === "string") placing.tint = placing.tint ? `${placing.tint}|${tint}` : tint;
  if (blend === "add") placing.blend = "add";
  else if (blend === "multiply") placing.blend = "multiply";
  else if (blend === "normal") placing.blend = undefined;
  return placing;
}
