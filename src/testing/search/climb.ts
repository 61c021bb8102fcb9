import type { Random } from "../../core/random.js";
import { type Cell, improves, wearOf } from "./cell.js";
import { bestOf, byWeight } from "./choosing.js";

/** How backing off by about so far has done: in all, and since the top last rose. */
interface Retreat {
  gained: number;
  tries: number;
  lately: number;
}

/** The best moment at each height of something that is to be pushed up. When the top leads nowhere, it backs off. */
export class Climb {
  #random: Random;
  #cells = new Map<number, Cell>();
  /** In rising order. */
  #heights: number[] = [];
  /** Each goes back twice as far as the one before. */
  #retreats: Retreat[] = [];
  #last: { retreat: Retreat; heights: number } | undefined;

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
      const asGood = cell.health >= known.health && known.tries > 0 && this.#random.chance(0.7);
      if (asGood || improves(known, cell.moment, cell.health, this.#random)) this.#cells.set(height, { ...cell });
      return cell.health > known.health;
    }
    this.#cells.set(height, { ...cell });
    heights.splice(heights.findLastIndex((each) => each < height) + 1, 0, height);
    return height === heights[heights.length - 1];
  }

  /** It learns how far back is far enough: to before the jump that failed, say, and no further. */
  choose(): Cell | undefined {
    const [heights, retreats, random] = [this.#heights, this.#retreats, this.#random];
    const { length } = heights;
    if (length === 0) return undefined;
    if (this.#last && length > this.#last.heights) {
      this.#last.retreat.gained += Math.sqrt(length - this.#last.heights - 0.9);
      for (const each of retreats) each.lately = 0;
    }
    while (1 << retreats.length <= length) retreats.push({ gained: 0, tries: 0, lately: 0 });
    const hopeOf = (scale: number): number => {
      const { gained, tries, lately } = retreats[scale];
      const hope = (gained + 2 / (1 + Math.abs(scale - 2))) / (tries + 3) / (1 + lately / (1 << scale));
      return (hope * hope) / (1 + (1 << scale) / 8);
    };
    const scale = byWeight(random, [...retreats.keys()], hopeOf);
    const retreat = retreats[scale];
    this.#last = { retreat, heights: length };
    retreat.tries++;
    retreat.lately++;
    const draw = (): Cell =>
      this.#cells.get(heights[length - random.int(1 << scale, Math.min(length, (2 << scale) - 1))]) as Cell;
    return bestOf(3, draw, (cell) => wearOf(cell) + cell.moment.deaths);
  }
}
