import { byWeight } from "../choosing.js";
import type { Field } from "../field.js";
import type { Moment } from "../walker.js";
import { Tactic } from "./tactic.js";

/** A tactic that takes one count at a time as far as it will go. */
export abstract class Scorer extends Tactic {
  #count: Field | undefined;

  /** What play moves one way only, and often: a score, or the enemies that are left. */
  get counts(): Field[] {
    return this.senses.progress.filter(
      ({ isOneWay, isLevel, isPlural, values, streaks, changes }) =>
        isOneWay && 2 * streaks < changes && !isLevel && !isPlural && values.size >= 5,
    );
  }

  /** The count in hand, signed so that more is better. */
  protected get score(): number {
    return (this.#count as Field).advance;
  }

  /** How far it has been seen to move. */
  protected get range(): number {
    const { high, low } = this.#count as Field;
    return high - low;
  }

  /** Takes up a count, and gives a moment at which it still had all its way to fall, or the start of a level or of some stretch of it. */
  protected setOut(): Moment {
    const { firsts, places, stages } = this.archive;
    const count = (this.#count = byWeight(this.random, this.counts, ({ ups, downs }) => (downs > ups ? 3 : 1)));
    const full = count.downs > count.ups && this.random.chance(0.7) ? firsts.highestOf(count) : undefined;
    const start = full ?? (this.random.chance(0.6) ? places : stages).choose()?.entrance;
    return start?.moment ?? this.walker.root;
  }
}
