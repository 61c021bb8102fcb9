// Math.sin and its kin differ between JavaScript engines in their last bits, which is enough to make a
// replay drift. Everything here uses only + - * / and sqrt, which IEEE 754 fixes exactly.

const HALF_PI = 1.5707963267948966;
const PI = 3.141592653589793;
// A constant in parts whose products with a small whole number are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_LOW = 2.0222662487959506e-21;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** The sine of `x` plus some quarter turns, by the Taylor series about the nearest quarter turn. */
function wave(x: number, quarterTurns: number): number {
  const angle = Math.abs(x) > 1e9 ? x % (2 * PI) : x;
  const nearest = Math.round(angle / HALF_PI);
  const rest = angle - nearest * HALF_PI_HIGH - nearest * HALF_PI_MIDDLE - nearest * HALF_PI_LOW;
  const quarter = (nearest + quarterTurns) & 3;
  let sum = 1;
  for (let n = quarter & 1 ? 18 : 19; n > 1; n -= 2) sum = 1 - (sum * rest * rest) / (n * (n - 1));
  if (!(quarter & 1)) sum *= rest;
  return quarter & 2 ? -sum : sum;
}

/**
 * The sine of an angle in radians, the same on every machine.
 * @example enemy.y = 60 + 20 * sin(game.timeMs / 300);
 */
export function sin(radians: number): number {
  return radians === 0 ? radians : wave(radians, 0);
}

/**
 * The cosine of an angle in radians, the same on every machine.
 * @example hero.vx = 100 * cos(Math.PI / 3);
 */
export function cos(radians: number): number {
  return wave(radians, 1);
}

/**
 * The tangent of an angle in radians, the same on every machine.
 * @example const rise = 16 * tan(Math.PI / 6);
 */
export function tan(radians: number): number {
  return sin(radians) / cos(radians);
}

/**
 * The angle in radians whose tangent is `x`, the same on every machine.
 * @example atan(1); // π / 4
 */
export function atan(x: number): number {
  if (Math.abs(x) > 1) return Math.sign(x) * HALF_PI - atan(1 / x);
  // Halving the angle twice makes the series short.
  let small = x / (1 + Math.sqrt(1 + x * x));
  small /= 1 + Math.sqrt(1 + small * small);
  let sum = 0;
  for (let n = 25; n > 0; n -= 2) sum = 1 / n - sum * small * small;
  return 4 * small * sum;
}

/**
 * The angle in radians from the x axis to the point (x, y), the same on every machine.
 * @example hero.rotation = atan2(hero.vy, hero.vx);
 */
export function atan2(y: number, x: number): number {
  const slope = Math.abs(x) === Math.abs(y) ? (x === 0 ? 0 : 1) : Math.abs(y / x);
  const angle = x < 0 || Object.is(x, -0) ? PI - atan(slope) : atan(slope);
  return y < 0 || Object.is(y, -0) ? -angle : angle;
}

/**
 * The angle in radians whose sine is `x`, the same on every machine.
 * @example asin(1); // π / 2
 */
export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)));
}

/**
 * The angle in radians whose cosine is `x`, the same on every machine.
 * @example acos(0); // π / 2
 */
export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square) {
    if (left % 2 === 1) result *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/**
 * e to the power `x`, the same on every machine.
 * @example hero.vx *= exp(-game.tickMs / 200); // slows alike at any tick rate
 */
export function exp(x: number): number {
  if (Math.abs(x) > 746) return x > 0 ? Infinity : 0;
  const twos = Math.round(x / LN2_HIGH);
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW;
  let sum = 1;
  for (let n = 15; n > 0; n--) sum = 1 + (sum * rest) / n;
  // In two halves, because 2 to the whole power may overflow where the result does not.
  return sum * wholePower(2, twos >> 1) * wholePower(2, twos - (twos >> 1));
}

/**
 * The natural logarithm of `x`, the same on every machine.
 * @example const doublings = log(1024) / log(2);
 */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let twos = 0;
  let rest = x;
  for (; rest > 1.5; rest /= 2) twos++;
  for (; rest < 0.75; rest *= 2) twos--;
  const ratio = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let n = 25; n > 0; n -= 2) sum = 1 / n + sum * ratio * ratio;
  return twos * LN2_HIGH + (twos * LN2_LOW + 2 * ratio * sum);
}

/**
 * `base` to the power `exponent`, the same on every machine, which the `**` operator is not.
 * @example const price = Math.round(10 * pow(1.15, 4));
 */
export function pow(base: number, exponent: number): number {
  if (Number.isInteger(exponent)) return wholePower(base, exponent);
  if (exponent === 0.5 && Number.isFinite(base)) return Math.sqrt(base + 0);
  return exp(exponent * log(Number.isFinite(base * exponent) ? base : Math.abs(base)));
}

/**
 * The length of the vector (x, y), the same on every machine.
 * @example const speed = hypot(hero.vx, hero.vy);
 */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * `value`, or the nearer of `low` and `high` when it lies outside them.
 * @example hero.x = clamp(hero.x, 0, game.width - hero.width);
 */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/**
 * The number that lies `share` of the way from `from` to `to`.
 * @example lerp(10, 20, 0.25); // 12.5
 */
export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
