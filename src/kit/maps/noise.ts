// Only sums, products and whole-number hashing, which give the same bits in every runtime. Stored replays hold them.
import { fail, shown } from "../../core/errors.js";

/** Which noise, and how fine. */
export interface NoiseOptions {
  /** A whole number. Each gives another landscape. The default is 0. */
  seed?: number;
  /** About how far it is from a hill to the next hollow, in the units of x and y. The default is 1. */
  size?: number;
  /** How many layers are added up, from 1 to 16, each with detail twice as fine as the last. The default is 1. */
  octaves?: number;
  /** How strong each layer is beside the last. The default is 0.5. */
  roughness?: number;
}

/** Squares are sheared into pairs of equilateral triangles, which show no grain along the axes. */
const SHEAR = 0.3660254037844386;
const UNSHEAR = 0.21132486540518713;
/** The sines of twelve directions, none along an axis. The cosine is three places on. */
const SINES = [0.2588, 0.707, 0.9659, 0.9659, 0.707, 0.2588, -0.2588, -0.707, -0.9659, -0.9659, -0.707, -0.2588];
/** Brings the highest possible sum of three corners to just under 1. */
const GAIN = 99;

function mix(hash: number, value: number): number {
  let bits = Math.imul(hash ^ value, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca77);
  return bits ^ (bits >>> 13);
}

/** What one corner adds at a point: a slope of its own, which fades to nothing before the far side of the triangle. */
function cornerAt(key: number, column: number, row: number, x: number, y: number): number {
  const back = (column + row) * UNSHEAR;
  const [dx, dy] = [x - column + back, y - row + back];
  const near = 0.5 - dx * dx - dy * dy;
  if (near <= 0) return 0;
  const way = (mix(mix(key, column), row) >>> 8) % 12;
  return near * near * near * near * (dx * SINES[(way + 3) % 12] + dy * SINES[way]);
}

function layerAt(key: number, x: number, y: number): number {
  const shear = (x + y) * SHEAR;
  const [column, row] = [Math.floor(x + shear), Math.floor(y + shear)];
  const across = x - column > y - row ? 1 : 0;
  return (
    cornerAt(key, column, row, x, y) +
    cornerAt(key, column + across, row + 1 - across, x, y) +
    cornerAt(key, column + 1, row + 1, x, y)
  );
}

/**
 * A number from -1 to 1 that changes smoothly with x and y, for hills, caves and flicker. It is the same everywhere.
 * @example const heights = Array.from({ length: 100 }, (_, x) => 20 + 8 * noise(x, 0, { seed: 1, size: 12 }));
 */
export function noise(x: number, y = 0, options: NoiseOptions = {}): number {
  if (typeof options !== "object")
    fail(`noise takes options after x and y, not ${shown(options)}. For a seed, write noise(x, y, { seed: 5 }).`);
  const { seed = 0, size = 1, octaves = 1, roughness = 0.5 } = options;
  if (!Number.isFinite(x) || !Number.isFinite(y))
    fail(`noise needs two numbers, not ${shown(x)} and ${shown(y)}. Along a line, write noise(x, 0, { seed }).`);
  if (!Number.isSafeInteger(seed)) fail(`noise's seed must be a whole number, not ${shown(seed)}.`);
  if (!(size > 0 && roughness >= 0)) fail("noise's size must be above 0, and its roughness 0 or more.");
  if (!(Number.isInteger(octaves) && octaves >= 1 && octaves <= 16))
    fail(`noise's octaves must be a whole number from 1 to 16, not ${shown(octaves)}.`);
  let key = mix(mix(0x2545f491, seed), Math.floor(seed / 0x100000000));
  let [sum, most] = [0, 0];
  for (let octave = 0, weight = 1, span = 2 * size; octave < octaves; octave++, weight *= roughness, span /= 2) {
    key = mix(key, 0x51ed270b);
    // Each layer is shifted, or all would be 0 at the origin whatever the seed.
    sum += weight * layerAt(key, x / span + (key & 0xffff) / 256, y / span + (key >>> 16) / 256);
    most += weight;
  }
  return (GAIN * sum) / most;
}
