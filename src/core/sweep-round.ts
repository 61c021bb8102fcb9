function meetAt(time: number, x: number, y: number, normal: Float64Array): number {
  const length = Math.sqrt(x * x + y * y);
  normal[0] = length ? x / length : 0;
  normal[1] = length ? y / length : -1;
  return time;
}

/**
 * Like `sweepBoxes`, for pairs in which one or both are circles. Seen from `b`, the centre of `a` travels along a
 * line, and they overlap while it is inside a box with rounded corners.
 */
export function sweepRound(
  paths: Float64Array,
  [a, b]: [number, number],
  [aRound, bRound]: [boolean, boolean],
  normal: Float64Array,
): number {
  const radius = ((aRound ? paths[a + 4] : 0) + (bRound ? paths[b + 4] : 0)) / 2;
  if (aRound && bRound) {
    // In a crowd most pairs overlap from the start. This gives them the same bits as the rest would, without its lists.
    const x = paths[a] - paths[b] + (paths[a + 4] - paths[b + 4]) / 2;
    const y = paths[a + 1] - paths[b + 1] + (paths[a + 5] - paths[b + 5]) / 2;
    if (x * x + y * y - radius * radius < 0 && x !== 0 && y !== 0) return meetAt(0, x, y, normal);
  }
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
    return meetAt(start + wait, x + dx * wait, y + dy * wait, normal);
  }
  return -1;
}
