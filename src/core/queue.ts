/** A priority queue, as a binary heap. */
export class Queue<T> {
  #items: T[] = [];
  #compare: (a: T, b: T) => number;

  /** `compare` is negative when `a` should come out first. */
  constructor(compare: (a: T, b: T) => number) {
    this.#compare = compare;
  }

  get size(): number {
    return this.#items.length;
  }

  /** What `pop` would give. */
  get first(): T | undefined {
    return this.#items[0];
  }

  push(item: T): void {
    const items = this.#items;
    let at = items.length;
    for (; at > 0 && this.#compare(item, items[(at - 1) >> 1]) < 0; at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): T {
    const items = this.#items;
    const [first] = items;
    const last = items.pop() as T;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * child + 1) {
      if (child + 1 < items.length && this.#compare(items[child + 1], items[child]) < 0) child++;
      if (this.#compare(items[child], last) >= 0) break;
      items[at] = items[child];
    }
    if (items.length > 0) items[at] = last;
    return first;
  }
}
