import type { Job } from "../../slices.js";
import { mix } from "../choosing.js";
import type { Style } from "../players/player.js";
import type { Moment } from "../walker.js";
import { Scorer } from "./scorer.js";

interface Line {
  moment: Moment;
  style?: Style;
  worth: number;
}

/** How many lines it keeps in its first race. Each race is wider than the last, up to a limit. */
const WIDTH = 4;
const MOST_WIDTH = 16;
const TRIES_A_LINE = 6;
const LAP_TICKS = 100;
/** How many laps a race goes on for with no gain. */
const MOST_DRY = 6;

/**
 * For a game in which it matters how soon things are done, as when what is not shot gets past. It races a few lines of
 * play against the clock, and after each lap keeps those that have got some count furthest, and are least hurt.
 */
export class Rush extends Scorer {
  #lines: Line[] = [];
  /** Those that have finished this lap, by where they are and what they are worth. */
  #next = new Map<number, Line>();
  #tries = 0;
  #width = WIDTH - 1;
  #best = { worth: -Infinity, dry: 0 };

  /** All of the player's health is worth as much as all that the count has been seen to move. */
  get #worth(): number {
    return this.score / this.range + this.senses.health;
  }

  #nextLap(): void {
    const found = this.random.shuffle([...this.#next.values()]).sort((a, b) => b.worth - a.worth);
    const worth = found[0]?.worth ?? -Infinity;
    this.#best = { worth, dry: worth > this.#best.worth ? 0 : this.#best.dry + 1 };
    this.#lines = this.#best.dry > MOST_DRY ? [] : found.slice(0, this.#width);
    this.#next.clear();
    this.#tries = 0;
    if (this.#lines.length > 0) return;
    this.#width = Math.min(MOST_WIDTH, this.#width + 1);
    this.#lines = [{ moment: this.setOut(), worth: 0 }];
    this.#best = { worth: -Infinity, dry: 0 };
  }

  *attempt(): Job {
    const { walker, senses, random } = this;
    if (this.#lines.length === 0 || this.#tries >= TRIES_A_LINE * this.#width) this.#nextLap();
    const { effort } = walker;
    const line = this.#lines[this.#tries++ % this.#lines.length];
    yield* this.pilot.arrive(line.moment);
    if (!walker.playing) return;
    const [before, { here }] = [this.#worth, senses];
    const style = line.style && !line.style.isErrand && random.chance(0.4) ? line.style : this.cast.invent(this);
    for (const move of style.start()) {
      yield* this.pilot.step(move);
      if (!walker.playing || walker.at.tick >= line.moment.tick + LAP_TICKS) break;
    }
    const worth = this.#worth;
    if (walker.playing) this.#next.set(mix(senses.block, worth * 1000), { moment: walker.at, style, worth });
    this.cast.judge(here, this, style, Number(walker.playing && worth > before), walker.effort - effort);
  }
}
