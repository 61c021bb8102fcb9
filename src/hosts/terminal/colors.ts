const CUBE = [0, 95, 135, 175, 215, 255];

const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255];

function nearestOf256(rgb: number): number {
  const parts = channels(rgb);
  const steps = parts.map((value) => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40)));
  const grey = Math.max(0, Math.min(23, Math.round(((parts[0] + parts[1] + parts[2]) / 3 - 8) / 10)));
  const error = (level: (i: number) => number): number =>
    parts.reduce((sum, value, i) => sum + (value - level(i)) ** 2, 0);
  return error((i) => CUBE[steps[i]]) <= error(() => 8 + 10 * grey)
    ? 16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    : 232 + grey;
}

/** By hue and not by distance, or every dim colour would turn black. */
function nearestOf16(rgb: number): number {
  const parts = channels(rgb);
  const [low, high] = [Math.min(...parts), Math.max(...parts)];
  if (high < 64) return 0;
  if (high - low < high * 0.35) return high > 215 ? 15 : high > 140 ? 7 : 8;
  return parts.reduce((bits, value, i) => bits | (value - low > (high - low) * 0.55 ? 1 << i : 0), high > 215 ? 8 : 0);
}

/** The colours that a terminal has. `depth` is in bits, as Node reports it: 24, 8, 4 or 1. */
export class Palette {
  readonly depth: number;
  #codes = new Map<number, number>();

  constructor(depth: number) {
    this.depth = depth;
  }

  /** The terminal's number for a colour. With no colours, it is 1 for lit and 0 for dark. */
  codeOf(rgb: number): number {
    if (this.depth >= 24) return rgb;
    const key = rgb & 0xfcfcfc;
    let code = this.#codes.get(key);
    if (code === undefined) {
      code = this.depth >= 8 ? nearestOf256(key) : this.depth >= 4 ? nearestOf16(key) : +(nearestOf16(key) > 0);
      this.#codes.set(key, code);
    }
    return code;
  }

  /** The parameters that select a colour, for the background or else the foreground. */
  select(code: number, background: boolean): string {
    if (this.depth >= 24) return `${background ? 48 : 38};2;${code >> 16};${(code >> 8) & 255};${code & 255}`;
    return this.depth >= 8
      ? `${background ? 48 : 38};5;${code}`
      : `${(code < 8 ? 30 : 82) + code + (background ? 10 : 0)}`;
  }
}
