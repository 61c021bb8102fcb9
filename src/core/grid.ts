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
 * small ones nothing.
 */
export class Grid {
  /** The ids that the last `search` found. */
  found = new Int32Array(16);
  #count = 0;
  #ids = new Int32Array(0);
  #boxes = new Float64Array(0);
  #starts = new Int32Array(0);
  #slots = new Int32Array(0);
  #small = new Int32Array(0);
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
    this.found = withRoom(this.found, total);
    const small = (this.#small = withRoom(this.#small, total));
    const large = (this.#large = withRoom(this.#large, total));
    // A sample will do for the usual size, which decides only what goes to the coarser grid.
    let sum = 0;
    let sampled = 0;
    for (let i = 0; i < total; i += 1 + (total >> 7), sampled++) {
      const at = ids[i] * 4;
      sum += bounds[at + 2] - bounds[at] + bounds[at + 3] - bounds[at + 1];
    }
    const limit = total > FEW ? (2.5 * sum) / sampled : Infinity;
    let count = 0;
    let widest = 0;
    let tallest = 0;
    for (let i = 0; i < total; i++) {
      const at = ids[i] * 4;
      const width = bounds[at + 2] - bounds[at];
      const height = bounds[at + 3] - bounds[at + 1];
      if (width + height > limit) large[i - count] = ids[i];
      else {
        small[count++] = ids[i];
        if (width > widest) widest = width;
        if (height > tallest) tallest = height;
      }
    }
    if (count < total) (this.#coarser ??= new Grid()).build(bounds, large, total - count);
    else this.#coarser = undefined;
    this.#count = count;
    // A hair more, because a width is a rounded difference.
    this.#widest = widest * 1.000001;
    this.#tallest = tallest * 1.000001;
    // Cells a few boxes across, and taller than wide: each further row costs a search more than a longer run does.
    this.#perX = 0.5 / (widest + 1);
    this.#perY = 0.25 / (tallest + 1);
    this.#sort(bounds);
  }

  /** A counting sort of the small boxes by cell. */
  #sort(bounds: Float64Array): void {
    const count = this.#count;
    const small = this.#small;
    const size = count > FEW ? 4 << (31 - Math.clz32(count)) : 1;
    const mask = (this.#mask = size - 1);
    const stride = (this.#stride = (Math.sqrt(size) * 1.37) | 1);
    const starts = (this.#starts = withRoom(this.#starts, size + 1)).fill(0, 0, size + 1);
    const slots = (this.#slots = withRoom(this.#slots, count));
    const ids = (this.#ids = withRoom(this.#ids, count));
    const boxes = (this.#boxes = withRoom(this.#boxes, count * 4));
    const perX = this.#perX;
    const perY = this.#perY;
    for (let i = 0; i < count; i++) {
      const at = small[i] * 4;
      const slot = (Math.imul(Math.floor(bounds[at + 1] * perY), stride) + (Math.floor(bounds[at] * perX) | 0)) & mask;
      slots[i] = slot;
      starts[slot]++;
    }
    for (let slot = 1; slot <= size; slot++) starts[slot] += starts[slot - 1];
    for (let i = count - 1; i >= 0; i--) {
      const place = --starts[slots[i]];
      const at = small[i] * 4;
      ids[place] = small[i];
      boxes[place * 4] = bounds[at];
      boxes[place * 4 + 1] = bounds[at + 1];
      boxes[place * 4 + 2] = bounds[at + 2];
      boxes[place * 4 + 3] = bounds[at + 3];
    }
  }

  /** Puts in `found`, once each, the boxes that meet or touch the one with this id, and returns how many. */
  search(bounds: Float64Array, id: number, found = this.found, already = 0): number {
    const left = bounds[id * 4];
    const top = bounds[id * 4 + 1];
    const right = bounds[id * 4 + 2];
    const bottom = bounds[id * 4 + 3];
    const boxes = this.#boxes;
    const starts = this.#starts;
    const mask = this.#mask;
    const ids = this.#ids;
    const total = this.#count;
    const stride = this.#stride;
    const column = Math.floor((left - this.#widest) * this.#perX);
    const row = Math.floor((top - this.#tallest) * this.#perY);
    let columns = Math.floor(right * this.#perX) - column + 1;
    let rows = Math.floor(bottom * this.#perY) - row + 1;
    let first = Math.imul(row, stride) + (column | 0);
    // A search so large that its rows could meet in the table looks at the whole table once instead.
    if (!(columns <= stride && rows * stride <= mask)) {
      first = 0;
      rows = 1;
      columns = mask + 1;
    }
    let count = already;
    for (; rows > 0; rows--, first += stride) {
      const slot = first & mask;
      const last = slot + (columns | 0);
      // A row that runs off the end of the table goes on from its start.
      const end = last <= mask ? starts[last] : total + starts[last - mask - 1];
      for (let i = starts[slot]; i < end; i++) {
        const place = i < total ? i : i - total;
        const at = place * 4;
        // No branch here: whether a neighbour overlaps is too random for the processor to predict.
        found[count] = ids[place];
        count +=
          +(boxes[at] <= right) & +(boxes[at + 2] >= left) & +(boxes[at + 1] <= bottom) & +(boxes[at + 3] >= top);
      }
    }
    return this.#coarser ? this.#coarser.search(bounds, id, found, count) : count;
  }
}
