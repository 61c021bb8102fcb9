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

/**
 * The same for pairs in which one or both are circles. Seen from `b`, the centre of `a` travels along a
 * line, and they overlap while it is inside a box with rounded corners.
 */
export function sweepRound(
  paths: Float64Array,
  [a, b]: [number, number],
  [aRound, bRound]: [boolean, boolean],
  normal: Float64Array,
): number {
  const radius = ((aRound ? paths[a + 4] : 0) + (bRound ? paths[b + 4] : 0)) / 2;
  const axes = [0, 1].map((axis) => {
    const sizeA = paths[a + 4 + axis];
    const sizeB = paths[b + 4 + axis];
    const from = paths[a + axis] - paths[b + axis] + (sizeA - sizeB) / 2;
    const to = paths[a + 2 + axis] - paths[b + 2 + axis] + (sizeA - sizeB) / 2;
    return { from, speed: to - from, half: ((aRound ? 0 : sizeA) + (bRound ? 0 : sizeB)) / 2 };
  });
  // Between the moments when the centre crosses an edge's line, its offset from the box is linear in time.
  const crossings = axes.flatMap(({ from, speed, half }) => [(half - from) / speed, (-half - from) / speed]);
  const times = [0, ...crossings.filter((time) => time > 0 && time < 1).sort((p, q) => p - q), 1];
  for (let i = 1; i < times.length; i++) {
    const start = times[i - 1];
    const [[x, dx], [y, dy]] = axes.map(({ from, speed, half }) => {
      const middle = from + (speed * (start + times[i])) / 2;
      return Math.abs(middle) <= half ? [0, 0] : [from + speed * start - Math.sign(middle) * half, speed];
    });
    const gap = x * x + y * y - radius * radius;
    const closing = -(x * dx + y * dy);
    const root = closing * closing - (dx * dx + dy * dy) * gap;
    const wait = gap < 0 ? 0 : closing > 0 && root > 0 ? gap / (closing + Math.sqrt(root)) : Infinity;
    if (!(start + wait < times[i])) continue;
    const hitX = x + dx * wait;
    const hitY = y + dy * wait;
    const length = Math.sqrt(hitX * hitX + hitY * hitY);
    normal[0] = length ? hitX / length : 0;
    normal[1] = length ? hitY / length : -1;
    return start + wait;
  }
  return -1;
}
