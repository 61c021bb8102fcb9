/** A position in the game's pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its top left corner and its size. */
export interface Box extends Point {
  width: number;
  height: number;
}

/**
 * Whether two boxes share some area. Touching edges do not.
 * @example if (overlaps(hero, { x: 300, y: 0, width: 20, height: 240 })) game.end("won");
 */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * The middle of a box.
 * @example centerOf({ x: 0, y: 0, width: 16, height: 8 }); // { x: 8, y: 4 }
 */
export function centerOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
