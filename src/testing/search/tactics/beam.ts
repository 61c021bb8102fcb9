import type { Job } from "../../slices.js";
import { mix } from "../choosing.js";
import type { Field } from "../field.js";
import { rowsWith } from "../reader.js";
import type { Moment } from "../walker.js";
import { Tactic } from "./tactic.js";

interface Line {
  moment: Moment;
  room: number;
}

/** How many lines of play are kept at first. Each time that all of them are lost, it begins again with twice as many. */
const WIDTH = 6;
const TRIES_A_LINE = 24;
const MOST_MOVES = 16;

/**
 * For a game that is lost as its board fills up. It keeps the few lines of play that have left most room after the same
 * number of changes to the board, which is a beam search.
 */
export class Beam extends Tactic {
  #width = WIDTH / 2;
  #lines: Line[] = [];
  /** What has been found one change further on, by what is on the board, and in how many tries. */
  #next = new Map<number, Line>();
  #tries = 0;
  /** The rows of the board, once one has been seen to fill up. */
  #rows: Field | undefined;

  /** How much of the effort it deserves: none unless the game is of its sort, and less each time that it has lost. */
  get share(): number {
    const { losses, progress } = this.senses;
    const fills = ({ key, isOneWay, downs, high, low }: Field): boolean =>
      key === rowsWith(0) && isOneWay && downs > 30 && high - low >= 6;
    if (losses > 0) this.#rows ??= progress.find(fills)?.parent;
    return this.#rows ? (12 * WIDTH) / Math.max(WIDTH, this.#width) : 0;
  }

  /** A hash of how full the rows are, and the room that they leave. A row that is begun costs less the fuller it is. */
  get #board(): { hash: number; room: number } {
    const { measures } = this.#rows as Field;
    const { sum, count } = measures.get("#") as Field;
    const length = sum / count;
    let [hash, room] = [0, 0];
    for (let filled = 1; filled <= length; filled++) {
      const rows = measures.get(rowsWith(filled))?.value ?? 0;
      hash = mix(hash, rows + 1);
      room -= rows * (length * length - filled * filled);
    }
    return { hash, room };
  }

  #advance(): void {
    const found = this.random.shuffle([...this.#next.values()]).sort((a, b) => b.room - a.room);
    this.#next.clear();
    this.#tries = 0;
    if (found.length === 0) this.#width *= 2;
    this.#lines = found.length > 0 ? found.slice(0, this.#width) : [{ moment: this.walker.root, room: 0 }];
  }

  *attempt(): Job {
    const { walker, senses } = this;
    if (this.#lines.length === 0 || this.#tries >= TRIES_A_LINE * this.#width) this.#advance();
    const { effort } = walker;
    const { moment } = this.#lines[this.#tries % this.#lines.length];
    // Each line is filed once, for the other plans to go on from.
    yield* this.#tries++ < this.#lines.length ? this.pilot.arrive(moment) : this.pilot.glide(moment);
    if (!walker.playing) return;
    yield* this.pilot.lead(this.#rows?.owner ?? walker.leader);
    const [before, { here }] = [this.#board.hash, senses];
    const style = this.cast.invent(this, undefined, true);
    let moves = 0;
    for (const move of style.start()) {
      yield* this.pilot.glide(move);
      if (!walker.playing || this.#board.hash !== before || ++moves >= MOST_MOVES) break;
    }
    const { hash, room } = this.#board;
    const isNew = walker.playing && hash !== before && !this.#next.has(hash);
    if (isNew) this.#next.set(hash, { moment: walker.at, room });
    const better = [...this.#next.values()].filter((other) => other.room > room).length;
    this.cast.judge(here, this, style, Number(isNew && better * 3 < this.#next.size), walker.effort - effort);
  }
}
