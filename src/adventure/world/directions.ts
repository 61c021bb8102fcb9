/** The points of the compass, each with its step on a map. */
export const COMPASS = new Map<string, readonly [number, number]>([
  ["north", [0, -1]],
  ["south", [0, 1]],
  ["east", [1, 0]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["northwest", [-1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
]);

/** The directions that every world understands, whether or not it has such an exit. */
export const DIRECTIONS = [...COMPASS.keys(), "up", "down", "in", "out"];

const SHORT = ["n", "s", "e", "w", "ne", "nw", "se", "sw", "u", "d", "inside", "outside"];

/** The full name of a direction. Any other words come back as they are. */
export function directionOf(words: string): string {
  if (/^(up|down)stairs$/.test(words)) return words.slice(0, -6);
  const joined = words.replace(" ", "");
  return DIRECTIONS[SHORT.indexOf(words)] ?? (COMPASS.has(joined) ? joined : words);
}
