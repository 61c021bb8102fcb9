import type { Point } from "../../core/geometry.js";

/** How many places out the horizon is at first, and how much effort moves it one further. */
const NEAREST = 100;
const EFFORT_A_PLACE = 500;

/**
 * A game with no walls has new places for ever, and nothing in them. So a place is worth filing only within some distance
 * of where something has happened. That distance grows slowly, in case the emptiness does end.
 */
export class Horizon {
  /** For each level, the box around all that has happened in it. */
  #boxes = new Map<number, { left: number; right: number; top: number; bottom: number }>();

  /** Notes where the run is, and whether anything happened there. Returns whether it is too far out. */
  isBeyond(level: number, { x, y }: Point, isEventful: boolean, cell: number, effort: number): boolean {
    let box = this.#boxes.get(level);
    if (!box) this.#boxes.set(level, (box = { left: x, right: x, top: y, bottom: y }));
    if (isEventful) {
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
    const out = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
    return out > cell * (NEAREST + effort / EFFORT_A_PLACE);
  }
}
