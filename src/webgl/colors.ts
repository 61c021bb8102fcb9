import type { Placing } from "../graphics/commands.js";
import type { Inkwell } from "../graphics/inks.js";

const MOST_COLORS = 65_536;

/** Colours as a quad holds them: red, green, blue and alpha in one word, from its lowest byte. */
export class PackedColors {
  #inks: Inkwell;
  #colors = new Map<string, number>();
  #tints = new Map<string, number>();

  constructor(inks: Inkwell) {
    this.#inks = inks;
  }

  #keep(known: Map<string, number>, key: string, [red, green, blue, alpha]: Iterable<number>): number {
    const packed = red | (green << 8) | (blue << 16) | (alpha << 24);
    if (known.size >= MOST_COLORS) known.clear();
    known.set(key, packed);
    return packed;
  }

  #newTint(tint: string): number {
    return this.#keep(
      this.#tints,
      tint,
      this.#inks.apply(Uint8ClampedArray.of(255, 255, 255, 0), { tint, white: false }),
    );
  }

  /** What a picture's pixels are multiplied by. It has no alpha. */
  tint(tint: string | undefined): number {
    return tint === undefined ? 0xffffff : (this.#tints.get(tint) ?? this.#newTint(tint));
  }

  /** A shape's colour. */
  color(css: string, placing: Placing, opacity: number): number {
    const own = this.#colors.get(css) ?? this.#keep(this.#colors, css, this.#inks.read(css));
    let rgb = placing.white ? 0xffffff : own & 0xffffff;
    if (placing.tint !== undefined) {
      const [plain, tint] = [rgb, this.tint(placing.tint)];
      rgb = 0;
      for (let shift = 0; shift < 24; shift += 8)
        rgb |= ((((plain >> shift) & 255) * ((tint >> shift) & 255)) / 255 + 0.5) << shift;
    }
    return rgb | (((own >>> 24) * opacity + 0.5) << 24);
  }
}
