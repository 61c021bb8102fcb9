import type { Bitmap, ScreenConfig, Transform } from "../core/screen.js";
import { isShrunken, type Matrix, type Placing, type RectCommand, snap } from "../graphics/commands.js";
import { DrawList } from "../graphics/draw-list.js";
import { type NewPlacing, newMatrix, placingAt, placingWithin, UNTURNED } from "../graphics/placing.js";

/** Packing begins after this many pictures with nothing between them. For fewer it would cost more than it saves. */
const UNPACKED = 32;

/** For each picture: a corner and two sides on the display, its opacity, and 1 if it is shrunken. */
export const NUMBERS = 8;
/** And its bitmap, the part of that, and its tint. */
export const REFERENCES = 3;

interface Store {
  numbers: Float32Array;
  references: unknown[];
}

/** Many pictures, which share their placing's clip, blend and whiteness. To any other reader it is a box with no colour. */
export interface Crowd extends RectCommand {
  store: Store;
  first: number;
  end: number;
  tints(): unknown[];
}

function tints(this: Crowd): unknown[] {
  return this.store.references
    .slice(this.first * REFERENCES, this.end * REFERENCES)
    .filter((_, i) => i % REFERENCES === 2);
}

/** Writes the quad that a box is turned into, as a corner and two sides. */
export function turnBox(
  into: Float32Array,
  at: number,
  turn: Matrix,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const a = turn[0];
  const b = turn[1];
  const c = turn[2];
  const d = turn[3];
  into[at] = a * x + c * y + turn[4];
  into[at + 1] = b * x + d * y + turn[5];
  into[at + 2] = a * width;
  into[at + 3] = b * width;
  into[at + 4] = c * height;
  into[at + 5] = d * height;
}

/** Writes the quad of a picture, and says whether it is shrunken. */
export function placePicture(
  into: Float32Array,
  at: number,
  placing: Placing,
  from: readonly number[],
  x: number,
  y: number,
  width: number,
  height: number,
): boolean {
  const turn = placing.turn ?? UNTURNED;
  const left = snap(placing, 0, x);
  const top = snap(placing, 1, y);
  const across = snap(placing, 0, x + width) - left || 1;
  const down = snap(placing, 1, y + height) - top || 1;
  // A canvas does not mirror a picture whose size is below 0.
  turnBox(into, at, turn, left + Math.min(0, across), top + Math.min(0, down), Math.abs(across), Math.abs(down));
  return isShrunken(across, from);
}

/**
 * A list that packs a crowd of pictures into arrays. With tens of thousands, a command and a placing for each would
 * take longer to make, read and collect than all else in a frame.
 */
export class PackingList extends DrawList {
  #store: Store;
  /** How many pictures are packed, how many have come in a row, and how many commands there were after the last. */
  #packed = 0;
  #streak = 0;
  #after = 0;
  #crowd: Crowd | undefined;
  /** The last placing that was given out, the one that it was within, and how many commands there were then. */
  #placing = placingAt(1);
  #matrix = newMatrix();
  #outer: Placing | undefined;
  #length = 0;

  /** It takes over the arrays of `spare`, the list before it, unless that is `kept`. */
  constructor(config: ScreenConfig, scale: number, reducedMotion: boolean, spare: PackingList | undefined) {
    super(config, scale, reducedMotion);
    this.#store = spare && !spare.kept ? spare.#store : { numbers: new Float32Array(NUMBERS), references: [] };
  }

  override placingFor(x: number | undefined, y: number | undefined, transform: Transform): NewPlacing {
    // The last one can be written over if drawing has come back out of it, and has left no command that has it.
    if (this.placing !== this.#outer || this.commands.length !== this.#length) {
      this.#placing = placingAt(1);
      this.#matrix = newMatrix();
      this.#outer = this.placing;
      this.#length = this.commands.length;
    }
    return placingWithin(this.placing, x, y, transform, this.#placing, this.#matrix);
  }

  #crowdFor(placing: Placing, first: number): Crowd {
    const crowd = this.#crowd;
    const { commands } = this;
    if (crowd !== undefined && crowd === commands[commands.length - 1]) {
      const { clip, blend, white } = crowd.placing;
      if (clip === placing.clip && blend === placing.blend && white === placing.white) return crowd;
    }
    this.rect(0, 0, 0, 0, {});
    this.#after = commands.length;
    return (this.#crowd = Object.assign(commands[commands.length - 1] as RectCommand, {
      store: this.#store,
      tints,
      first,
      end: first,
    }));
  }

  override image(bitmap: Bitmap, from: readonly number[], x: number, y: number, width: number, height: number): void {
    const { placing } = this;
    if (this.commands.length !== this.#after) this.#streak = 0;
    if (placing.shaded !== undefined || "drawing" in bitmap || this.#streak++ < UNPACKED) {
      super.image(bitmap, from, x, y, width, height);
      this.#after = this.commands.length;
      return;
    }
    const index = this.#crowdFor(placing, this.#packed++).end++;
    const store = this.#store;
    const at = index * NUMBERS;
    if (at === store.numbers.length) {
      const { numbers } = store;
      (store.numbers = new Float32Array(2 * at)).set(numbers);
    }
    store.numbers[at + 6] = placing.opacity;
    store.numbers[at + 7] = placePicture(store.numbers, at, placing, from, x, y, width, height) ? 1 : 0;
    const { references } = store;
    references[index * REFERENCES] = bitmap;
    references[index * REFERENCES + 1] = from;
    references[index * REFERENCES + 2] = placing.tint;
  }
}
