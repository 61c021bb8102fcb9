import { fail } from "./errors.js";

/** Seeded random numbers. Their position is part of the state, so saves and replays draw the same ones. */
export interface Random {
  /** A number from 0 up to, but never, 1. */
  next(): number;
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  /** A number from `low` up to `high`. */
  range(low: number, high: number): number;
  /** True with the given probability, from 0 to 1. */
  chance(probability: number): boolean;
  /** One of the choices. */
  pick<T>(choices: readonly T[]): T;
  /** A shuffled copy of the items. */
  shuffle<T>(items: readonly T[]): T[];
}

/** One step of the SFC32 generator, whose whole position is four words. */
function advance(words: Int32Array): number {
  const result = (words[0] + words[1] + words[3]++) | 0;
  words[0] = words[1] ^ (words[1] >>> 9);
  words[1] = words[2] + (words[2] << 3);
  words[2] = ((words[2] << 21) | (words[2] >>> 11)) + result;
  return (result >>> 0) / 0x100000000;
}

export function seedWords(seed: number): Int32Array {
  if (!Number.isSafeInteger(seed)) fail(`The seed must be a whole number, not ${seed}.`);
  const words = Int32Array.of(0, seed, Math.floor(seed / 0x100000000), 1);
  for (let round = 0; round < 15; round++) advance(words);
  return words;
}

/** A generator over words that live elsewhere, so that restoring a state moves it too. `lucky` may decide a chance in its place. */
export function randomOver(words: () => Int32Array, lucky?: () => boolean | undefined): Random {
  const next = (): number => advance(words());
  const int = (low: number, high: number): number => {
    const count = Math.floor(high) - Math.ceil(low) + 1;
    if (!(count >= 1)) fail(`random.int(${low}, ${high}) has no whole number to choose. Give the lower end first.`);
    return Math.ceil(low) + Math.floor(next() * count);
  };
  return {
    next,
    int,
    range: (low, high) => low + next() * (high - low),
    chance: (probability) => lucky?.() ?? next() < probability,
    pick: (choices) => (choices.length ? choices[int(0, choices.length - 1)] : fail("random.pick got an empty list.")),
    shuffle(items) {
      const copy = [...items];
      for (let i = copy.length - 1; i > 0; i--) {
        const j = int(0, i);
        [copy[i], copy[j]] = [copy[j], copy[i]];
      }
      return copy;
    },
  };
}

/**
 * A random stream of its own, for what must not disturb the game's: stars, sparks, a test's player.
 * @example
 * const stars = createRandom(7); // the same sky in every run
 * const xs = Array.from({ length: 50 }, () => stars.int(0, 319));
 */
export function createRandom(seed: number): Random {
  const words = seedWords(seed);
  return randomOver(() => words);
}
