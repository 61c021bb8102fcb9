import type { Box } from "../core/geometry.js";
import { Grid, withRoom } from "../core/grid.js";

function put(bounds: Float64Array, id: number, { x, y, width, height }: Box): void {
  // A size may be negative.
  bounds[id * 4] = Math.min(x, x + width);
  bounds[id * 4 + 1] = Math.min(y, y + height);
  bounds[id * 4 + 2] = Math.max(x, x + width);
  bounds[id * 4 + 3] = Math.max(y, y + height);
}

const isSomewhere = ({ x, y, width, height }: Box): boolean => Number.isFinite(x + y + width + height);

/** Finds which of some boxes an area may meet, by their places in the list that it was built from. */
export class BoxIndex {
  #grid = new Grid();
  /** Each box, and then the area being searched for. */
  #bounds = new Float64Array(0);
  #count = 0;
  #wanted = new Int32Array(1);
  /** Those that every search finds, because the grid cannot say where they are. */
  #anywhere = new Set<number>();
  #strays = 0;

  build(boxes: readonly Box[]): this {
    const ids = new Int32Array(boxes.length);
    let placed = 0;
    this.#count = boxes.length;
    this.#bounds = withRoom(this.#bounds, (boxes.length + 1) * 4);
    this.#anywhere.clear();
    this.#strays = 0;
    boxes.forEach((box, id) => {
      put(this.#bounds, id, box);
      if (isSomewhere(box)) ids[placed++] = id;
      else this.#anywhere.add(id);
    });
    this.#grid.build(this.#bounds, ids, placed);
    return this;
  }

  /** Says where a box is now, and returns how many have strayed outside the boxes that they were built with. */
  move(id: number, box: Box): number {
    const { x, y, width, height } = box;
    const [bounds, at] = [this.#bounds, id * 4];
    const within =
      x >= bounds[at] && y >= bounds[at + 1] && x + width <= bounds[at + 2] && y + height <= bounds[at + 3];
    if (!within && !this.#anywhere.has(id)) {
      this.#anywhere.add(id);
      if (isSomewhere(box)) this.#strays++;
    }
    return this.#strays;
  }

  /** In rising order, every box that meets or touches the area, and perhaps a few more. */
  search(area: Box): number[] {
    if (!isSomewhere(area)) return Array.from({ length: this.#count }, (_, id) => id);
    put(this.#bounds, this.#count, area);
    const anywhere = this.#anywhere;
    this.#wanted[0] = this.#count;
    const found = this.#grid.search(this.#bounds, this.#wanted, 1);
    const { pairs } = this.#grid;
    const ids = anywhere.size > 0 ? [...anywhere] : [];
    let sorted = ids.length === 0;
    for (let n = 0; n < found; n++) {
      const id = pairs[2 * n + 1];
      if (n > 0 && id < pairs[2 * n - 1]) sorted = false;
      if (anywhere.size === 0 || !anywhere.has(id)) ids.push(id);
    }
    return sorted ? ids : ids.sort((a, b) => a - b);
  }
}
