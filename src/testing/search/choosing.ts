import type { Random } from "../../core/random.js";

/** Stirs a number into a hash. */
export function mix(hash: number, value: number): number {
  const stirred = Math.imul(hash ^ Math.imul(value, 0x9e3779b1), 0x85ebca6b);
  return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) ^ (stirred >>> 13);
}

/** Small whole numbers are each their own. The rest are told apart to within about a fifth. */
export function bucketOf(value: number): number {
  const size = Math.abs(value);
  if (size < 2) return Math.round(value * 4) / 4;
  if (size <= 24) return Math.round(value);
  if (!(size < 2e9)) return value > 0 ? 2e9 : -2e9;
  const dropped = 29 - Math.clz32(size);
  return Math.sign(value) * ((size >> dropped) << dropped);
}

/**
 * A whole number below `count`, for when the right scale is not known: 0, 1 to 2, 3 to 6 and each further doubling
 * are as likely as each other. It uses no logarithm, since those differ between runtimes.
 */
export function anyScale(random: Random, count: number): number {
  const low = 1 << random.int(0, 31 - Math.clz32(count));
  return random.int(low, Math.min(count, 2 * low - 1)) - 1;
}

/** An item, most often one of the last few. */
export const recent = <T>(random: Random, items: readonly T[]): T =>
  items[items.length - 1 - anyScale(random, items.length)];

/** Of some draws, the one that costs least. */
export function bestOf<T>(draws: number, draw: () => T, cost: (item: T) => number): T {
  let best = draw();
  for (let least = cost(best), i = 1; i < draws; i++) {
    const item = draw();
    const each = cost(item);
    if (each < least) [best, least] = [item, each];
  }
  return best;
}

/** An item, with a chance in proportion to its weight. */
export function byWeight<T>(random: Random, items: readonly T[], weight: (item: T) => number): T {
  const weights = items.map(weight);
  let left = random.next() * weights.reduce((sum, each) => sum + each, 0);
  return items.find((_, i) => (left -= weights[i]) < 0) ?? items[0];
}
