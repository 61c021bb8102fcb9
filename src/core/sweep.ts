/** When and how two objects met. */
export interface Contact {
  /** The share of this tick's motion that had passed, from 0 to 1. It is 0 if they overlapped already. */
  time: number;
  /** A unit vector that points from the second object's surface toward the first. */
  normal: { x: number; y: number };
}

/** A path is six numbers in a row: x and y before the tick's motion, x and y after it, width and height. */
export const PATH = 6;

/**
 * When two moving boxes first overlap, or -1 if they never do. `a` and `b` are offsets into `paths`.
 * The normal goes into `normal`.
 *
 * Overlap means that four depths are positive at once. Each is measured at both ends of the motion and
 * not derived from a velocity, so an edge that ends the tick exactly touching is exactly not overlapping.
 */
export function sweepBoxes(paths: Float64Array, a: number, b: number, normal: Float64Array): number {
  let enter = -1;
  let exit = 1;
  let face = 0;
  let shallowest = Infinity;
  for (let side = 0; side < 4; side++) {
    const near = (side & 1 ? b : a) + (side >> 1);
    const far = (side & 1 ? a : b) + (side >> 1);
    const before = paths[near] + paths[near + 4] - paths[far];
    const after = paths[near + 2] + paths[near + 4] - paths[far + 2];
    if (before > 0) {
      if (after <= 0) exit = Math.min(exit, before / (before - after));
      if (enter < 0 && before < shallowest) {
        shallowest = before;
        face = side;
      }
    } else {
      if (!(after > 0)) return -1;
      const time = (0 - before) / (after - before);
      if (time > enter) {
        enter = time;
        face = side;
      }
    }
  }
  if (!(enter < exit)) return -1;
  normal[face >> 1] = face & 1 ? 1 : -1;
  normal[1 - (face >> 1)] = 0;
  return Math.max(0, enter);
}
