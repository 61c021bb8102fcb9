/** A typed array with room for `length` items: the same one if it has that already, or else a copy. */
export function withRoom<T extends Float64Array | Int32Array>(array: T, length: number): T {
  if (array.length >= length) return array;
  const larger = new (array.constructor as new (length: number) => T)(length + (length >> 1) + 16);
  larger.set(array);
  return larger;
}

/** Up to this many boxes, looking at each is quicker than building a table. */
const FEW = 12;

/**
 * A spatial index, rebuilt on each tick without allocating. Bounds are four numbers in a row: left, top,
 * right, bottom.
 *
 * Each box sits in the one cell that holds its top left corner, and cells are hashed so that a row of them
 * is one run of a sorted array. Boxes far larger than the rest go to a coarser grid, so they cost the
 * small ones nothing. Cells are numbered by truncating, which is quicker than rounding down and only makes
 * those on the axes twice as large.
 */
export class Grid {
  /** What the last `search` found, two ids in a row: one that was searched for, and one in the grid that it meets. */
  pairs = new Int32Array(0);
  #count = 0;
  #ids = new Int32Array(0);
  #boxes = new Float64Array(0);
  #starts = new Int32Array(0);
  #slots = new Int32Array(0);
  #large = new Int32Array(0);
  #coarser: Grid | undefined;
  #mask = 0;
  #stride = 0;
  #perX = 0;
  #perY = 0;
  #widest = 0;
  #tallest = 0;

  /** Indexes the first `total` of `ids`. */
  build(bounds: Float64Array, ids: Int32Array, total: number): void {
    const limit = this.#chooseCells(bounds, ids, total);
    const mask = this.#mask;
    const stride = this.#stride;
    const perX = this.#perX;
    const perY = this.#perY;
    const starts = (this.#starts = withRoom(this.#starts, mask + 2)).fill(0, 0, mask + 2);
    const slots = (this.#slots = withRoom(this.#slots, total));
    const large = (this.#large = withRoom(this.#large, total));
    let larger = 0;
    let widest = 0;
    let tallest = 0;
    for (let i = 0; i < total; i++) {
      const at = ids[i] * 4;
      const width = bounds[at + 2] - bounds[at];
      const height = bounds[at + 3] - bounds[at + 1];
      if (width + height > limit) {
        large[larger++] = ids[i];
        slots[i] = -1;
        continue;
      }
      if (width > widest) widest = width;
      if (height > tallest) tallest = height;
      const slot = (Math.imul(bounds[at + 1] * perY, stride) + ((bounds[at] * perX) | 0)) & mask;
      slots[i] = slot;
      starts[slot]++;
    }
    if (larger > 0) (this.#coarser ??= new Grid()).build(bounds, large, larger);
    else this.#coarser = undefined;
    this.#count = total - larger;
    // A hair more, because a width is a rounded difference.
    this.#widest = widest * 1.000001;
    this.#tallest = tallest * 1.000001;
    this.#sortBySlot(bounds, ids, total);
  }

  /**
   * Sizes the cells and the table, and returns the width plus height past which a box goes to the coarser grid.
   * A sample will do, since any choice gives the same finds.
   */
  #chooseCells(bounds: Float64Array, ids: Int32Array, total: number): number {
    let [width, height, limit] = [0, 0, Infinity];
    // Twice, so that one huge box in the sample, such as a floor, does not make every cell huge.
    for (let round = 0; round < 2 && total > FEW; round++) {
      let [widths, heights, sampled] = [0, 0, 0];
      for (let i = 0; i < total; i += 1 + (total >> 7)) {
        const at = ids[i] * 4;
        if (bounds[at + 2] - bounds[at] + (bounds[at + 3] - bounds[at + 1]) > limit) continue;
        widths += bounds[at + 2] - bounds[at];
        heights += bounds[at + 3] - bounds[at + 1];
        sampled++;
      }
      [width, height] = [widths / sampled, heights / sampled];
      limit = 2.5 * (width + height);
    }
    const size = total > FEW ? Math.max(128, 2 << (31 - Math.clz32(total))) : 1;
    this.#mask = size - 1;
    this.#stride = (Math.sqrt(size) * 1.37) | 1;
    // Cells a few boxes across, and taller than wide: each further row costs a search more than a longer run does.
    this.#perX = 0.32 / (width + 1);
    this.#perY = 0.18 / (height + 1);
    return limit;
  }

  /** The rest of a counting sort, once `#starts` holds how many boxes each slot has. */
  #sortBySlot(bounds: Float64Array, given: Int32Array, total: number): void {
    const starts = this.#starts;
    const slots = this.#slots;
    const ids = (this.#ids = withRoom(this.#ids, total));
    const boxes = (this.#boxes = withRoom(this.#boxes, total * 4));
    for (let slot = 0, sum = 0, size = this.#mask + 1; slot <= size; slot++) starts[slot] = sum += starts[slot];
    for (let i = total - 1; i >= 0; i--) {
      if (slots[i] < 0) continue;
      const place = --starts[slots[i]];
      const at = given[i] * 4;
      ids[place] = given[i];
      boxes[place * 4] = bounds[at];
      boxes[place * 4 + 1] = bounds[at + 1];
      boxes[place * 4 + 2] = bounds[at + 2];
      boxes[place * 4 + 3] = bounds[at + 3];
    }
  }

  /** Finds, once each, the boxes that meet or touch each of the first `count` of `wanted`. Returns how many pairs. */
  search(bounds: Float64Array, wanted: Int32Array, count: number): number {
    let length = 0;
    for (let grid: Grid | undefined = this; grid; grid = grid.#coarser)
      length = grid.#search(bounds, wanted, count, this, length);
    return length / 2;
  }

  /** Adds this grid's own finds to the `already` numbers in `results.pairs`, and returns how many that then holds. */
  #search(bounds: Float64Array, wanted: Int32Array, count: number, results: Grid, already: number): number {
    const boxes = this.#boxes;
    const starts = this.#starts;
    const mask = this.#mask;
    const ids = this.#ids;
    const total = this.#count;
    const stride = this.#stride;
    const perX = this.#perX;
    const perY = this.#perY;
    const widest = this.#widest;
    const tallest = this.#tallest;
    let { pairs } = results;
    let length = already;
    for (let n = 0; n < count; n++) {
      const id = wanted[n];
      const left = bounds[id * 4];
      const top = bounds[id * 4 + 1];
      const right = bounds[id * 4 + 2];
      const bottom = bounds[id * 4 + 3];
      const fromX = (left - widest) * perX;
      const fromY = (top - tallest) * perY;
      const toX = right * perX;
      const toY = bottom * perY;
      // A search so large that its rows could meet in the table looks at the whole table once instead.
      const fits = toX - fromX + 2 <= stride && (toY - fromY + 2) * stride <= mask;
      const columns = fits ? ((toX | 0) - (fromX | 0) + 1) | 0 : mask + 1;
      let rows = fits ? ((toY | 0) - (fromY | 0) + 1) | 0 : 1;
      let slot = fits ? (Math.imul(fromY, stride) + (fromX | 0)) & mask : 0;
      if (length + 2 * total > pairs.length) results.pairs = pairs = withRoom(pairs, length + 2 * total);
      for (; rows > 0; rows--, slot = (slot + stride) & mask) {
        const last = slot + columns;
        // A row that runs off the end of the table goes on from its start.
        const end = last <= mask ? starts[last] : total + starts[last - mask - 1];
        for (let i = starts[slot]; i < end; i++) {
          const place = i < total ? i : i - total;
          const at = place * 4;
          // No branch here: whether a neighbour overlaps is too random for the processor to predict.
          pairs[length] = id;
          pairs[length + 1] = ids[place];
          length +=
            (+(boxes[at] <= right) & +(boxes[at + 2] >= left) & +(boxes[at + 1] <= bottom) & +(boxes[at + 3] >= top)) <<
            1;
        }
      }
    }
    return length;
  }
}
