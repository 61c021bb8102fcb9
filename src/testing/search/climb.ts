import type { Random } from "../../core/random.js";
import { type Cell, improves, wearOf } from "./cell.js";
import { anyScale, bestOf } from "./choosing.js";

/** The best moment at each height of something that is to be pushed up. When the top leads nowhere, it backs off. */
export class Climb {
  #random: Random;
  #cells = new Map<number, Cell>();
  /** In rising order. */
  #heights: number[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  get top(): Cell | undefined {
    return this.#cells.get(this.#heights[this.#heights.length - 1]);
  }

  /** Returns whether it has never been so high. */
  note(height: number, cell: Cell): boolean {
    const known = this.#cells.get(height);
    const heights = this.#heights;
    if (known) {
      // Any other way to the same height is worth a turn, since the one that is kept may be what dooms all above it.
      const asGood = cell.health >= known.health && known.tries > 2 && this.#random.chance(0.3);
      if (asGood || improves(known, cell.moment, cell.health, this.#random)) this.#cells.set(height, { ...cell });
      return cell.health > known.health;
    }
    this.#cells.set(height, { ...cell });
    heights.splice(heights.findLastIndex((each) => each < height) + 1, 0, height);
    return height === heights[heights.length - 1];
  }

  choose(): Cell | undefined {
    const heights = this.#heights;
    if (heights.length === 0) return undefined;
    const random = this.#random;
    const at = (back: number): Cell => this.#cells.get(heights[heights.length - 1 - back]) as Cell;
    const cost = (back: number): number => (1 + wearOf(at(back)) + at(back).moment.deaths / 2) * (1 + back / 6);
    return at(bestOf(4, () => anyScale(random, heights.length), cost));
  }
}
